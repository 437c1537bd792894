"""What a match and its viewers say to each other. Over a socket, each is one JSON object."""

from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta, Struct

from pumba_core import refusals
from pumba_core.commands import SeatCommand
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import Rules
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.match.pace import Speed

PROTOCOL = 1

Reason = Literal["version", "full", "replaced", "closed"]


class TooLate(refusals.Refusal):
    """The table has moved on since the viewer chose this."""


# Spelt out, like the tags, so that renaming a class changes nothing that a guest hears.
_CODES: dict[type[refusals.Refusal], str] = {
    refusals.NoRoundInPlay: "NoRoundInPlay",
    refusals.CannotDeal: "CannotDeal",
    refusals.NotInMatch: "NotInMatch",
    refusals.NotYourTurn: "NotYourTurn",
    refusals.CardNotHeld: "CardNotHeld",
    refusals.DoesNotMatch: "DoesNotMatch",
    refusals.WildIsLastResort: "WildIsLastResort",
    refusals.SuitRequired: "SuitRequired",
    refusals.SuitNotAllowed: "SuitNotAllowed",
    refusals.WrongCall: "WrongCall",
    refusals.MustPlay: "MustPlay",
    refusals.MustDraw: "MustDraw",
    refusals.CannotDraw: "CannotDraw",
    refusals.NothingToCatch: "NothingToCatch",
    TooLate: "TooLate",
}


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

    @classmethod
    def of(cls, refusal: refusals.Refusal) -> Self:
        return cls(_CODES[type(refusal)])

    @property
    def kind(self) -> type[refusals.Refusal]:
        """A later host may know reasons that we do not."""
        return next((k for k, code in _CODES.items() if code == self.refusal), refusals.Refusal)


class Log(Struct, frozen=True, tag="log"):
    text: str


FromGuest = Move | Ready
FromHost = Rejected | Lobby | Snapshot | Frames | Away | Held | Refused | Log


def encode(message: Hello | FromGuest | FromHost) -> str:
    return msgspec.json.encode(message).decode()
