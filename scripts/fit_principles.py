"""Fits what each of `student`'s principles counts for, and writes that in `principles.py`.

It looks for the round numbers whose count gives up the least chance of winning, by the evaluator,
in classic matches between two. One card that could follow counts for 1.

A count leads into positions of its own, such as drawing again and again to save a wild. So each
fit plays some matches, and the next is fitted to those as well.
"""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from pumba_core import Player, SeatView, principles
from pumba_core.analysis.advice import search_for
from pumba_core.analysis.choices import choices_in
from pumba_core.principles import PRINCIPLES, Principle, count_for
from pumba_core.rules import CLASSIC
from pumba_core.search.arrays import Floats, Ints
from pumba_core.search.budget import GLANCE
from pumba_core.search.evaluator import best_in_each
from pumba_core.simulate import Series, play_match

SEED, FITS, MATCHES = 1, 6, 50  # for each fit
# Each constant of `principles.py`, and the principle that it is the points of.
CONSTANTS: dict[str, Principle] = {
    "FINISH": "finish",
    "WILD": "wilds",
    "DRAW": "hurry",
    "LACK": "lack",
    "FOLLOW": "follow",
    "ONE_SUIT": "one-suit",
    "OWN_TWO": "own-two",
}
_ROUND_NUMBERS = (2, 3, 5, 10, 15, 20, 30)  # which a person can add up at a table


def positions(bot: str, fit: int) -> Iterator[SeatView]:
    """Yield the choices in a bot's matches against itself, on deals that no other fit has."""
    series = Series((Player("", bot),) * 2, CLASSIC, SEED)
    for number in range(fit * MATCHES, (fit + 1) * MATCHES):
        choices = choices_in(play_match(series, 2 * number)[0].timeline)
        yield from (choice.view for choice in choices if choice.kind == "move")


def moves_in(view: SeatView) -> Iterator[tuple[list[float], float, float]]:
    """Yield how often each constant counts for a move, what else does, and the move's chance."""
    search = search_for(view)
    for move, chances in search.values(view.legal_moves(), GLANCE).items():
        counted = count_for(move, search.knowledge)
        times = [counted.get(p, 0) / getattr(principles, name) for name, p in CONSTANTS.items()]
        rest = sum(counted.get(p, 0) for p in PRINCIPLES if p not in CONSTANTS.values())
        yield times, rest, float(chances.mean())


def fitted(position: Ints, times: Floats, rest: Floats, chances: Floats) -> list[int]:
    """Return the points of each column of `times`, by improving one at a time until none can be.

    The arrays have a row for each move. `rest` is what the other principles count for it.
    """

    def mean_chance(points: list[int]) -> float:
        return float(chances[best_in_each(position, np.round(times @ points + rest, 2))].mean())

    points, before = [0] * times.shape[1], None
    candidates = [sign * size for size in _ROUND_NUMBERS for sign in (1, -1)]
    while points != before:
        before = points
        for n in range(len(points)):
            points = max(([*points[:n], c, *points[n + 1 :]] for c in candidates), key=mean_chance)
    return points


def main() -> None:
    rows: list[tuple[int, list[float], float, float]] = []
    numbers = count()
    for fit in range(FITS):
        # `regular` knows nothing of the principles, so the values that are there play no part.
        for number, view in zip(
            numbers, positions("student" if fit else "regular", fit), strict=False
        ):
            rows += ((number, *move) for move in moves_in(view))
        points = fitted(*map(np.array, zip(*rows, strict=True)))
        vars(principles).update(zip(CONSTANTS, points, strict=True))
        print(points, flush=True)
    names, source = ", ".join(CONSTANTS), Path(principles.__file__)
    line = f"{names} = {', '.join(map(str, points))}"
    source.write_text(re.sub(f"{names} = .*", line, source.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
