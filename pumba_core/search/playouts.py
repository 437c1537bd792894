"""Plays rounds to their end by the policy net, and records what happens to one seat."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pumba_core.cards import Cards
from pumba_core.search.arrays import Flags, Floats, Ints, cards_in
from pumba_core.search.budget import MOVES_A_TURN
from pumba_core.search.evaluator import Evaluator, best_in_each
from pumba_core.search.masks import NO_PLAY
from pumba_core.search.rounds import Rounds

_LONGEST = 80  # moves. A round that is still going is left to the value net.
_USUAL_LENGTH = 30
_UNFINISHED_SHARE = 0.02


@dataclass
class Playouts:
    """What came of each round, for the seat that made its first move."""

    chance: Floats  # of winning the match
    moves: Ints
    winner: Ints  # or -1
    rival_turns: Ints  # how often the rivals have had the turn between them
    is_rival_stuck: Flags  # the first one to move could not follow
    is_stuck: Flags  # on the seat's own next turn
    has_come_back: Flags  # the seat has had another turn, after a rival's
    drawn: Ints  # by seat
    points: Ints  # by seat
    is_in: Flags  # by seat


def play_out(evaluator: Evaluator, start: Rounds, moves: Ints) -> Playouts:
    """Make a move in each round, and play on. The same seat is to move in all of them."""
    size, me = len(start), start.turn[0]
    found = Playouts(
        chance=np.zeros(size),
        moves=np.zeros(size, np.int64),
        winner=np.full(size, -1),
        rival_turns=np.zeros(size, np.int64),
        is_rival_stuck=np.zeros(size, bool),
        is_stuck=np.zeros(size, bool),
        has_come_back=np.zeros(size, bool),
        drawn=np.zeros_like(start.points_to_target),
        points=np.zeros_like(start.points_to_target),
        is_in=np.ones(start.sizes.shape, bool),
    )
    rows, rounds, was_mine = np.arange(size), start[np.arange(size)], np.ones(size, bool)
    allowance = MOVES_A_TURN * _USUAL_LENGTH * size
    for left in reversed(range(_LONGEST)):
        is_mine, cannot_follow = rounds.turn == me, rounds.cannot_follow
        begins, returns = was_mine & ~is_mine, is_mine & ~was_mine & ~found.has_come_back[rows]
        found.is_rival_stuck[rows] |= begins & (found.rival_turns[rows] == 0) & cannot_follow
        found.is_stuck[rows] |= returns & cannot_follow
        found.has_come_back[rows] |= returns
        found.rival_turns[rows] += begins

        kept = rounds.sizes.copy()
        kept[np.arange(len(rows)), rounds.turn] -= moves != NO_PLAY
        rounds.play(moves)
        found.moves[rows] += 1
        found.drawn[rows] += rounds.sizes - kept
        is_last = not left or allowance < 0 or (~rounds.is_over).sum() < _UNFINISHED_SHARE * size
        stops = rounds.is_over | is_last
        if stops.any():
            _note_end(found, rows[stops], rounds[stops], evaluator, me)
        rows, rounds, was_mine = rows[~stops], rounds[~stops], is_mine[~stops]
        if not len(rows):
            break
        listed, moves = rounds.legal_moves()
        moves = moves[best_in_each(listed, evaluator.scores(rounds, listed, moves))]
        allowance -= len(listed)
    return found


def _note_end(found: Playouts, rows: Ints, rounds: Rounds, evaluator: Evaluator, me: int) -> None:
    found.chance[rows] = evaluator.chances(rounds)[:, me]
    found.points[rows] = rounds.rule_arrays.points_in(rounds.rule_set, rounds.hands)
    is_empty = rounds.sizes == 0
    found.winner[rows] = np.where(is_empty.any(1), is_empty.argmax(1), -1)
    found.is_in[rows] = rounds.scored()[1] | ~rounds.is_over[:, None]


def line_from(evaluator: Evaluator, round: Rounds, move: int) -> Iterator[tuple[int, Cards]]:
    """Yield the moves of one round's playout, each with the cards that it drew."""
    round = round[np.zeros(1, np.int64)]
    for _ in range(_LONGEST):
        before = round.hands.copy()
        round.play(np.array([move]))
        yield move, cards_in(np.maximum(0, round.hands - before).sum((0, 1), np.int8))
        if round.is_over[0]:
            return
        move = int(evaluator.choose(round)[0])
