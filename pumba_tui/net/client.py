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
from pumba_tui.net.ticket import Ticket
from pumba_tui.system.clock import Clock
from pumba_tui.system.tasks import Tasks

MAX_MESSAGE_SIZE = 8_000_000
RETRY_SECONDS = 1.0
PATIENCE = 5.0  # for a request, a hello, a pong, or a message to be taken

_UNDERSTOOD = [messages.EVENING, messages.PEOPLE]
_BASIC = messages.Move | messages.Ready
_EVENING_ALONE = _BASIC | messages.Talk | messages.Back | messages.Goodbye
_decode = msgspec.json.Decoder(messages.FromHost).decode


class _TurnedAway(Exception):
    def __init__(self, notice: TurnedAway) -> None:
        self.notice = notice


class SocketClient:
    """A guest's end of a room. It connects as soon as it is made."""

    def __init__(
        self, address: str, name: str, tickets: Path, clock: Clock, is_spectator: bool
    ) -> None:
        self.inbox = Inbox()
        self._address, self._clock = parse_address(address), clock
        self._ticket = Ticket(tickets, self._address, f"{name}/{is_spectator}")
        self.address = "http" + self._address.removeprefix("ws").rstrip("/")
        known, key = [*_UNDERSTOOD, messages.READING], split_key(address)[1]
        hello = messages.Hello(messages.PROTOCOL, name, self._ticket.token, is_spectator, known)
        self._hello = replace(hello, key=key)
        self._connection: aiohttp.ClientWebSocketResponse | None = None
        self._has_arrived = self._is_finished = self._has_left = self._has_moved = False
        self._seats: int | None = None
        self._tasks = Tasks()
        self._visiting = self._tasks.start(self._run())

    def saved_at(self, *, is_last: bool = False) -> None:
        """Return no path: the room's own logs are on another machine."""

    def close(self) -> None:
        """Hang up. Without a `Goodbye` before it, the room keeps the seat, as for a lost signal."""
        asyncio.get_running_loop().call_soon(self._tasks.cancel)  # once what was said has left
        is_kept = self.inbox.room and not (self._has_left or self._visiting.done())
        people = self.inbox.latest(messages.People)
        is_nobody = people.own is None if people else self._hello.watch
        is_spent = (self._is_finished and not is_kept) or is_nobody or self._has_moved
        self._ticket.release(is_spent=is_spent)

    def say(self, message: messages.FromGuest) -> None:
        """Send a message, unless the host would hang up at one that it does not know."""

        async def deliver(connection: aiohttp.ClientWebSocketResponse) -> None:
            with suppress(OSError):
                await connection.send_str(messages.encode(message))

        if isinstance(message, messages.RulesRead):
            self._stop_reading()
        understood = self.inbox.room.understands if self.inbox.room else []
        is_known = isinstance(message, _EVENING_ALONE if understood else _BASIC)
        if self._connection and (is_known or messages.PEOPLE in understood):
            self._has_left |= isinstance(message, messages.Goodbye)
            self._tasks.start(deliver(self._connection))

    def _stop_reading(self) -> None:
        """Ask for no time to read the rules at the next hello."""
        self._hello = replace(self._hello, understands=_UNDERSTOOD)

    async def _run(self) -> None:
        try:
            while self.inbox.room or not self._is_finished:  # an evening may hold a rematch
                await self._visit()
                await self._clock.sleep(RETRY_SECONDS)
        except _TurnedAway as failure:
            self.inbox.put(failure.notice)

    async def _visit(self) -> None:
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as session,
                session.ws_connect(
                    self._address,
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
            if getattr(error, "status", None) == HTTPStatus.FORBIDDEN:
                raise _TurnedAway(TurnedAway("code")) from None
            if not self._has_arrived:
                raise _TurnedAway(self._unreachable(error)) from None
        finally:
            self._connection = None
        self.inbox.put(CutOff())

    def _take(self, text: str | bytes) -> None:
        try:
            message = _decode(text)
            self._seats = check(message, self._seats)
        except (ValueError, RecursionError):
            raise _TurnedAway(TurnedAway("unreadable")) from None
        if isinstance(message, messages.Rejected):
            self._has_moved = message.reason == "moved"
            raise _TurnedAway(TurnedAway(message.reason))
        self._has_arrived, self._hello = True, replace(self._hello, key="")  # a link is tried once
        if isinstance(message, messages.Snapshot) and message.view.seat is not None:
            self._stop_reading()
        self._is_finished |= isinstance(message, messages.Log)
        self._is_finished &= not isinstance(message, messages.Seating)
        if isinstance(message, messages.RoomInfo) and message.is_after(self.inbox.room):
            self._seats, self._is_finished = None, False
        self.inbox.put(message)

    def _unreachable(self, error: Exception) -> TurnedAway:
        place = self._address.split("/")[2]
        if isinstance(cause := error.__cause__, ssl.SSLError):
            return TurnedAway("insecure", place, cause.reason)
        return TurnedAway("unreachable", place)
