"""The match's score, as the networks are told it and as it turns their answers into chances."""

from functools import cached_property

import numpy as np

from pumba_core.search.arrays import Flags, Floats, Ints
from pumba_core.search.network import encoded
from pumba_core.search.rule_arrays import RuleArrays
from pumba_core.search.rule_features import features_of

# A player on the very edge still lasts a while: about as long as this many points would give.
_EXTRA_POINTS = 14
_POINTS_A_ROUND = 10
_EDGES = np.array([10, 20, 40, 80, 160], np.float32)[:, None]
# Before anything is learned, a lead counts for this much. The networks add the rest.
_LEAD_ODDS = 0.45
# The same cards matter less in a longer match, so a network's answer is scaled by this root.
_USUAL_ROOT = 8
# Chances are rounded to these parts, which hides a machine's last digit and makes sums exact.
_PARTS = 2**24


class Standings:
    """The score of each match in a batch.

    How long a player will last varies with the root of their points to the target.
    """

    def __init__(
        self,
        rule_arrays: RuleArrays,
        rule_set: Ints,
        points_to_target: Ints,
        rounds_left: Ints,
        is_in: Flags | None = None,
    ) -> None:
        self._features, self._rule_set = features_of(rule_arrays), rule_set
        self.is_in = np.ones(points_to_target.shape, bool) if is_in is None else is_in
        self._rounds_left = np.maximum(1, rounds_left)
        scale = self._features.point_scale[rule_set, None]
        self._points = np.maximum(0, points_to_target) * scale
        # In 256ths, which add up exactly in any order.
        roots = np.floor(256 * np.sqrt(self._points + _EXTRA_POINTS)) / 256 * self.is_in
        mean = roots.sum(1, keepdims=True) / self.is_in.sum(1, keepdims=True)
        limit = np.sqrt(_POINTS_A_ROUND * self._rounds_left[:, None] + _EXTRA_POINTS)
        self._root: Floats = np.minimum(mean, limit)  # of how long the match will last
        self._lead: Floats = (roots - mean) * self.is_in * mean / self._root

    def chances(self, learned: Floats) -> Floats:
        """Return each seat's chance, from its lead and a network's odds for those still in."""
        odds = np.full(self.is_in.shape, -np.inf)
        odds[self.is_in] = learned
        odds = _LEAD_ODDS * self._lead + odds * _USUAL_ROOT / self._root
        strengths = np.exp(odds - odds.max(1, keepdims=True))
        return rounded(strengths / strengths.sum(1, keepdims=True))

    @cached_property
    def value_scale(self) -> Floats:
        """Return roughly what a good card is worth to seat 0: little, in a one-sided match."""
        chance = self.chances(np.zeros(self.is_in.sum()))[:, 0]
        return np.asarray((chance * (1 - chance) + 0.05) * 2 / self._root[:, 0])

    @cached_property
    def by_seat(self) -> Floats:
        """Return the features of each seat, with a column for each."""
        behind = self._lead.max(1, keepdims=True) - self._lead
        nearness = np.maximum(0, 1 - self._points.ravel() / _EDGES)
        return np.vstack([self._lead.ravel() / 2, behind.ravel() / 2, nearness], dtype=np.float32)

    @cached_property
    def by_match(self) -> Floats:
        """Return the features of the rules and of the match's length, with a column for each."""
        seats, left = self.is_in.sum(1), self._rounds_left
        rules = self._features.table[self._rule_set].T
        own = seats == 2, seats == 3, seats / 4 - 1, left == 1, 1 / np.sqrt(left)
        return np.vstack([*own, _USUAL_ROOT / self._root[:, 0] - 1, rules], dtype=np.float32)

    @cached_property
    def between_rounds(self) -> Floats:
        """Return the score net's inputs, with a row for each seat that is still in."""
        shared = self.by_match.repeat(self.is_in.shape[1], 1)
        return encoded(self.by_seat, shared)[self.is_in.ravel()]


def rounded(chances: Floats) -> Floats:
    return np.rint(chances * _PARTS) / _PARTS
