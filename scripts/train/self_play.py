"""Plays rounds by the policy net, and turns them into examples for the three networks.

The value net learns what the round led to, by TD(λ). The policy net learns how the value net ranks
all of a position's moves, which is far less noisy than how the round went after one of them.
"""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from pumba_core.search.arrays import Flags, Floats, Ints
from pumba_core.search.evaluator import Evaluator, best_in_each
from pumba_core.search.masks import NO_PLAY
from pumba_core.search.rounds import Rounds

_LAMBDA = 0.75
_EXPLORATION = 0.08  # the share of choices made at random: the coach has to know bad moves too
# At some tables rounds go on and on. After so many moves, a share is left to the value net at each.
_LONG_ROUND, _CUT_OFF_CHANCE = 50, 0.03
_UNFINISHED_SHARE = 0.03  # of the rounds, which are not waited for


class Step(NamedTuple):
    """One move in each round that is still going."""

    numbers: Ints  # of those rounds
    positions: Rounds
    made: Ints
    given: Floats  # each seat's chance after the move that was made
    expected: Floats  # and after the policy net's
    has_explored: Flags
    moves_by_position: Ints
    worth: Floats  # of every legal move, to the mover


class Examples(NamedTuple):
    """Rounds that were played, and every position in them."""

    deals: Rounds
    results: Floats  # of each deal, by seat
    positions: Rounds
    found: Floats  # each seat's chance after the move that was made
    made: Ints
    moves_by_position: Ints
    worth: Floats

    @classmethod
    def of(cls, deals: Rounds, results: Floats, steps: list[Step], found: list[Floats]) -> Self:
        positions = Rounds.joined([step.positions for step in steps])
        columns = zip(*((s.made, s.moves_by_position, s.worth) for s in steps), strict=True)
        return cls(deals, results, positions, np.concatenate(found), *map(np.concatenate, columns))

    @property
    def goes_on(self) -> Flags:
        """Return the positions whose move does not go out."""
        return np.asarray((self.positions.hand_size > 1) | (self.made == NO_PLAY))

    @property
    def has_choice(self) -> Flags:
        return (self.positions.hand_size > 1) & (self.moves_by_position > 1)


def self_play(evaluator: Evaluator, deals: Rounds, rng: np.random.Generator) -> Examples:
    """Play some rounds, and return what can be learned from them."""

    def step(rounds: Rounds, numbers: Ints) -> Step:
        rows, moves = rounds.legal_moves()
        chances = evaluator.after(rounds, rows, moves)
        best = best_in_each(rows, evaluator.scores(rounds, rows, moves))
        made, worth = (
            explored(rounds, rows, best, rng),
            chances[np.arange(len(rows)), rounds.turn[rows]],
        )
        counts = np.bincount(rows)
        return Step(
            numbers, rounds, moves[made], chances[made], chances[best], made != best, counts, worth
        )

    steps, ends = play_out(deals, step, rng)
    results, found = evaluator.chances(ends), []
    for each in reversed(steps):
        found.append(results[each.numbers])
        # What follows an exploring move says nothing of the position before it.
        trust = _LAMBDA * ~each.has_explored[:, None]
        results[each.numbers] = each.expected + trust * (found[-1] - each.given)
    return Examples.of(deals, results, steps, found[::-1])


def play_out(
    deals: Rounds, step: Callable[[Rounds, Ints], Step], rng: np.random.Generator
) -> tuple[list[Step], Rounds]:
    """Play rounds by the moves that `step` gives. Return its steps, and each round's end."""
    playing, rounds, steps, stopped = np.arange(len(deals)), deals, [], []
    while len(playing) > _UNFINISHED_SHARE * len(deals):
        steps.append(step(rounds, playing))
        rounds = rounds[np.arange(len(rounds))]
        rounds.play(steps[-1].made)
        cut_off = _CUT_OFF_CHANCE if len(steps) > _LONG_ROUND else 0
        stops = rounds.is_over | (rng.random(len(rounds)) < cut_off)
        stopped.append((playing[stops], rounds[stops]))
        playing, rounds = playing[~stops], rounds[~stops]
    numbers, ends = zip(*stopped, (playing, rounds), strict=True)
    return steps, Rounds.joined(ends)[np.argsort(np.concatenate(numbers))]


def explored(rounds: Rounds, rows: Ints, best: Ints, rng: np.random.Generator) -> Ints:
    """Return the index of each round's best move or, now and then, of any move."""
    explores = (rng.random(len(rounds)) < _EXPLORATION) & (rounds.hand_size > 1)
    return np.where(explores, best_in_each(rows, rng.random(len(rows))), best)
