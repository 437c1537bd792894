"""Training, cut down to a few rounds."""

import numpy as np
import pytest

from pumba_core.search import WEIGHTS
from pumba_core.search.evaluator import WIDTHS
from scripts.train import training
from scripts.train.schedule import STAGES


@pytest.fixture(autouse=True)
def _few_rounds(monkeypatch):
    monkeypatch.setattr(training, "ROUNDS_AT_ONCE", 8)


def trained(width, number, generations, seed=1, start=None):
    share = generations / STAGES[number].generations[width]
    return training.train(width, number, share, seed, start)


def shipped(width):
    with np.load(WEIGHTS) as stored:
        return {name: stored[name] for name in stored if name.startswith(f"{width}/")}


def are_equal(layers, others):
    return all(np.array_equal(layers[name], others[name]) for name in layers | others)


@pytest.mark.parametrize("width", WIDTHS)
def test_training_makes_networks_of_the_shipped_shapes(width):
    def shapes(layers):
        return {name: (layer.shape, layer.dtype) for name, layer in layers.items()}

    assert shapes(trained(width, 0, 1)) == shapes(shipped(width))


def test_a_seed_repeats_a_stage():
    first = trained(2, 0, 1)
    assert are_equal(trained(2, 0, 1), first)
    assert not are_equal(trained(2, 0, 1, seed=2), first)


def test_a_later_stage_goes_on_from_the_weights_that_it_is_given():
    assert are_equal(trained(2, 1, 0, start=WEIGHTS), shipped(2))
    assert not are_equal(trained(2, 1, 5, start=WEIGHTS), shipped(2))
