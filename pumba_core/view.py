"""What bots and widgets are given. No view has a slot for the stock's order or the seed."""

from msgspec import Struct

from pumba_core.card_rules import Effect
from pumba_core.cards import SUITS, Card, Cards, Suit
from pumba_core.commands import Draw, Pass, Play, TurnCommand
from pumba_core.events import RoundEnded
from pumba_core.log.format import RulesName
from pumba_core.options import Options, catchers, is_call_due
from pumba_core.phase import IN_ROUND, Phase
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_core.scoring import eliminated, highest_safe_total
from pumba_core.seen import SeenEvent


class SeatView(Struct, frozen=True, gc=False):
    """All that one seat knows, for a bot."""

    seat: int
    hand: Cards
    options: Options
    history: tuple[SeenEvent, ...]  # of this round
    rules: Rules
    phase: Phase
    turn: int
    counts: tuple[int, ...]
    totals: tuple[int, ...]
    seats_in: tuple[int, ...]
    discards: Cards  # top card last
    suit: Suit | None
    stock_size: int
    direction: int
    stack: int
    has_drawn: bool
    passes: int
    rebuilds: int
    catchable: int | None
    round: int  # from 1

    @property
    def top(self) -> Card | None:
        """Return the card on top of the pile, or None before the round's first play."""
        return self.discards[-1] if self.discards else None

    @property
    def rivals(self) -> list[int]:
        """Return the other seats still in, in the order in which they play next."""
        others = (seat for seat in self.seats_in if seat != self.seat)
        return sorted(others, key=lambda s: (s - self.seat) * self.direction % len(self.counts))

    def effect(self, card: Card) -> Effect:
        """Return what a card would do if it were played now."""
        return self.rules.effect(card, len(self.seats_in))

    def is_wild(self, card: Card) -> bool:
        """Return whether a card is wild at this table."""
        return self.rules.card(card).wild

    def points(self, card: Card) -> int:
        """Return what a card counts at this table."""
        return self.rules.card(card).points

    def play(self, card: Card, suit: Suit | None = None, *, call: bool = True) -> Play:
        """Return the command that plays a card, naming `suit` and calling only where due.

        With no `suit`, a card names its own, and a joker the one in play.
        """
        named = None
        if self.rules.names_suit(card, self.hand):
            named = suit or card.suit or self.suit or SUITS[0]
        return Play(self.seat, card, named, call and is_call_due(self.hand))

    def draw_or_pass(self) -> Draw | Pass:
        """Return the command that plays no card: a draw if one is allowed, or else a pass."""
        return Draw(self.seat) if self.options.can_draw else Pass(self.seat)

    def legal_moves(self) -> list[TurnCommand]:
        """Return every different legal move, each with its call made."""
        moves: list[TurnCommand] = [
            self.play(card, suit)
            for card in self.options.playable
            for suit in (SUITS if self.rules.names_suit(card, self.hand) else (None,))
        ]
        if self.options.can_draw or self.options.can_pass:
            moves.append(self.draw_or_pass())
        return moves


class Viewer(Struct, frozen=True):
    """Who is looking: a seat, a spectator (the default), or someone who sees every hand."""

    seat: int | None = None
    sees_all: bool = False

    def open_seats(self, seats: int) -> tuple[int, ...]:
        """Return the seats whose hands this viewer sees, at a table of that many."""
        if self.sees_all:
            return tuple(range(seats))
        return () if self.seat is None else (self.seat,)


class Place(Struct, frozen=True, gc=False):
    """One seat at the table. `cards` is None while its hand is hidden from the viewer."""

    player: Player
    count: int
    cards: Cards | None
    total: int
    is_out: bool
    has_called: bool
    placing: int


class TableView(Struct, frozen=True, gc=False, kw_only=True):
    """The table as one viewer sees it, for widgets."""

    seat: int | None
    places: tuple[Place, ...]
    options: Options
    rules: Rules
    phase: Phase
    round: int
    dealer: int
    turn: int | None
    top: Card | None
    suit: Suit | None
    stock_size: int
    direction: int
    stack: int
    catchable: int | None
    sheet: tuple[RoundEnded, ...]
    under: Cards = ()  # the last few cards beneath the top one, latest last
    rules_name: RulesName = ""

    @property
    def hand(self) -> Cards:
        """Return the viewer's cards: none for a viewer with no seat."""
        return () if self.seat is None else self.places[self.seat].cards or ()

    @property
    def is_my_turn(self) -> bool:
        """Return whether the viewer's seat is to move."""
        return self.seat is not None and self.seat == self.turn

    @property
    def is_round_over(self) -> bool:
        """Return whether a round has ended and no other has been dealt."""
        return self.round > 0 and self.phase not in IN_ROUND

    @property
    def is_over(self) -> bool:
        """Return whether the match has a winner."""
        return self.phase is Phase.OVER

    @property
    def am_i_in(self) -> bool:
        """Return whether the viewer has a seat that is still in the match."""
        return self.seat is not None and not self.places[self.seat].is_out

    @property
    def seats_in(self) -> list[int]:
        """Return the seats that are still in the match."""
        return [seat for seat, place in enumerate(self.places) if not place.is_out]

    @property
    def people_in(self) -> list[int]:
        """Return the seats still in that people play."""
        return [seat for seat in self.seats_in if self.places[seat].player.is_person]

    @property
    def catchers(self) -> list[int]:
        """Return the seats that may catch a missed call now, nearest first."""
        return catchers(self.catchable, self.seats_in)

    @property
    def can_catch(self) -> bool:
        """Return whether the viewer may catch a missed call now."""
        return self.catchable is not None and self.seat in self.catchers

    @property
    def is_suit_named(self) -> bool:
        """Return whether the suit in play was named by whoever played the top card."""
        if not self.top or not self.rules.is_naming(self.top) or self.is_round_over:
            return False
        # An upturn names nothing. A lone card of its own suit may be one.
        return self.rules.opening == "lead" or bool(self.under) or self.suit is not self.top.suit

    def effect(self, card: Card) -> Effect:
        """Return what a card would do if it were played now."""
        return self.rules.effect(card, len(self.seats_in))

    def matches(self, card: Card) -> bool:
        """Return whether a card follows the pile's suit or number."""
        return self.top is None or card.suit is self.suit or card.number == self.top.number

    def seat_after(self, seat: int) -> int:
        """Return the seat that plays after this one."""
        steps = len(self.places)
        return min(self.seats_in, key=lambda other: ((other - seat) * self.direction - 1) % steps)

    def rounds_played(self, seat: int) -> int:
        """Return how many of the scored rounds a seat was dealt into."""
        return self.eliminated_in(seat) or len(self.sheet)

    def eliminated_in(self, seat: int) -> int | None:
        """Return the round in which a seat passed the target, or None if it lasted."""
        if not self.places[seat].is_out:
            return None
        seats_in = list(range(len(self.places)))
        for played, result in enumerate(self.sheet, 1):
            if seat in (out := eliminated(result.totals, seats_in, self.rules)):
                return played
            seats_in = [each for each in seats_in if each not in out]
        return None

    def is_at_risk(self, seat: int) -> bool:
        """Return whether a hand that is showing would put its player out if the round ended now."""
        place = self.places[seat]
        after = place.total + self.rules.points(place.cards or ())
        return (
            self.phase in IN_ROUND and not place.is_out and after > highest_safe_total(self.rules)
        )

    def name(self, seat: int) -> str:
        """Return the name of a seat's player."""
        return self.places[seat].player.name


class Frame(Struct, frozen=True, gc=False):
    """One event to show, and the table after it. `position` counts the moves so far."""

    position: int
    event: SeenEvent
    view: TableView
