"""The host's end of a WebSocket. Whatever a guest does wrong costs only that connection."""

import asyncio
from collections.abc import Callable
from typing import cast, get_args

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from msgspec.structs import replace

from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.match.notices import CutOff
from pumba_tui.net.client import PATIENCE
from pumba_tui.room.room import Room
from pumba_tui.system.clock import Clock
from pumba_tui.web.narrator import Narrator
from pumba_tui.wording.language import _
from pumba_tui.wording.text import printable

MAX_MESSAGE_SIZE = 4096
MESSAGES_PER_SECOND, BURST = 50, 200
COMMAND_WEIGHT = 5  # in messages, of one that may write the record or draw a QR code
MAX_UNSENT = 500

_SENDABLE = frozenset(get_args(messages.FromHost | CutOff))
_COMMANDS = frozenset(get_args(messages.PersonCommand | messages.OwnerCommand))
_decode = msgspec.json.Decoder(messages.FromGuest).decode


class SocketConnection:
    """Queues messages for one guest, and cuts off one who does not read them."""

    def __init__(self, socket: web.WebSocketResponse, cut: Callable[[], None]) -> None:
        self._unsent: asyncio.Queue[messages.FromHost | CutOff] = asyncio.Queue(MAX_UNSENT)
        self._socket, self._cut = socket, cut

    def send(self, post: Post) -> None:
        try:
            # A notice has no form outside this process, but one means that the room has hung up.
            if type(post) in _SENDABLE:
                self._unsent.put_nowait(cast("messages.FromHost | CutOff", post))
        except asyncio.QueueFull:
            self._cut()

    async def deliver(self, encode: Callable[[messages.FromHost], bytes]) -> None:
        try:
            while True:
                message = await self._unsent.get()
                async with asyncio.timeout(PATIENCE):
                    if not isinstance(message, CutOff):
                        await self._socket.send_frame(encode(message), WSMsgType.TEXT)
                    if isinstance(message, messages.Rejected | CutOff):
                        await self._socket.close()
                        return
        except OSError:  # which a time-out is too
            self._cut()


async def attend(request: web.BaseRequest, room: Room, clock: Clock) -> web.WebSocketResponse:
    """Carry one guest's messages to a room and back, until either has finished."""
    # aiohttp pings after `heartbeat` seconds of silence, and waits half of that for the pong.
    socket = web.WebSocketResponse(
        timeout=1, heartbeat=2 * PATIENCE, compress=False, max_msg_size=MAX_MESSAGE_SIZE + 1
    )
    await socket.prepare(request)
    if not request.transport:
        return socket
    guest, delivery = SocketConnection(socket, request.transport.abort), None
    try:
        hello = await _greeting(socket)
        words = Narrator(hello.language).encode if hello and hello.language else msgspec.json.encode
        delivery = asyncio.create_task(guest.deliver(words))
        if hello:
            name = printable(hello.name).strip() or _("Player") * (not hello.watch)
            room.connect(guest, replace(hello, name=name))
        else:
            guest.send(messages.Rejected("version"))
        await _listen(socket, guest, room, clock)
    except (ValueError, RecursionError, TimeoutError):
        room.disconnect(guest)
        await socket.close(code=WSCloseCode.POLICY_VIOLATION)
    finally:
        room.disconnect(guest)
        if delivery:
            delivery.cancel()
    return socket


def _text_of(message: WSMessage) -> str | bytes:
    if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
        raise ValueError("the socket has failed")
    text: str | bytes = message.data
    return text


async def _greeting(socket: web.WebSocketResponse) -> messages.Hello | None:
    """Return the guest's hello, or None if it is in another version of the protocol."""
    async with asyncio.timeout(PATIENCE):
        text = _text_of(await socket.receive())
    is_ours = msgspec.json.decode(text, type=messages.Version).protocol == messages.PROTOCOL
    return msgspec.json.decode(text, type=messages.Hello) if is_ours else None


async def _listen(
    socket: web.WebSocketResponse, guest: SocketConnection, room: Room, clock: Clock
) -> None:
    allowance, last = float(BURST), clock.now()
    async for frame in socket:
        now, message = clock.now(), _decode(_text_of(frame))
        is_command = type(message) in _COMMANDS
        allowance, last = min(BURST, allowance + (now - last) * MESSAGES_PER_SECOND), now
        if (allowance := allowance - (COMMAND_WEIGHT if is_command else 1)) < 0:
            raise ValueError("too many messages")
        if isinstance(message, messages.SetProfile):
            message = replace(message, name=printable(message.name).strip())
        room.receive(guest, message)
