"""What each move is worth to the seat that is to make it."""

from collections.abc import Sequence
from math import fsum, sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from pumba_core.commands import Play, TurnCommand
from pumba_core.search.arrays import Floats, dice_from
from pumba_core.search.budget import GLANCE, Budget
from pumba_core.search.evaluator import WEIGHTS, evaluator_for, rounded
from pumba_core.search.features import Moves
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import move_of
from pumba_core.search.rounds import Rounds
from pumba_core.search.worlds import worlds
from pumba_core.view import SeatView

# The three opinions of a move err in different ways, so their blend is better than any.
_INSTINCT, _LOOK_AHEAD = 0.25, 0.5  # shares; the judge's first look has the rest
# A move is not looked into if a glance puts it this far behind, and two standard errors more.
_HOPELESS = 0.005


class Gap(NamedTuple):
    """How much better one thing did than another, over the same deals."""

    mean: float
    error: float

    @classmethod
    def between(cls, better: Floats, worse: Floats) -> "Gap":
        gaps = better - worse
        mean = float(gaps.mean())
        return cls(mean, sqrt(fsum((gaps - mean) ** 2) / (len(gaps) - 1) / len(gaps)))


class Search:
    """Tries moves in deals that fit one view. Whatever is compared gets the very same deals."""

    def __init__(self, view: SeatView, rng: Random, weights: Path = WEIGHTS) -> None:
        self.view, self.knowledge, self._rng = view, Knowledge(view), rng
        self._evaluator = evaluator_for(len(view.seats_in), weights)
        self._me = view.seats_in.index(view.seat)

    def ranking(self, budget: Budget) -> list[TurnCommand]:
        """The legal moves, best first."""
        return self.settle(self.glance(), budget)

    def glance(self) -> dict[TurnCommand, Gap]:
        """The legal moves, best first, each with how far it is behind the best."""
        return self._ranked(self.view.legal_moves(), GLANCE)

    def settle(self, glance: dict[TurnCommand, Gap], budget: Budget) -> list[TurnCommand]:
        """Rank again the moves that a glance has left in doubt."""
        in_doubt = [move for move, gap in glance.items() if gap.mean - 2 * gap.error < _HOPELESS]
        if len(in_doubt) > 1:
            in_doubt = list(self._ranked(in_doubt, budget))
        return in_doubt + [move for move in glance if move not in in_doubt]

    def gap(self, better: TurnCommand, worse: TurnCommand, budget: Budget) -> Gap:
        """On fresh deals: those that chose a winner flatter it."""
        return Gap.between(*self.values([better, worse], budget).values())

    def values(self, moves: Sequence[TurnCommand], budget: Budget) -> dict[TurnCommand, Floats]:
        """The seat's chance of winning the match after each move, deal by deal."""
        evaluator, deals = self._evaluator, self._deals(budget)
        numbers = np.array([move_of(move) for move in moves])
        rows, tried = np.tile(np.arange(len(deals)), len(moves)), numbers.repeat(len(deals))
        values = evaluator.after(deals, Moves(deals, rows, tried))[:, self._me]
        if budget.depth:
            played_on = deals[rows]
            played_on.play(tried)
            later = evaluator.chances(played_on, budget.depth - 1)[:, self._me]
            values += (later - values) * _LOOK_AHEAD / (1 - _INSTINCT)
        by_move = values.reshape(len(moves), -1)
        if len(self.view.hand) > 1:  # the instinct has no need to know what going out is worth
            hunches = evaluator.hunches(Moves(deals, np.zeros_like(numbers), numbers))
            guessed = (hunches - hunches.mean())[:, None] + by_move.mean(0)
            by_move += _INSTINCT * (guessed - by_move)
        return dict(zip(moves, rounded(by_move), strict=True))

    def worth_of_catch(self, budget: Budget) -> Gap:
        """What this seat gains if the missed call is caught: a loss, if the call was its own."""
        view, free = self.view, self._deals(budget)
        assert view.catchable is not None
        caught, each = free[np.arange(len(free))], np.ones_like(free.turn)
        caught.draw(each * view.seats_in.index(view.catchable), each * view.rules.missed_call_cards)
        chances = self._evaluator.chances(Rounds.joined([caught, free]), budget.depth)
        return Gap.between(*chances[:, self._me].reshape(2, -1))

    def _ranked(self, moves: Sequence[TurnCommand], budget: Budget) -> dict[TurnCommand, Gap]:
        values, is_last = self.values(moves, budget), len(self.view.hand) == 1
        # Nothing is put above going out.
        best_first = sorted(
            moves, key=lambda m: (is_last and type(m) is not Play, -values[m].sum())
        )
        return {move: Gap.between(values[best_first[0]], values[move]) for move in best_first}

    def _deals(self, budget: Budget) -> Rounds:
        hands = [self.knowledge.sample(self._rng) for _ in range(budget.deals)]
        return worlds(self.view, self.knowledge.clues, hands, dice_from(self._rng, budget.deals))
