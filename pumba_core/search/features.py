"""The inputs of the value net and the policy net.

No input names a card, a suit or a seat. A card is told by what it does and by what follows it, and
a seat by its place in the order of play. A new input goes last in its list, as training expects.
"""

from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from pumba_core.search.arrays import (
    FITS_AFTER,
    IS_PLAYED,
    MOVE_CARD,
    Counts,
    Floats,
    Ints,
    cells_in,
)
from pumba_core.search.holdings import TOP_AFTER, Holdings, expected_hands
from pumba_core.search.masks import CARDS, NO_PLAY
from pumba_core.search.network import encoded
from pumba_core.search.rounds import Debt, Rounds
from pumba_core.search.rule_features import features_of
from pumba_core.search.standings import Standings

_T = TypeVar("_T", bound=np.generic)
# Each has a value for every example, or a row of them for each of several features.
Features = list[NDArray[Any]]

_FITS = FITS_AFTER.astype(np.float32)
_NEIGHBOURS = np.array([1, 2, -1])[:, None]
_HAND_STEPS = np.array([2, 3, 4, 6], np.float32)[:, None]
_STOCK_STEPS = np.array([1, 3, 8], np.float32)[:, None]
# By the points that a hand is over what its player can still take.
_DANGER_STEPS = np.array([-9, 0.01, 10], np.float32)[:, None]


class ValueInputs(NamedTuple):
    cards: Floats  # a row for each different card in each hand
    cards_by_seat: Ints
    seats: Floats  # a row for each seat of each round, in playing order
    table: Floats
    standings: Standings  # in playing order


class PolicyInputs(NamedTuple):
    cards: Floats  # a row for each different card in the mover's hand
    cards_by_round: Ints
    table: Floats
    moves: Floats
    moves_by_round: Ints
    standings: Standings  # in playing order


def value_inputs(rounds: Rounds, debt: Debt) -> ValueInputs:
    """Return the inputs for rounds in which a move has been made, but for its draws."""
    table = _Table(rounds, rounds.hands, rounds.stock)
    guesses = expected_hands(rounds, rounds.off_the_pile, np.ones_like(rounds.sizes, np.float32))
    suspected = table.holdings_of(guesses, rounds.stock)

    seat, card = cells_in(table.in_order(rounds.hands))
    row = seat // rounds.seats
    place = seat - row * rounds.seats
    cards = encoded(
        *table.card_features(row, place, card),
        place == 0,
        place == rounds.seats - 1,
        np.sqrt(suspected.matches(table.neighbours(row, place)[0], card)[:2]),
    )

    row, place = np.divmod(np.arange(rounds.sizes.size), rounds.seats)
    sets, top = table.sets(row, place), table.top[row]
    owed = debt.cards[row] * (table.order.ravel() == debt.seat[row])
    gaps = table.holdings.gaps.reshape(len(rounds), -1, len(CARDS))[:, :-1]
    stock = rounds.stock.astype(np.float32)
    seats = encoded(
        place == np.array([0, 1, 2, rounds.seats - 1])[:, None],
        place / 4,
        owed > 0,
        owed / 2,
        *table.seat_features(row, place),
        *_follow_features(table.holdings, sets, top),
        np.sqrt(suspected.matches(sets, top)),
        _share_of(stock, gaps).ravel(),
        _share_of(stock * _FITS.take(rounds.last, 0), gaps).ravel(),
    )
    by_seat = np.bincount(seat, minlength=len(row))
    return ValueInputs(cards, by_seat, seats, encoded(*table.features()), table.standings)


def policy_inputs(rounds: Rounds, rows: Ints, moves: Ints) -> PolicyInputs:
    """Return the inputs for moves, listed as `legal_moves` lists them, from what the mover sees."""
    each, hand = np.arange(len(rounds)), rounds.hand
    unseen, is_rival = rounds.off_the_pile - hand, rounds.turn[:, None] != np.arange(rounds.seats)
    hands = expected_hands(rounds, unseen, is_rival.astype(np.float32))
    stock = np.maximum(0, unseen - hands.sum(1))
    hands[each, rounds.turn] = hand
    table = _Table(rounds, hands, stock)

    row, card = cells_in(hand)
    cards = encoded(*table.card_features(row, np.zeros_like(row), card))
    # Own, next, the one after and last: in a small round, some of them are the same seat.
    places = np.array([0, 1, 2 % rounds.seats, rounds.seats - 1])
    near = np.vstack(table.seat_features(np.tile(each, len(places)), places.repeat(len(each))))
    fewest = np.where(is_rival, rounds.sizes, len(CARDS)).min(1)
    middle = encoded(near.reshape(-1, len(rounds)), fewest < _HAND_STEPS[:2], *table.features())
    return PolicyInputs(
        cards,
        np.bincount(row, minlength=len(rounds)),
        middle,
        encoded(*_move_features(table, rows, moves)),
        np.bincount(rows, minlength=len(rounds)),
        table.standings,
    )


class _Table:
    """Rounds with their hands, true or guessed, in playing order. Each round's stock comes last."""

    def __init__(self, rounds: Rounds, hands: Counts | Floats, stock: Counts | Floats) -> None:
        self.rounds, self.order, self.top = rounds, rounds.order, TOP_AFTER[rounds.last]
        self.rule_features = features_of(rounds.rule_arrays)
        self._seat_at = self.order + rounds.seats * np.arange(len(rounds))[:, None]
        self._sizes = rounds.sizes.take(self._seat_at).ravel().astype(np.float32)
        self._points_to_target = rounds.points_to_target.take(self._seat_at)
        self.standings = Standings(
            rounds.rule_arrays, rounds.rule_set, self._points_to_target, rounds.rounds_left
        )
        self.holdings = self.holdings_of(hands, stock)

    def in_order(self, hands: NDArray[_T]) -> NDArray[_T]:
        return hands.reshape(-1, len(CARDS)).take(self._seat_at, 0)

    def holdings_of(self, hands: Counts | Floats, stock: Counts | Floats) -> Holdings:
        cards: NDArray[Any] = np.concatenate([self.in_order(hands), stock[:, None]], 1)
        return Holdings(cards, self.rounds.rule_arrays, self.rounds.rule_set)

    def sets(self, row: Ints, place: Ints) -> Ints:
        """Return where the hands at those places are in the holdings."""
        return np.asarray(row * (self.rounds.seats + 1) + place)

    def stock(self, row: Ints) -> Ints:
        return row * (self.rounds.seats + 1) + self.rounds.seats

    def neighbours(self, row: Ints, place: Ints) -> Ints:
        """Return the sets of the next seat, of the one after it and of the one before."""
        places = (np.arange(self.rounds.seats) + _NEIGHBOURS) % self.rounds.seats
        return self.sets(row, places.take(place, 1))

    def card_features(self, row: Ints, place: Ints, card: Ints) -> Features:
        """Return what each card does, whether it can be played, and who can follow it."""
        rounds, holdings, own = self.rounds, self.holdings, self.sets(row, place)
        near = self.neighbours(row, place)
        return [
            self.rule_features.traits_of(rounds.rule_set[row], card),
            holdings.cards.take(own * len(CARDS) + card) - 1,
            _FITS.take(rounds.last[row] * len(CARDS) + card),
            1 / holdings.sizes[own],
            1 / np.maximum(1, holdings.sizes[near[0]]),
            np.full(len(row), rounds.seats == 2, np.float32),
            np.sqrt(holdings.matches(own, card)[1:]),
            holdings.special_matches(own, card),
            *_follow_features(holdings, near[0], card),
            holdings.is_stuck(near[1:], card),
            np.sqrt(holdings.matches(near[2], card)[1:]),
            *self.stock_features(row, card),
        ]

    def stock_features(self, row: Ints, tops: Ints) -> Features:
        """Return how soon the stock would give a card that follows each top."""
        sets = self.stock(row)
        matches, size = self.holdings.matches(sets, tops), self.holdings.sizes[sets] + 1
        return [np.sqrt(matches) / 2, 2 * matches[0] / size, size / (4 * matches[0] + 4)]

    def seat_features(self, row: Ints, place: Ints) -> Features:
        """Return the size, the makings and the points of each hand, and its seat's score."""
        seat = row * self.rounds.seats + place
        return [
            self.standings.by_seat.take(seat, 1),
            *self.hand_features(self.holdings, self.sets(row, place), seat, self._sizes[seat]),
        ]

    def hand_features(self, holdings: Holdings, sets: Ints, seat: Ints, size: Floats) -> Features:
        totals = holdings.totals.take(sets, 1)
        scale = self.rule_features.point_scale[self.rounds.rule_set[seat // self.rounds.seats]]
        over = (totals[0] - self._points_to_target.take(seat)) * scale
        return [
            size < _HAND_STEPS,
            size / 8,
            totals[0] * scale / 32,
            over > _DANGER_STEPS,
            over.clip(-20, 20) / 20 + 1,
            totals[1] / np.maximum(1, size),  # the share that cannot be played last
            holdings.suits.take(sets, 1) / 2,
            np.sqrt(totals[2:]),
        ]

    def features(self) -> Features:
        """Return the features of the turn, the stock, the rules and the match."""
        rounds, each = self.rounds, np.arange(len(self.rounds))
        stock = self.holdings.totals.take(self.stock(each), 1) / np.maximum(1, rounds.stock_size)
        return [
            np.vstack([rounds.stack > 0, rounds.is_extra_card, rounds.has_drawn]),
            np.vstack([rounds.stack / 4, rounds.passes / rounds.seats, rounds.rebuilds / 32]),
            np.vstack([rounds.rebuilds > 0, rounds.last == NO_PLAY]),
            rounds.stock_size < _STOCK_STEPS,
            rounds.stock_size / 16,
            stock[0] * self.rule_features.point_scale[rounds.rule_set] / 8,
            2 * stock[2:5],  # wilds, and cards that name a suit or make somebody draw
            *self.stock_features(each, self.top),
            self.standings.by_match,
        ]


def _follow_features(holdings: Holdings, sets: Ints, tops: Ints) -> Features:
    """Return what each hand has to follow a top with."""
    return [
        holdings.is_stuck(sets, tops),
        np.sqrt(holdings.matches(sets, tops)),
        holdings.special_matches(sets, tops),
    ]


def _move_features(table: _Table, rows: Ints, moves: Ints) -> Features:
    """Return what each move does, what it leaves in the hand, and what could follow it."""
    rounds, holdings, each = table.rounds, table.holdings, np.arange(len(rows))
    rule_set, card, plays = rounds.rule_set[rows], MOVE_CARD[moves], moves != NO_PLAY
    last = np.where(plays, moves, rounds.last[rows])
    top, fits, mover = TOP_AFTER[last], _FITS.take(last, 0), np.zeros_like(rows)
    near = table.neighbours(rows, mover)

    cards = rounds.hand.take(rows, 0) - IS_PLAYED.take(moves, 0)
    rest = Holdings(cards[:, None], rounds.rule_arrays, rule_set)
    # Cards that could come next, and that the rest of the hand cannot follow; and the reverse.
    sets = np.vstack([near[0], near[2], table.stock(rows)])
    others = holdings.cards.take(sets, 0)
    traps = np.einsum("omc,mc->om", others, rest.gaps)
    open_traps = np.einsum("omc,mc->om", others, rest.gaps * fits)
    sure = rest.cards * holdings.gaps.take(near[0], 0)
    return [
        ~plays,
        ~plays & rounds.would_draw()[rows],
        *table.hand_features(rest, each, rows * rounds.seats, rest.sizes),
        *_follow_features(rest, each, top),
        *(feature for hands in near for feature in _follow_features(holdings, hands, top)),
        *table.stock_features(rows, top),
        holdings.special_matches(table.stock(rows), top),
        2 * traps / np.maximum(1, holdings.sizes[sets]),
        2 * open_traps / np.maximum(0.25, holdings.matches(sets, top)[:, 0]),
        np.sqrt(np.vstack([np.einsum("mc->m", sure), np.einsum("mc,mc->m", sure, fits)])),
        # A card that names a suit also leaves its own.
        np.sqrt(rest.matches(each, card)[1]) * plays,
        holdings.is_stuck(near[0], card) * plays,
        table.rule_features.traits_of(rule_set, card) * plays,
    ]


def _share_of(cards: Floats, gaps: Floats) -> Floats:
    """Return the share of some cards that each seat could not follow."""
    return np.asarray(np.einsum("rsc,rc->rs", gaps, cards) / np.maximum(1, cards.sum(1))[:, None])
