"""Measures the CPU time of a choice by `expert`, of a hint and of a review."""

import os
import time
from collections.abc import Callable, Iterator
from itertools import count, islice, product
from random import Random
from statistics import median, quantiles

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from pumba_core import Player, SeatView
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import choices_in
from pumba_core.analysis.review import Review, work_on_all
from pumba_core.bots.expert import ExpertBot
from pumba_core.log.timeline import Timeline
from pumba_core.presets import PRESETS
from pumba_core.simulate import Series, play_match

SEED, CHOICES, REVIEWS = 2026, 200, 4


def match(preset: str, seats: int, number: int) -> Timeline:
    series = Series((Player("", "regular"),) * seats, PRESETS[preset], SEED)
    return play_match(series, number)[0].timeline


def seconds(function: Callable[..., object], *args: object) -> float:
    began = time.process_time()
    function(*args)
    return time.process_time() - began


def positions(preset: str, seats: int) -> Iterator[SeatView]:
    timelines = (match(preset, seats, seats * n) for n in count())
    views = (c.view for timeline in timelines for c in choices_in(timeline) if c.kind == "move")
    return islice(views, CHOICES)


def review(timeline: Timeline) -> None:
    work_on_all(Review(timeline).jobs)


def main() -> None:
    for preset, seats in product(("classic", "fournier"), (2, 4, 6)):
        times = [seconds(ExpertBot().choose, view, Random(1)) for view in positions(preset, seats)]
        print(
            f"{preset}, {seats} seats: p95 {1000 * quantiles(times, n=20)[-1]:.0f} ms", flush=True
        )
    for preset in ("classic", "fournier"):
        hint = median(seconds(advise, view) for view in positions(preset, 4))
        reviews = sum(seconds(review, match(preset, 4, number)) for number in range(REVIEWS))
        print(f"{preset}: a hint in {1000 * hint:.0f} ms", flush=True)
        print(f"{preset}: {REVIEWS} reviews in {reviews:.1f} s", flush=True)


if __name__ == "__main__":
    main()
