"""Bots that exist only to be measured."""

from pathlib import Path
from random import Random

from pumba_core.bots.expert import ExpertBot
from pumba_core.commands import TurnCommand
from pumba_core.search.budget import CHOICE
from pumba_core.search.valuation import Search
from pumba_core.view import SeatView
from scripts.released import as_released, released

SECOND_WEIGHTS = Path(__file__).with_name("second.npz")


class SecondOpinion(ExpertBot):
    """`expert`, with an evaluator that was trained from another seed."""

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        return next(iter(Search(view, rng, SECOND_WEIGHTS).ranking(CHOICE)))


class ReleasedExpert:
    """Version 1.0's `expert`, which was the strongest at classic tables."""

    COMMIT = "1a1333f"

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        expert = released(self.COMMIT, "bots.expert").ExpertBot()
        chosen = expert.choose(as_released(self.COMMIT, view), rng)
        return next(move for move in view.legal_moves() if repr(move) == repr(chosen))

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return True
