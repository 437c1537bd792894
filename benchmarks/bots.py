"""Bots that exist only to be measured."""

from pathlib import Path
from random import Random

from pumba_core.bots.expert import ExpertBot
from pumba_core.bots.regular import RegularBot
from pumba_core.commands import TurnCommand
from pumba_core.search.budget import CHOICE
from pumba_core.search.valuation import Search
from pumba_core.view import SeatView

SECOND_WEIGHTS = Path(__file__).with_name("second.npz")


class AlertRegular(RegularBot):
    """`regular`, with its forgetting off."""

    forgets_call = misses_catch = 0.0


class SecondOpinion(ExpertBot):
    """`expert`, with an evaluator that was trained from another seed."""

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        return next(iter(Search(view, rng, SECOND_WEIGHTS).ranking(CHOICE)))
