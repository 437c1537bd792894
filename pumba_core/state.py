"""The state of a match at one moment, hidden cards included. Only `evolve` makes the next one."""

from typing import Self

from msgspec import Struct

from pumba_core.cards import Cards, Suit
from pumba_core.events import RoundEnded
from pumba_core.phase import Phase
from pumba_core.rules import Rules


class State(Struct, frozen=True, gc=False, kw_only=True):
    rules: Rules
    phase: Phase = Phase.DEAL
    seats_in: tuple[int, ...]
    totals: tuple[int, ...]
    out_in_round: tuple[int | None, ...]
    sheet: tuple[RoundEnded, ...] = ()
    actions: int = 0  # cards played, cards drawn and passes, in the whole match

    round: int = 0
    dealer: int = 0
    hands: tuple[Cards, ...]
    stock: Cards = ()  # top card first
    discards: Cards = ()  # top card last
    suit: Suit | None = None
    turn: int = 0
    direction: int = 1
    has_drawn: bool = False
    passes: int = 0  # in a row, none after a draw
    rebuilds: int = 0
    stack: int = 0  # cards owed
    called: frozenset[int] = frozenset()
    catchable: int | None = None

    @classmethod
    def before_match(cls, seats: int, rules: Rules) -> Self:
        return cls(
            rules=rules,
            seats_in=tuple(range(seats)),
            totals=(0,) * seats,
            out_in_round=(None,) * seats,
            hands=((),) * seats,
        )

    @property
    def has_cards_to_draw(self) -> bool:
        return bool(self.stock) or len(self.discards) > 1

    def seat_after(self, seat: int, direction: int) -> int:
        """Return the next seat that is still in the match."""
        while True:
            seat = (seat + direction) % len(self.hands)
            if seat in self.seats_in:
                return seat

    def seats_after(self, dealer: int) -> list[int]:
        """Return the seats still in, in the order in which that dealer deals to them."""
        return sorted(self.seats_in, key=lambda seat: (seat - dealer - 1) % len(self.hands))

    @property
    def next_seat(self) -> int:
        # The first step is taken here, since `simulate` feels the cost of a call.
        seat = (self.turn + self.direction) % len(self.hands)
        return seat if seat in self.seats_in else self.seat_after(seat, self.direction)
