"""One set of rules, or many, as arrays with a row for each."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache

import numpy as np

from pumba_core.card_rules import CardRule
from pumba_core.rules import MAX_PLAYERS_ONE_DECK, MIN_PLAYERS, Rules
from pumba_core.search.arrays import (
    HOLDING_CARDS,
    MOVE_NUMBER,
    ONE_OF_EACH_SUIT,
    SUIT_SHIFTS,
    SUIT_SIZE,
    WHOLE_SUIT,
    Flags,
    Ints,
)
from pumba_core.search.masks import NO_PLAY, finishing_cards


class Action(IntEnum):
    """What a move does to the order of play."""

    NONE = 0
    DRAWS = 1
    STACKS = 2
    REVERSES = 3
    SKIPS = 4
    REPEATS = 5


_ACTIONS = {"reverse": Action.REVERSES, "skip": Action.SKIPS, "again": Action.REPEATS}


class RuleArrays:
    """Sets of rules as arrays. A `rule_set` argument picks a row for each round."""

    def __init__(self, rule_sets: Sequence[Rules]) -> None:
        self.rules = rule_sets
        self.has_free_wilds = self._flags(lambda rules: rules.wilds == "anytime")
        self.draws_until = self._flags(lambda rules: rules.stuck == "draw-until")
        self.draws_one = self._flags(lambda rules: rules.stuck == "draw-one")
        self.stacks = self._flags(lambda rules: rules.stack_twos)
        self.last_card_draws = self._flags(lambda rules: rules.last_two_draws)
        self.must_follow = self._flags(lambda rules: rules.must_follow)
        self.turns_up = self._flags(lambda rules: rules.opening == "turn-up")
        self.winner_points = np.array([rules.winner_points for rules in rule_sets])
        sizes = range(MIN_PLAYERS, MAX_PLAYERS_ONE_DECK + 1)
        self._cards_dealt = np.array([list(map(rules.cards_dealt, sizes)) for rules in rule_sets])

        self.finishing = np.array(list(map(finishing_cards, rule_sets)))
        self.wilds = self.cards_where(lambda rule: rule.wild)
        self.naming = self.cards_where(lambda rule: rule.effect == "name-suit")
        self._holding_points = self.by_number(lambda rule: rule.points) @ HOLDING_CARDS.T

        # By move.
        self.draws = self.by_number(lambda rule: rule.draws)[:, MOVE_NUMBER]
        self._actions = self.by_number(lambda rule: _ACTIONS.get(rule.effect, 0))[:, MOVE_NUMBER]
        self._actions += (self.draws > 0) * (Action.DRAWS + self.stacks[:, None])
        self.draws[:, NO_PLAY] = self._actions[:, NO_PLAY] = 0

    def _flags(self, holds: Callable[[Rules], bool]) -> Flags:
        return np.array(list(map(holds, self.rules)))

    def by_number(self, value: Callable[[CardRule], int]) -> Ints:
        """Return a value for each number in each set of rules."""
        return np.array(
            [list(map(value, rules.numbers.values())) for rules in self.rules], np.int64
        )

    def cards_where(self, holds: Callable[[CardRule], bool]) -> Ints:
        """Return the mask of the cards whose rule passes a test, in each set of rules."""
        return np.asarray(self.by_number(holds) @ (ONE_OF_EACH_SUIT << np.arange(SUIT_SIZE)))

    def cards_dealt(self, rule_set: Ints, seats: Ints) -> Ints:
        return self._cards_dealt[rule_set, seats - MIN_PLAYERS]

    def action(self, rule_set: Ints, seats: Ints, moves: Ints) -> Ints:
        """Return the `Action` of each move, among that many players."""
        actions = self._actions[rule_set, moves]
        return np.asarray(actions * ((actions != Action.REVERSES) | (seats > MIN_PLAYERS)))

    def points(self, rule_set: Ints, hands: Ints) -> Ints:
        """Return the points in each hand. `hands` has a row for each of `rule_set`."""
        start = rule_set[:, None] * (WHOLE_SUIT + 1)
        by_suit = (
            self._holding_points.take(start + (hands >> s & WHOLE_SUIT)) for s in SUIT_SHIFTS
        )
        return np.asarray(sum(by_suit))


@lru_cache(16)
def arrays_for(rules: Rules) -> RuleArrays:
    """Return the arrays for a batch of rounds that all have the same rules."""
    return RuleArrays([rules])
