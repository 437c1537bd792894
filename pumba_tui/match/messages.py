"""What a match and its viewers say to each other. Over a socket, each is one JSON object."""

from typing import Annotated, Literal, Self, get_args

import msgspec
from msgspec import Meta, Struct

from pumba_core import refusals
from pumba_core.commands import SeatCommand
from pumba_core.players import MAX_NAME_LENGTH, Player
from pumba_core.rules import MAX_PLAYERS, Rules
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.match.speed import Speed

PROTOCOL = 1
# What an end may say that it understands. The first release knows none of it.
EVENING = "evening"

Reason = Literal["version", "full", "replaced", "closed", "removed"]
Phrase = Literal[
    "hello", "luck", "nice", "ouch", "haha", "sorry", "thanks", "hurry", "wait", "careful",
    "revenge", "again",
]  # fmt: skip
PHRASES: tuple[Phrase, ...] = get_args(Phrase)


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
    refusals.MatchIsOver: "MatchIsOver",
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
    understands: list[str] = []
    language: Annotated[str, Meta(max_length=20)] | None = None  # asks for messages to be worded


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


# The rest are said only to an end that understands the evening.

Seat = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]


class RoomInfo(Struct, frozen=True, tag="evening"):
    """Before each lobby or match. `wins` counts the earlier matches, so more means a new one."""

    understands: list[str]
    wins: dict[str, int]


class Seating(Struct, frozen=True, tag="seating"):
    """The lobby, seat by seat. With no number `awaited`, it is for the host to start."""

    rules: Rules
    players: Annotated[tuple[Player, ...], Meta(max_length=MAX_PLAYERS)]
    own: Seat | None
    away: list[Seat]
    awaited: int | None


class Countdown(Struct, frozen=True, tag="countdown"):
    """The time left for the move at `position`. With none left, a bot makes it."""

    position: int
    seat: Seat
    seconds: Seconds


class Talk(Struct, frozen=True, tag="talk"):
    """One of `PHRASES`; a later one is ignored. From a guest, the seat is ignored too."""

    phrase: Annotated[str, Meta(max_length=20)]
    seat: Seat = 0


class Back(Struct, frozen=True, tag="back"):
    """The guest takes their seat back from a bot."""


class Goodbye(Struct, frozen=True, tag="goodbye"):
    """The guest is leaving on purpose, so no lobby need keep their seat."""


class Beat(Struct, frozen=True, tag="beat"):
    """Echoed by the host. A browser cannot see pings, so this is how it finds a line dead."""


Additions = RoomInfo | Seating | Countdown | Talk | Beat
FromGuest = Move | Ready | Talk | Back | Goodbye | Beat
FromHost = Rejected | Lobby | Snapshot | Frames | Away | Held | Refused | Log | Additions


def encode(message: Hello | FromGuest | FromHost) -> str:
    return msgspec.json.encode(message).decode()
