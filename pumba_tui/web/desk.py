"""The server of `pumba serve`: many tables, and the page at which they are opened."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from urllib.parse import parse_qsl, urlsplit

import msgspec
from aiohttp import web

from pumba_tui.net.address import code_in, new_code, private_link
from pumba_tui.net.client import PATIENCE
from pumba_tui.net.plans import fault_in_served_plan
from pumba_tui.room.directory import Directory, Full, Unavailable
from pumba_tui.room.order import Order
from pumba_tui.room.record import RoomRecord
from pumba_tui.room.served import ServedRoom
from pumba_tui.system.clock import Clock
from pumba_tui.web import forms
from pumba_tui.web.server import FOLDER, TOKEN_COOKIE, Server
from pumba_tui.wording.language import _
from pumba_tui.wording.serving import REFUSALS

MAX_CONNECTIONS = 6000
OPEN_DESK = "open"  # in place of the secret, where anyone may open a table
DOUBLE_TAP_SECONDS = 10  # within which the same form opens the same table
_TABLES_COOKIE, _MOST_LISTED = "pumba-tables", 40


class DeskServer(Server):
    max_connections = MAX_CONNECTIONS

    def __init__(self, rooms: Directory, clock: Clock, public_url: str | None, desk: str) -> None:
        super().__init__(self._find, clock, public_url)
        self._rooms, self._desk = rooms, desk
        self._just_opened: dict[str, RoomRecord] = {}  # by the form that opened it

    def _routes(self) -> list[web.RouteDef]:
        return [
            web.get("/{prefix:(?:.*/)?}healthz", _healthy),
            web.post(FOLDER, self._open),
            web.post("/{path:.*}", self._entrance),  # which sends it on to the desk
            web.get(FOLDER + "match-{number:[1-9][0-9]{0,8}}.jsonl", self._log),
            *super()._routes(),
        ]

    def _find(self, code: str) -> ServedRoom | None:
        try:
            return self._rooms.find(code)
        except Unavailable:
            raise web.HTTPServiceUnavailable from None

    def _was_closed(self, code: str) -> bool:
        return self._rooms.was_closed(code)

    def _is_desk(self, part: str) -> bool:
        return secrets.compare_digest(part.encode(errors="replace"), self._desk.encode())

    async def _entrance(self, request: web.Request) -> web.StreamResponse:
        *_before, folder, name = request.path.split("/")
        if self._is_desk(name) or (self._desk == OPEN_DESK and request.path == "/"):
            raise web.HTTPTemporaryRedirect(f"{self._desk}/")
        if self._is_desk(folder) and not name:
            return self._form(request, HTTPStatus.OK)
        if request.method == "POST":
            raise web.HTTPMethodNotAllowed(request.method, ["GET", "HEAD"])
        return await super()._entrance(request)

    async def _open(self, request: web.Request) -> web.Response:
        """Open a table, and send its owner there by their private link."""
        if not self._is_desk(request.match_info["code"]):
            raise web.HTTPMethodNotAllowed(request.method, ["GET", "HEAD"])
        try:
            order = await self._clock.within(PATIENCE, _order_in(request))
        except (ValueError, LookupError, RecursionError, TimeoutError, web.HTTPException):
            return self._refusal(request, HTTPStatus.BAD_REQUEST, "order")
        if fault_in_served_plan(plan := order.plan()):
            why = partial(fault_in_served_plan, plan)
            return self._refusal(request, HTTPStatus.BAD_REQUEST, "order", why)
        form = request.query.get(forms.FORM_ID, "")
        if not (record := self._just_opened.get(form)):
            try:
                self._rooms.open(record := RoomRecord.of(plan, new_code()), self._guest_of(request))
            except Full as full:
                return self._refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, full.limit)
            if form:
                self._just_opened[form] = record
                self._clock.call_later(DOUBLE_TAP_SECONDS, partial(self._just_opened.pop, form))
        return self._send_to_table(request, record)

    def _send_to_table(self, request: web.Request, record: RoomRecord) -> web.Response:
        owner = record.member(record.owner)
        headers = {"Location": private_link(f"../{record.code}", owner.key)}
        response = web.Response(status=HTTPStatus.SEE_OTHER, headers=headers)
        earlier = (each.code for each in self._opened_by(request) if each.code != record.code)
        codes = [record.code, *earlier][:_MOST_LISTED]
        self._set_cookie(request, response, _TABLES_COOKIE, ".".join(codes))
        # With the owner's token, the browser that opened the table need not be asked who it is.
        is_public = self._public_url and self._is_proxy(request.remote or "")
        seen = urlsplit(self._public_url or "").path if is_public else request.match_info["prefix"]
        path = "/".join(["", *filter(None, seen.split("/")), record.code])
        self._set_cookie(request, response, TOKEN_COOKIE, owner.token, path)
        return response

    def _opened_by(self, request: web.Request) -> list[RoomRecord]:
        """Return the open tables that a browser has opened, from the latest."""
        codes = request.cookies.get(_TABLES_COOKIE, "").split(".")[:_MOST_LISTED]
        return list(filter(None, (self._rooms.peek(code_in(code)) for code in codes)))

    def _form(
        self, request: web.Request, status: HTTPStatus, why: Callable[[], str | None] | None = None
    ) -> web.Response:
        tables = {
            record.code: [m.name for m in record.members if m.name and not (m.bot or m.is_gone)]
            for record in self._opened_by(request)
        }
        return forms.desk(status, tables, why)

    def _refusal(
        self,
        request: web.Request,
        status: HTTPStatus,
        kind: str,
        why: Callable[[], str | None] | None = None,
    ) -> web.Response:
        response = self._form(request, status, why or partial(_, REFUSALS[kind]))
        response.headers["Pumba-Refusal"] = kind
        return response

    async def _log(self, request: web.Request) -> web.Response:
        room = self._room(code_in(request.match_info["code"]))
        assert isinstance(room, ServedRoom)
        with suppress(OSError):
            if path := self._rooms.log_of(room, int(request.match_info["number"])):
                headers = {"Content-Disposition": "attachment"}
                return web.Response(body=path.read_bytes(), headers=headers)
        raise web.HTTPNotFound


async def _healthy(_request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def _order_in(request: web.Request) -> Order:
    """Return the order in a terminal's JSON, or in a browser's form. Raises `ValueError`."""
    if request.content_type == "application/json":
        return msgspec.json.decode(await request.read(), type=Order)
    return msgspec.convert(dict(parse_qsl(await request.text())), Order, strict=False)
