"""Two moves played to the end of the round on the same deals, from what one seat knows."""

from collections.abc import Iterator
from statistics import linear_regression
from typing import NamedTuple

import numpy as np

from pumba_core.analysis.advice import search_for
from pumba_core.analysis.reasons import Cause, Reason
from pumba_core.cards import Cards
from pumba_core.commands import TurnCommand
from pumba_core.search.arrays import Floats, Ints
from pumba_core.search.budget import Budget
from pumba_core.search.masks import move_of
from pumba_core.search.playouts import Playouts, line_from, play_out
from pumba_core.search.rounds import Rounds
from pumba_core.search.valuation import Gap
from pumba_core.view import SeatView

_BATCH = Budget(deals=192, depth=1)
_BATCHES = 3  # at most: another is played only while nothing stands out
_SURE = 2.5  # standard errors
_AT_ONCE, _NEAR, _FAR = 4.0, 2.0, 1.0


class _Measure(NamedTuple):
    is_good: bool  # to have more of
    least: float  # the smallest difference that is worth telling
    # What happens next teaches more than how the round ends, which follows from it.
    weight: float


_MEASURES = {
    Cause.RIVAL_GOES_OUT: _Measure(False, 0.06, _AT_ONCE),
    Cause.GOES_OUT: _Measure(True, 0.06, _AT_ONCE),
    Cause.RIVAL_IS_STUCK: _Measure(True, 0.1, _NEAR),
    Cause.FOLLOWS: _Measure(True, 0.1, _NEAR),
    Cause.WINS_ROUND: _Measure(True, 0.05, _FAR),
    Cause.IS_PUT_OUT: _Measure(False, 0.03, _FAR),
    Cause.RIVAL_IS_PUT_OUT: _Measure(True, 0.03, _FAR),
    Cause.DRAWS: _Measure(False, 0.4, _NEAR),
    Cause.RIVALS_DRAW: _Measure(True, 0.4, _NEAR),
    Cause.POINTS: _Measure(False, 1.0, _FAR),
    Cause.RIVALS_POINTS: _Measure(True, 1.0, _FAR),
}


class Comparison:
    """Two moves, played out on the same deals.

    Its arrays have a row for the better move, a row for the other, and a column a deal.
    """

    def __init__(self, view: SeatView, better: TurnCommand, worse: TurnCommand) -> None:
        self._view, self._search, self._moves = view, search_for(view), (better, worse)
        self._me = view.seats_in.index(view.seat)
        self._batches: list[tuple[Rounds, Playouts, Floats]] = []
        self.cause: Cause | None = None
        for _ in range(_BATCHES):
            self._play_batch()
            self._chances = self._both([found.chance for _, found, _ in self._batches])
            figures = [dict(self._figures_in(found)) for _, found, _ in self._batches]
            self._figures = {cause: self._both([f[cause] for f in figures]) for cause in Cause}
            # The value net's estimate has no chance in it, and so steadies what the playouts say.
            blend = (self._chances + self._both([sight for _, _, sight in self._batches])) / 2
            gain = Gap.between(*blend)
            if gain.mean > gain.error:
                self.cause = self._what_differs_most()
            if self.cause or gain.mean < -gain.error:
                break

    def reason(self) -> Reason | None:
        """Return what differs most, or None unless the first move did measurably better."""
        if not (cause := self.cause):
            return None
        figure, instead = self._figures[cause].mean(1).tolist()
        return Reason(cause, figure, instead, self._rival(cause))

    def typical_lines(self) -> tuple[Rounds, list[list[tuple[int, Cards]]]]:
        """Return one deal, and how it went after each move.

        Of the deals that show the cause, it is a short one with a middling difference in chance.
        """
        gaps, deals = self._chances[0] - self._chances[1], np.arange(self._chances.shape[1])
        if self.cause:
            shown = np.subtract(*self._figures[self.cause])
            deals = deals[shown > 0 if _MEASURES[self.cause].is_good else shown < 0]
        by_gap = deals[np.argsort(gaps[deals], kind="stable")]
        middling = by_gap[len(by_gap) // 3 :][: len(by_gap) // 3 + 1]
        lengths = self._both([found.moves for _, found, _ in self._batches]).sum(0)
        deal = Rounds.joined([deals for deals, _, _ in self._batches])[
            middling[[lengths[middling].argmin()]]
        ]
        evaluator = self._search.evaluator
        return deal, [list(line_from(evaluator, deal, move_of(move))) for move in self._moves]

    def _play_batch(self) -> None:
        evaluator, deals = self._search.evaluator, self._search.deals(_BATCH)
        rows = np.tile(np.arange(len(deals)), 2)
        moves = np.repeat([move_of(move) for move in self._moves], len(deals))
        static_value = evaluator.after(deals, rows, moves)[:, self._me]
        self._batches.append((deals, play_out(evaluator, deals[rows], moves), static_value))

    @staticmethod
    def _both(by_batch: list[Floats] | list[Ints]) -> Floats:
        return np.hstack([values.reshape(2, -1) for values in by_batch]).astype(float)

    def _figures_in(self, found: Playouts) -> Iterator[tuple[Cause, Ints]]:
        me, has_won = self._me, found.winner == self._me
        is_beaten = (found.winner >= 0) & ~has_won
        rivals_in = found.is_in.sum(1) - found.is_in[:, me]
        yield Cause.RIVAL_GOES_OUT, 1 * (is_beaten & ~found.has_come_back)
        yield Cause.GOES_OUT, 1 * (has_won & (found.rival_turns <= 1))
        yield Cause.RIVAL_IS_STUCK, 1 * found.is_rival_stuck
        yield (
            Cause.FOLLOWS,
            1 * (found.has_come_back & ~found.is_stuck | has_won & (found.rival_turns == 0)),
        )
        yield Cause.WINS_ROUND, 1 * has_won
        yield Cause.IS_PUT_OUT, 1 * ~found.is_in[:, me]
        yield Cause.RIVAL_IS_PUT_OUT, 1 * (rivals_in < len(self._view.rivals))
        yield Cause.DRAWS, found.drawn[:, me]
        yield Cause.RIVALS_DRAW, found.drawn.sum(1) - found.drawn[:, me]
        yield Cause.POINTS, found.points[:, me]
        yield Cause.RIVALS_POINTS, found.points.sum(1) - found.points[:, me]

    def _what_differs_most(self) -> Cause | None:
        """Return the clear difference that accounts for most of the gain, by regression."""
        gains, explained = self._chances[0] - self._chances[1], {}
        for cause, (is_good, least, weight) in _MEASURES.items():
            better, worse = self._figures[cause] * (1 if is_good else -1)
            gap = Gap.between(better, worse)
            if gap.mean >= max(least, _SURE * gap.error):
                # A difference that is the same in every deal has no slope.
                slope = (
                    linear_regression(list(better - worse), list(gains)).slope
                    if gap.error
                    else gains.mean()
                )
                explained[cause] = weight * slope * gap.mean
        most = max(explained, key=explained.__getitem__, default=None)
        return most if most and explained[most] > 0 else None

    def _rival(self, cause: Cause) -> int | None:
        view = self._view
        if len(view.rivals) == 1:
            return view.rivals[0]
        if cause is not Cause.RIVAL_GOES_OUT:
            return None
        winners = self._both([found.winner for _, found, _ in self._batches])
        first, *others = set(winners[self._figures[cause] > 0].tolist())
        return None if others else view.seats_in[int(first)]
