"""The networks' inputs for a set of rules, and for cards by what they do under it.

Numbers are put in order by what they do, and points are scaled to the classic deck's, so that what
is learned at one table holds at another that gives the same jobs to other cards.
"""

from functools import lru_cache

import numpy as np

from pumba_core.rules import CLASSIC, MIN_PLAYERS
from pumba_core.search.arrays import HOLDING_CARDS, SUIT_SIZE, WHOLE_SUIT, Bytes, Ints
from pumba_core.search.encoding import ONE, as_bytes, steps
from pumba_core.search.rule_arrays import RuleArrays

_CLASSIC_POINTS = sum(rule.points for rule in CLASSIC.numbers.values())


class RuleFeatures:
    def __init__(self, rule_arrays: RuleArrays, width: int) -> None:
        def having(effect: str) -> Ints:
            return rule_arrays.by_number(lambda rule: rule.effect == effect)

        wild, draws = (
            rule_arrays.by_number(lambda r: r.wild),
            rule_arrays.by_number(lambda r: r.draws),
        )
        skip, again, naming = having("skip"), having("again"), having("name-suit")
        reverse = having("reverse") if width > MIN_PLAYERS else np.zeros_like(skip)
        points = rule_arrays.by_number(lambda rule: rule.points)
        self._all_points = points.sum(1)
        points = self.scaled(np.arange(len(points)), points)
        self.wilds_and_points = np.stack([wild, points / ONE], -1).astype(np.float32)
        # The masks of the kinds of card that are counted in a hand.
        self.kinds: Ints = np.column_stack(
            [
                rule_arrays.wilds,
                rule_arrays.naming,
                rule_arrays.cards_where(lambda rule: rule.draws > 0),
                rule_arrays.cards_where(
                    lambda rule: rule.effect == "reverse" and width > MIN_PLAYERS
                ),
                ~rule_arrays.finishing,
            ]
        )

        # The numbers from the most powerful to the cheapest, and each one's place among them.
        self.order: Ints = np.lexsort(
            -np.stack([points, reverse, naming, again, skip, draws, wild])
        )
        self.place: Ints = np.argsort(self.order)
        in_place = np.eye(SUIT_SIZE, dtype=np.int64)[self.place]
        traits = np.stack([wild, draws / 2, skip + again, points / 8], -1)
        # By number.
        self.top: Bytes = as_bytes(ONE * np.concatenate([in_place, traits], -1))

        counted = np.concatenate([in_place, np.stack([1 - wild, draws / 2, skip, again], -1)], -1)
        sums = HOLDING_CARDS.astype(np.float32) @ counted.astype(np.float32)
        plain = sums[..., SUIT_SIZE].astype(np.int64)
        cards, effects = ONE * sums[..., :SUIT_SIZE], ONE * sums[..., SUIT_SIZE + 1 :]
        parts = as_bytes(cards), as_bytes(steps(plain, 1, 2, 3)), as_bytes(effects)
        # These two have a row for each holding of the first rule set, then of the next, and so on.
        self.holdings: Bytes = np.concatenate(parts, -1).reshape(plain.size, -1)
        in_order = (1 << SUIT_SIZE - 1 - self.place) @ HOLDING_CARDS.T
        self.suit_ranks: Ints = (plain * (WHOLE_SUIT + 1) + in_order).ravel()

        switches = np.c_[
            rule_arrays.has_free_wilds,
            rule_arrays.draws_until,
            rule_arrays.draws_one,
            rule_arrays.stacks,
            ~rule_arrays.last_card_draws,
            ~rule_arrays.must_follow,
            [not rules.special_finish for rules in rule_arrays.rules],
            rule_arrays.turns_up,
            [(rules.hand_size - 4) / 2 for rules in rule_arrays.rules],
            self.scaled(np.arange(len(points)), rule_arrays.winner_points[:, None]) / 8,
        ]
        totals = np.stack([wild, draws > 0, skip, again, naming, reverse], -1).sum(1) / 2
        by_place = np.take_along_axis(traits, self.order[..., None], 1).reshape(len(points), -1)
        self.rules: Bytes = as_bytes(ONE * np.c_[switches, totals, by_place])

    def scaled(self, rule_set: Ints, points: Ints) -> Ints:
        """Return points as a classic deck would count them, rounded up."""
        return np.asarray(-(-points * _CLASSIC_POINTS // self._all_points[rule_set, None]))


@lru_cache(16)
def features_of(rule_arrays: RuleArrays, width: int) -> RuleFeatures:
    """Return the features of some sets of rules, for the networks of one width."""
    return RuleFeatures(rule_arrays, width)
