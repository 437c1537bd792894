"""What a host and its clients say to each other. Over a socket, each is one JSON object."""

from enum import StrEnum
from typing import Annotated, Literal, Self, get_args

import msgspec
from msgspec import Meta, Struct

from pumba_core import refusals
from pumba_core.commands import SeatCommand
from pumba_core.log.format import RulesName
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import MAX_PLAYERS, Rules
from pumba_core.seen import SeenEvent
from pumba_core.trial import Trial
from pumba_core.view import Frame, TableView
from pumba_tui.match.refusals import Paused, TooLate
from pumba_tui.match.speed import Speed

PROTOCOL = 2

Reason = Literal["version", "full", "replaced", "closed", "removed", "moved", "left"]
ErrorCode = Literal[
    "malformed", "too_fast", "not_allowed", "wrong_stage", "not_found", "full", "bad_rules",
    "forbidden_rules", "spent_link", "seated", "slow_bots", "too_long", "disk",
]  # fmt: skip
Presence = Literal["here", "away", "left", "removed"]
PauseCause = Literal["owner", "disk", "empty"]
Phrase = Literal[
    "hello", "luck", "nice", "ouch", "haha", "sorry", "thanks", "hurry", "wait", "careful",
    "revenge", "again",
]  # fmt: skip
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
FACES = ("crop", "bob", "curls", "beard", "bun", "cap", "glasses", "plaits")
COLOURS = ("red", "blue", "yellow", "green", "purple", "white", "orange", "turquoise")

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Word = Annotated[str, Meta(max_length=40)]
Token = Annotated[str, Meta(min_length=16, max_length=100)]
Seat = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
TurnTime = Annotated[int, Meta(ge=5, le=600)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]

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


# The connection.


class Hello(Struct, frozen=True, tag="hello"):
    """A client's first message. It makes up the token, and whoever brings that is that person."""

    protocol: int
    name: Name
    token: Token
    watch: bool = False
    face: Word = ""
    colour: Word = ""
    key: Word = ""  # from a private link, whose person then moves to this token
    will_read_rules: bool = False  # asks a match that starts by itself to wait for `RulesRead`
    is_leaving: bool = False  # a `Goodbye` that could not be sent at the time


class Rejected(Struct, frozen=True, tag="rejected"):
    """The host's last message on a connection."""

    reason: Reason
    protocol: int = 1  # the host's. The first version did not say


class Error(Struct, frozen=True, tag="error"):
    """Says why a message did nothing. `detail` is for programmers, or names the part at fault."""

    code: ErrorCode
    detail: str = ""


class Beat(Struct, frozen=True, tag="beat"):
    """A sign of life, which the host echoes once it has answered everything sent before it."""

    id: int = 0


class Adjourned(Struct, frozen=True, tag="adjourned"):
    """Says that the table is closing for now. Its seats are kept, so a client goes on trying."""


# The match.


class Move(Struct, frozen=True, tag="move"):
    """A command, with the position that the client was looking at."""

    position: int
    command: SeatCommand


class Call(Struct, frozen=True, tag="call"):
    """Adds the call to a play that is being held, or takes it off. Too late, it is refused."""

    is_called: bool = True


class TimeToCatch(Struct, frozen=True, tag="time_to_catch"):
    """Asks for a longer chance to catch, for somebody who listens. If false, gives it up."""

    is_wanted: bool = True


class Ready(Struct, frozen=True, tag="ready"):
    """Says that the scores of a round have been read."""

    round: int


class Back(Struct, frozen=True, tag="back"):
    """Takes the sender's seat back from a bot."""


class Skip(Struct, frozen=True, tag="skip"):
    """Plays out at once a match in which only bots are left. The sender has to have had a seat."""


class Talk(Struct, frozen=True, tag="talk"):
    """A set phrase that a seat says to the table. The host fills in the seat."""

    phrase: Phrase
    seat: Seat = 0


class Snapshot(Struct, frozen=True, tag="snapshot"):
    """The whole table as one viewer sees it, and the events of the round so far."""

    position: int
    view: TableView
    story: list[tuple[int, SeenEvent]]
    speed: Speed


class Frames(Struct, frozen=True, tag="frames"):
    """One move, event by event. Over a socket, its views leave out the score sheet."""

    frames: Annotated[list[Frame], Meta(min_length=1)]
    speed: Speed


class Held(Struct, frozen=True, tag="held"):
    """Says that the move waits until the others have had their chance to catch."""


class Refused(Struct, frozen=True, tag="refused"):
    """Says why a move was not made."""

    refusal: str

    @classmethod
    def of(cls, refusal: refusals.Refusal) -> Self:
        return cls(_CODES[type(refusal)])

    @property
    def kind(self) -> type[refusals.Refusal]:
        """The refusal with this code, or a plain one if only a later host knows it."""
        return next((k for k, code in _CODES.items() if code == self.refusal), refusals.Refusal)


class Countdown(Struct, frozen=True, tag="countdown"):
    """The time left for the move at `position`. With none left, a bot makes it."""

    position: int
    seat: Seat
    seconds: Seconds


class Waiting(Struct, frozen=True, tag="waiting"):
    """Who has yet to read the scores of the round that ended at `position`."""

    position: int
    seats: list[Seat]
    seconds: Seconds | None  # until the deal goes ahead without them


class Log(Struct, frozen=True, tag="log"):
    """The whole log of the match that has just ended."""

    text: str


# The room.


class Stage(StrEnum):
    LOBBY = "lobby"
    MATCH = "match"
    RESULT = "result"


class Member(Struct, frozen=True, omit_defaults=True):
    """A person, a board or a bot. The id never changes, and is never anybody else's."""

    id: int
    name: Name
    presence: Presence
    seat: Seat | None  # in the lobby or the match, whichever there is
    wins: int  # with a match that has just ended
    bot: Name | None = None
    face: Word = ""
    colour: Word = ""
    is_board: bool = False  # a screen for everybody, which never plays
    sits_out: bool = False  # of the next match, by choice
    is_waiting: bool = False  # for a place in the next match, since others have them all
    is_reading: bool = False  # the rules, and the match waits for that
    moves: int = 0  # how often they have gone to another phone


class Request(Struct, frozen=True):
    """A client's request to become a member who is absent, or to take over from a bot."""

    id: int
    asker: Name  # which may be empty
    member: int


class RoomState(Struct, frozen=True, kw_only=True, tag="room"):
    """All that one client may know of the room. It comes first, and again at each change."""

    stage: Stage
    match: int  # how many have been begun, so that another number means another match
    rules: Rules
    rules_name: RulesName
    turn_time: int | None
    speed: Speed
    members: Annotated[list[Member], Meta(max_length=1000)]
    you: int | None  # None for a spectator
    owner: int
    deputy: int | None  # who runs the table while the owner is absent
    awaited: int | None  # more guests, after whom the match starts. None waits for `Start`
    pause: PauseCause | None
    is_full: bool
    is_served: bool  # by `pumba serve`, so that it outlasts its owner's connection
    is_removed: bool  # this client may only watch
    claimable: list[int]  # the members whose seat this client may ask for
    asked: int | None
    is_declined: bool
    requests: list[Request]  # for this client to answer
    logs: list[int]  # the numbers of the finished matches that a server has kept

    def member(self, id_: int) -> Member:
        return next(each for each in self.members if each.id == id_)

    @property
    def me(self) -> Member | None:
        return None if self.you is None else self.member(self.you)

    @property
    def seated(self) -> list[Member]:
        """The members who have a seat, in its order."""
        seated = (each for each in self.members if each.seat is not None)
        return sorted(seated, key=lambda each: each.seat or 0)

    @property
    def waiting(self) -> list[Member]:
        """The people who want to play the next match, and for whom there is no seat."""
        return [each for each in self.members if each.is_waiting]

    @property
    def absent(self) -> dict[int, Member]:
        """The seated people who are not connected, by seat."""
        return {m.seat: m for m in self.members if m.seat is not None and m.presence != "here"}

    @property
    def is_in_charge(self) -> bool:
        """Whether this client is the owner or the deputy."""
        return self.you is not None and self.you in (self.owner, self.deputy)

    def replaceable(self, view: TableView) -> list[Member]:
        """Return whom this client may hand to a bot: other people who are absent or on turn."""
        if not self.is_in_charge or view.is_over:
            return []
        seats = {*self.absent, view.turn}.intersection(view.people_in) - {view.seat}
        return [each for each in self.seated if each.seat in seats]


class LastResult(Struct, frozen=True, tag="last_result"):
    """The end of the match before this one, from the seat that the client had in it."""

    view: TableView
    log: str


class Link(Struct, frozen=True, tag="link"):
    """The key of the client's private link, which works once."""

    key: Word


class LinkChecked(Struct, frozen=True, tag="link_checked"):
    """Says whose private link a key is, and whose the client's own token is, if anybody's."""

    member: int
    own: int | None


class RulesTried(Struct, frozen=True, tag="rules_tried"):
    trial: Trial


class Reviewed(Struct, frozen=True, tag="reviewed"):
    """The answer to `AskReview`: a `Debrief`, or null for somebody with no result yet."""

    debrief: msgspec.Raw  # left encoded, so that a match need not import the coach


# What anybody may ask of the room.


class SetProfile(Struct, frozen=True, tag="set_profile"):
    """Changes the sender's name, face or colour. What is empty stays as it is."""

    name: Name = ""
    face: Word = ""
    colour: Word = ""


class SitOut(Struct, frozen=True, tag="sit_out"):
    """Gives up a place in the next match or, if false, asks for one."""

    sits_out: bool


class RulesRead(Struct, frozen=True, tag="rules_read"):
    """Says that the client has read how the table differs from the classic one."""


class AskSeat(Struct, frozen=True, tag="ask_seat"):
    """Asks for the seat of one of the `claimable` members or, with none, stops asking."""

    member: int | None


class AskLink(Struct, frozen=True, tag="ask_link"):
    """Asks for the key of the sender's private link."""


class CheckLink(Struct, frozen=True, tag="check_link"):
    """Asks whose private link a key is, without spending it."""

    key: Word


class AskReview(Struct, frozen=True, tag="ask_review"):
    """Asks how the sender played in the latest match to have ended. That may take minutes."""


class Goodbye(Struct, frozen=True, tag="goodbye"):
    """Says that the sender is leaving on purpose, so that no lobby keeps their seat."""


# What only the owner or the deputy may ask.


class MoveSeat(Struct, frozen=True, tag="move_seat"):
    member: int
    to: Seat


class FreeSeat(Struct, frozen=True, tag="free_seat"):
    """Takes a bot out of the lobby, or sits a person out until they ask to play again."""

    member: int


class Remove(Struct, frozen=True, tag="remove"):
    """Sends a person away, after which they can only watch. A deputy may not."""

    member: int


class AddBot(Struct, frozen=True, tag="add_bot"):
    bot: Word


class SetRules(Struct, frozen=True, tag="set_rules"):
    rules: Rules
    name: RulesName = ""


class SetRulesLine(Struct, frozen=True, tag="set_rules_line"):
    """Sets the rules from the line in a text. A `name` takes the place of the line's own."""

    line: str
    name: RulesName = ""


class SetRule(Struct, frozen=True, tag="set_rule"):
    """Changes one setting, named as `--set` names it."""

    setting: Word
    value: bool | int | Word


class SetClock(Struct, frozen=True, tag="set_clock"):
    turn_time: TurnTime | None


class TryRules(Struct, frozen=True, tag="try_rules"):
    """Asks for the rules to be tried with bots. The answer, `RulesTried`, takes a while."""


class Start(Struct, frozen=True, tag="start"):
    """Deals to whoever has a seat, with bots in place of guests who are still awaited."""


class SetSpeed(Struct, frozen=True, tag="set_speed"):
    speed: Speed


class HandToBot(Struct, frozen=True, tag="hand_to_bot"):
    member: int


class Pause(Struct, frozen=True, tag="pause"):
    is_paused: bool


class Abandon(Struct, frozen=True, tag="abandon"):
    """Stops the match, which counts for nobody, and goes back to the lobby."""


class Rematch(Struct, frozen=True, tag="rematch"):
    """Plays again in the same seats, after waiting in the lobby if anybody is absent."""

    stops_in_lobby: bool = False


class Answer(Struct, frozen=True, tag="answer"):
    request: int
    is_allowed: bool


class HandOn(Struct, frozen=True, tag="hand_on"):
    """Makes another person the owner of a server's table. A deputy may not."""

    member: int


class Close(Struct, frozen=True, tag="close"):
    """Ends the room for good. A deputy may not."""


MatchCommand = Move | Call | TimeToCatch | Ready | Back | Skip | Talk
_AboutOneself = SetProfile | SitOut | RulesRead | AskSeat | Goodbye
GuestCommand = _AboutOneself | AskLink | CheckLink | AskReview
RulesCommand = SetRules | SetRulesLine | SetRule
LobbyCommand = MoveSeat | FreeSeat | Remove | AddBot | RulesCommand | SetClock | TryRules | Start
_Running = SetSpeed | HandToBot | Pause | Abandon | Rematch | Answer
OwnerCommand = LobbyCommand | _Running | HandOn | Close
FromGuest = Beat | MatchCommand | GuestCommand | OwnerCommand

MatchMessage = Snapshot | Frames | Held | Refused | Countdown | Waiting | Talk | Log
RoomMessage = (
    RoomState | LastResult | Link | LinkChecked | RulesTried | Reviewed | Adjourned | Error
)
FromHost = Rejected | Beat | MatchMessage | RoomMessage


def encode(message: Hello | FromGuest | FromHost) -> str:
    return msgspec.json.encode(message).decode()
