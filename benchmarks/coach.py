"""Is the coach right? Its verdicts on simulated matches, beside what really happened.

Give `losses`, `chances` or `luck` to run one part.
"""

import statistics
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from pumba_core import Player
from pumba_core.analysis.choices import choices_in, judge
from pumba_core.analysis.fortune import chances_in, luck_in, rounds_in
from pumba_core.log.timeline import Timeline
from pumba_core.rules import CLASSIC
from pumba_core.simulate import Series, play_match

T = TypeVar("T")

EQUAL_BOTS = [
    ("regular,regular", 1200),
    (",".join(["regular"] * 4), 400),
]


def match(bots: tuple[str, ...], number: int) -> Timeline:
    """Every match has deals of its own, and the seats rotate."""
    series = Series(tuple(Player(bot, bot) for bot in bots), CLASSIC, seed=6000 + number)
    return play_match(series, number % len(bots))[0].timeline


def over(work: Callable[[tuple[str, ...], int], list[T]], bots: str, matches: int) -> Iterator[T]:
    with ProcessPoolExecutor() as pool:
        for results in pool.map(partial(work, tuple(bots.split(","))), range(matches)):
            yield from results


def mean_and_interval(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):+.2%} ± {margin:.2%}"


def verdicts(bots: tuple[str, ...], number: int) -> list[tuple[str, float, bool]]:
    timeline = match(bots, number)
    judged = ((choice.seat, judge(choice)) for choice in choices_in(timeline))
    return [(timeline.players[seat].name, own.loss, bool(own.mark)) for seat, own in judged]


def losses() -> None:
    found = [*over(verdicts, "expert,random", 20), *over(verdicts, "expert,regular", 20)]
    for bot in ("random", "regular", "expert"):
        own = [(loss, is_marked) for name, loss, is_marked in found if name == bot]
        marked = statistics.mean(is_marked for _, is_marked in own)
        loss = mean_and_interval([loss for loss, _ in own])
        print(f"{bot}: {len(own)} choices, mean loss {loss}, {marked:.1%} marked")


def forecasts(bots: tuple[str, ...], number: int) -> list[tuple[float, bool]]:
    timeline = match(bots, 20_000 + number)  # not the matches that the graph was fitted on
    return [
        (chance, seat == timeline.winner)
        for round in rounds_in(timeline)
        for by_seat in chances_in(round, every=8).values()
        for seat, chance in enumerate(by_seat)
        if 0 < chance < 1
    ]


def chances() -> None:
    for bots, matches in EQUAL_BOTS:
        tenths = defaultdict(list)
        for chance, has_won in over(forecasts, bots, matches):
            tenths[round(chance * 10)].append(has_won)
        won = (f"{10 * tenth}: {statistics.mean(tenths[tenth]):.1%}" for tenth in sorted(tenths))
        print(f"{bots}, {matches} matches, won by chance given:", ", ".join(won))


def lucks(bots: tuple[str, ...], number: int) -> list[tuple[str, float, bool]]:
    timeline = match(bots, number)
    by_round = [luck_in(round) for round in rounds_in(timeline)]
    return [
        (player.name, sum(luck[seat] for luck in by_round), seat == timeline.winner)
        for seat, player in enumerate(timeline.players)
    ]


def luck() -> None:
    for bots, matches in (("regular,random", 300), ("expert,random", 120)):
        found = list(over(lucks, bots, matches))
        for bot in bots.split(","):
            own = [(luck, has_won) for name, luck, has_won in found if name == bot]
            won, mean = statistics.mean(w for _, w in own), mean_and_interval([x for x, _ in own])
            print(f"{bot} in {matches} of {bots}: won {won:.0%}, luck {mean}")


if __name__ == "__main__":
    for part in (losses, chances, luck):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
