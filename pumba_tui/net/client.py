"""A guest's connection, which mends itself once it has been made."""

import asyncio
import ssl
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

import aiohttp
import msgspec
from msgspec.structs import replace

from pumba_tui.match import messages
from pumba_tui.match.connection import Inbox
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.net.address import parse_address, split_key
from pumba_tui.net.sanity import check
from pumba_tui.net.score_sheet import SheetKeeper
from pumba_tui.net.ticket import Ticket
from pumba_tui.system.clock import Clock
from pumba_tui.system.tasks import Tasks

MAX_MESSAGE_SIZE = 8_000_000
RETRY_SECONDS = 1.0
PATIENCE = 5.0  # for a request, a hello, a pong, or a message to be taken

_decode = msgspec.json.Decoder(messages.FromHost).decode


def http_session(url: str, seconds: float) -> aiohttp.ClientSession:
    """Return a session for a URL. For https it honours `HTTPS_PROXY` and `NO_PROXY`."""
    # A plain address is on the home network, and a proxy would see its code and its cards.
    is_secure = url.startswith("https:")
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(seconds), trust_env=is_secure)


class _TurnedAway(Exception):
    def __init__(self, notice: TurnedAway) -> None:
        self.notice = notice


class SocketClient:
    """A guest's end of a room. It connects as soon as it is made."""

    def __init__(
        self, address: str, name: str, tickets: Path, clock: Clock, is_spectator: bool
    ) -> None:
        self.inbox = Inbox()
        self.address, self._clock = parse_address(address).rstrip("/"), clock
        self._ticket = Ticket(tickets, self.address, f"{name}/{is_spectator}")
        hello = messages.Hello(messages.PROTOCOL, name, self._ticket.token, is_spectator)
        self._hello = replace(hello, key=split_key(address)[1], will_read_rules=True)
        self._connection: aiohttp.ClientWebSocketResponse | None = None
        self._has_arrived = self._is_spent = False
        self._seats: int | None = None
        self._sheet, self._tasks = SheetKeeper(), Tasks()
        self._tasks.start(self._run())

    def saved_at(self, *, is_last: bool = False) -> None:
        """Return no path: the room's own logs are on another machine."""

    def close(self) -> None:
        """Hang up. Without a `Goodbye` before it, the room keeps the seat, as for a lost signal."""
        asyncio.get_running_loop().call_soon(self._tasks.cancel)  # once what was said has left
        room = self.inbox.latest(messages.RoomState)
        is_nobody = room.you is None and not room.is_removed if room else self._hello.watch
        self._ticket.release(is_spent=self._is_spent or is_nobody)

    def say(self, message: messages.FromGuest) -> None:
        async def deliver(connection: aiohttp.ClientWebSocketResponse) -> None:
            with suppress(OSError):
                await connection.send_str(messages.encode(message))

        if isinstance(message, messages.RulesRead):
            self._hello = replace(self._hello, will_read_rules=False)
        if self._connection:
            self._tasks.start(deliver(self._connection))

    async def _run(self) -> None:
        try:
            while True:
                await self._visit()
                await self._clock.sleep(RETRY_SECONDS)
        except _TurnedAway as failure:
            self._is_spent = failure.notice.why in ("closed", "moved")
            if failure.notice.why != "left":  # which only confirms a goodbye
                self.inbox.put(failure.notice)

    async def _visit(self) -> None:
        try:
            async with (
                http_session(self.address, PATIENCE) as session,
                session.ws_connect(
                    self.address,
                    max_msg_size=MAX_MESSAGE_SIZE,
                    heartbeat=2 * PATIENCE,
                    timeout=aiohttp.ClientWSTimeout(ws_close=1),
                ) as connection,
            ):
                await connection.send_str(messages.encode(self._hello))
                self._connection = connection
                async for frame in connection:
                    if frame.type is not aiohttp.WSMsgType.ERROR:
                        self._take(frame.data)
            raise ConnectionResetError
        except (OSError, aiohttp.ClientError) as error:
            if getattr(error, "status", None) == HTTPStatus.GONE:
                raise _TurnedAway(TurnedAway("closed")) from None
            # Once it has been there, a wrong code means another table on that port, for now.
            if not self._has_arrived:
                raise _TurnedAway(self._unreachable(error)) from None
        finally:
            self._connection = None
        self.inbox.put(CutOff())

    def _take(self, text: str | bytes) -> None:
        try:
            message = self._sheet.with_sheet(_decode(text))
            self._seats = check(message, self._seats)
        except (ValueError, RecursionError):
            raise _TurnedAway(TurnedAway("unreadable")) from None
        if isinstance(message, messages.Rejected):
            is_older = message.reason == "version" and message.protocol < messages.PROTOCOL
            raise _TurnedAway(TurnedAway("old_host" if is_older else message.reason))
        self._has_arrived, self._hello = True, replace(self._hello, key="")  # a link is tried once
        if isinstance(message, messages.Snapshot) and message.view.seat is not None:
            self._hello = replace(self._hello, will_read_rules=False)
        self.inbox.put(message)

    def _unreachable(self, error: Exception) -> TurnedAway:
        place = self.address.split("/")[2]
        if (
            isinstance(error, aiohttp.WSServerHandshakeError)
            and error.status == HTTPStatus.FORBIDDEN
        ):
            return TurnedAway("code")
        if isinstance(cause := error.__cause__, ssl.SSLError):
            return TurnedAway("insecure", place, cause.reason)
        return TurnedAway("unreachable", place)
