"""What a host and its guests say to each other: one JSON object to a WebSocket message."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from pumba_core.commands import SeatCommand
from pumba_core.events import type_name
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import Rules
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.match.pace import Speed

PROTOCOL = 1

Reason = Literal["version", "full", "replaced", "closed"]


class _Message(Struct, frozen=True, tag=type_name):
    pass


class Version(Struct):
    """All that is read of a hello before its version is known to be ours."""

    protocol: int


class Hello(_Message, frozen=True):
    """The guest makes up the token. Whoever brings it again gets the same seat."""

    protocol: int
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    token: Annotated[str, Meta(min_length=16, max_length=100)]
    watch: bool = False


class Move(_Message, frozen=True):
    """`position` is the one that the guest was looking at."""

    position: int
    command: SeatCommand


class Ready(_Message, frozen=True):
    round: int


class Rejected(_Message, frozen=True):
    reason: Reason


class Lobby(_Message, frozen=True):
    rules: Rules
    people: list[str]
    awaited: int
    bots: list[str]


class Snapshot(_Message, frozen=True):
    position: int
    view: TableView
    story: list[tuple[int, SeenEvent]]
    speed: Speed


class Frames(_Message, frozen=True):
    frames: Annotated[list[Frame], Meta(min_length=1)]
    speed: Speed


class Away(_Message, frozen=True):
    seats: frozenset[int]


class Held(_Message, frozen=True):
    """The move waits until the others have had their chance to catch."""


class Refused(_Message, frozen=True):
    refusal: str


class Log(_Message, frozen=True):
    text: str


FromGuest = Move | Ready
FromHost = Rejected | Lobby | Snapshot | Frames | Away | Held | Refused | Log


def encode(message: Hello | FromGuest | FromHost) -> str:
    return msgspec.json.encode(message).decode()
