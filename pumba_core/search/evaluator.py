"""The one measure of value: the chance of winning the match, between equal and strong players."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS
from pumba_core.search import WEIGHTS
from pumba_core.search.arrays import Bytes, Floats, Ints
from pumba_core.search.features import Moves
from pumba_core.search.network import Network
from pumba_core.search.rounds import Rounds
from pumba_core.search.standings import Standings

# Two players get networks of their own: every match comes down to two.
WIDTHS = (MIN_PLAYERS, MAX_PLAYERS)

# Before anything is learned, a lead counts for this much. The networks add the rest.
_LEAD_ODDS = 0.45
# The same cards matter less in a longer match, so a network's answer is scaled by this root.
_USUAL_ROOT = 8
# Chances are rounded to these parts, which hides a machine's last digit and makes sums exact.
_PARTS = 2**24

Net = Callable[[Bytes], Floats]


class Evaluator(NamedTuple):
    judge: Net  # sees every hand, and gives each seat's odds after a move
    instinct: Net  # sees what the mover does, and guesses which move the judge would prefer
    between: Net  # sees the score between two rounds, and gives a seat's odds

    def before_deal(self, standings: Standings) -> Floats:
        odds = self.between(standings.between_rounds)
        return chances_from(standings, odds.reshape(standings.room.shape))

    def at_end(self, rounds: Rounds) -> Floats:
        return self.before_deal(Standings(rounds.tables, rounds.table, *rounds.scored()))

    def after(self, rounds: Rounds, moves: Moves) -> Floats:
        """Each seat's chance once the move is made."""
        chances = np.empty(moves.order.shape)
        in_order = chances_from(moves.standings, self.judge(moves.with_hands_open))
        np.put_along_axis(chances, moves.order, in_order, 1)
        if moves.goes_out.any():
            ending = rounds[moves.rows[moves.goes_out]]
            ending.play(moves.moves[moves.goes_out])
            chances[moves.goes_out] = self.at_end(ending)
        return chances

    def hunches(self, moves: Moves) -> Floats:
        """Score moves by instinct, as chances. Only differences within a position mean anything."""
        return rounded(self.instinct(moves.as_the_mover_sees)[:, 0] * stakes(moves.standings))

    def choose(self, rounds: Rounds) -> Ints:
        """The move of instinct in each round."""
        rows, moves = rounds.legal_moves()
        scores = np.zeros(len(rows))
        is_choice = np.bincount(rows)[rows] > 1
        if is_choice.any():
            choices = Moves(rounds, rows[is_choice], moves[is_choice])
            scores[is_choice] = self.hunches(choices) + choices.goes_out
        return moves[best_in_each(rows, scores)]

    def chances(self, rounds: Rounds, depth: int = 0) -> Floats:
        """Each seat's chance in each round, judged after `depth` more moves of instinct."""
        chances, rows = np.empty(rounds.room.shape), np.arange(len(rounds))
        for moves_left in range(depth, -1, -1):
            if rounds.is_over.any():
                chances[rows[rounds.is_over]] = self.at_end(rounds[rounds.is_over])
            rows, rounds = rows[~rounds.is_over], rounds[~rounds.is_over]
            if not len(rounds):
                break
            moves = self.choose(rounds)
            if moves_left:
                rounds.play(moves)
            else:
                chances[rows] = self.after(rounds, Moves(rounds, np.arange(len(rounds)), moves))
        return chances


def stakes(standings: Standings) -> Floats:
    """Roughly what a good card is worth to the mover: little in a match that is all but decided."""
    chance = chances_from(standings, np.zeros(standings.room.shape))[:, 0]
    return np.asarray((chance * (1 - chance) + 0.05) * 2 / standings.mean_root[:, 0])


def best_in_each(rows: Ints, scores: Floats) -> Ints:
    """Return the index of each different row's highest score, or of the first among equals."""
    ranked = np.lexsort((-scores, rows))
    return ranked[np.flatnonzero(np.diff(rows, prepend=-1))]


def width_for(seats: int) -> int:
    return next(width for width in WIDTHS if seats <= width)


@cache
def evaluator_for(seats: int, weights: Path = WEIGHTS) -> Evaluator:
    """Load the networks for a table's size. Each layer is an array, named as `2/judge/0` is."""
    with np.load(weights) as stored:
        return Evaluator(
            *(
                Network([stored[name] for name in sorted(stored) if name.startswith(prefix)])
                for prefix in (f"{width_for(seats)}/{net}/" for net in Evaluator._fields)
            )
        )


def chances_from(standings: Standings, learned: Floats) -> Floats:
    odds = _LEAD_ODDS * standings.lead + learned * _USUAL_ROOT / standings.mean_root
    odds[~standings.is_in] = -np.inf
    strengths = np.exp(odds - odds.max(1, keepdims=True))
    return rounded(strengths / strengths.sum(1, keepdims=True))


def rounded(chances: Floats) -> Floats:
    return np.rint(chances * _PARTS) / _PARTS
