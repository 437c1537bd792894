"""Checks the ratings' intervals and the sequential test on made-up results of known strength."""

from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, islice, product
from math import comb, log
from random import Random
from statistics import median
from typing import Literal

from pumba_core.ratings import ELO, ratings
from pumba_core.rules import CLASSIC
from pumba_core.tally import Result, Tally
from pumba_core.tournament import MOST_DEALS_UNTIL_CLEAR, Terms, Tournament

# What a set's deals favour in every match: nothing, some seats, or some bots.
Luck = Literal["none", "seats", "bots"]

POINTS = (0, 40, -80, 150, -200)
TOURNAMENTS, RUNS = 1000, 400
_LUCKY_SETS = 0.6


def made_up(points: Sequence[float], seats: int, luck: Luck, rng: Random) -> Iterator[Result]:
    """Yield results without end. With Gumbel noise, the best score wins as Luce's model says."""

    def noise() -> list[float]:
        return [-log(rng.expovariate(1)) for _ in range(seats)]

    for index, group in enumerate(cycle(combinations(range(len(points)), seats))):
        shared = noise() if luck != "none" and rng.random() < _LUCKY_SETS else None
        for rotation in range(seats):
            lucks = shared or noise()
            if luck == "seats":
                lucks = lucks[rotation:] + lucks[:rotation]
            scores = [points[bot] / ELO + own for bot, own in zip(group, lucks, strict=True)]
            yield Result(index * seats + rotation, group, group[scores.index(max(scores))])


def tally_of(points: Sequence[float], seats: int, deals: int, luck: Luck, rng: Random) -> Tally:
    tally, matches = Tally(), comb(len(points), seats) * deals * seats
    for result in islice(made_up(points, seats, luck, rng), matches):
        tally.add(result)
    return tally


def coverage(seats: int, deals: int, luck: Luck, tournaments: int) -> float:
    """Return the share of rating intervals that hold the truth."""
    rng, held = Random(f"{seats} {deals} {luck}"), 0
    for _ in range(tournaments):
        rated = ratings(tally_of(POINTS, seats, deals, luck, rng), len(POINTS))
        for truth, (_points, low, high) in zip(POINTS[1:], rated[1:], strict=True):
            held += (low is None or low <= truth) and (high is None or truth <= high)
    return held / tournaments / (len(POINTS) - 1)


def win_rate_coverage(seats: int, deals: int, luck: Luck, series: int) -> float:
    """Return the share of `simulate`'s intervals that hold the truth."""
    rng, points, held = Random(f"{seats} {deals} {luck}"), POINTS[:seats], 0
    weights = [10 ** (each / 400) for each in points]
    for _ in range(series):
        tally = tally_of(points, seats, deals, luck, rng)
        for place, (low, high) in enumerate(map(tally.interval, range(seats))):
            held += low <= weights[place] / sum(weights) <= high
    return held / series / seats


def until_clear(gap: float, deals: int, luck: Luck, rng: Random) -> Tournament:
    """Return a finished sequential test of a bot that is `gap` points better than the other."""
    event = Tournament(Terms(("new", "old"), 2, deals, True, CLASSIC, 1.0, 0))
    results = made_up([gap, 0], 2, luck, rng)
    while not event.verdict:
        event.add(next(results))
    return event


def main() -> None:
    lucks: list[Luck] = ["none", "seats", "bots"]
    for seats, deals, luck in product((2, 4), (20, 100), lucks):
        rated = coverage(seats, deals, luck, TOURNAMENTS)
        rates = win_rate_coverage(seats, deals, luck, TOURNAMENTS)
        print(f"{seats} seats, {deals} deals, {luck}: {rated:.1%}, and {rates:.1%} of win rates")
    for gap in (0, 20, 50, 100):
        rng = Random(gap)
        runs = [until_clear(gap, MOST_DEALS_UNTIL_CLEAR, "none", rng) for _ in range(RUNS)]
        verdicts = [run.verdict for run in runs]
        counts = {each: verdicts.count(each) for each in ("better", "worse", "unclear")}
        print(f"{gap} points: {counts}, median {median(r.tally.matches for r in runs)} matches")


if __name__ == "__main__":
    main()
