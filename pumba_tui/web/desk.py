"""The server of `pumba serve`: many tables, and the desk at which they are opened."""

import re
import secrets
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import parse_qsl

import msgspec
from aiohttp import web

from pumba_tui.net.address import code_in, new_code, private_link
from pumba_tui.net.client import PATIENCE
from pumba_tui.room.directory import Directory, Full, Unavailable
from pumba_tui.room.order import Order
from pumba_tui.system.clock import Clock
from pumba_tui.web import forms
from pumba_tui.web.files import form_reply
from pumba_tui.web.server import Server
from pumba_tui.wording.serving import REFUSALS

MAX_CONNECTIONS = 6000
MAX_ORDER_SIZE = 4096
OPEN_DESK = "open"  # in place of the secret, where anyone may open a table
_LOG = re.compile(r"match-([1-9][0-9]{0,8})\.jsonl")


class DeskServer(Server):
    def __init__(self, rooms: Directory, clock: Clock, public_url: str | None, desk: str) -> None:
        super().__init__(rooms.find, clock, public_url)
        self.max_connections, self._rooms, self._desk = MAX_CONNECTIONS, rooms, desk

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        *_before, folder, name = ["", *request.path.split("/")]
        if name == "healthz":
            return web.Response(text="ok\n")
        if self._is_desk(name) or (self._desk == OPEN_DESK and request.path == "/"):
            return _redirect(HTTPStatus.TEMPORARY_REDIRECT, f"{self._desk}/")
        if self._is_desk(folder) and not name:
            return await self._open(request) if request.method == "POST" else _desk(HTTPStatus.OK)
        try:
            if (log := _LOG.fullmatch(name)) and (reply := self._log(code_in(folder), int(log[1]))):
                return reply
            return await super()._respond(request)
        except Unavailable:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)

    def _is_desk(self, part: str) -> bool:
        return secrets.compare_digest(part.encode(errors="replace"), self._desk.encode())

    async def _open(self, request: web.BaseRequest) -> web.Response:
        """Open a table, and send its owner there by their private link."""
        try:
            record = (await self._clock.within(PATIENCE, _order_in(request))).record(new_code())
            self._rooms.open(record, self._guest_of(request))
        except (ValueError, LookupError, RecursionError, TimeoutError):
            return _desk(HTTPStatus.BAD_REQUEST, "order")
        except Full as full:
            return _desk(HTTPStatus.SERVICE_UNAVAILABLE, full.limit)
        link = private_link(f"../{record.code}", record.people[record.owner].key)
        return _redirect(HTTPStatus.SEE_OTHER, link)

    def _log(self, code: str, number: int) -> web.Response | None:
        room = self._rooms.find(code) if code.isascii() else None
        with suppress(OSError):
            if room and (path := self._rooms.log_of(room, number)):
                headers = {"Content-Disposition": "attachment", "Cache-Control": "no-store"}
                return web.Response(body=path.read_bytes(), headers=headers)
        return None


async def _order_in(request: web.BaseRequest) -> Order:
    """Read a browser's form, or a terminal's JSON. Raises `ValueError`."""
    if not 0 < (request.content_length or 0) <= MAX_ORDER_SIZE:
        raise ValueError("too long")
    if request.content_type == "application/json":
        return msgspec.json.decode(await request.read(), type=Order)
    return msgspec.convert(dict(parse_qsl(await request.text())), Order, strict=False)


def _desk(status: HTTPStatus, refusal: str = "") -> web.Response:
    reply = form_reply(status, forms.desk(REFUSALS.get(refusal, "")))
    headers = reply.headers | ({"Pumba-Refusal": refusal} if refusal else {})
    return web.Response(status=status, headers=headers, body=reply.body)


def _redirect(status: HTTPStatus, where: str) -> web.Response:
    return web.Response(status=status, headers={"Location": where, "Cache-Control": "no-store"})
