"""Gives each seat's chance of winning the match, between strong players."""

from functools import cache
from pathlib import Path

import numpy as np

from pumba_core.search import WEIGHTS
from pumba_core.search.arrays import Floats, Ints
from pumba_core.search.budget import MOVES_A_TURN
from pumba_core.search.features import policy_inputs, value_inputs
from pumba_core.search.masks import NO_PLAY
from pumba_core.search.network import ExactLayers, Weights
from pumba_core.search.networks import policy_net, score_net, value_net
from pumba_core.search.rounds import Debt, Rounds
from pumba_core.search.standings import Standings

_GOES_OUT = 100  # added to a move's score, so that nothing is put above it


class Evaluator:
    """Runs the three networks, for any deck and any number of seats."""

    def __init__(self, weights: Weights) -> None:
        self._layers = ExactLayers(weights)

    def before_deal(self, standings: Standings) -> Floats:
        """Return each seat's chance between rounds, from the score alone."""
        return standings.chances(score_net(self._layers, standings))

    def at_end(self, rounds: Rounds) -> Floats:
        """Return each seat's chance once these finished rounds have been scored."""
        points_to_target, is_in = rounds.scored()
        rules = rounds.rule_arrays, rounds.rule_set
        return self.before_deal(Standings(*rules, points_to_target, rounds.rounds_left - 1, is_in))

    def after(self, rounds: Rounds, rows: Ints, moves: Ints) -> Floats:
        """Return each seat's chance once each move is made in its row."""
        made = rounds[rows]
        return self.before_draws(made, made.play_without_drawing(moves))

    def before_draws(self, rounds: Rounds, debt: Debt) -> Floats:
        """Return each seat's chance in rounds where a move has been made, but for its draws."""
        inputs, chances = value_inputs(rounds, debt), np.empty(rounds.sizes.shape)
        in_order = inputs.standings.chances(value_net(self._layers, inputs))
        np.put_along_axis(chances, rounds.order, in_order, 1)
        if rounds.is_over.any():
            ending = rounds[rounds.is_over]
            ending.draw(debt.seat[rounds.is_over], debt.cards[rounds.is_over])
            chances[rounds.is_over] = self.at_end(ending)
        return chances

    def scores(self, rounds: Rounds, rows: Ints, moves: Ints) -> Floats:
        """Return the policy net's score for each legal move. Only gaps within a round count."""
        scores = _GOES_OUT * ((rounds.hand_size[rows] == 1) & (moves != NO_PLAY)).astype(float)
        has_choice = (np.bincount(rows) > 1) & (np.bincount(rows, scores) == 0)
        if has_choice.any():
            is_choice = has_choice[rows]
            renumbered = (has_choice.cumsum() - 1)[rows[is_choice]]
            inputs = policy_inputs(rounds[has_choice], renumbered, moves[is_choice])
            scores[is_choice] = policy_net(self._layers, inputs)
        return np.asarray(scores)

    def choose(self, rounds: Rounds) -> Ints:
        """Return the policy net's move in each round."""
        rows, moves = rounds.legal_moves()
        return np.asarray(moves[best_in_each(rows, self.scores(rounds, rows, moves))])

    def chances(self, rounds: Rounds, depth: int = 0) -> Floats:
        """Return each seat's chance in each round, after `depth` more moves by the policy net.

        It stops sooner where turns offer very many moves, as each of them has to be scored.
        """
        chances, playing = np.empty(rounds.sizes.shape), np.arange(len(rounds))
        rounds, ended, allowance = rounds[playing], [], MOVES_A_TURN * depth * len(rounds)
        for moves_left in range(depth, -1, -1):
            if rounds.is_over.any():
                ended.append((playing[rounds.is_over], rounds[rounds.is_over]))
                playing, rounds = playing[~rounds.is_over], rounds[~rounds.is_over]
            if not len(rounds):
                break
            rows, moves = rounds.legal_moves()
            moves = moves[best_in_each(rows, self.scores(rounds, rows, moves))]
            allowance -= len(rows)
            if not moves_left or allowance < len(rows):
                chances[playing] = self.before_draws(rounds, rounds.play_without_drawing(moves))
                break
            rounds.play(moves)
        if ended:
            ended_rows, ended_rounds = zip(*ended, strict=True)
            chances[np.concatenate(ended_rows)] = self.at_end(Rounds.joined(ended_rounds))
        return chances


def best_in_each(rows: Ints, scores: Floats) -> Ints:
    """Return the index of each different row's highest score, or of the first among equals."""
    ranked = np.lexsort((-scores, rows))
    return ranked[np.flatnonzero(np.diff(rows, prepend=-1))]


@cache
def load_evaluator(weights: Path = WEIGHTS) -> Evaluator:
    """Return the evaluator whose weights are in a file."""
    with np.load(weights) as stored:
        return Evaluator(dict(stored))
