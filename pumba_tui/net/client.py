"""A guest's connection, which mends itself once it has been made."""

import asyncio
import ssl
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from pumba_tui.match import messages
from pumba_tui.net.private import Ticket
from pumba_tui.net.sanity import check
from pumba_tui.net.server import PATIENCE, QUIET
from pumba_tui.system.tasks import spawn
from pumba_tui.wording.language import _

MAX_MESSAGE_SIZE = 8_000_000
RETRY_SECONDS = 1.0

_decode = msgspec.json.Decoder(messages.FromHost).decode


class _TurnedAway(Exception):
    """For good, and with a sentence that says why."""


class Client:
    def __init__(self, address: str, name: str, *, is_spectator: bool) -> None:
        self.is_spectator = is_spectator
        self.on_message: Callable[[messages.FromHost], None] = lambda _message: None
        self.on_dropped: Callable[[], None] = lambda: None
        self.on_failed: Callable[[str], None] = lambda _sentence: None
        self._address = address
        self._ticket = Ticket(address, f"{name}/{is_spectator}")
        self._hello = messages.Hello(messages.PROTOCOL, name, self._ticket.token, is_spectator)
        self._connection: ClientConnection | None = None
        self._task: asyncio.Task[None] | None = None
        self._has_arrived = self._is_finished = False
        self._seats: int | None = None

    @property
    def is_connected(self) -> bool:
        return self._connection is not None

    def open(self) -> None:
        self._task = spawn(self._run())

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._ticket.release(is_spent=self._is_finished or self.is_spectator)

    def send(self, message: messages.FromGuest) -> None:
        async def deliver(connection: ClientConnection) -> None:
            with suppress(ConnectionClosed):
                await connection.send(messages.encode(message))

        if self._connection:
            spawn(deliver(self._connection))

    async def _run(self) -> None:
        try:
            while not self._is_finished:
                await self._visit()
                await asyncio.sleep(RETRY_SECONDS)
        except _TurnedAway as failure:
            self.on_failed(str(failure))

    async def _visit(self) -> None:
        try:
            async with connect(
                self._address,
                proxy=None,  # http_proxy would otherwise apply, even to this machine
                max_size=MAX_MESSAGE_SIZE,
                open_timeout=PATIENCE,
                ping_interval=PATIENCE,
                ping_timeout=PATIENCE,
                close_timeout=1,
                logger=QUIET,
            ) as connection:
                await connection.send(messages.encode(self._hello))
                self._connection = connection
                async for text in connection:
                    self._take(text)
            raise ConnectionResetError
        except (OSError, WebSocketException) as error:
            if (
                isinstance(error, InvalidStatus)
                and error.response.status_code == HTTPStatus.FORBIDDEN
            ):
                raise _TurnedAway(_("The code at the end of the address is wrong.")) from None
            if not self._has_arrived:
                raise _TurnedAway(self._unreachable(error)) from None
        finally:
            self._connection = None
        self.on_dropped()

    def _take(self, text: str | bytes) -> None:
        try:
            message = _decode(text)
            self._seats = check(message, self._seats)
        except (ValueError, RecursionError):
            raise _TurnedAway(_("The host sent something that this Pumba cannot read.")) from None
        if isinstance(message, messages.Rejected):
            raise _TurnedAway(_rejection(message.reason))
        self._has_arrived = True
        self._is_finished |= isinstance(message, messages.Log)
        self.on_message(message)

    def _unreachable(self, error: Exception) -> str:
        place = self._address.split("/")[2]
        if isinstance(error, ssl.SSLError):
            return _(
                "No secure connection to {place} could be made ({reason}).",
                place=place,
                reason=error.reason,
            )
        return _(
            "No Pumba table answers at {place}. Is the host waiting, and open to you?", place=place
        )


def _rejection(reason: messages.Reason) -> str:
    return {
        "version": _("The host's Pumba speaks another version of the protocol. Update both."),
        "full": _("The table is full."),
        "replaced": _("Your seat has been taken up from another window."),
        "closed": _("The host has closed the table."),
    }[reason]
