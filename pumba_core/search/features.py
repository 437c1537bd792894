# mypy: disable-error-code="arg-type"
"""The networks' inputs for a position."""

from functools import cached_property

import numpy as np

from pumba_core.cards import CLASSIC_DECK, SUITS
from pumba_core.search import arrays
from pumba_core.search.arrays import MOVE_BIT, SUIT_SIZE, WHOLE_SUIT, Bytes, Flags, Ints
from pumba_core.search.encoding import ONE, as_bytes, joined, lookup, steps
from pumba_core.search.masks import EVERY_CARD, NO_PLAY, matching
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import Action
from pumba_core.search.rule_features import features_of
from pumba_core.search.standings import Standings

# What playing nothing does. They follow on from the actions of cards.
_PASSES, _DRAWS, _TAKES_STACK, _DECLINES = range(len(Action), len(Action) + 4)

_UP_TO_40 = np.arange(len(CLASSIC_DECK) + 1)
_HAND_SIZE = as_bytes(np.c_[steps(_UP_TO_40, 1, 2, 3, 4, 5, 7), 4 * _UP_TO_40])
_STOCK_SIZE = as_bytes(np.c_[steps(_UP_TO_40, 1, 3, 8), 2 * _UP_TO_40])
_ONE_OR_TWO = as_bytes(steps(_UP_TO_40, 1, 2))
_ACTION = as_bytes(ONE * np.eye(_DECLINES + 1))
# By the points that a hand is over what its player can still take, from 20 under.
_OVER = np.arange(-20, 21)
_DANGER = as_bytes(np.c_[steps(_OVER, -9, 1, 10), _OVER + 20])
# Adds up clues by suit, by number and in all.
_CLUE_SUMS = np.c_[
    np.eye(len(SUITS)).repeat(SUIT_SIZE, 0),
    np.tile(np.eye(SUIT_SIZE), (len(SUITS), 1)),
    np.ones(len(CLASSIC_DECK)),
].astype(np.float32)
_MATCHES = arrays.unpack(np.array([matching(c, c.suit) for c in CLASSIC_DECK])).astype(np.float32)


class Moves:
    """Positions with a move made, before any card is drawn for it.

    Seats are put in playing order from the mover, and suits from the one in play and then the
    mover's longest, so that what is learned of one position holds for its mirror images.
    """

    def __init__(self, rounds: Rounds, rows: Ints, moves: Ints) -> None:
        self._rounds, self.rows, self.moves = rounds, rows, moves
        self._features = features_of(rounds.rule_arrays, rounds.points_to_target.shape[1])
        self._rule_set, plays = rounds.rule_set[rows], moves != NO_PLAY
        declining = np.where(rounds.is_extra_card, _DECLINES, _PASSES + rounds.would_draw())
        declining[rounds.stack > 0] = _TAKES_STACK
        action = rounds.rule_arrays.action(self._rule_set, rounds.seats[rows], moves)
        self._action = np.where(plays, action, declining[rows])
        self._top = np.where(plays, moves, rounds.last[rows])
        self._fits = arrays.FITS_AFTER[self._top][:, None]
        self._same_number = arrays.SAME_NUMBER[self._top][:, None]

        place, seats = np.arange(rounds.points_to_target.shape[1]), rounds.seats[rows, None]
        direction = rounds.direction[rows] * np.where(self._action == Action.REVERSES, -1, 1)
        in_order = (rounds.turn[rows, None] + place * direction[:, None]) % seats
        self.order: Ints = np.where(place < seats, in_order, place)
        self._at = rows[:, None] * len(place) + self.order
        points_to_target = rounds.points_to_target.take(self._at)
        self.standings = Standings(
            rounds.rule_arrays, self._rule_set, points_to_target, place < seats
        )

        # Between two, rounds run long and turn on single cards that the other cannot match.
        self._is_duel = len(place) == 2
        self._hands = rounds.hands.take(self._at)
        self._hands[:, 0] ^= MOVE_BIT[moves]
        self.goes_out: Flags = self._hands[:, 0] == 0
        self._first_holding = self._rule_set[:, None] * (WHOLE_SUIT + 1)
        holdings = self._hands[:, :1] >> arrays.SUIT_SHIFTS & WHOLE_SUIT
        ranks = self._features.suit_ranks[self._first_holding + holdings]
        ranks[np.arange(len(rows)), arrays.MOVE_SUIT[self._top]] = EVERY_CARD
        self._suits = np.argsort(-ranks, kind="stable")

    @cached_property
    def with_hands_open(self) -> Bytes:
        rounds = self._rounds
        stock = rounds.stock[self.rows, None]
        return joined(
            *self._middle(),
            *self._cards(self._hands),
            *self._own_cards(self._hands),
            *self._cards(stock),
            self._expected_cards(self._off_the_pile()[:, None]),
            *(
                self._cards(self._hands & ~_matched_by(self._hands[:, ::-1]))
                if self._is_duel
                else []
            ),
        )

    @cached_property
    def as_the_mover_sees(self) -> Bytes:
        rounds, own = self._rounds, self._hands[:, :1]
        unseen = self._off_the_pile() & ~rounds.hand
        is_mover = np.arange(rounds.points_to_target.shape[1]) == rounds.turn[:, None]
        return joined(
            *self._middle(),
            *self._cards(own),
            *self._own_cards(own),
            *self._cards(unseen[self.rows, None]),
            self._expected_cards(unseen[:, None] | rounds.hand[:, None] * is_mover),
            *(self._rivals_cards(unseen) if self._is_duel else []),
        )

    def _off_the_pile(self) -> Ints:
        return np.asarray(EVERY_CARD & ~self._rounds.buried & ~MOVE_BIT[self._rounds.last])

    def _middle(self) -> list[Bytes]:
        rounds, rows = self._rounds, self.rows
        lap = ONE * rounds.passes // rounds.seats
        small = np.stack([8 * rounds.stack, lap, rounds.rebuilds], -1)
        return [
            self._features.rules[self._rule_set],
            _ACTION[self._action],
            self._features.top[self._rule_set, arrays.MOVE_NUMBER[self._top]],
            _STOCK_SIZE[arrays.count(rounds.stock)][rows],
            as_bytes(small)[rows],
            lookup(_HAND_SIZE, arrays.count(self._hands)),
            self.standings.by_seat,
        ]

    def _cards(self, cards: Ints) -> list[Bytes]:
        holdings = cards[..., None] >> SUIT_SIZE * self._suits[:, None] & WHOLE_SUIT
        size, fitting = np.maximum(1, arrays.count(cards)), arrays.count(cards & self._fits)
        wilds = arrays.count(cards & self._rounds.rule_arrays.wilds[self._rule_set, None])
        return [
            lookup(self._features.holdings, holdings + self._first_holding[..., None]),
            lookup(_ONE_OR_TWO, fitting),
            (2 * ONE * fitting // size).astype(np.int8),
            (2 * ONE * wilds // size).astype(np.int8),
            np.bitwise_count(cards & self._same_number).view(np.int8) * np.int8(ONE // 2),
        ]

    def _own_cards(self, hands: Ints) -> list[Bytes]:
        rule_arrays, features, rule_set = self._rounds.rule_arrays, self._features, self._rule_set
        points = rule_arrays.points(rule_set, hands)
        over = features.scaled(
            rule_set, points - self.standings.points_to_target[:, : hands.shape[1]]
        )
        counts = np.bitwise_count(hands[..., None] & features.kinds[rule_set, None])
        has_no_way_out = (hands > 0) & (hands & rule_arrays.finishing[rule_set, None] == 0)
        return [
            as_bytes(features.scaled(rule_set, points)),
            lookup(_DANGER, (over - _OVER[0]) * (hands > 0)),
            lookup(_ONE_OR_TWO, counts),
            has_no_way_out * np.int8(ONE),
        ]

    def _expected_cards(self, hidden: Ints) -> Bytes:
        """Return what the clues suggest of each hand: its suits, top number, wilds and points."""
        rounds, features = self._rounds, self._features
        clues = (rounds.clues * arrays.unpack(hidden)).reshape(-1, len(CLASSIC_DECK))
        sums = (clues.astype(np.float32) @ _CLUE_SUMS).reshape(*rounds.hands.shape, -1)
        weighed = sums[..., len(SUITS) : -1] @ features.wilds_and_points[rounds.rule_set]
        cards = arrays.count(rounds.hands)[..., None].astype(np.float32)
        wanted = np.concatenate([sums[..., :-1], weighed], -1)
        expected = as_bytes(ONE * wanted * cards / np.maximum(1, sums[..., -1:]))
        number = len(SUITS) + arrays.MOVE_NUMBER[self._top]
        wilds = np.full_like(number, len(SUITS) + SUIT_SIZE)
        columns = np.column_stack([self._suits, number, wilds, wilds + 1])
        cells: Ints = self._at[..., None] * expected.shape[-1] + columns[:, None]
        return expected.take(cells)

    def _rivals_cards(self, unseen: Ints) -> list[Bytes]:
        """Return the odds that each card is the rival's, and that either hand cannot match it."""
        rounds, own = self._rounds, self._hands[:, 0]
        rival = np.arange(len(rounds)), 1 - rounds.turn
        certain = unseen & ~rounds.drawable
        clues = rounds.clues[rival] * arrays.unpack(unseen & rounds.drawable).astype(np.int64)
        others = arrays.count(rounds.hands[rival]) - arrays.count(certain)
        held = ONE * clues * others[:, None] // np.maximum(1, clues.sum(1, keepdims=True))
        held = as_bytes(np.minimum(ONE, held + ONE * arrays.unpack(certain)))
        unmatched = as_bytes(np.maximum(0, ONE - held.astype(np.float32) @ _MATCHES / 2))

        held, unmatched = held[self.rows], unmatched[self.rows] * arrays.unpack(own)
        traps = ~_matched_by(own)[:, None] & np.hstack([self._fits, ~self._fits])
        by_suit = np.arange(len(own))[:, None] * len(SUITS) + self._suits
        in_order = by_suit[..., None] * SUIT_SIZE + self._features.order[self._rule_set, None]
        return [
            held.take(in_order),
            unmatched.take(in_order),
            as_bytes((held[:, None] * arrays.unpack(traps)).sum(2)),
        ]


def _matched_by(hands: Ints) -> Ints:
    """Return the cards that each hand could follow."""
    holdings = [hands >> shift & WHOLE_SUIT for shift in arrays.SUIT_SHIFTS]
    numbers = holdings[0] | holdings[1] | holdings[2] | holdings[3]
    pairs = zip(holdings, arrays.SUIT_SHIFTS, strict=True)
    return np.asarray(sum((numbers | WHOLE_SUIT * (held > 0)) << shift for held, shift in pairs))
