"""What each move is worth to the seat that is to make it."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum, sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from pumba_core.commands import Play, TurnCommand
from pumba_core.phase import TURN
from pumba_core.search import WEIGHTS
from pumba_core.search.arrays import Floats, dice_from
from pumba_core.search.budget import GLANCE, MOVES_AT_A_GLANCE, MOVES_IN_DOUBT, Budget
from pumba_core.search.evaluator import load_evaluator
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import NO_PLAY, move_of
from pumba_core.search.rounds import Rounds
from pumba_core.search.standings import rounded
from pumba_core.search.tells import Tells
from pumba_core.search.worlds import worlds
from pumba_core.view import SeatView

# The value net errs in one way at first sight and in another further on, so a blend beats either.
_LOOK_AHEAD = 0.8
# A move is not looked into if a glance puts it this far behind, and two standard errors more.
_HOPELESS = 0.02
_MOST_RACING = 8
_FIRST_BATCH, _BATCH = 256, 640  # playouts. Most races end with the first.
_WITH_MORE_SEATS = 0.65  # of the deals, since with over two each costs more and varies less
_FEWEST = 8  # deals
_CANDIDATES = 2  # for each deal that tells pick
_SURE = 1.7  # standard errors
_NEGLIGIBLE = 0.002  # a gain in chance that is not worth another batch
# Training cuts long rounds short, so the value net takes waiting to be free, and would hoard cards
# where `must_follow` is off. A move that could have played pays this much for each card held.
_COST_OF_WAITING, _MOST_CARDS_CHARGED = 0.003, 15


class Gap(NamedTuple):
    """How much better one thing did than another, over the same deals."""

    mean: float
    error: float

    @classmethod
    def between(cls, better: Floats, worse: Floats) -> "Gap":
        gaps = better - worse
        mean = float(gaps.mean())
        return cls(mean, sqrt(fsum((gaps - mean) ** 2) / (len(gaps) - 1) / len(gaps)))


class MoveValue(NamedTuple):
    chance: float
    behind: float  # the best move
    error: float  # of that


Ranking = dict[TurnCommand, MoveValue]  # best first


class Search:
    """Tries moves in deals that fit one view. Whatever is compared gets the very same deals."""

    def __init__(self, view: SeatView, rng: Random, weights: Path = WEIGHTS) -> None:
        self.view, self.knowledge, self._rng = view, Knowledge(view), rng
        self.evaluator = load_evaluator(weights)
        self._me = view.seats_in.index(view.seat)

    def ranking(self, budget: Budget) -> Ranking:
        return self.settle(self.glance(), budget)

    def glance(self) -> Ranking:
        """Rank the legal moves quickly, on a few deals and with no look ahead."""
        moves = self.view.legal_moves()
        deals = GLANCE.deals * MOVES_AT_A_GLANCE // max(MOVES_AT_A_GLANCE, len(moves))
        return self._ranked(self.values(moves, GLANCE._replace(deals=max(_FEWEST, deals))))

    def settle(self, glance: Ranking, budget: Budget) -> Ranking:
        """Rank again, on more deals, the moves that a glance left in doubt. Clear losers stop."""
        racing = [move for move, own in glance.items() if own.behind - 2 * own.error < _HOPELESS]
        del racing[_MOST_RACING:]
        values: dict[TurnCommand, Floats] = dict.fromkeys(racing, np.empty(0))
        left = budget.deals if len(self.view.rivals) == 1 else int(_WITH_MORE_SEATS * budget.deals)
        ranking, playouts = glance, MOVES_IN_DOUBT * left
        while len(racing) > 1 and (deals := min(left, playouts // len(racing))) >= _FEWEST:
            size = _FIRST_BATCH if ranking is glance else _BATCH
            batch = budget._replace(deals=min(deals, size // len(racing)))
            playouts -= batch.deals * len(racing)
            values = {m: np.r_[values[m], more] for m, more in self.values(racing, batch).items()}
            latest, left = self._ranked(values), left - batch.deals
            ranking = latest | {move: own for move, own in ranking.items() if move not in latest}
            leader, *others = latest
            racing = [leader, *(move for move in others if _may_yet_matter(latest[move]))]
        return ranking

    def gap(self, better: TurnCommand, worse: TurnCommand, budget: Budget) -> Gap:
        """Compare two moves on fresh deals, since those that chose a winner flatter it."""
        return Gap.between(*self.values([better, worse], budget).values())

    def values(self, moves: Sequence[TurnCommand], budget: Budget) -> dict[TurnCommand, Floats]:
        """Return the seat's chance of winning the match after each move, deal by deal."""
        evaluator, deals = self.evaluator, self.deals(budget)
        numbers = np.array([move_of(move) for move in moves])
        rows, tried = np.tile(np.arange(len(deals)), len(moves)), numbers.repeat(len(deals))
        rounds = deals[rows]
        debt = rounds.play_without_drawing(tried)
        values = evaluator.before_draws(rounds, debt)[:, self._me]
        if budget.depth:
            rounds.pay(debt)
            later = evaluator.chances(rounds, budget.depth - 1)[:, self._me]
            values += _LOOK_AHEAD * (later - values)
        values -= _cost_of_waiting(self.view) * (tried == NO_PLAY)
        return dict(zip(moves, rounded(values).reshape(len(moves), -1), strict=True))

    def shifts(self, move: TurnCommand, instead: TurnCommand) -> tuple[float, ...]:
        """Return what one move does to each seat's chance beside another, at a glance."""
        deals, view = self.deals(GLANCE), self.view
        rows = np.tile(np.arange(len(deals)), 2)
        tried = np.repeat([move_of(move), move_of(instead)], len(deals))
        own, other = np.split(self.evaluator.after(deals, rows, tried), 2)
        by_seat = dict(zip(view.seats_in, (own - other).mean(0).tolist(), strict=True))
        return tuple(by_seat.get(seat, 0.0) for seat in range(len(view.counts)))

    def worth_of_catch(self, budget: Budget) -> Gap:
        """Return what this seat gains if the missed call is caught: a loss, if it was its own."""
        view, free = self.view, self.deals(budget)
        assert view.catchable is not None
        caught, each = free[np.arange(len(free))], np.ones_like(free.turn)
        caught.draw(each * view.seats_in.index(view.catchable), each * view.rules.missed_call_cards)
        chances = self.evaluator.chances(Rounds.joined([caught, free]), budget.depth)
        return Gap.between(*chances[:, self._me].reshape(2, -1))

    def _ranked(self, values: dict[TurnCommand, Floats]) -> Ranking:
        is_last = len(self.view.hand) == 1
        # Nothing is put above going out.
        best_first = sorted(
            values, key=lambda m: (is_last and type(m) is not Play, -values[m].sum())
        )
        best = values[best_first[0]]
        return {
            move: MoveValue(float(values[move].mean()), *Gap.between(best, values[move]))
            for move in best_first
        }

    def deals(self, budget: Budget) -> Rounds:
        """Return fresh guesses at the hidden cards, as rounds."""
        if budget.depth and self._tells:
            hands = self._tells.pick(
                self._samples(_CANDIDATES * budget.deals), budget.deals, self._rng
            )
        else:
            hands = self._samples(budget.deals)
        return worlds(self.view, self.knowledge.clues, hands, dice_from(self._rng, budget.deals))

    def _samples(self, count: int) -> list[list[int]]:
        return [self.knowledge.sample(self._rng) for _ in range(count)]

    @cached_property
    def _tells(self) -> Tells:
        return Tells(self.view, self.evaluator)


def _cost_of_waiting(view: SeatView) -> float:
    if view.rules.must_follow or view.phase is not TURN or not view.options.playable:
        return 0
    return _COST_OF_WAITING * min(len(view.hand), _MOST_CARDS_CHARGED)


def _may_yet_matter(move: MoveValue) -> bool:
    return _SURE * move.error - move.behind > _NEGLIGIBLE
