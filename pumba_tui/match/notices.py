"""What viewers in this process are told besides the match. The sentences are `wording`'s."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from pumba_core.bots.custom import Fault
from pumba_core.log.errors import LogError
from pumba_tui.match.messages import Reason


class BotFaulted(Struct, frozen=True):
    bot: str
    fault: Fault


class BotUnknown(Struct, frozen=True):
    bot: str
    name: str


class LineTorn(Struct, frozen=True):
    line: int


class LogFailing(Struct, frozen=True):
    path: Path
    error: OSError


class LogDisplaced(Struct, frozen=True):
    """Something else was found at the log's path, and is now at `moved_to`."""

    path: Path
    moved_to: Path


class LogMended(Struct, frozen=True):
    """A room's match goes on from the sound part of its log. The damaged file is at `kept_at`."""

    path: Path
    error: LogError
    kept_at: Path


class TableNotKept(Struct, frozen=True):
    """What reopening it needs could not be saved."""

    error: OSError


class MatchLost(Struct, frozen=True):
    """The log of a room's match cannot be read, so the room has reopened in its lobby."""

    path: Path
    error: LogError


class CopyFaulty(Struct, frozen=True):
    """The log that the host sent does not verify."""

    error: LogError


class CopyNotSaved(Struct, frozen=True):
    path: Path
    error: OSError


class TurnedAway(Struct, frozen=True):
    """The guest has been refused for good. `place` is the host and port."""

    why: Reason | Literal["old_host", "code", "unreadable", "unreachable", "insecure"]
    place: str = ""
    detail: str = ""


class CutOff(Struct, frozen=True):
    """The connection is lost, and is being tried again."""


class TableChanged(Struct, frozen=True):
    """The room has gone on to another match, or has given this viewer a seat."""


class AddressChanged(Struct, frozen=True):
    """A tunnel has opened at this address or, with none, has closed and is being tried again."""

    address: str


class MatchFailed(Struct, frozen=True):
    error: BaseException


_AboutTheLog = LineTorn | LogFailing | LogDisplaced | CopyFaulty | CopyNotSaved
_AboutTheRoom = MatchLost | LogMended | TableNotKept | TurnedAway | AddressChanged
Announcement = BotFaulted | BotUnknown | _AboutTheLog | _AboutTheRoom
Notice = Announcement | CutOff | TableChanged | MatchFailed
