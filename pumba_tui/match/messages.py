"""What a host and its guests say to each other: one JSON object to a WebSocket message."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from pumba_core.commands import SeatCommand
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import Rules
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.match.pace import Speed

PROTOCOL = 1

Reason = Literal["version", "full", "replaced", "closed"]


class Version(Struct):
    """All that is read of a hello before its version is known to be ours."""

    protocol: int


class Hello(Struct, frozen=True, tag="hello"):
    """The guest makes up the token. Whoever brings it again gets the same seat."""

    protocol: int
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    token: Annotated[str, Meta(min_length=16, max_length=100)]
    watch: bool = False


class Move(Struct, frozen=True, tag="move"):
    """`position` is the one that the guest was looking at."""

    position: int
    command: SeatCommand


class Ready(Struct, frozen=True, tag="ready"):
    round: int


class Rejected(Struct, frozen=True, tag="rejected"):
    reason: Reason


class Lobby(Struct, frozen=True, tag="lobby"):
    rules: Rules
    people: list[str]
    awaited: int
    bots: list[str]


class Snapshot(Struct, frozen=True, tag="snapshot"):
    position: int
    view: TableView
    story: list[tuple[int, SeenEvent]]
    speed: Speed


class Frames(Struct, frozen=True, tag="frames"):
    frames: Annotated[list[Frame], Meta(min_length=1)]
    speed: Speed


class Away(Struct, frozen=True, tag="away"):
    seats: frozenset[int]


class Held(Struct, frozen=True, tag="held"):
    """The move waits until the others have had their chance to catch."""


class Refused(Struct, frozen=True, tag="refused"):
    refusal: str


class Log(Struct, frozen=True, tag="log"):
    text: str


FromGuest = Move | Ready
FromHost = Rejected | Lobby | Snapshot | Frames | Away | Held | Refused | Log


def encode(message: Hello | FromGuest | FromHost) -> str:
    return msgspec.json.encode(message).decode()
