"""Keeping the score sheet out of frames on a socket, so that they do not grow with the match."""

from msgspec import Struct
from msgspec.structs import replace

from pumba_core.events import RoundEnded
from pumba_core.view import Frame
from pumba_tui.match import messages


def without_sheet(message: Struct) -> Struct:
    """Return a message as it is sent."""
    if not (isinstance(message, messages.Frames) and message.frames[-1].view.sheet):
        return message
    frames = [Frame(f.position, f.event, replace(f.view, sheet=())) for f in message.frames]
    return messages.Frames(frames, message.speed)


class SheetKeeper:
    """Puts the sheet back at the other end: a snapshot's, and each round's result since."""

    def __init__(self) -> None:
        self._sheet: tuple[RoundEnded, ...] = ()

    def with_sheet(self, message: messages.FromHost) -> messages.FromHost:
        if isinstance(message, messages.Snapshot):
            self._sheet = message.view.sheet
        if not isinstance(message, messages.Frames):
            return message
        frames = []
        for frame in message.frames:
            if isinstance(frame.event, RoundEnded):
                self._sheet += (frame.event,)
            frames.append(replace(frame, view=replace(frame.view, sheet=self._sheet)))
        return replace(message, frames=frames)
