"""A bot that has learned the game, and looks ahead."""

from random import Random

from pumba_core.commands import TurnCommand
from pumba_core.search.budget import CHOICE, Budget
from pumba_core.view import SeatView


class ExpertBot:
    """Makes the move that wins the match most often, in deals that fit all that it has seen."""

    def __init__(self, budget: Budget = CHOICE) -> None:
        self._budget = budget

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        # Only a process that thinks should wait for numpy.
        from pumba_core.search.valuation import Search

        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else next(iter(Search(view, rng).ranking(self._budget)))

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return True
