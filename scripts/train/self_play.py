"""Plays rounds by the policy net, and turns them into examples for the three networks.

The value net learns what the round led to, by TD(λ). The policy net learns how the value net ranks
all of a position's moves, which is far less noisy than how the round went after one of them.
"""

from typing import NamedTuple

import numpy as np

from pumba_core.search.arrays import Bytes, Flags, Floats, Ints
from pumba_core.search.evaluator import Evaluator, best_in_each, value_scale
from pumba_core.search.features import Moves
from pumba_core.search.rounds import Rounds
from pumba_core.search.standings import Standings

_LAMBDA = 0.75
_EXPLORATION = 0.08  # the share of choices made at random: the coach has to know bad moves too
# At some tables rounds go on and on. After so many moves, a share is left to the value net at each.
_LONG_ROUND, _CUT_OFF_CHANCE = 50, 0.03
_UNFINISHED_SHARE = 0.02  # of the rounds, which are not waited for


class Odds(NamedTuple):
    """Examples for a network that gives odds: the score, and the chances that were found."""

    features: Bytes
    rule_set: Ints
    points_to_target: Ints
    is_in: Flags
    chances: Floats


class Preferences(NamedTuple):
    features: Bytes
    position: Ints  # the same for moves that were open together
    worth: Floats


class _Step(NamedTuple):
    rounds: Ints
    odds: Odds  # of the move that was made, by seat
    order: Ints
    expected: Floats  # of the policy net's move
    has_explored: Flags
    goes_out: Flags


def self_play(
    evaluator: Evaluator, rounds: Rounds, rng: np.random.Generator
) -> tuple[Odds, Preferences, Odds]:
    """Return examples for the value net, the policy net and the score net."""
    size, start = (
        len(rounds),
        Standings(rounds.rule_arrays, rounds.rule_set, rounds.points_to_target, rounds.is_in),
    )
    results, playing = np.empty(rounds.points_to_target.shape), np.arange(size)
    steps: list[_Step] = []
    preferences: list[Preferences] = []
    while len(playing) > _UNFINISHED_SHARE * size:
        step, moves = _step(evaluator, rounds, playing, rng, preferences)
        steps.append(step)
        rounds.play(moves)
        cut_off = _CUT_OFF_CHANCE if len(steps) > _LONG_ROUND else 0
        stops = rounds.is_over | (rng.random(len(rounds)) < cut_off)
        if stops.any():
            results[playing[stops]] = evaluator.chances(rounds[stops])
        playing, rounds = playing[~stops], rounds[~stops]
    results[playing] = evaluator.chances(rounds)

    odds = []
    for step in reversed(steps):
        found = results[step.rounds]
        in_order = step.odds._replace(chances=np.take_along_axis(found, step.order, 1))
        odds.append([column[~step.goes_out] for column in in_order])
        # What follows an exploring move says nothing of the position before it.
        trust = _LAMBDA * ~step.has_explored[:, None]
        results[step.rounds] = step.expected + trust * (found - step.odds.chances)

    by_round = start.between_rounds.reshape(*start.points_to_target.shape, -1)
    return (
        Odds(*map(np.concatenate, zip(*odds, strict=True))),
        Preferences(*map(np.concatenate, zip(*preferences, strict=True))),
        Odds(by_round, start.rule_set, start.points_to_target, start.is_in, results),
    )


def _step(
    evaluator: Evaluator,
    rounds: Rounds,
    playing: Ints,
    rng: np.random.Generator,
    preferences: list[Preferences],
) -> tuple[_Step, Ints]:
    rows, moves = rounds.legal_moves()
    every = Moves(rounds, rows, moves)
    chances = evaluator.after(rounds, every)

    scores = every.goes_out.astype(float)
    is_choice = (np.bincount(rows)[rows] > 1) & (np.bincount(rows, scores)[rows] == 0)
    if is_choice.any():
        choices = Moves(rounds, rows[is_choice], moves[is_choice])
        scores[is_choice] = evaluator.policy_scores(choices)
        worth = chances[is_choice, rounds.turn[choices.rows]] / value_scale(choices.standings)
        position = rng.integers(2**62, size=len(rounds))[choices.rows]
        preferences.append(Preferences(choices.as_the_mover_sees, position, worth))

    best = best_in_each(rows, scores)
    explores = (rng.random(len(rounds)) < _EXPLORATION) & is_choice[best]
    made = np.where(explores, best_in_each(rows, rng.random(len(rows))), best)
    score = every.standings
    columns = every.with_hands_open, score.rule_set, score.points_to_target, score.is_in, chances
    odds = Odds._make(column[made] for column in columns)
    step = _Step(
        playing, odds, every.order[made], chances[best], made != best, every.goes_out[made]
    )
    return step, moves[made]
