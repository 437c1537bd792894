"""Training, cut down to a few rounds."""

import pickle

import numpy as np
import pytest

from pumba_core.search import WEIGHTS
from pumba_core.search.evaluator import load_evaluator
from pumba_core.search.features import policy_inputs, value_inputs
from pumba_core.search.network import GRID, ExactLayers
from pumba_core.search.networks import policy_net, score_net, value_net
from pumba_core.search.rule_arrays import RuleArrays
from scripts.train import training
from scripts.train.lessons import LESSONS
from scripts.train.optimiser import Optimiser
from scripts.train.sampling import any_tables, deal
from scripts.train.training import Run, train


@pytest.fixture(autouse=True)
def _few_rounds(monkeypatch):
    monkeypatch.setattr(training, "LESSONS", [LESSONS[-1]._replace(rounds=3)])


def shipped():
    with np.load(WEIGHTS) as stored:
        return dict(stored)


def are_equal(weights, others):
    return all(np.array_equal(weights[name], others[name]) for name in weights | others)


def test_training_makes_networks_of_the_shipped_shapes(tmp_path):
    def shapes(weights):
        return {name: (layer.shape, layer.dtype) for name, layer in weights.items()}

    assert shapes(train(Run.begun(1), 1, tmp_path / "run")) == shapes(shipped())


def test_a_stopped_run_ends_as_an_unbroken_one_does(tmp_path, monkeypatch):
    unbroken, fit, checkpoint = (
        train(Run.begun(1), 3, tmp_path / "whole"),
        training.fit,
        tmp_path / "run",
    )

    def fit_until_saved(*arguments):
        if checkpoint.exists():
            raise KeyboardInterrupt
        return fit(*arguments)

    monkeypatch.setattr(training, "_CHECKPOINT_EVERY", 2)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training, "fit", fit_until_saved)
        train(Run.begun(1), 3, checkpoint)
    run = pickle.loads(checkpoint.read_bytes())
    assert run.generation == 2
    assert not are_equal(run.learner.stored(), unbroken)
    assert are_equal(train(run, 3, checkpoint), unbroken)


def test_weights_from_before_an_input_was_added_are_a_start():
    older = shipped()
    older["value/cards/0"] = older["value/cards/0"][:-1]
    begun = Run.begun(1, older).learner.stored()
    assert not begun["value/cards/0"][-1].any()
    assert are_equal(begun | {"value/cards/0": begun["value/cards/0"][:-1]}, older)


@pytest.fixture(params=[value_net, policy_net, score_net])
def network(request):
    """A function that runs one of the networks, on the same few rounds each time."""
    rounds = deal(6, 3, any_tables(rng := np.random.default_rng(1)), rng)
    rows, moves = rounds.legal_moves()
    made = rounds[rows]
    seen = value_inputs(made, made.play_without_drawing(moves))
    inputs = {
        value_net: seen,
        policy_net: policy_inputs(rounds, rows, moves),
        score_net: seen.standings,
    }
    return lambda layers: request.param(layers, inputs[request.param])


def test_the_game_runs_the_networks_that_were_taught(network):
    taught = network(Run.begun(1, shipped()).learner).values[:, 0]
    assert network(ExactLayers(shipped())) == pytest.approx(taught, abs=0.03)


def test_the_slopes_are_those_that_a_small_step_shows(network, monkeypatch):
    learner, gradients = Run.begun(1, shipped()).learner, []
    monkeypatch.setattr(Optimiser, "step", lambda _, *step: gradients.append(step[:2]))
    before = network(learner)
    learner.learn(before, np.ones(len(before.values)), rate=0)
    assert len(gradients) >= 3
    for matrix, gradient in gradients:
        length, kept = np.linalg.norm(gradient), matrix.copy()
        matrix += gradient / length / GRID
        rise = network(learner).values.sum() - before.values.sum()
        matrix[:] = kept
        assert rise == pytest.approx(length / GRID, rel=0.05)


def test_a_round_is_judged_alike_among_other_tables_and_alone():
    rng, evaluator = np.random.default_rng(5), load_evaluator()
    mixed = deal(12, 3, any_tables(rng), rng)
    assert len(set(mixed.rule_set)) > 3
    for row, chances in enumerate(evaluator.chances(mixed)):
        alone = mixed[np.array([row])]
        alone.rule_arrays = RuleArrays((mixed.rule_arrays.rules[alone.rule_set[0]],), 3)
        alone.rule_set[:] = 0
        assert np.array_equal(evaluator.chances(alone)[0], chances)
