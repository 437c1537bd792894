"""The routes to a room: its page, its socket, and the cookie that remembers a person."""

import re
import socket
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import web

from pumba_tui.net.address import code_in, is_loopback
from pumba_tui.room.record import new_token
from pumba_tui.room.room import Room
from pumba_tui.system.clock import Clock
from pumba_tui.web import files, forms, listening
from pumba_tui.web.sockets import serve_guest

MAX_CONNECTIONS = 192
MAX_BODY = 4096
TOKEN_COOKIE = "pumba-token"
_COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow

FOLDER = "/{prefix:(?:.*/)?}{code:[^/]+}/"  # what precedes the code is a proxy's
_TOKEN = re.compile(r"[0-9a-f]{32}")
# A code, give or take a slip, as opposed to a proxy's prefix.
_CODE_LIKE = re.compile(r"(\w{3,5}[- ]){2}\w{0,5}|[2-9A-HJKMNP-Z]{11,13}", re.IGNORECASE)


class Server:
    """`public_url` is a proxy's: None if there is none, and empty if its address is not known."""

    max_connections = MAX_CONNECTIONS

    def __init__(
        self, find_room: Callable[[str], Room | None], clock: Clock, public_url: str | None
    ) -> None:
        self._find_room, self._clock, self._public_url = find_room, clock, public_url
        self._sockets_from = Counter[str]()

    async def run(self, listener: socket.socket) -> None:
        """Serve until cancelled."""
        app = web.Application(client_max_size=MAX_BODY)
        app.add_routes(self._routes())
        app.on_response_prepare.append(_add_headers)
        await listening.serve_app(app, listener, self.max_connections, self._is_proxy)

    def _routes(self) -> list[web.RouteDef]:
        return [
            web.put(FOLDER + "token", self._keep_token),
            web.get(FOLDER + r"{name:[^/]*\.(?:css|js|json|svg|html)}", self._file),
            web.get("/{path:.*}", self._entrance),
        ]

    def _was_closed(self, code: str) -> bool:
        return False

    def _room(self, code: str) -> Room:
        """Return the room with this code, or raise the response that says why there is none."""
        if room := self._find_room(code):
            return room
        refusal = web.HTTPGone if self._was_closed(code) else web.HTTPForbidden
        raise refusal(text=forms.wrong_code_text())

    async def _file(self, request: web.Request) -> web.StreamResponse:
        self._room(code_in(request.match_info["code"]))
        return files.file_response(request, request.match_info["name"], self._host(request))

    async def _keep_token(self, request: web.Request) -> web.Response:
        """Answer with the page's token, or else the cookie's, or a new one, and keep it there."""
        self._room(code_in(request.match_info["code"]))
        known = request.headers.get("Pumba-Token", ""), request.cookies.get(TOKEN_COOKIE, "")
        response = web.Response(text=(token := next(filter(_TOKEN.fullmatch, known), new_token())))
        self._set_cookie(request, response, TOKEN_COOKIE, token)
        return response

    async def _entrance(self, request: web.Request) -> web.StreamResponse:
        """Open a socket or the page, or else lead there from however the address was written."""
        path, typed = request.path, request.query.get(forms.FIELD, "")
        if request.headers.get("Upgrade", "").lower() == "websocket":
            return await self._open_socket(request, self._room(code_in(path)))
        *folders, name = path.split("/")
        is_in_folder = not any(map(str.isalnum, name))
        if room := self._find_room(code_in(path)):
            if path.endswith(f"/{room.record.code}/"):
                return files.file_response(request, "index.html", self._host(request))
            # Relative, to stay behind a proxy. The page names its files from its own folder.
            raise web.HTTPFound(f"{'../' if is_in_folder else ''}{room.record.code}/")
        is_after_code = bool(_CODE_LIKE.fullmatch(folders[-1]))
        if room := self._find_room(code_in(typed)):
            raise web.HTTPFound(f"{'../' if is_after_code else ''}{room.record.code}/")
        if self._was_closed(code_in(typed or path)):
            return forms.ask_for_code(HTTPStatus.GONE, "closed")
        has_code = is_after_code or _CODE_LIKE.match(name)
        trouble: forms.Trouble = "retyped" if typed else "wrong" if has_code else "missing"
        return forms.ask_for_code(HTTPStatus.FORBIDDEN, trouble)

    async def _open_socket(self, request: web.Request, room: Room) -> web.StreamResponse:
        guest = self._guest_of(request)
        # A proxy that does not say whom it speaks for speaks for everybody.
        is_known = not self._is_proxy(request.remote or "") or "X-Forwarded-For" in request.headers
        if is_known and self._sockets_from[guest] >= listening.MAX_FROM_ONE_ADDRESS:
            raise web.HTTPTooManyRequests
        self._sockets_from[guest] += 1
        try:
            return await serve_guest(request, room, self._clock)
        finally:
            self._sockets_from[guest] -= 1
            if not self._sockets_from[guest]:
                del self._sockets_from[guest]

    def _is_proxy(self, peer: str) -> bool:
        return self._public_url is not None and is_loopback(peer)

    def _guest_of(self, request: web.BaseRequest) -> str:
        """Return who is asking. Of the forwarded addresses, only the last is our proxy's word."""
        peer, forwarded = request.remote or "", request.headers.getall("X-Forwarded-For", [])
        is_believed = forwarded and self._is_proxy(peer)
        return forwarded[-1].rpartition(",")[2].strip() if is_believed else peer

    def _host(self, request: web.Request) -> str:
        """Return the host that the browser asked for."""
        is_public = self._public_url and self._is_proxy(request.remote or "")
        return urlsplit(self._public_url or "").netloc if is_public else request.host

    def _set_cookie(
        self,
        request: web.Request,
        response: web.StreamResponse,
        name: str,
        value: str,
        path: str = "",
    ) -> None:
        """Set a cookie that scripts cannot read. With no path, it is for the request's folder."""
        is_https = request.headers.get("X-Forwarded-Proto") == "https"
        response.set_cookie(
            name,
            value,
            max_age=_COOKIE_SECONDS,
            path=path,
            secure=is_https or None,
            httponly=True,
            samesite="Lax",
        )


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.setdefault(files.POLICY, files.policy())
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Server"] = "Pumba"
