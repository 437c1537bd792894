"""What a match and its viewers say to each other. Over a socket, each is one JSON object."""

from typing import Annotated, Literal, Self, get_args

import msgspec
from msgspec import Meta, Struct

from pumba_core import refusals
from pumba_core.commands import SeatCommand
from pumba_core.players import MAX_NAME_LENGTH, Player
from pumba_core.rules import MAX_PLAYERS, Rules
from pumba_core.seen import SeenEvent
from pumba_core.trial import Trial
from pumba_core.view import Frame, TableView
from pumba_tui.match.refusals import Paused, TooLate
from pumba_tui.match.speed import Speed

PROTOCOL = 1
# What an end may say that it understands, beyond the first messages of this protocol.
EVENING, PEOPLE = "evening", "people"
READING = "reading"  # said by a guest that has yet to read the rules, and will say when it has

Reason = Literal["version", "full", "replaced", "closed", "removed", "moved"]
Presence = Literal["here", "away", "left"]
Phrase = Literal[
    "hello", "luck", "nice", "ouch", "haha", "sorry", "thanks", "hurry", "wait", "careful",
    "revenge", "again",
]  # fmt: skip
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
FACES = ("crop", "bob", "curls", "beard", "bun", "cap")
COLOURS = ("red", "blue", "yellow", "green", "purple", "white")

MAX_RULES_LINE = 1500  # characters: every setting at its longest

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Word = Annotated[str, Meta(max_length=40)]


# Spelt out, like the tags, so that renaming a class changes nothing that a guest hears.
_CODES: dict[type[refusals.Refusal], str] = {
    refusals.NoRoundInPlay: "NoRoundInPlay",
    refusals.CannotDeal: "CannotDeal",
    refusals.NotInMatch: "NotInMatch",
    refusals.NotYourTurn: "NotYourTurn",
    refusals.CardNotHeld: "CardNotHeld",
    refusals.DoesNotMatch: "DoesNotMatch",
    refusals.WildIsLastResort: "WildIsLastResort",
    refusals.CannotFinish: "CannotFinish",
    refusals.SuitRequired: "SuitRequired",
    refusals.SuitNotAllowed: "SuitNotAllowed",
    refusals.WrongCall: "WrongCall",
    refusals.MustPlay: "MustPlay",
    refusals.MustDraw: "MustDraw",
    refusals.CannotDraw: "CannotDraw",
    refusals.NothingToCatch: "NothingToCatch",
    refusals.MatchIsOver: "MatchIsOver",
    TooLate: "TooLate",
    Paused: "Paused",
}


class Version(Struct):
    """All that is read of a hello before its version is known to be ours."""

    protocol: int


class Hello(Struct, frozen=True, tag="hello"):
    """A guest's first message. It makes up the token, and whoever brings that gets its seat."""

    protocol: int
    name: Name
    token: Annotated[str, Meta(min_length=16, max_length=100)]
    watch: bool = False
    understands: list[str] = []
    language: Annotated[str, Meta(max_length=20)] | None = None  # asks for messages to be worded
    face: Word = ""
    colour: Word = ""
    key: Word = ""  # from a private link, whose seat then moves to this token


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
TurnTime = Annotated[int, Meta(ge=5, le=600)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]


class RoomInfo(Struct, frozen=True, omit_defaults=True, tag="evening"):
    """What the host understands, and the evening's score.

    It comes before each lobby or match. `wins` counts the earlier ones, so more means a new one.
    """

    understands: list[str]
    wins: dict[str, int]
    is_owner: bool = False

    def is_after(self, earlier: "RoomInfo | None") -> bool:
        """Say whether a match has been won since. The names in `wins` may change at any time."""
        return earlier is not None and sum(self.wins.values()) != sum(earlier.wins.values())


class Seating(Struct, frozen=True, omit_defaults=True, tag="seating"):
    """The lobby, seat by seat. With no number `awaited`, it is for the host to start."""

    rules: Rules
    players: Annotated[tuple[Player, ...], Meta(max_length=MAX_PLAYERS)]
    own: Seat | None
    away: list[Seat]
    awaited: int | None
    reading: list[Seat] = []  # whose `RulesRead` the match waits for, unless the host starts it


class Countdown(Struct, frozen=True, tag="countdown"):
    """The time left for the move at `position`. With none left, a bot makes it."""

    position: int
    seat: Seat
    seconds: Seconds


class Talk(Struct, frozen=True, tag="talk"):
    """A set phrase that a seat says to the table.

    Anything but one of `PHRASES` is ignored. From a guest, the seat is ignored too.
    """

    phrase: Annotated[str, Meta(max_length=20)]
    seat: Seat = 0


class Back(Struct, frozen=True, tag="back"):
    """The guest takes their seat back from a bot."""


class Goodbye(Struct, frozen=True, tag="goodbye"):
    """The guest is leaving on purpose, so no lobby need keep their seat."""


class Beat(Struct, frozen=True, tag="beat"):
    """A sign of life, which the host echoes for a browser that cannot see pings."""


# These are said only to an end that understands people as well.


class Member(Struct, frozen=True):
    name: Name
    face: Word
    colour: Word
    presence: Presence
    seat: Seat | None  # in the lobby or the match, whichever there is
    sits_out: bool  # of the next match
    moves: int = 0  # how often their seat has gone to another phone


class Request(Struct, frozen=True):
    """Somebody, who may have given no name, asks for the seat of a person or a bot."""

    id: int
    asker: Name
    seat: Name


class People(Struct, frozen=True, tag="people"):
    """Who is in the room, as one client sees it. It comes first, and again at each change."""

    stage: Literal["lobby", "match", "result"]
    members: Annotated[list[Member], Meta(max_length=50)]
    own: Name | None  # None for a spectator
    score: dict[str, int]  # matches won, including one that has just ended
    is_paused: bool
    is_full: bool
    claimable: list[Name]  # the seats that this client may ask for
    asked: Name | None  # and the one that it has
    is_declined: bool
    requests: list[Request]  # for the owner
    owner: Name | None = None  # None if the owner is only a screen
    turn_time: int | None = None
    speed: Speed = "normal"
    is_served: bool = False  # by `pumba serve`, so that it outlasts its owner
    is_stalled: bool = False  # paused, because the server's disk is full
    logs: list[int] = []  # the numbers of the finished matches that a server has kept

    @property
    def me(self) -> Member | None:
        return next((member for member in self.members if member.name == self.own), None)


class Waiting(Struct, frozen=True, tag="waiting"):
    """Who has yet to read the scores of the round that ended at `position`."""

    position: int
    seats: list[Seat]
    seconds: Seconds | None  # until the deal goes ahead without them


class LastResult(Struct, frozen=True, tag="last_result"):
    """The end of the match before this one, from the seat that the client had in it."""

    view: TableView
    log: str


class Link(Struct, frozen=True, tag="link"):
    """The key of a person's private link, which works once, and the `address` that was given."""

    key: Word
    address: str


class Adjourned(Struct, frozen=True, tag="adjourned"):
    """The table is closing for now. Its seats are kept, so a guest goes on trying."""


class Declined(Struct, frozen=True, tag="declined"):
    """A server has reached a limit: on bots that think long, a match's length, or its disk."""

    reason: Literal["slow_bots", "too_long", "disk"]


class Outdated(Struct, frozen=True, tag="outdated"):
    """Tells the owner of a guest who was turned away because their Pumba cannot read the rules."""

    name: Name


class RulesRefused(Struct, frozen=True, tag="rules_refused"):
    """A line of rules has a `part` that cannot be read, or is forbidden because of a `setting`."""

    part: str = ""
    setting: str = ""


class RulesTried(Struct, frozen=True, tag="rules_tried"):
    trial: Trial


class Reviewed(Struct, frozen=True, tag="reviewed"):
    """The answer to `AskReview`: a `Debrief`, or null for somebody who had no seat."""

    debrief: msgspec.Raw  # left encoded, so that a match need not import the coach


class AskReview(Struct, frozen=True, tag="ask_review"):
    """Asks how one played in the latest match to have ended. The answer may take minutes."""


class SetProfile(Struct, frozen=True, tag="set_profile"):
    """Changes the sender's name, face or colour.

    What is empty stays as it is, and so does the name of somebody in an unfinished match.
    """

    name: Name = ""
    face: Word = ""
    colour: Word = ""


class SitOut(Struct, frozen=True, tag="sit_out"):
    """Gives up a place in the next match or, if false, asks for one."""

    sits_out: bool


class RulesRead(Struct, frozen=True, tag="rules_read"):
    """The guest has read how the table differs from the classic one."""


class AskSeat(Struct, frozen=True, tag="ask_seat"):
    """Asks the owner for one of the `claimable` seats or, with no name, stops asking."""

    name: Name | None


class AskLink(Struct, frozen=True, tag="ask_link"):
    """Asks for a link. `address` is the table's as a page knows it, for drawing its QR code."""

    address: Annotated[str, Meta(max_length=300)] = ""
    is_private: bool = True  # or else it is the invitation, and has no key


class Call(Struct, frozen=True, tag="call"):
    """Adds the call to a play that is being held, or takes it off. Too late, it is refused."""

    is_called: bool = True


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

    stops_in_lobby: bool = False


class SetRules(Struct, frozen=True, tag="set_rules"):
    rules: Rules


class SetRulesLine(Struct, frozen=True, tag="set_rules_line"):
    """Sets the rules from a line of text. The answer is `RulesRefused` or, later, `RulesTried`."""

    line: Annotated[str, Meta(max_length=MAX_RULES_LINE)]


class SetClock(Struct, frozen=True, tag="set_clock"):
    turn_time: TurnTime | None


class HandOn(Struct, frozen=True, tag="hand_on"):
    """Makes the person with this name the owner of a server's table."""

    name: str


class Answer(Struct, frozen=True, tag="answer"):
    request: int
    is_allowed: bool


class Pause(Struct, frozen=True, tag="pause"):
    is_paused: bool


class Close(Struct, frozen=True, tag="close"):
    """Ends the room for good."""


Arranging = MoveSeat | RemoveSeat | AddBot | SetRules | SetClock
_Running = Start | HandToBot | SetSpeed | Rematch | Answer | Pause | HandOn | Close
OwnerCommand = Arranging | SetRulesLine | _Running
PersonCommand = SetProfile | SitOut | RulesRead | AskSeat | AskLink | Goodbye
_AboutRules = Outdated | RulesRefused | RulesTried
PeopleMessage = People | Waiting | LastResult | Link | Adjourned | Declined | _AboutRules | Reviewed
EveningMessage = RoomInfo | Seating | Countdown | Talk | Beat
FromGuest = Move | Ready | Talk | Back | Call | Beat | AskReview | PersonCommand | OwnerCommand
_Basic = Rejected | Lobby | Snapshot | Frames | Away | Held | Refused | Log
FromHost = _Basic | EveningMessage | PeopleMessage


def encode(message: Hello | FromGuest | FromHost) -> str:
    return msgspec.json.encode(message).decode()
