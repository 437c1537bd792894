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
# What an end may say that it understands, beyond the first messages of this protocol.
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
    """A guest's first message. It makes up the token, and whoever brings that gets its seat."""

    protocol: int
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    token: Annotated[str, Meta(min_length=16, max_length=100)]
    watch: bool = False
    understands: list[str] = []
    language: Annotated[str, Meta(max_length=20)] | None = None  # asks for messages to be worded


class Move(Struct, frozen=True, tag="move"):
    """A command, with the position that the guest was looking at."""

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
        """The refusal with this code, or a plain one if only a later host knows it."""
        return next((k for k, code in _CODES.items() if code == self.refusal), refusals.Refusal)


class Log(Struct, frozen=True, tag="log"):
    text: str


# The rest are said only to an end that understands the evening.

Seat = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]


class RoomInfo(Struct, frozen=True, omit_defaults=True, tag="evening"):
    """Comes before each lobby or match. `wins` counts the earlier ones, so more means a new one."""

    understands: list[str]
    wins: dict[str, int]
    is_owner: bool = False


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
    """One of `PHRASES`, or else it is ignored. From a guest, the seat is ignored too."""

    phrase: Annotated[str, Meta(max_length=20)]
    seat: Seat = 0


class Back(Struct, frozen=True, tag="back"):
    """The guest takes their seat back from a bot."""


class Goodbye(Struct, frozen=True, tag="goodbye"):
    """The guest is leaving on purpose, so no lobby need keep their seat."""


class Beat(Struct, frozen=True, tag="beat"):
    """A sign of life, which the host echoes for a browser that cannot see pings."""


# The owner's commands, which are ignored from anybody else. A lobby's seats are known by name,
# since their numbers change as people come and go.


class MoveSeat(Struct, frozen=True, tag="move_seat"):
    name: str
    to: Seat


class RemoveSeat(Struct, frozen=True, tag="remove_seat"):
    name: str


class AddBot(Struct, frozen=True, tag="add_bot"):
    bot: str


class Start(Struct, frozen=True, tag="start"):
    """Deal to whoever has come, with bots in place of the rest."""


class HandToBot(Struct, frozen=True, tag="hand_to_bot"):
    seat: Seat


class SetSpeed(Struct, frozen=True, tag="set_speed"):
    speed: Speed


class Rematch(Struct, frozen=True, tag="rematch"):
    """Play again in the same seats, after waiting in the lobby for anyone who has gone."""


OwnerCommand = MoveSeat | RemoveSeat | AddBot | Start | HandToBot | SetSpeed | Rematch
EveningMessage = RoomInfo | Seating | Countdown | Talk | Beat
FromGuest = Move | Ready | Talk | Back | Goodbye | Beat | OwnerCommand
FromHost = Rejected | Lobby | Snapshot | Frames | Away | Held | Refused | Log | EveningMessage


def encode(message: Hello | FromGuest | FromHost) -> str:
    return msgspec.json.encode(message).decode()
