"""What the networks are told of the match's score."""

from functools import cached_property

import numpy as np

from pumba_core.search.arrays import Bytes, Flags, Floats, Ints
from pumba_core.search.encoding import ONE, as_bytes, joined, lookup
from pumba_core.search.rule_arrays import Tables
from pumba_core.search.rule_features import features_of

# A player on the very edge still lasts a while: about as long as this many points would give.
_GRACE = 14
_EDGE = as_bytes(ONE * np.maximum(0, 1 - np.arange(161)[:, None] / [10, 20, 40, 80, 160]))


class Standings:
    """The match score. A player's remaining life varies with the root of their room."""

    def __init__(self, tables: Tables, table: Ints, room: Ints, is_in: Flags) -> None:
        self.table, self.room, self.is_in = table, np.maximum(0, room), is_in
        self._features = features_of(tables, room.shape[1])
        self._scaled_room = self._features.scaled(table, self.room)
        # In 256ths, which add up exactly in any order.
        roots = np.floor(256 * np.sqrt(self._scaled_room + _GRACE)) / 256 * is_in
        self.mean_root: Floats = roots.sum(1, keepdims=True) / is_in.sum(1, keepdims=True)
        self.lead: Floats = (roots - self.mean_root) * is_in

    @cached_property
    def by_seat(self) -> Bytes:
        lead = as_bytes(np.stack([np.full_like(self.lead, ONE), ONE / 2 * self.lead], -1))
        return np.concatenate([lead, lookup(_EDGE, self._scaled_room)], -1) * self.is_in[..., None]

    @cached_property
    def between_rounds(self) -> Bytes:
        """Return a row for each seat: its own standing, and then everyone's, from the best."""
        ranked = np.argsort(np.where(self.is_in, -self.room, 1), kind="stable")
        everyone = np.take_along_axis(self.by_seat, ranked[..., None], 1)
        shared = joined(everyone, self._features.rules[self.table]).repeat(self.room.shape[1], 0)
        return joined(self.by_seat.reshape(len(shared), -1), shared)
