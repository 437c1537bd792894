"""Elo ratings with 95% intervals, fitted to a tally by maximum likelihood.

A bot of strength `s` wins a match with a chance in proportion to `exp(s)`. At two seats that is
Elo's model, and at more it is Luce's. The errors are measured from how whole sets of deals vary.
"""

from collections.abc import Sequence
from functools import partial
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pumba_core.tally import NOBODY, Z_95, Tally

Array = NDArray[np.float64]

ELO = 400 / log(10)  # points for one unit of strength
_PULL = 1e-7  # of each strength towards 0, so that an unbeaten bot's fit ends
# A bot's variance grows by that of this many of its sets, as Student's t would have it grow.
_DOUBT = 3.0
_FURTHEST = 300  # beyond which a strength's `exp` is not safe to add up


class Rating(NamedTuple):
    """A bot's Elo points and their 95% interval. An end that the results leave open is None."""

    points: float
    low: float | None
    high: float | None


class Lead(NamedTuple):
    """The places of the two best bots, and whether the gap between them is more than luck."""

    leader: int
    second: int
    is_clear: bool


def ratings(tally: Tally, bots: int, anchor: int = 0) -> list[Rating]:
    """Return the rating of each place, in points from the bot at `anchor`.

    Where one side has won everything, the likelihood has no peak. Such a rating is fitted with
    half a win more for each bot, and its interval has one end.
    """
    if not tally.sets:
        return [Rating(0, 0, 0) if bot == anchor else Rating(0, None, None) for bot in range(bots)]
    return list(map(_Fit(_Sets(tally, bots), anchor).rating, range(bots)))


def ranking(points: Sequence[float]) -> list[int]:
    """Return the places from the best rated to the worst. Equals keep their order."""
    return sorted(range(len(points)), key=lambda place: -round(points[place], 3))


def lead(tally: Tally, bots: int) -> Lead:
    """Return who leads. It is clear if the interval of the gap to the second is all above 0."""
    if not tally.sets:
        return Lead(0, 1, is_clear=False)
    sets = _Sets(tally, bots)
    leader, second, *_ = ranking(_Fit(sets, anchor=0).points)
    low = _Fit(sets, anchor=second).rating(leader).low
    return Lead(leader, second, low is not None and low > 0)


class _Fit:
    """The ratings from one anchor. Intervals are found one at a time, as a bound is slow."""

    def __init__(self, sets: "_Sets", anchor: int) -> None:
        self._sets, self._anchor = sets, anchor
        self._strengths = sets.fit({anchor: 0.0})
        self._margins = ELO * Z_95 * sets.errors(self._strengths, anchor)
        beats = sets.chains_of_wins()
        self._has_floor, self._has_ceiling = beats[:, anchor], beats[anchor]
        softened = self._strengths if beats.all() else sets.fit({anchor: 0.0}, extra_wins=0.5)
        has_peak = self._has_floor & self._has_ceiling
        self._softened = softened
        self.points: list[float] = (ELO * np.where(has_peak, self._strengths, softened)).tolist()

    def rating(self, bot: int) -> Rating:
        points, margin = self.points[bot], float(self._margins[bot])
        if self._has_floor[bot] and self._has_ceiling[bot]:
            return Rating(points, points - margin, points + margin)
        bound = partial(self._sets.bound, self._strengths, self._softened, self._anchor, bot)
        low = ELO * bound(-1) if self._has_floor[bot] else None
        high = ELO * bound(+1) if self._has_ceiling[bot] else None
        return Rating(points, low, high)


class _Sets:
    """A tally's sets as arrays, with a row for each different result and a column for each bot."""

    def __init__(self, tally: Tally, bots: int) -> None:
        rows = sorted(tally.sets)  # so that sums do not depend on the order of counting
        self._counts = np.array([tally.sets[row] for row in rows], dtype=float)
        self._seated, self._wins = np.zeros((2, len(rows), bots))
        for index, (group, winners) in enumerate(rows):
            self._seated[index, list(group)] = 1
            for winner in winners:
                if winner != NOBODY:
                    self._wins[index, winner] += 1
        self._seats = len(rows[0].group)
        self._sets_played = np.maximum(1, self._counts @ self._seated)

    def fit(
        self, fixed: dict[int, float], extra_wins: float = 0, near: Array | None = None
    ) -> Array:
        """Return the likeliest strengths, given some of them, by Newton's method."""
        wins = self._wins + extra_wins * self._seated / self._sets_played
        strengths = np.zeros(wins.shape[1]) if near is None else near.copy()
        strengths[list(fixed)] = list(fixed.values())
        free = [bot for bot in range(len(strengths)) if bot not in fixed]
        for _ in range(200 if free else 0):
            slope = self._counts @ self._surprises(strengths, wins) - _PULL * strengths
            information = self._information(strengths, wins)[np.ix_(free, free)]
            step = np.linalg.solve(information, slope[free])
            longest = np.abs(step).max()
            strengths[free] += step / max(1, longest)  # a long step could overshoot
            if step @ slope[free] < 1e-8:  # which is twice the gain in log-likelihood
                break
        return strengths

    def errors(self, strengths: Array, anchor: int) -> Array:
        """Return the standard error of each strength, by the sandwich estimator over sets."""
        free = [bot for bot in range(len(strengths)) if bot != anchor]
        inverse = np.linalg.inv(self._information(strengths, self._wins)[np.ix_(free, free)])
        influence = self._surprises(strengths, self._wins)[:, free] @ inverse
        doubt = _DOUBT * np.diag(inverse) / self._sets_played[free]
        return np.insert(np.sqrt(self._counts @ influence**2 + doubt), anchor, 0)

    def chains_of_wins(self) -> NDArray[np.bool_]:
        """Return whether each bot has beaten each other, or beaten one that has, and so on."""
        beats: NDArray[np.bool_] = self._wins.T @ self._seated > 0
        np.fill_diagonal(beats, True)
        for middle in range(len(beats)):
            beats |= np.outer(beats[:, middle], beats[middle])
        return beats

    def bound(self, best: Array, start: Array, anchor: int, bot: int, direction: int) -> float:
        """Return the strength at which the results are 2.5% as likely as at best.

        A clean sweep does not show how sets vary, so each counts as a single match.
        """
        least = self._log_likelihood(best) + self._seats * log(0.025)
        # Each fit starts from the last, as Newton's method is quick only over short distances.
        strengths, step = start, float(direction)
        while abs(step) > 0.5 / ELO:
            moved = self.fit({anchor: 0.0, bot: strengths[bot] + step}, near=strengths)
            if self._log_likelihood(moved) > least:
                strengths = moved
            else:
                step /= 2
        return float(strengths[bot] + step)

    def _chances(self, strengths: Array) -> Array:
        weights = self._seated * np.exp(np.clip(strengths, -_FURTHEST, _FURTHEST))
        chances: Array = weights / weights.sum(axis=1, keepdims=True)
        return chances

    def _log_likelihood(self, strengths: Array) -> float:
        chances = np.where(self._wins > 0, self._chances(strengths), 1)
        return float(self._counts @ (self._wins * np.log(chances)).sum(axis=1))

    def _surprises(self, strengths: Array, wins: Array) -> Array:
        """Return each bot's wins in each set, less those expected."""
        surprises: Array = wins - wins.sum(axis=1, keepdims=True) * self._chances(strengths)
        return surprises

    def _information(self, strengths: Array, wins: Array) -> Array:
        """Return the curvature of the log-likelihood."""
        chances = self._chances(strengths)
        expected = (self._counts * wins.sum(axis=1))[:, None] * chances
        information: Array = np.diag(expected.sum(axis=0) + _PULL) - expected.T @ chances
        return information
