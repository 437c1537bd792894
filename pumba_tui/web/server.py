"""The host's end of each connection. Whatever a guest does wrong costs only that connection."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

import msgspec
from msgspec.structs import replace
from websockets.asyncio import server
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.net.client import PATIENCE, QUIET
from pumba_tui.room.room import Room
from pumba_tui.system.clock import Clock
from pumba_tui.web.files import answer
from pumba_tui.web.narrator import Narrator
from pumba_tui.wording.language import _
from pumba_tui.wording.text import printable

MAX_MESSAGE_SIZE = 4096
MESSAGES_PER_SECOND, BURST = 50, 200
MAX_CONNECTIONS, MAX_FROM_ONE_ADDRESS = 192, 64
MAX_UNSENT = 500

_decode = msgspec.json.Decoder(messages.FromGuest).decode


class SocketConnection:
    """Queues messages for one guest, and cuts off one who does not read them."""

    def __init__(self, cut: Callable[[], None]) -> None:
        self.unsent: asyncio.Queue[messages.FromHost] = asyncio.Queue(MAX_UNSENT)
        self._cut = cut

    def send(self, post: Post) -> None:
        try:
            if isinstance(post, messages.FromHost):  # a notice has no form outside this process
                self.unsent.put_nowait(post)
        except asyncio.QueueFull:
            self._cut()


async def serve(listener: socket.socket, room: Room, clock: Clock) -> None:
    def respond(connection: server.ServerConnection, request: Request) -> Response | None:
        if getattr(request, "method", "GET") != "GET":  # older websockets refuse these themselves
            return connection.respond(HTTPStatus.METHOD_NOT_ALLOWED, "")
        is_socket = "Upgrade" in request.headers
        host = ",".join(request.headers.get_all("Host"))
        reply = answer(request.path, room.record.code, is_socket=is_socket, host=host)
        if reply is None:
            return None
        return Response(reply.status, reply.status.phrase, Headers(reply.headers), reply.body)

    async with server.serve(
        lambda connection: _attend(connection, room, clock),
        sock=listener,
        create_connection=_counted(),
        process_request=respond,
        server_header=None,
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


def _counted() -> type[server.ServerConnection]:
    """Return a kind of connection that is cut at once if there are too many."""
    open_from = Counter[str]()

    class Counted(server.ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            self._origin = str((self.remote_address or [""])[0])
            open_from[self._origin] += 1
            if (
                open_from[self._origin] > MAX_FROM_ONE_ADDRESS
                or open_from.total() > MAX_CONNECTIONS
            ):
                self.transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            nonlocal open_from
            open_from -= Counter([self._origin])
            super().connection_lost(exc)

    return Counted


async def _attend(connection: server.ServerConnection, room: Room, clock: Clock) -> None:
    guest, delivery = SocketConnection(connection.transport.abort), None
    try:
        hello = await _greeting(connection)
        words = Narrator(hello.language).encode if hello and hello.language else messages.encode
        delivery = asyncio.create_task(_deliver(guest, connection, words))
        if hello:
            name = printable(hello.name).strip() or _("Player") * (not hello.watch)
            room.connect(guest, replace(hello, name=name))
        else:
            guest.send(messages.Rejected("version"))
        await _listen(connection, guest, room, clock)
    except (ValueError, RecursionError, TimeoutError):
        room.disconnect(guest)
        await connection.close(CloseCode.POLICY_VIOLATION)
    except ConnectionClosed:
        pass
    finally:
        room.disconnect(guest)
        if delivery:
            delivery.cancel()


async def _greeting(connection: server.ServerConnection) -> messages.Hello | None:
    """Return the guest's hello, or None if it is in another version of the protocol."""
    text = await asyncio.wait_for(connection.recv(), PATIENCE)
    is_ours = msgspec.json.decode(text, type=messages.Version).protocol == messages.PROTOCOL
    return msgspec.json.decode(text, type=messages.Hello) if is_ours else None


async def _deliver(
    guest: SocketConnection,
    connection: server.ServerConnection,
    encode: Callable[[messages.FromHost], str],
) -> None:
    try:
        while True:
            message = await guest.unsent.get()
            async with asyncio.timeout(PATIENCE):
                await connection.send(encode(message))
                if isinstance(message, messages.Rejected):
                    return await connection.close()
    except (TimeoutError, ConnectionClosed):
        connection.transport.abort()


async def _listen(
    connection: server.ServerConnection, guest: SocketConnection, room: Room, clock: Clock
) -> None:
    allowance, last = float(BURST), clock.now()
    async for text in connection:
        now = clock.now()
        allowance, last = min(BURST, allowance + (now - last) * MESSAGES_PER_SECOND) - 1, now
        if allowance < 0:
            raise ValueError("too many messages")
        message = _decode(text)
        if isinstance(message, messages.SetProfile):
            message = replace(message, name=printable(message.name).strip())
        room.receive(guest, message)
