"""What has happened. Each class is one `type` of the log format, field for field."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pumba_core.cards import Card, Cards, Suit
from pumba_core.players import MAX_NAME_LENGTH

DrawReason = Literal["turn", "two", "caught", "lap"]  # "two" is for any card that makes one draw


class Fact(Struct, frozen=True, gc=False):
    """The base of events and notes. Each tag is spelt out, as logs and guests depend on it."""


class RoundStarted(Fact, frozen=True, omit_defaults=True, tag="round_started"):
    round: int
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards
    upturn: Card | None = None  # in neither the hands nor the stock


class TurnStarted(Fact, frozen=True, tag="turn_started"):
    seat: int


class TurnSkipped(Fact, frozen=True, tag="turn_skipped"):
    seat: int


class TurnPassed(Fact, frozen=True, tag="turn_passed"):
    seat: int


class PumbaCalled(Fact, frozen=True, tag="pumba_called"):
    seat: int


class CardPlayed(Fact, frozen=True, tag="card_played"):
    seat: int
    card: Card
    suit: Suit


class CardDrawn(Fact, frozen=True, tag="card_drawn"):
    seat: int
    card: Card
    reason: DrawReason


class StockRebuilt(Fact, frozen=True, tag="stock_rebuilt"):
    stock: Cards


class PlayerCaught(Fact, frozen=True, tag="player_caught"):
    seat: int
    by: int


class RoundEnded(Fact, frozen=True, tag="round_ended"):
    winner: int | None
    points: tuple[int, ...]
    totals: tuple[int, ...]


class PlayerEliminated(Fact, frozen=True, tag="player_eliminated"):
    seat: int


class MatchEnded(Fact, frozen=True, tag="match_ended"):
    winner: int


# Only house rules cause the next five.


class TwosStacked(Fact, frozen=True, tag="twos_stacked"):
    cards: int


class StackTaken(Fact, frozen=True, tag="stack_taken"):
    seat: int


class DirectionReversed(Fact, frozen=True, tag="direction_reversed"):
    pass


class ExtraCardOffered(Fact, frozen=True, tag="extra_card_offered"):
    seat: int


class ExtraCardDeclined(Fact, frozen=True, tag="extra_card_declined"):
    seat: int


PublicEvent = (
    TurnStarted
    | TurnSkipped
    | TurnPassed
    | PumbaCalled
    | CardPlayed
    | PlayerCaught
    | RoundEnded
    | PlayerEliminated
    | MatchEnded
    | TwosStacked
    | StackTaken
    | DirectionReversed
    | ExtraCardOffered
    | ExtraCardDeclined
)
Event = PublicEvent | RoundStarted | CardDrawn | StockRebuilt
Move = tuple[Event, ...]


# Notes are about the match rather than its cards. Each has a line of the log to itself.


class HintGiven(Fact, frozen=True, tag="hint_given"):
    seat: int


class MovesUndone(Fact, frozen=True, tag="moves_undone"):
    moves: int


class SeatChanged(Fact, frozen=True, omit_defaults=True, tag="seat_changed"):
    """A bot took over a seat or, with none, a person did. A `name` is of somebody new to it."""

    seat: int
    bot: str | None
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] | None = None


Note = HintGiven | MovesUndone | SeatChanged
