"""What has happened. Each class is one `type` of the log format, field for field."""

from typing import Literal

from msgspec import Struct

from pumba_core.cards import Card, Cards, Suit

DrawReason = Literal["turn", "two", "caught", "lap"]


class Fact(Struct, frozen=True, gc=False):
    """The base of events and notes. Each tag is spelt out, as logs and guests depend on it."""


class RoundStarted(Fact, frozen=True, tag="round_started"):
    """The cards were dealt. `hands` go by seat, and `stock` from its top card."""

    round: int
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards


class TurnStarted(Fact, frozen=True, tag="turn_started"):
    """The turn came to a seat."""

    seat: int


class TurnSkipped(Fact, frozen=True, tag="turn_skipped"):
    """A seat lost its turn, to a two or a caballo."""

    seat: int


class TurnPassed(Fact, frozen=True, tag="turn_passed"):
    """A seat ended its turn without playing."""

    seat: int


class PumbaCalled(Fact, frozen=True, tag="pumba_called"):
    """A seat called "pumba", with the card that it plays next."""

    seat: int


class CardPlayed(Fact, frozen=True, tag="card_played"):
    """A card went on the pile. `suit` is the one to follow: its own, or the one a sota named."""

    seat: int
    card: Card
    suit: Suit


class CardDrawn(Fact, frozen=True, tag="card_drawn"):
    """A seat took the stock's top card."""

    seat: int
    card: Card
    reason: DrawReason


class StockRebuilt(Fact, frozen=True, tag="stock_rebuilt"):
    """The pile, but for its top card, was shuffled into a new stock."""

    stock: Cards


class PlayerCaught(Fact, frozen=True, tag="player_caught"):
    """A seat that had missed its call was caught `by` another."""

    seat: int
    by: int


class RoundEnded(Fact, frozen=True, tag="round_ended"):
    """A round was scored, with figures by seat. A blocked round has no winner."""

    winner: int | None
    points: tuple[int, ...]
    totals: tuple[int, ...]


class PlayerEliminated(Fact, frozen=True, tag="player_eliminated"):
    """A seat's total put it out of the match."""

    seat: int


class MatchEnded(Fact, frozen=True, tag="match_ended"):
    """Only the winner is left in the match."""

    winner: int


# Only house rules cause the next five.


class TwosStacked(Fact, frozen=True, tag="twos_stacked"):
    """A two raised what the next player owes to this many `cards`."""

    cards: int


class StackTaken(Fact, frozen=True, tag="stack_taken"):
    """A seat gave in to a stack of twos, whose cards it draws next."""

    seat: int


class DirectionReversed(Fact, frozen=True, tag="direction_reversed"):
    """A seven reversed the order of play."""


class ExtraCardOffered(Fact, frozen=True, tag="extra_card_offered"):
    """A seat that played a rey may add a card of its suit."""

    seat: int


class ExtraCardDeclined(Fact, frozen=True, tag="extra_card_declined"):
    """A seat added no card to its rey."""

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
    """A seat was given help, which makes the match assisted."""

    seat: int


class MovesUndone(Fact, frozen=True, tag="moves_undone"):
    """The last few moves were taken back, which makes the match assisted."""

    moves: int


class SeatChanged(Fact, frozen=True, tag="seat_changed"):
    """A bot took over a seat or, if `bot` is None, a person did."""

    seat: int
    bot: str | None


Note = HintGiven | MovesUndone | SeatChanged
