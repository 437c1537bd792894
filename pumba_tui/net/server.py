"""The host's end of each connection. Whatever a guest does wrong costs only that connection."""

import asyncio
import logging
import secrets
import socket
from contextlib import suppress
from http import HTTPStatus
from typing import Protocol

import msgspec
from websockets.asyncio import server
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from pumba_tui.match import messages
from pumba_tui.net.address import code_in
from pumba_tui.system.clock import Clock

MAX_MESSAGE_SIZE = 4096
MESSAGES_PER_SECOND, BURST = 50, 200
MAX_UNSENT = 500
PATIENCE = 5.0  # for a handshake, a hello, a pong, or a message to be taken

# The library's logging would be printed over the table.
QUIET = logging.getLogger("pumba.net")
QUIET.addHandler(logging.NullHandler())
QUIET.propagate = False

_decode = msgspec.json.Decoder(messages.FromGuest).decode


class GuestLine:
    """Sending never waits, so a slow guest cannot hold up the table."""

    def __init__(self, connection: server.ServerConnection) -> None:
        self._connection = connection
        self._unsent: asyncio.Queue[messages.FromHost] = asyncio.Queue(MAX_UNSENT)

    def send(self, message: messages.FromHost) -> None:
        try:
            self._unsent.put_nowait(message)
        except asyncio.QueueFull:
            self._connection.transport.abort()

    def hang_up(self, reason: messages.Reason) -> None:
        self.send(messages.Rejected(reason))

    async def deliver(self) -> None:
        try:
            while True:
                message = await self._unsent.get()
                async with asyncio.timeout(PATIENCE):
                    await self._connection.send(messages.encode(message))
                    if isinstance(message, messages.Rejected):
                        return await self._connection.close()
        except (TimeoutError, ConnectionClosed):
            self._connection.transport.abort()


class Door(Protocol):
    """A room, as the server needs it."""

    code: str

    def admit(self, line: GuestLine, hello: messages.Hello) -> None: ...

    def hear(self, line: GuestLine, message: messages.FromGuest) -> None: ...

    def part_with(self, line: GuestLine) -> None: ...


async def serve(listener: socket.socket, room: Door, clock: Clock) -> None:
    def check_code(connection: server.ServerConnection, request: Request) -> Response | None:
        given = code_in(request.path).encode(errors="replace")
        if secrets.compare_digest(given, code_in(room.code).encode()):
            return None
        return connection.respond(HTTPStatus.FORBIDDEN, "Wrong code.\n")

    async with server.serve(
        lambda connection: _attend(connection, room, clock),
        sock=listener,
        process_request=check_code,
        max_size=MAX_MESSAGE_SIZE,
        compression=None,
        open_timeout=PATIENCE,
        ping_interval=PATIENCE,
        ping_timeout=PATIENCE,
        close_timeout=1,
        logger=QUIET,
    ):
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        await asyncio.sleep(0.05)  # for last words to leave


async def _attend(connection: server.ServerConnection, room: Door, clock: Clock) -> None:
    line = GuestLine(connection)
    delivery = asyncio.create_task(line.deliver())
    try:
        await _listen(connection, line, room, clock)
    except (ValueError, RecursionError, TimeoutError):
        room.part_with(line)
        await connection.close(CloseCode.POLICY_VIOLATION)
    except ConnectionClosed:
        pass
    finally:
        room.part_with(line)
        delivery.cancel()


async def _listen(
    connection: server.ServerConnection, line: GuestLine, room: Door, clock: Clock
) -> None:
    hello = await asyncio.wait_for(connection.recv(), PATIENCE)
    if msgspec.json.decode(hello, type=messages.Version).protocol == messages.PROTOCOL:
        room.admit(line, msgspec.json.decode(hello, type=messages.Hello))
    else:
        line.hang_up("version")
    allowance, last = float(BURST), clock.now()
    async for text in connection:
        now = clock.now()
        allowance, last = min(BURST, allowance + (now - last) * MESSAGES_PER_SECOND) - 1, now
        if allowance < 0:
            raise ValueError("too many messages")
        room.hear(line, _decode(text))
