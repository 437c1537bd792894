"""The CPU time of a choice by `expert`, a hint and a review, in turns with the release's."""

import os
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import count, islice, product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from types import ModuleType

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from msgspec import convert, to_builtins

from benchmarks.release import ReleasedExpert, released
from pumba_core import Player, SeatView
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import choices_in
from pumba_core.bots.expert import ExpertBot
from pumba_core.presets import PRESETS
from pumba_core.simulate import Series, play_match, play_matches

SEED, CHOICES, LOGS = 2026, 200, 4


def series(preset: str, seats: int, out: Path | None = None) -> Series:
    return Series((Player("", "regular"),) * seats, PRESETS[preset], SEED, out)


def seconds(function: Callable[..., object], *args: object) -> float:
    began = time.process_time()
    function(*args)
    return time.process_time() - began


def positions(preset: str, seats: int) -> Iterator[SeatView]:
    timelines = (play_match(series(preset, seats), seats * n)[0].timeline for n in count())
    views = (c.view for timeline in timelines for c in choices_in(timeline) if c.kind == "move")
    return islice(views, CHOICES)


def choice_p95(preset: str, seats: int) -> list[float]:
    """Return today's seconds and the release's, over the same positions."""
    bots = ExpertBot(), ReleasedExpert()
    times = [
        [seconds(b.choose, view, Random(1)) for b in bots] for view in positions(preset, seats)
    ]
    return [quantiles(own, n=20)[-1] for own in zip(*times, strict=True)]


def hint_median(preset: str) -> list[float]:
    """Return today's seconds and the release's until a hint's move is known, at four seats."""
    old_advise, old_view = released("analysis.advice").advise, released("view").SeatView
    times = [
        (seconds(advise, view), seconds(old_advise, convert(to_builtins(view), old_view)))
        for view in positions(preset, 4)
    ]
    return list(map(median, zip(*times, strict=True)))


def review(module: Callable[[str], ModuleType], log: Path) -> None:
    reviews, timeline = module("analysis.review"), module("log.reader").read_log(log)
    reviews.work_on_all(reviews.Review(timeline).jobs)


def review_seconds(preset: str) -> list[float]:
    """Return today's seconds and the release's, over the same four-player logs."""
    cores = (lambda name: import_module(f"pumba_core.{name}"), released)
    with TemporaryDirectory() as folder:
        play_matches(series(preset, 4, Path(folder)), range(LOGS))
        times = [[seconds(review, core, log) for core in cores] for log in Path(folder).iterdir()]
    return list(map(sum, zip(*times, strict=True)))


def main() -> None:
    for preset, seats in product(("classic", "fournier"), (2, 4, 6)):
        now, then = choice_p95(preset, seats)
        print(f"{preset}, {seats} seats: p95 {1000 * now:.0f} ms, {now / then:.2f}×", flush=True)
    for preset in ("classic", "fournier"):
        now, then = hint_median(preset)
        print(f"{preset}: a hint in {1000 * now:.0f} ms, {now / then:.2f}×", flush=True)
        now, then = review_seconds(preset)
        print(f"{preset}: {LOGS} reviews in {now:.1f} s, {now / then:.2f}×", flush=True)


if __name__ == "__main__":
    main()
