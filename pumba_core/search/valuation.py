"""What each move is worth to the seat that is to make it."""

from collections.abc import Sequence
from math import fsum, sqrt
from operator import sub
from random import Random
from typing import NamedTuple

from pumba_core.commands import TurnCommand
from pumba_core.search.chances import Outcomes
from pumba_core.search.knowledge import Knowledge, shuffler
from pumba_core.search.masks import move_of
from pumba_core.search.model import draw, play_out
from pumba_core.search.policy import tuned_policy
from pumba_core.view import SeatView

PLAYOUTS = 1000
HORIZON = 6  # turns. Further on, a playout adds more noise than knowledge.
_BATCH = 24
_SURE = 2.3  # standard errors behind the leader, at which a move is given up


class Gap(NamedTuple):
    """How much better one thing did than another, over the same deals."""

    mean: float
    error: float

    @classmethod
    def between(cls, better: Sequence[float], worse: Sequence[float]) -> "Gap":
        gaps = list(map(sub, better, worse))
        mean = fsum(gaps) / len(gaps)
        variance = fsum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1)
        return cls(mean, sqrt(variance / len(gaps)))


class Search:
    """Playouts from one view. Whatever is compared is tried on the very same deals."""

    def __init__(self, view: SeatView, rng: Random) -> None:
        self.view = view
        self.knowledge = Knowledge(view)
        self._position = self.knowledge.position()
        self._shuffle = shuffler(rng)
        self._policy = tuned_policy(view.rules, len(view.seats_in))
        self._outcomes = Outcomes([view.totals[seat] for seat in view.seats_in], view.rules)
        self._me = view.seats_in.index(view.seat)

    def ranking(self, playouts: int = PLAYOUTS) -> list[TurnCommand]:
        """The legal moves, best first. Those clearly behind stop taking up playouts."""
        racing = self.view.legal_moves()
        results: dict[TurnCommand, list[float]] = {move: [] for move in racing}
        beaten: list[TurnCommand] = []
        while len(racing) > 1 and playouts > 0:
            for move, values in zip(racing, self.values(racing, _BATCH), strict=True):
                results[move] += values
            playouts -= _BATCH * len(racing)
            racing.sort(key=lambda move: -fsum(results[move]))
            lead = results[racing[0]]
            gaps = {move: Gap.between(lead, results[move]) for move in racing[1:]}
            behind = [move for move, gap in gaps.items() if gap.mean >= _SURE * gap.error]
            racing, beaten = [move for move in racing if move not in behind], behind + beaten
        return racing + beaten

    def gap(self, better: TurnCommand, worse: TurnCommand, deals: int) -> Gap:
        """On fresh deals: those that chose a winner flatter it."""
        return Gap.between(*self.values([better, worse], deals))

    def values(self, moves: Sequence[TurnCommand], deals: int) -> list[list[float]]:
        position, policy, shuffle = self._position, self._policy, self._shuffle
        results: list[list[float]] = [[] for _ in moves]
        trials = list(zip(map(move_of, moves), results, strict=True))
        for _ in range(deals):
            dealt, stock = self.knowledge.sample(shuffle)
            for move, values in trials:
                hands = dealt[:]
                stop = play_out(position, hands, stock[:], policy, shuffle, move, HORIZON)
                values.append(self._outcomes.of(hands, stop)[self._me])
        return results

    def worth_of_catch(self, deals: int) -> Gap:
        """What this seat gains if the missed call is caught: a loss, if the call was its own."""
        view, shuffle = self.view, self._shuffle
        assert view.catchable is not None
        forgetful = view.seats_in.index(view.catchable)
        caught: list[float] = []
        free: list[float] = []
        for _ in range(deals):
            dealt, rest = self.knowledge.sample(shuffle)
            for penalty, values in ((view.rules.missed_call_cards, caught), (0, free)):
                hands, stock, pile = dealt[:], rest[:], self._position.pile[:]
                draw(hands, forgetful, penalty, stock, pile, shuffle)
                start = self._position._replace(pile=pile)
                stop = play_out(start, hands, stock, self._policy, shuffle, horizon=HORIZON)
                values.append(self._outcomes.of(hands, stop)[self._me])
        return Gap.between(caught, free)
