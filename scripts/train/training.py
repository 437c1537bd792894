"""Trains one evaluator through a stage: it plays some rounds, fits them once, and repeats."""

from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np

from pumba_core.search.arrays import Floats, Ints
from pumba_core.search.evaluator import Evaluator, chances_from
from pumba_core.search.features import Moves
from pumba_core.search.network import Layer
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import RuleArrays
from pumba_core.search.standings import Standings
from scripts.train.learner import Learner
from scripts.train.sampling import deal
from scripts.train.schedule import STAGES
from scripts.train.self_play import Odds, Preferences, self_play

ROUNDS_AT_ONCE = 2048
_BATCH = 1024
_WARM_UP = 10  # generations
_HIDDEN = {"value_net": (192, 96, 96, 64), "policy_net": (128, 64, 32), "score_net": (64, 32)}


def train(width: int, number: int, share: float, seed: int, start: Path | None) -> dict[str, Layer]:
    """Return the layers after the stage of that number, by their names in the weights file.

    `share` is of the stage's usual length. It goes on from the weights in `start`, if given.
    """
    stage, rng = STAGES[number], np.random.default_rng([seed, width, number])
    generations = round(share * stage.generations[width])
    value_net, policy_net, score_net = learners = _random_networks(
        deal(1, width, stage.presets, rng), rng
    )
    if start:
        _load(learners, width, start)
    for generation in range(generations):
        # A new optimiser takes wild steps at first, which would undo what has been learned.
        peak = stage.rate * (min(1, generation / _WARM_UP) if start else 1)
        rate = peak * min(1, 1.01 * (1 - generation / generations))
        rounds = deal(ROUNDS_AT_ONCE, width, stage.presets, rng)
        odds, preferences, scores = self_play(Evaluator(*learners), rounds, rng)
        errors = (
            _fit_odds(value_net, odds, rounds.rule_arrays, _BATCH, rate, rng),
            _fit_preferences(policy_net, preferences, rate),
            _fit_odds(score_net, scores, rounds.rule_arrays, _BATCH // 4, rate, rng),
        )
        if generation % 25 == 0:
            shown = " ".join(f"{error**0.5:.4f}" for error in errors)
            print(f"{width} seats, {generation} of {generations}: errors {shown}", flush=True)
    return {
        f"{width}/{name}/{index}": layer
        for name, learner in zip(Evaluator._fields, learners, strict=True)
        for index, layer in enumerate(learner.stored())
    }


def _random_networks(rounds: Rounds, rng: np.random.Generator) -> list[Learner]:
    """Return networks of random weights, of the sizes that these rounds need."""
    moves, width = Moves(rounds, *rounds.legal_moves()), rounds.points_to_target.shape[1]
    inputs = moves.with_hands_open, moves.as_the_mover_sees, moves.standings.between_rounds
    return [
        Learner([features.shape[1], *_HIDDEN[name], outputs], rng)
        for name, features, outputs in zip(Evaluator._fields, inputs, (width, 1, 1), strict=True)
    ]


def _load(learners: list[Learner], width: int, weights: Path) -> None:
    with np.load(weights) as stored:
        for name, learner in zip(Evaluator._fields, learners, strict=True):
            names = sorted(key for key in stored if key.startswith(f"{width}/{name}/"))
            learner.load([stored[key] for key in names])


def _fit_odds(
    learner: Learner,
    odds: Odds,
    rule_arrays: RuleArrays,
    batch: int,
    rate: float,
    rng: np.random.Generator,
) -> float:
    def errors_of(rows: Ints, outputs: Floats) -> Floats:
        standings = Standings(
            rule_arrays, odds.rule_set[rows], odds.points_to_target[rows], odds.is_in[rows]
        )
        given = chances_from(standings, outputs.reshape(standings.points_to_target.shape))
        return (given - odds.chances[rows]).reshape(outputs.shape)

    inputs = odds.features.shape[-1]
    return fmean(
        learner.learn(odds.features[rows].reshape(-1, inputs), partial(errors_of, rows), rate)
        for rows in _batches(rng.permutation(len(odds.rule_set)), batch)
    )


def _fit_preferences(learner: Learner, preferences: Preferences, rate: float) -> float:
    def errors_of(rows: Ints, outputs: Floats) -> Floats:
        """Return each move's error less its position's mean: only their differences count."""
        errors, position = outputs[:, 0] - preferences.worth[rows], preferences.position[rows]
        group = np.cumsum(np.diff(position, prepend=position[0]) > 0)
        return np.asarray(errors - (np.bincount(group, errors) / np.bincount(group))[group])[
            :, None
        ]

    # Positions are numbered at random, so sorting shuffles them and keeps their moves together.
    return fmean(
        learner.learn(preferences.features[rows], partial(errors_of, rows), rate)
        for rows in _batches(np.argsort(preferences.position), _BATCH)
    )


def _batches(rows: Ints, size: int) -> list[Ints]:
    return np.array_split(rows, max(1, len(rows) // size))
