"""Plays rounds by instinct, and turns them into examples for the three networks.

The judge learns what the round led to, by TD(λ). The instinct learns how the judge ranks all of
a position's moves, which is far less noisy than how the round went after one of them.
"""

from typing import NamedTuple

import numpy as np

from pumba_core.search.arrays import Bytes, Flags, Floats, Ints
from pumba_core.search.evaluator import Evaluator, best_in_each, stakes
from pumba_core.search.features import Moves
from pumba_core.search.rounds import Rounds
from pumba_core.search.standings import Standings

_LAMBDA = 0.75
_STRAYING = 0.08  # the share of choices made at random: the coach has to know bad moves too
# At some tables rounds go on and on. After so many moves, a share is left to the judge at each.
_LONG_ROUND, _GIVING_UP = 50, 0.03
_STRAGGLERS = 0.02  # of the rounds, which are not waited for


class Odds(NamedTuple):
    """Examples for a network that gives odds: the score, and the chances that were found."""

    features: Bytes
    table: Ints
    room: Ints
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
    expected: Floats  # of the instinct's move
    has_strayed: Flags
    goes_out: Flags


def practise(
    evaluator: Evaluator, rounds: Rounds, rng: np.random.Generator
) -> tuple[Odds, Preferences, Odds]:
    """Examples for the judge, the instinct, and the network for between rounds."""
    size, start = len(rounds), Standings(rounds.tables, rounds.table, rounds.room, rounds.is_in)
    results, playing = np.empty(rounds.room.shape), np.arange(size)
    steps: list[_Step] = []
    preferences: list[Preferences] = []
    while len(playing) > _STRAGGLERS * size:
        step, moves = _step(evaluator, rounds, playing, rng, preferences)
        steps.append(step)
        rounds.play(moves)
        stops = rounds.is_over | (rng.random(len(rounds)) < _GIVING_UP * (len(steps) > _LONG_ROUND))
        if stops.any():
            results[playing[stops]] = evaluator.chances(rounds[stops])
        playing, rounds = playing[~stops], rounds[~stops]
    results[playing] = evaluator.chances(rounds)

    odds = []
    for step in reversed(steps):
        found = results[step.rounds]
        in_order = step.odds._replace(chances=np.take_along_axis(found, step.order, 1))
        odds.append([column[~step.goes_out] for column in in_order])
        # What follows a stray move says nothing of the position before it.
        trust = _LAMBDA * ~step.has_strayed[:, None]
        results[step.rounds] = step.expected + trust * (found - step.odds.chances)

    by_round = start.between_rounds.reshape(*start.room.shape, -1)
    return (
        Odds(*map(np.concatenate, zip(*odds, strict=True))),
        Preferences(*map(np.concatenate, zip(*preferences, strict=True))),
        Odds(by_round, start.table, start.room, start.is_in, results),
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
        scores[is_choice] = evaluator.hunches(choices)
        worth = chances[is_choice, rounds.turn[choices.rows]] / stakes(choices.standings)
        position = rng.integers(2**62, size=len(rounds))[choices.rows]
        preferences.append(Preferences(choices.as_the_mover_sees, position, worth))

    best = best_in_each(rows, scores)
    strays = (rng.random(len(rounds)) < _STRAYING) & is_choice[best]
    made = np.where(strays, best_in_each(rows, rng.random(len(rows))), best)
    score = every.standings
    columns = every.with_hands_open, score.table, score.room, score.is_in, chances
    odds = Odds._make(column[made] for column in columns)
    step = _Step(
        playing, odds, every.order[made], chances[best], made != best, every.goes_out[made]
    )
    return step, moves[made]
