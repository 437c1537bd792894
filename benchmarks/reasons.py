"""Counts how often the coach finds a reason for the right move, and for a wrong one."""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from pumba_core import Player
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import choices_in, contrast_in, judge
from pumba_core.analysis.explanation import Contrast, reason_for
from pumba_core.puzzles.collection import shipped
from pumba_core.puzzles.puzzle import Puzzle, grade
from pumba_core.rules import CLASSIC
from pumba_core.simulate import Series, play_match

SEED, MISTAKES = 2029, 150  # at each size of table
_BOTS = ("regular", "greedy", "fermin", "random")


def kinds_of_reason(seats: int) -> list[str]:
    """Return the kind of the reason for each of the first marked moves in a series of matches."""
    series = Series(tuple(Player(bot, bot) for bot in _BOTS[:seats]), CLASSIC, SEED)
    choices = (c for n in count() for c in choices_in(play_match(series, n)[0].timeline))
    judged = ((choice, judge(choice)) for choice in choices if choice.kind == "move")
    contrasts = filter(None, (contrast_in(*each) for each in judged if each[1].mark))
    reasons = map(reason_for, islice(contrasts, MISTAKES))
    return [reason.cause if reason else "none" for reason in reasons]


def tried_on(puzzle: Puzzle) -> tuple[bool, bool, bool]:
    """Return whether the hint is right, the answer has a reason, and the next best has one."""
    view, (best, wrong, *_others) = puzzle.choice().view, puzzle.verdict.options
    found = grade(puzzle, advise(view).move)
    return (
        bool(found and found.is_right),
        reason_for(Contrast(view, best.move, wrong.move)) is not None,
        reason_for(Contrast(view, wrong.move, best.move)) is not None,
    )


def main() -> None:
    with ProcessPoolExecutor() as pool:
        kinds = Counter(kind for found in pool.map(kinds_of_reason, (2, 4)) for kind in found)
        for kind, times in kinds.most_common():
            print(f"{kind}: {times} of {kinds.total()} mistakes", flush=True)
        results = list(pool.map(tried_on, shipped()))
    hints, answers, excuses = map(sum, zip(*results, strict=True))
    print(
        f"Of {len(results)} puzzles, {hints} hints are right and {answers} answers have a reason."
    )
    print(f"A reason is found for the wrong move in {excuses}.")
    for puzzle, (is_right, *_reasons) in zip(shipped(), results, strict=True):
        if not is_right:
            print(f"The hint is wrong in {puzzle.id}.")


if __name__ == "__main__":
    main()
