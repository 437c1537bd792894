"""What each generation practises, and whom it learns from."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pumba_core.search.evaluator import Evaluator
from scripts.train.sampling import Tables, any_tables, deal, first_tables, forty_card_tables
from scripts.train.self_play import Examples, self_play
from scripts.train.teachers import VERSION_1_0, VERSION_1_1, taught_play


class Lesson(NamedTuple):
    rounds: int
    seats: tuple[int, ...]  # which the generations take in turn
    tables: Callable[[np.random.Generator], Tables]
    teachers: tuple[str, ...]  # with none, the networks learn from their own play
    passes: int  # through the examples
    weight: float  # less for examples with more luck in them, whose slopes would drown the rest

    def play(self, evaluator: Evaluator, generation: int, rng: np.random.Generator) -> Examples:
        """Play this lesson's rounds for one generation."""
        deals = deal(self.rounds, self.seats[generation % len(self.seats)], self.tables(rng), rng)
        if self.teachers:
            return taught_play(self.teachers, deals, rng)
        return self_play(evaluator, deals, rng)


_BOTH = (VERSION_1_0, VERSION_1_1)
# Every match comes down to two seats, so they get the most.
LESSONS = (
    Lesson(1024, (2,), first_tables, _BOTH, passes=2, weight=1),
    Lesson(640, (4, 3, 4, 5, 4, 3, 6), first_tables, _BOTH, passes=2, weight=1),
    Lesson(256, (2, 4, 2, 3, 2, 5, 2, 6), forty_card_tables, (VERSION_1_1,), passes=1, weight=0.6),
    Lesson(160, (2,), any_tables, (), passes=1, weight=0.35),
    Lesson(160, (8, 3, 7, 4, 8, 5, 6), any_tables, (), passes=1, weight=0.5),
)
