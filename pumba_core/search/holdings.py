"""Sums over hands and stocks, from which the networks' inputs are made.

A hand may be a guess, with fractions of cards. Those are multiples of 1/64, which add up exactly.
"""

from functools import cached_property

import numpy as np

from pumba_core.cards import SUITS
from pumba_core.search import arrays
from pumba_core.search.arrays import BY_NUMBER, BY_SUIT, JOKER, NUMBER, Counts, Floats, Ints
from pumba_core.search.masks import CARDS, NO_PLAY
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import RuleArrays
from pumba_core.search.rule_features import features_of

_PARTS = 64

# A top is what has to be followed: a number and a suit. A card in its own suit is its own top, and
# the joker stands for the empty pile, which anything follows. A joker with each suit comes after.
_TOP_MOVES = np.array(
    [*arrays.OWN_SUIT_MOVE[:JOKER], NO_PLAY, *arrays.OWN_SUIT_MOVE[JOKER] + np.arange(len(SUITS))]
)
_TOP_SUIT, _TOP_NUMBER = arrays.MOVE_SUIT[_TOP_MOVES], NUMBER[arrays.MOVE_CARD[_TOP_MOVES]]
_TOP_AT = {pair: top for top, pair in enumerate(zip(_TOP_SUIT, _TOP_NUMBER, strict=True))}
TOP_AFTER = np.array(
    [_TOP_AT[pair] for pair in zip(arrays.MOVE_SUIT, NUMBER[arrays.MOVE_CARD], strict=True)]
)

_FOLLOWS = arrays.FITS_AFTER[_TOP_MOVES].T.astype(np.float32)
_SUMS = np.hstack([_FOLLOWS, BY_SUIT, BY_NUMBER])
_FIRST_SUIT = len(_TOP_MOVES)
_FIRST_NUMBER = _FIRST_SUIT + BY_SUIT.shape[1]
# For each top, the columns of those sums that bear on it.
_COLUMNS = np.stack([np.arange(_FIRST_SUIT), _FIRST_SUIT + _TOP_SUIT, _FIRST_NUMBER + _TOP_NUMBER])
_ALL = np.ones(len(CARDS), np.float32)


class Holdings:
    """As many sets of cards for each round. A `sets` argument numbers them all in one sequence."""

    def __init__(self, cards: Counts | Floats, rule_arrays: RuleArrays, rule_set: Ints) -> None:
        self._is_guess, self._rule_set = cards.dtype != np.int8, rule_set
        self._features = features_of(rule_arrays)
        self.cards = cards.astype(np.float32, copy=False).reshape(-1, len(CARDS))
        self.sizes: Floats = self.cards @ _ALL
        self._sums = self.cards @ _SUMS

    def matches(self, sets: Ints, tops: Ints) -> Floats:
        """Return the cards of each set that follow a top, that have its suit, and its number."""
        cells = sets[..., None, :] * _SUMS.shape[1] + _COLUMNS.take(tops, 1)
        return np.asarray(self._sums.take(cells))

    def special_matches(self, sets: Ints, tops: Ints) -> Floats:
        """Return the attacks and the wilds that each set has in a top's suit."""
        cells = sets * BY_SUIT.shape[1] + _TOP_SUIT[tops]
        return np.asarray(self._special_by_suit.take(cells, 0).T)

    def is_stuck(self, sets: Ints, tops: Ints) -> Floats:
        """Return the chance that each set has nothing that follows a top."""
        return self._stuck.take(sets * len(_TOP_MOVES) + tops)

    @property
    def gaps(self) -> Floats:
        """Return, for each set and card, the chance that it has nothing that follows the card."""
        return self._stuck[:, : len(CARDS)]

    @cached_property
    def totals(self) -> Floats:
        """Return a row for the points in each set, and then for its cards with each trait."""
        totals = self._weighted(self._sums[:, _FIRST_NUMBER:], self._features.by_number)
        return np.ascontiguousarray(totals.T)

    @cached_property
    def suits(self) -> Floats:
        """Return a row for how many suits each set has, and one for the length of its longest."""
        by_suit = np.ascontiguousarray(self._sums[:, _FIRST_SUIT : _FIRST_SUIT + len(SUITS)].T)
        return np.stack([np.minimum(1, by_suit).sum(0), by_suit.max(0)])

    @cached_property
    def _special_by_suit(self) -> Floats:
        return self._weighted(self.cards, self._features.special_by_suit).reshape(-1, 2)

    def _weighted(self, by_set: Floats, by_rule_set: Floats) -> Floats:
        """Return each set's row times the matrix for its round's rules."""
        if len(by_rule_set) == 1:  # as always in play, where one large product is much faster
            return np.asarray(by_set @ by_rule_set[0])
        by_round = by_set.reshape(len(self._rule_set), -1, by_set.shape[1])
        return np.reshape(by_round @ by_rule_set[self._rule_set], (len(by_set), -1))

    @cached_property
    def _stuck(self) -> Floats:
        if not self._is_guess:
            return np.asarray(self._sums[:, :_FIRST_SUIT] == 0, np.float32)
        # Near enough the product of each card's chance of being elsewhere, with no logarithms.
        weights = _on_grid(self.cards * (1 + 3 * self.cards * self.cards))
        root = np.maximum(0, 1 - weights @ _FOLLOWS / 3)
        return _on_grid(root * root * root)


def expected_hands(rounds: Rounds, hidden: Counts, is_hidden: Floats) -> Floats:
    """Return how many of each card the clues suggest that each seat has.

    The `hidden` cards are shared between the stock and the seats for which `is_hidden` is 1.
    """
    clues = rounds.clues * is_hidden[..., None]
    unknown = rounds.sizes.astype(np.float32)
    fresh = clues * (hidden * rounds.drawable)[:, None]
    old: Floats | int = 0
    if rounds.rebuilds.any():
        # A card that is not in a rebuilt stock has to be in a hand.
        claims = np.maximum(1, clues.sum(1))
        old = _on_grid(clues * (hidden * ~rounds.drawable / claims)[:, None])
        unknown = np.maximum(0, unknown - old @ _ALL)
    fresh *= (unknown / np.maximum(1, fresh @ _ALL))[..., None]
    return np.asarray(np.minimum(_on_grid(fresh) + old, hidden[:, None]))


def _on_grid(values: Floats) -> Floats:
    """Round an array in place to the parts that add up exactly."""
    values *= _PARTS
    np.rint(values, out=values)
    values *= 1 / _PARTS
    return values
