"""Reviews simulated matches, and reports each bot's losses, accuracy and luck.

Give it folders that `pumba simulate --out` has filled.
"""

import os
import statistics
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from pumba_core import read_log
from pumba_core.analysis.report import Report
from pumba_core.analysis.review import Performance, Review, work_on


class Seat(NamedTuple):
    bot: str
    has_won: bool
    performance: Performance
    accuracy: int | None
    cause: str
    luck: float  # in the account

    @property
    def loss(self) -> float:
        return self.performance.mean_loss * self.performance.choices


def reviewed(path: Path) -> list[Seat]:
    """Return a match's reviewed seats, in the order of their bots' names."""
    timeline = read_log(path)
    review = Review(timeline)
    for job in review.jobs:
        review.record(job, work_on(job))
    seats = [
        Seat(
            player.bot or "",
            seat == timeline.winner,
            review.performance(seat),
            (report := Report.of(review, seat)).accuracy,
            report.cause,
            report.account.luck if report.account else 0,
        )
        for seat, player in enumerate(timeline.players)
    ]
    return sorted(seats, key=lambda seat: seat.bot)


def mean_and_interval(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):+.1%} ± {margin:.1%}"


def describe(bot: str, seats: list[Seat]) -> str:
    choices = max(1, sum(seat.performance.choices for seat in seats))
    scores = [seat.accuracy for seat in seats if seat.accuracy is not None]
    return (
        f"{bot}: won {statistics.mean(seat.has_won for seat in seats):.1%}, {choices} choices, "
        f"mean loss {sum(seat.loss for seat in seats) / choices:.2%}, "
        f"{sum(seat.performance.mistakes for seat in seats) / choices:.2%} marked, "
        f"accuracy {statistics.fmean(scores or [0]):.0f}, "
        f"measured luck {mean_and_interval([seat.performance.luck for seat in seats])}, "
        f"left over {mean_and_interval([s.luck - s.performance.luck for s in seats])}, "
        f"account's luck {mean_and_interval([seat.luck for seat in seats])}"
    )


def accounts(seats: list[Seat]) -> str:
    """Describe what luck gains by taking what is left over, beside what was measured."""
    left_over = [seat.luck - seat.performance.luck for seat in seats]
    part, whole = (statistics.fmean(map(abs, x)) for x in (left_over, [s.luck for s in seats]))
    causes = dict(Counter(seat.cause for seat in seats))
    return f"left over {part:.1%} of luck's {whole:.1%}, by mean size; causes {causes}"


def summarise(matches: list[list[Seat]]) -> None:
    seats = [seat for match in matches for seat in match]
    bots = sorted({seat.bot for seat in seats})
    for bot in bots:
        print(describe(bot, [seat for seat in seats if seat.bot == bot]))
    print(accounts(seats))
    if len(matches[0]) == 2:
        saved = mean_and_interval([second.loss - first.loss for first, second in matches])
        print(f"{bots[0]} throws away less in a match by {saved}")


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--matches", type=int, help="the first so many of each folder")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for folder in args.folders:
            logs = sorted(folder.glob("*.jsonl"))[: args.matches]
            print(f"{folder}, {len(logs)} matches", flush=True)
            summarise(list(pool.map(reviewed, logs)))
