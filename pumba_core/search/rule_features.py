"""What the networks are told of a table's rules, and of cards by what they do there.

Numbers are put in order by what they do, and points are scaled to the classic deck's, so that what
is learned at one table holds at another that gives the same jobs to other cards.
"""

from functools import lru_cache

import numpy as np

from pumba_core.card_rules import CLASSIC_CARDS
from pumba_core.rules import MIN_PLAYERS
from pumba_core.search.arrays import HOLDING_CARDS, SUIT_SIZE, WHOLE_SUIT, Bytes, Ints
from pumba_core.search.encoding import ONE, as_bytes, steps
from pumba_core.search.rule_arrays import Tables

_CLASSIC_POINTS = sum(rule.points for rule in CLASSIC_CARDS.values())


class TableFeatures:
    def __init__(self, tables: Tables, width: int) -> None:
        def having(effect: str) -> Ints:
            return tables.by_number(lambda rule: rule.effect == effect)

        wild, draws = tables.by_number(lambda r: r.wild), tables.by_number(lambda r: r.draws)
        skip, again, naming = having("skip"), having("again"), having("name-suit")
        reverse = having("reverse") * (width > MIN_PLAYERS)
        points = tables.by_number(lambda rule: rule.points)
        self._all_points = points.sum(1)
        points = self.scaled(np.arange(len(points)), points)
        self.wilds_and_points = np.stack([wild, points / ONE], -1).astype(np.float32)
        # The masks of the kinds of card that are counted in a hand.
        self.kinds: Ints = np.column_stack(
            [
                tables.wilds,
                tables.naming,
                tables.cards_where(lambda rule: rule.draws > 0),
                tables.cards_where(lambda rule: rule.effect == "reverse" and width > MIN_PLAYERS),
                ~tables.finishing,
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
        tame = sums[..., SUIT_SIZE].astype(np.int64)
        cards, effects = ONE * sums[..., :SUIT_SIZE], ONE * sums[..., SUIT_SIZE + 1 :]
        parts = as_bytes(cards), as_bytes(steps(tame, 1, 2, 3)), as_bytes(effects)
        # These two have a row for each holding of the first table, then of the next, and so on.
        self.holdings: Bytes = np.concatenate(parts, -1).reshape(tame.size, -1)
        in_order = (1 << SUIT_SIZE - 1 - self.place) @ HOLDING_CARDS.T
        self.suit_ranks: Ints = (tame * (WHOLE_SUIT + 1) + in_order).ravel()

        switches = np.c_[
            tables.has_free_wilds,
            tables.draws_until,
            tables.draws_one,
            tables.stacks,
            ~tables.last_card_draws,
            ~tables.must_follow,
            [not rules.special_finish for rules in tables.rules],
            tables.turns_up,
            [(rules.hand_size - 4) / 2 for rules in tables.rules],
            self.scaled(np.arange(len(points)), tables.winner_points[:, None]) / 8,
        ]
        totals = np.stack([wild, draws > 0, skip, again, naming, reverse], -1).sum(1) / 2
        by_place = np.take_along_axis(traits, self.order[..., None], 1).reshape(len(points), -1)
        self.rules: Bytes = as_bytes(ONE * np.c_[switches, totals, by_place])

    def scaled(self, table: Ints, points: Ints) -> Ints:
        """Return points as a classic deck would count them, rounded up. Each row has its table."""
        return np.asarray(-(-points * _CLASSIC_POINTS // self._all_points[table, None]))


@lru_cache(16)
def features_of(tables: Tables, width: int) -> TableFeatures:
    """Return the features of some tables, for the networks of one width."""
    return TableFeatures(tables, width)
