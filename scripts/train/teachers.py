"""The networks of earlier releases, whose answers are examples with no luck in them.

Two of them together know more than either, since their errors are their own.
"""

from collections.abc import Sequence
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pumba_core.cards import CLASSIC_DECK
from pumba_core.search.arrays import Counts, Flags, Floats, Ints
from pumba_core.search.evaluator import best_in_each
from pumba_core.search.masks import CARDS, MOVE, NO_PLAY
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import RuleArrays
from scripts.released import as_released, released
from scripts.train.self_play import Examples, Step, explored, play_out

VERSION_1_0, VERSION_1_1 = "1a1333f", "46acb65"
_FORTY = np.array([CARDS.index(card) for card in CLASSIC_DECK])


class Teacher:
    """One release's evaluator, for some sets of rules that it knew. It keeps cards as bits."""

    def __init__(self, commit: str, rule_arrays: RuleArrays) -> None:
        self._commit, seats = commit, rule_arrays.seats
        self._evaluator = self._module("evaluator").evaluator_for(seats)
        self._padding = self._module("evaluator").width_for(seats) - seats
        plays = [MOVE[play] for play in self._module("masks").PLAYS] + [NO_PLAY]
        self._move = np.zeros(NO_PLAY + 1, np.int64)
        self._move[plays] = np.arange(len(plays))
        rules = [as_released(commit, each) for each in rule_arrays.rules]
        if commit == VERSION_1_0:
            switches = [self._module("rounds").switches_of(each, seats) for each in rules]
            self._tables, self._table = [], np.array(switches)
        else:
            self._tables = [self._module("tables").Tables(rules)]
            self._table = np.arange(len(rules))

    def after(self, rounds: Rounds, moves: Ints) -> Floats:
        """Return each seat's chance after a move in each round."""
        old = self._converted(rounds)
        made = self._module("features").Moves(old, np.arange(len(rounds)), self._move[moves])
        return np.asarray(self._evaluator.after(old, made)[:, : rounds.seats])

    def worth(self, rounds: Rounds, rows: Ints, moves: Ints) -> Floats:
        """Return what its policy net makes of each move, in the mover's chance."""
        listed = self._module("features").Moves(self._converted(rounds), rows, self._move[moves])
        return np.asarray(self._evaluator.hunches(listed))

    def _module(self, name: str) -> ModuleType:
        return released(self._commit, f"search.{name}")

    def _converted(self, rounds: Rounds) -> Any:
        def bits(cards: Counts | Flags) -> Ints:
            return np.asarray(cards[..., _FORTY] @ (1 << np.arange(len(_FORTY))))

        def padded(by_seat: NDArray[Any]) -> NDArray[Any]:
            empty = np.zeros((len(by_seat), self._padding, *by_seat.shape[2:]), by_seat.dtype)
            return np.concatenate([by_seat, empty], 1)

        return self._module("rounds").Rounds(
            *self._tables,
            self._table[rounds.rule_set],
            seats=np.full(len(rounds), rounds.seats),
            room=padded(rounds.points_to_target),
            hands=padded(bits(rounds.hands)),
            clues=padded(rounds.clues[..., _FORTY]),
            last=self._move[rounds.last],
            **{name: bits(getattr(rounds, name)) for name in ("stock", "drawable", "buried")},
            **{name: getattr(rounds, name) for name in _UNCHANGED},
        )


_UNCHANGED = (
    *("turn", "direction", "stack", "is_extra_card", "has_drawn"),
    *("passes", "rebuilds", "is_over", "dice"),
)


def taught_play(commits: Sequence[str], deals: Rounds, rng: np.random.Generator) -> Examples:
    """Play some rounds as those releases would, and return their mean answers as the examples."""
    teachers = [Teacher(commit, deals.rule_arrays) for commit in commits]

    def step(rounds: Rounds, numbers: Ints) -> Step:
        rows, moves = rounds.legal_moves()
        counts, worth = np.bincount(rows), np.where(moves == NO_PLAY, 0.0, 1.0)
        is_choice = ((counts > 1) & (rounds.hand_size > 1))[rows]
        if is_choice.any():
            asked = rounds, rows[is_choice], moves[is_choice]
            worth[is_choice] = np.mean([teacher.worth(*asked) for teacher in teachers], 0)
        best = best_in_each(rows, worth)
        made = explored(rounds, rows, best, rng)
        given = np.mean([teacher.after(rounds, moves[made]) for teacher in teachers], 0)
        return Step(numbers, rounds, moves[made], given, given, made != best, counts, worth)

    steps, _ = play_out(deals, step, rng)
    results = steps[0].given  # as good as a chance before the first move
    return Examples.of(deals, results, steps, [each.given for each in steps])
