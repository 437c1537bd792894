"""The host's end of a WebSocket. Whatever a guest does wrong costs at most that connection."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import cast, get_args

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from msgspec import Struct
from msgspec.structs import replace

from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.match.notices import CutOff
from pumba_tui.net.client import PATIENCE
from pumba_tui.net.score_sheet import without_sheet
from pumba_tui.room.errors import CommandError
from pumba_tui.room.room import Room
from pumba_tui.system.clock import Clock
from pumba_tui.web.display import Page, PagePreferences
from pumba_tui.web.files import build
from pumba_tui.web.page_writer import PageWriter
from pumba_tui.wording.language import _
from pumba_tui.wording.text import printable

MAX_MESSAGE_SIZE = 16_384
MESSAGES_PER_SECOND, BURST = 50, 200
COMMAND_WEIGHT = 5  # in messages, of one that may write the record or draw a QR code
MAX_UNSENT = 500

Sendable = messages.FromHost | PagePreferences
_SENDABLE = frozenset(get_args(Sendable | CutOff))
_COMMANDS = frozenset(get_args(messages.GuestCommand | messages.OwnerCommand))
_decode = msgspec.json.Decoder(messages.FromGuest | PagePreferences).decode
# The only message that makes a page of protocol 1 load itself again.
_RELOAD_PROTOCOL_1 = '{"type":"evening","told":{"version":0}}'


class _Version(Struct):
    """All that is read of a hello before its version is known to be ours."""

    protocol: int
    language: str | None = None  # which only a page of protocol 1 gives


class _PageHello(Struct):
    page: Page | None = None


class SocketConnection:
    """Queues messages for one guest, and cuts off one who does not read them."""

    def __init__(self, socket: web.WebSocketResponse, cut: Callable[[], None]) -> None:
        self._unsent: asyncio.Queue[Sendable | CutOff] = asyncio.Queue(MAX_UNSENT)
        self._socket, self._cut = socket, cut

    def send(self, post: Post | PagePreferences) -> None:
        try:
            # A notice has no form outside this process, but one means that the room has hung up.
            if type(post) in _SENDABLE:
                self._unsent.put_nowait(cast("Sendable | CutOff", post))
        except asyncio.QueueFull:
            self._cut()

    async def deliver(self, encode: Callable[[Sendable], bytes]) -> None:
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


async def serve_guest(request: web.BaseRequest, room: Room, clock: Clock) -> web.WebSocketResponse:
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
        hello, page = await _greeting(socket)
        delivery = asyncio.create_task(guest.deliver(PageWriter(page).encode if page else _encode))
        if hello:
            room.connect(guest, hello)
        else:
            guest.send(messages.Rejected("version", messages.PROTOCOL))
        await _listen(socket, guest, room, clock)
    except CommandError as error:
        room.disconnect(guest)
        with suppress(OSError):
            await socket.send_str(messages.encode(error.message))
        await socket.close(code=WSCloseCode.POLICY_VIOLATION)
    except OSError:
        await socket.close()
    finally:
        room.disconnect(guest)
        if delivery:
            delivery.cancel()
    return socket


def _encode(message: Sendable) -> bytes:
    return msgspec.json.encode(without_sheet(message))


def _text_of(message: WSMessage) -> str | bytes:
    if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
        raise ConnectionResetError
    text: str | bytes = message.data
    return text


def _malformed(error: ValueError | RecursionError) -> messages.Error:
    return messages.Error("malformed", printable(str(error))[:200])


async def _greeting(socket: web.WebSocketResponse) -> tuple[messages.Hello | None, Page | None]:
    """Return the guest's hello, or None if it is of another version, and what a page adds."""
    try:
        async with asyncio.timeout(PATIENCE):
            text = _text_of(await socket.receive())
        version = msgspec.json.decode(text, type=_Version)
        if version.protocol != messages.PROTOCOL:
            if version.language:
                await socket.send_str(_RELOAD_PROTOCOL_1)
            return None, None
        hello = msgspec.json.decode(text, type=messages.Hello)
        page = msgspec.json.decode(text, type=_PageHello).page
    except TimeoutError:
        raise CommandError("malformed", f"No hello came within {PATIENCE:g} seconds.") from None
    except (ValueError, RecursionError) as error:
        raise CommandError("malformed", f"That is no hello: {_malformed(error).detail}") from None
    if page and page.build != build():
        return None, page
    name = printable(hello.name).strip()
    return replace(hello, name=name if name or hello.watch else _("Player")), page


async def _listen(
    socket: web.WebSocketResponse, guest: SocketConnection, room: Room, clock: Clock
) -> None:
    allowance, last = float(BURST), clock.now()
    async for frame in socket:
        message: messages.FromGuest | PagePreferences | messages.Error
        try:
            message = _decode(_text_of(frame))
        except (ValueError, RecursionError) as error:
            message = _malformed(error)
        now, weight = clock.now(), COMMAND_WEIGHT if type(message) in _COMMANDS else 1
        allowance, last = min(BURST, allowance + (now - last) * MESSAGES_PER_SECOND) - weight, now
        if allowance < 0:
            raise CommandError("too_fast", f"The limit is {MESSAGES_PER_SECOND} messages a second.")
        if isinstance(message, messages.Error | PagePreferences):
            guest.send(message)
        elif isinstance(message, messages.SetProfile):
            room.receive(guest, replace(message, name=printable(message.name).strip()))
        else:
            room.receive(guest, message)
