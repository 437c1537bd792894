"""Measures the CPU time of a choice by `expert`, of a hint, of a review and of `simulate`.

Each figure is a ratio of two things that take turns: today's code and version 1.1's at classic
tables, and a hard table and classic at four seats.
"""

import gc
import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice, product
from random import Random
from statistics import quantiles
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from pumba_core import Player, Rules, SeatView
from pumba_core.analysis import review
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import choices_in
from pumba_core.bots.expert import ExpertBot
from pumba_core.cards import CLASSIC_NUMBERS
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import whole_log
from pumba_core.presets import PRESETS
from pumba_core.rules import CLASSIC
from pumba_core.simulate import Series, play_match, play_matches
from scripts.released import as_released, released

SEED, CHOICES, REVIEWS, MATCHES = 2034, 300, 12, 1000
RELEASE = "46acb65"
_STRIDE = 7  # choices, since those of one round take alike times
_NAMING = {"effect": "name-suit", "wild": True}
_FREE: Callable[..., Rules] = partial(Rules, wilds="anytime", must_follow=False)
_MANY_WILDS = {
    **dict.fromkeys((4, 10), _NAMING),
    5: {"effect": "draw-4", "wild": True},
    11: {"effect": "draw-2", "wild": True},
    12: {"effect": "name-suit"},
}
HARD_TABLES = {
    "eight seats, two decks": (Rules(decks=2), 8),
    "jodete-50": (PRESETS["jodete-50"], 4),
    "many wilds": (_FREE(hand_size=5, cards=_MANY_WILDS), 2),
    "nothing but wilds, eight seats": (
        _FREE(deck=50, decks=2, hand_size=7, cards=dict.fromkeys(CLASSIC_NUMBERS, _NAMING)),
        8,
    ),
}

Task = Callable[[], object]


def match(rules: Rules, seats: int, number: int, bot: str = "regular") -> Timeline:
    return play_match(Series((Player("", bot),) * seats, rules, SEED), number)[0].timeline


def positions(rules: Rules, seats: int, bot: str = "regular") -> Iterator[SeatView]:
    timelines = (match(rules, seats, seats * n, bot) for n in count())
    views = (c.view for timeline in timelines for c in choices_in(timeline) if c.kind == "move")
    return islice(views, 0, _STRIDE * CHOICES, _STRIDE)


def in_turns(*lists: Sequence[Task]) -> list[tuple[float, ...]]:
    """Run one task from each list, and then the next of each. Return their seconds, by list."""

    def seconds(task: Task) -> float:
        gc.collect()  # or one list may keep paying for the other's garbage
        began = time.process_time()
        task()
        return time.process_time() - began

    for tasks in lists:  # so that no figure includes the loading of weights
        tasks[0]()
    gc.freeze()
    return list(zip(*(map(seconds, tasks) for tasks in zip(*lists, strict=True)), strict=True))


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]


def choosing(views: Sequence[SeatView]) -> list[Task]:
    return [partial(ExpertBot().choose, view, Random(1)) for view in views]


def choice_beside_the_release() -> None:
    old_expert = released(RELEASE, "bots.expert").ExpertBot()
    for seats in (2, 4):
        views = list(positions(CLASSIC, seats))
        old = [partial(old_expert.choose, as_released(RELEASE, v), Random(1)) for v in views]
        now, then = map(p95, in_turns(choosing(views), old))
        print(f"{seats} seats: a choice's p95 is {now:.3f} s, {now / then:.2f}x", flush=True)


def released_timeline(timeline: Timeline) -> Any:
    """Return a match as the release's type, without its reader, which needs another package."""
    parse = released(RELEASE, "log.parse")
    header, *lines = whole_log(timeline).splitlines()
    old = released(RELEASE, "log.timeline").Timeline(parse.parse_header(header))
    for line in lines:
        released(RELEASE, "log.verify").extend(old, parse.parse_events(line))
    return old


def review_beside_the_release() -> None:
    old = released(RELEASE, "analysis.review")
    timelines = [match(CLASSIC, (2, 4)[number % 2], number) for number in range(REVIEWS)]
    reviews = [partial(review.work_on_all, review.Review(each).jobs) for each in timelines]
    old_reviews = [
        partial(old.work_on_all, old.Review(released_timeline(each)).jobs) for each in timelines
    ]
    now, then = map(sum, in_turns(reviews, old_reviews))
    print(f"a review takes {now / REVIEWS:.1f} s, {now / then:.2f}x", flush=True)


def simulate_beside_the_release() -> None:
    """Compare the time of a move, since one seed gives the two versions different matches."""
    old = released(RELEASE, "simulate")
    sets = [range(first, first + 4) for first in range(0, MATCHES, 4)]
    for bot, seats in product(("random", "regular"), (2, 4)):
        players = (Player("", bot),) * seats
        old_players = tuple(as_released(RELEASE, player) for player in players)
        old_series = old.Series(old_players, as_released(RELEASE, CLASSIC), SEED)
        versions = [
            [partial(play_matches, Series(players, CLASSIC, SEED), each) for each in sets],
            [partial(old.play_matches, old_series, each) for each in sets],
        ]
        now, then = (
            sum(times) / sum(task().moves for task in tasks)
            for times, tasks in zip(in_turns(*versions), versions, strict=True)
        )
        print(f"{seats} {bot}: a move takes {1e6 * now:.1f} µs, {now / then:.2f}x", flush=True)


def beside_classic() -> None:
    """Bots that move at random reach the large hands that make a table hard."""
    tables = [list(positions(rules, seats, "random")) for rules, seats in HARD_TABLES.values()]
    tables.insert(0, list(positions(CLASSIC, 4)))
    choices = map(p95, in_turns(*map(choosing, tables)))
    hints = map(p95, in_turns(*([partial(advise, view) for view in views] for views in tables)))
    (choice, hint), *others = zip(choices, hints, strict=True)
    print(f"classic at four: a choice's p95 is {choice:.3f} s, and a hint's {hint:.3f} s")
    for name, (own_choice, own_hint) in zip(HARD_TABLES, others, strict=True):
        print(f"{name}: {own_choice / choice:.2f}x and {own_hint / hint:.2f}x")


if __name__ == "__main__":
    choice_beside_the_release()
    review_beside_the_release()
    simulate_beside_the_release()
    beside_classic()
