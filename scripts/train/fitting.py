"""Fits the three networks to examples, a batch at a time."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np

from pumba_core.search.arrays import Floats, Ints
from pumba_core.search.features import policy_inputs, value_inputs
from pumba_core.search.networks import policy_net, score_net, value_net
from pumba_core.search.rounds import Rounds
from pumba_core.search.standings import Standings
from scripts.train.learner import Learner, Node
from scripts.train.lessons import Lesson
from scripts.train.self_play import Examples

# Each returns a network's output for some of the examples, and its errors there.
Errors = Callable[[Learner, Examples, Ints], tuple[Node, Floats]]


def fit(
    learner: Learner,
    played: Sequence[tuple[Examples, Lesson]],
    rate: float,
    rng: np.random.Generator,
) -> dict[str, float]:
    """Go through the examples, and return each network's root mean square error."""
    batches: list[tuple[str, Errors, Examples, Ints, float]] = []
    for examples, lesson in played:
        for name, errors_of, rows, size in (
            ("value", _value_errors, np.flatnonzero(examples.goes_on), 768),
            ("policy", _policy_errors, np.flatnonzero(examples.has_choice), 512),
            ("score", _score_errors, np.arange(len(examples.deals)), 256),
        ):
            for _ in range(lesson.passes):
                parts = np.array_split(rng.permutation(rows), max(1, len(rows) // size))
                batches += [(name, errors_of, examples, part, lesson.weight) for part in parts]
    squares = defaultdict[str, list[float]](list)
    for index in rng.permutation(len(batches)):
        name, errors_of, examples, rows, weight = batches[index]
        output, errors = errors_of(learner, examples, rows)
        learner.learn(output, weight * errors, rate)
        squares[name].append(float(np.mean((weight * errors) ** 2)))
    return {name: fmean(squares[name]) ** 0.5 for name in sorted(squares)}


def _value_errors(learner: Learner, examples: Examples, rows: Ints) -> tuple[Node, Floats]:
    rounds = examples.positions[rows]
    inputs = value_inputs(rounds, rounds.play_without_drawing(examples.made[rows]))
    odds = value_net(learner, inputs)
    found = np.take_along_axis(examples.found[rows], rounds.order, 1)
    return odds, (inputs.standings.chances(odds.values[:, 0]) - found).ravel()


def _policy_errors(learner: Learner, examples: Examples, rows: Ints) -> tuple[Node, Floats]:
    """Each move's error is less its position's mean, since only their differences count."""
    rounds, counts = examples.positions[rows], examples.moves_by_position[rows]
    position, moves = rounds.legal_moves()
    inputs = policy_inputs(rounds, position, moves)
    scores = policy_net(learner, inputs)
    shift = examples.moves_by_position.cumsum()[rows] - counts.cumsum()
    worth = examples.worth[np.arange(len(moves)) + shift[position]]
    errors = scores.values[:, 0] - worth / inputs.standings.value_scale[position]
    errors -= (np.bincount(position, errors) / counts)[position]
    # A turn with many moves would drown the rest.
    return scores, errors * np.minimum(1, 4 / counts)[position]


def _score_errors(learner: Learner, examples: Examples, rows: Ints) -> tuple[Node, Floats]:
    deals = examples.deals[rows]
    standings = Standings(
        deals.rule_arrays, deals.rule_set, deals.points_to_target, deals.rounds_left
    )
    odds = score_net(learner, standings)
    return odds, (standings.chances(odds.values[:, 0]) - examples.results[rows]).ravel()


def make_layers(learner: Learner, deals: Rounds) -> None:
    """Run each network once, which gives a new learner its layers."""
    rows, moves = deals.legal_moves()
    made = deals[rows]
    policy_net(learner, policy_inputs(deals, rows, moves))
    inputs = value_inputs(made, made.play_without_drawing(moves))
    value_net(learner, inputs)
    score_net(learner, inputs.standings)
    learner.forget()
