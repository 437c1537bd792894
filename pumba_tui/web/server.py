"""Serves rooms' pages and sockets over HTTP, within limits for each guest."""

import asyncio
import logging
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from aiohttp import web

from pumba_tui.net.address import is_loopback, new_code
from pumba_tui.net.client import PATIENCE
from pumba_tui.room.room import Room
from pumba_tui.system.clock import Clock
from pumba_tui.web.files import answer, codes_in
from pumba_tui.web.sockets import attend

MAX_CONNECTIONS, MAX_FROM_ONE_ADDRESS = 192, 64

# The library's logging would be printed over the table, and a request's line holds the code.
_QUIET = logging.getLogger("pumba.web")
_QUIET.addHandler(logging.NullHandler())
_QUIET.propagate = False


class Server(web.Server):
    """`public_url` is a proxy's: None if there is none, and empty if its address is not known."""

    def __init__(
        self, find_room: Callable[[str], Room | None], clock: Clock, public_url: str | None
    ) -> None:
        limits: dict[str, Any] = {"keepalive_timeout": PATIENCE, "lingering_time": 0}
        super().__init__(self._respond, logger=_QUIET, access_log=None, **limits)
        self.max_connections = MAX_CONNECTIONS
        self._find_room, self._clock, self._public_url = find_room, clock, public_url
        self._peers: dict[web.RequestHandler, str] = {}
        self._open_from, self._sockets_from = Counter[str](), Counter[str]()

    async def run(self, listener: socket.socket) -> None:
        """Serve until cancelled."""
        accepting = await asyncio.get_running_loop().create_server(self, sock=listener)
        try:
            with suppress(asyncio.CancelledError):
                await asyncio.Future()
            accepting.close()
            await asyncio.sleep(0.05)  # for last words to leave
        finally:
            for handler in self.connections:
                handler.force_close()
        await self.shutdown(timeout=0.1)

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        """Cut a connection at once if there are too many."""
        super().connection_made(handler, transport)
        self._peers[handler] = peer = str((transport.get_extra_info("peername") or [""])[0])
        self._open_from[peer] += 1
        is_greedy = self._open_from[peer] > MAX_FROM_ONE_ADDRESS and not self._is_proxy(peer)
        if is_greedy or len(self._peers) > self.max_connections:
            transport.abort()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._open_from -= Counter([self._peers.pop(handler, "")])

    def _is_proxy(self, peer: str) -> bool:
        return self._public_url is not None and is_loopback(peer)

    def _guest_of(self, request: web.BaseRequest) -> str:
        """Return who is asking. Of the forwarded addresses, only the last is our proxy's word."""
        peer, forwarded = request.remote or "", request.headers.getall("X-Forwarded-For", [])
        is_believed = forwarded and self._is_proxy(peer)
        return forwarded[-1].rpartition(",")[2].strip() if is_believed else peer

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.method not in ("GET", "HEAD") or request.body_exists:
            refusal = web.Response(
                status=HTTPStatus.METHOD_NOT_ALLOWED, headers={"Allow": "GET, HEAD"}
            )
            refusal.force_close()
            return refusal
        room = next(filter(None, map(self._find_room, codes_in(request.raw_path))), None)
        code, headers = room.record.code if room else new_code(), request.headers
        is_socket = headers.get("Upgrade", "").lower() == "websocket"
        public = self._is_proxy(request.remote or "") and self._public_url
        host = urlsplit(public).netloc if public else headers.get("Host", "")
        if (reply := answer(request.raw_path, code, is_socket=is_socket, host=host)) is None:
            assert room
            return await self._open_socket(request, room)
        if (tag := reply.headers.get("ETag")) and tag in headers.get("If-None-Match", ""):
            return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=reply.headers)
        return web.Response(status=reply.status, headers=reply.headers, body=reply.body)

    async def _open_socket(self, request: web.BaseRequest, room: Room) -> web.StreamResponse:
        guest = self._guest_of(request)
        if self._sockets_from[guest] >= MAX_FROM_ONE_ADDRESS:
            return web.Response(status=HTTPStatus.TOO_MANY_REQUESTS)
        self._sockets_from[guest] += 1
        try:
            return await attend(request, room, self._clock)
        finally:
            self._sockets_from -= Counter([guest])
