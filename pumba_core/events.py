"""What has happened. Each class is one `type` of the log format, field for field."""

import re
from typing import Literal

from msgspec import Struct

from pumba_core.cards import Card, Cards, Suit

DrawReason = Literal["turn", "two", "caught", "lap"]


def type_name(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Fact(Struct, frozen=True, gc=False, tag=type_name):
    pass


class RoundStarted(Fact, frozen=True):
    round: int
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards


class TurnStarted(Fact, frozen=True):
    seat: int


class TurnSkipped(Fact, frozen=True):
    seat: int


class TurnPassed(Fact, frozen=True):
    seat: int


class PumbaCalled(Fact, frozen=True):
    seat: int


class CardPlayed(Fact, frozen=True):
    seat: int
    card: Card
    suit: Suit


class CardDrawn(Fact, frozen=True):
    seat: int
    card: Card
    reason: DrawReason


class StockRebuilt(Fact, frozen=True):
    stock: Cards


class PlayerCaught(Fact, frozen=True):
    seat: int
    by: int


class RoundEnded(Fact, frozen=True):
    winner: int | None
    points: tuple[int, ...]
    totals: tuple[int, ...]


class PlayerEliminated(Fact, frozen=True):
    seat: int


class MatchEnded(Fact, frozen=True):
    winner: int


# Only house rules cause the next five.


class TwosStacked(Fact, frozen=True):
    cards: int


class StackTaken(Fact, frozen=True):
    seat: int


class DirectionReversed(Fact, frozen=True):
    pass


class ExtraCardOffered(Fact, frozen=True):
    seat: int


class ExtraCardDeclined(Fact, frozen=True):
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


class HintGiven(Fact, frozen=True):
    seat: int


class MovesUndone(Fact, frozen=True):
    moves: int


class SeatChanged(Fact, frozen=True):
    seat: int
    bot: str | None


Note = HintGiven | MovesUndone | SeatChanged
