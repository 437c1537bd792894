"""A bot that searches."""

from random import Random

from pumba_core.commands import TurnCommand
from pumba_core.view import SeatView


class ExpertBot:
    """Makes the move that wins the match most often, in deals that fit all that it has seen."""

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        # The search builds its tables on import, which the menu should not wait for.
        from pumba_core.search.valuation import Search

        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else Search(view, rng).ranking()[0]

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return True
