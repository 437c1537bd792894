"""The networks' inputs for the match's score."""

from functools import cached_property

import numpy as np

from pumba_core.search.arrays import Bytes, Flags, Floats, Ints
from pumba_core.search.encoding import ONE, as_bytes, joined, lookup
from pumba_core.search.rule_arrays import RuleArrays
from pumba_core.search.rule_features import features_of

# A player on the very edge still lasts a while: about as long as this many points would give.
_EXTRA_POINTS = 14
_EDGE = as_bytes(ONE * np.maximum(0, 1 - np.arange(161)[:, None] / [10, 20, 40, 80, 160]))


class Standings:
    """The score of each match in a batch.

    How long a player will last varies with the root of their points to the target.
    """

    def __init__(
        self, rule_arrays: RuleArrays, rule_set: Ints, points_to_target: Ints, is_in: Flags
    ) -> None:
        self.rule_set, self.points_to_target, self.is_in = (
            rule_set,
            np.maximum(0, points_to_target),
            is_in,
        )
        self._features = features_of(rule_arrays, points_to_target.shape[1])
        self._scaled_points = self._features.scaled(rule_set, self.points_to_target)
        # In 256ths, which add up exactly in any order.
        roots = np.floor(256 * np.sqrt(self._scaled_points + _EXTRA_POINTS)) / 256 * is_in
        self.mean_root: Floats = roots.sum(1, keepdims=True) / is_in.sum(1, keepdims=True)
        self.lead: Floats = (roots - self.mean_root) * is_in

    @cached_property
    def by_seat(self) -> Bytes:
        lead = as_bytes(np.stack([np.full_like(self.lead, ONE), ONE / 2 * self.lead], -1))
        return (
            np.concatenate([lead, lookup(_EDGE, self._scaled_points)], -1) * self.is_in[..., None]
        )

    @cached_property
    def between_rounds(self) -> Bytes:
        """Return a row for each seat: its own standing, and then everyone's, from the best."""
        ranked = np.argsort(np.where(self.is_in, -self.points_to_target, 1), kind="stable")
        everyone = np.take_along_axis(self.by_seat, ranked[..., None], 1)
        shared = joined(everyone, self._features.rules[self.rule_set]).repeat(
            self.points_to_target.shape[1], 0
        )
        return joined(self.by_seat.reshape(len(shared), -1), shared)
