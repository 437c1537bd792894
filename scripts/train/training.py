"""Trains the evaluator a generation at a time: it plays some rounds, and fits them."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from pumba_core.rules import CLASSIC
from pumba_core.search.evaluator import Evaluator
from pumba_core.search.network import Weights
from scripts.train.fitting import fit, make_layers
from scripts.train.learner import Learner
from scripts.train.lessons import LESSONS, Lesson
from scripts.train.sampling import deal
from scripts.train.self_play import Examples

GENERATIONS = 300
_WIDTHS = {
    "value/cards": 48,
    "value/hands": 128,
    "value/seats": 64,
    "value/near": 128,
    "value/table": 64,
    "value/head": 48,
    "policy/cards": 32,
    "policy/hand": 96,
    "policy/table": 64,
    "policy/moves": 96,
    "policy/head": 48,
    "score/seats": 48,
    "score/head": 32,
}
_RATE, _WARM_UP = 2e-3, 5  # generations, since a new optimiser takes wild steps at first
_COOLING = 0.5  # the share of the run, at its end, in which the rate falls to nothing
_CHECKPOINT_EVERY = 10  # generations


@dataclass
class Run:
    """All that a run needs in order to carry on."""

    seed: int
    learner: Learner
    # One generation is played while the one before is fitted, so the players are a step behind.
    players: Weights
    generation: int = 0

    @classmethod
    def begun(cls, seed: int, start: Weights | None = None) -> Self:
        """Return a new run, from random weights or from those given."""
        rng = np.random.default_rng(seed)
        make_layers(learner := Learner(_WIDTHS, rng, start), deal(1, 2, [(CLASSIC, 1)], rng))
        return cls(seed, learner, learner.stored())

    def save(self, path: Path) -> None:
        """Write a checkpoint, whole or not at all."""
        draft = path.with_suffix(".part")
        draft.write_bytes(pickle.dumps(self))
        draft.replace(path)


def train(run: Run, generations: int, checkpoint: Path) -> Weights:
    """Carry a run on to that many generations. Stopping and starting does not change the result."""
    with ThreadPoolExecutor(1) as other_core:
        playing = other_core.submit(_play, run.players, run.seed, run.generation)
        while run.generation < generations:
            played, players, number = playing.result(), run.learner.stored(), run.generation
            playing = other_core.submit(_play, players, run.seed, number + 1)
            cooling = (1 - number / generations) / _COOLING
            rate = _RATE * min(1, (number + 1) / _WARM_UP, cooling)
            errors = fit(run.learner, played, rate, np.random.default_rng([run.seed, number, 1]))
            run.players, run.generation = players, number + 1
            if run.generation % _CHECKPOINT_EVERY == 0 or run.generation == generations:
                run.save(checkpoint)
                shown = ", ".join(f"{name} {error:.4f}" for name, error in errors.items())
                print(f"{run.generation} of {generations}: {shown}", flush=True)
    return run.learner.stored()


def _play(weights: Weights, seed: int, generation: int) -> list[tuple[Examples, Lesson]]:
    evaluator, rng = Evaluator(weights), np.random.default_rng([seed, generation, 0])
    return [(lesson.play(evaluator, generation, rng), lesson) for lesson in LESSONS]
