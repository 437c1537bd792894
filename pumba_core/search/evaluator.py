"""The networks that give each seat's chance of winning the match, between strong players."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pumba_core.rules import MAX_PLAYERS_ONE_DECK, MIN_PLAYERS
from pumba_core.search import WEIGHTS
from pumba_core.search.arrays import Bytes, Floats, Ints
from pumba_core.search.features import Moves
from pumba_core.search.network import Network
from pumba_core.search.rounds import Rounds
from pumba_core.search.standings import Standings

# Two players get networks of their own: every match comes down to two.
WIDTHS = (MIN_PLAYERS, MAX_PLAYERS_ONE_DECK)

# Before anything is learned, a lead counts for this much. The networks add the rest.
_LEAD_ODDS = 0.45
# The same cards matter less in a longer match, so a network's answer is scaled by this root.
_USUAL_ROOT = 8
# Chances are rounded to these parts, which hides a machine's last digit and makes sums exact.
_PARTS = 2**24

Net = Callable[[Bytes], Floats]


class Evaluator(NamedTuple):
    """The three networks for one size of table."""

    value_net: Net  # sees every hand, and gives each seat's odds after a move
    policy_net: Net  # sees what the mover does, and guesses which move the value net would prefer
    score_net: Net  # sees the score between two rounds, and gives a seat's odds

    def before_deal(self, standings: Standings) -> Floats:
        """Return each seat's chance between rounds, from the score alone."""
        odds = self.score_net(standings.between_rounds)
        return chances_from(standings, odds.reshape(standings.points_to_target.shape))

    def at_end(self, rounds: Rounds) -> Floats:
        """Return each seat's chance once these finished rounds have been scored."""
        return self.before_deal(Standings(rounds.rule_arrays, rounds.rule_set, *rounds.scored()))

    def after(self, rounds: Rounds, moves: Moves) -> Floats:
        """Return each seat's chance once the move is made."""
        chances = np.empty(moves.order.shape)
        in_order = chances_from(moves.standings, self.value_net(moves.with_hands_open))
        np.put_along_axis(chances, moves.order, in_order, 1)
        if moves.goes_out.any():
            ending = rounds[moves.rows[moves.goes_out]]
            ending.play(moves.moves[moves.goes_out])
            chances[moves.goes_out] = self.at_end(ending)
        return chances

    def policy_scores(self, moves: Moves) -> Floats:
        """Return the policy net's score for each move. Only gaps within a position count."""
        return rounded(
            self.policy_net(moves.as_the_mover_sees)[:, 0] * value_scale(moves.standings)
        )

    def choose(self, rounds: Rounds) -> Ints:
        """Return the policy net's move in each round."""
        rows, moves = rounds.legal_moves()
        scores = np.zeros(len(rows))
        is_choice = np.bincount(rows)[rows] > 1
        if is_choice.any():
            choices = Moves(rounds, rows[is_choice], moves[is_choice])
            scores[is_choice] = self.policy_scores(choices) + choices.goes_out
        return moves[best_in_each(rows, scores)]

    def chances(self, rounds: Rounds, depth: int = 0) -> Floats:
        """Return each seat's chance in each round, after `depth` more moves by the policy net."""
        chances, rows = np.empty(rounds.points_to_target.shape), np.arange(len(rounds))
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


def value_scale(standings: Standings) -> Floats:
    """Return roughly what a good card is worth to the mover: little, in a match all but decided."""
    chance = chances_from(standings, np.zeros(standings.points_to_target.shape))[:, 0]
    return np.asarray((chance * (1 - chance) + 0.05) * 2 / standings.mean_root[:, 0])


def best_in_each(rows: Ints, scores: Floats) -> Ints:
    """Return the index of each different row's highest score, or of the first among equals."""
    ranked = np.lexsort((-scores, rows))
    return ranked[np.flatnonzero(np.diff(rows, prepend=-1))]


def width_for(seats: int) -> int:
    """Return the number of seats in the networks that serve a table of this size."""
    return next(width for width in WIDTHS if seats <= width)


@cache
def evaluator_for(seats: int, weights: Path = WEIGHTS) -> Evaluator:
    """Load the networks for a table's size. Each layer is an array, named like `2/value_net/0`."""
    with np.load(weights) as stored:
        return Evaluator(
            *(
                Network([stored[name] for name in sorted(stored) if name.startswith(prefix)])
                for prefix in (f"{width_for(seats)}/{net}/" for net in Evaluator._fields)
            )
        )


def chances_from(standings: Standings, learned: Floats) -> Floats:
    """Return each seat's chance, from its lead in the score and a network's output."""
    odds = _LEAD_ODDS * standings.lead + learned * _USUAL_ROOT / standings.mean_root
    odds[~standings.is_in] = -np.inf
    strengths = np.exp(odds - odds.max(1, keepdims=True))
    return rounded(strengths / strengths.sum(1, keepdims=True))


def rounded(chances: Floats) -> Floats:
    return np.rint(chances * _PARTS) / _PARTS
