"""A bot that follows the ten principles, and nothing else."""

from collections.abc import Collection
from random import Random

from pumba_core.commands import TurnCommand
from pumba_core.principles import PRINCIPLES, Principle, count_for
from pumba_core.search.knowledge import Knowledge
from pumba_core.view import SeatView


class StudentBot:
    """Makes the move with the highest count. It has no look ahead and no network."""

    def __init__(self, principles: Collection[Principle] = PRINCIPLES) -> None:
        self._principles = principles

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        knowledge = Knowledge(view)

        def total(move: TurnCommand) -> float:
            count = count_for(move, knowledge)
            return round(sum(count.get(principle, 0) for principle in self._principles), 2)

        return max(moves, key=total)

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return True
