"""Measures the coach's plain reasons: how honest and how varied they are, and some to read.

python -m benchmarks.reasons honesty
python -m benchmarks.reasons variety [--seed N] [--cache FOLDER]
python -m benchmarks.reasons read [--language es] [--seed N] [--cache FOLDER]
"""

import os
import re
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from msgspec.structs import replace

from pumba_core import Player
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import Choice, Verdict
from pumba_core.analysis.debrief import Debrief, debrief_of
from pumba_core.analysis.explanation import Contrast, reason_for
from pumba_core.analysis.review import Review, work_on
from pumba_core.presets import PRESETS
from pumba_core.puzzles.collection import shipped
from pumba_core.puzzles.puzzle import Puzzle, grade
from pumba_core.simulate import Series, play_match
from pumba_tui.coach.cache import ReviewCache
from pumba_tui.wording.language import LANGUAGES, Reader
from pumba_tui.wording.review import moment_lines, moment_reason

REVIEWS, TO_READ, TARGET = 100, 40, 30
_BOTS = ("regular", "greedy", "novice", "fermin")
_NAMES = ("Nuria", "Manolo", "Lola", "Curro")
_SEATS = (2, 3, 2, 4, 2)
_PRESETS = ("classic", "classic", "casa", "classic", "classic", "fournier", "classic")
# What a sentence is about, so that two count as one if only that differs.
_PARTICULARS = re.compile(
    r"([Tt]he|an?) (\d|sota|caballo|rey|joker)( of \w+)?|oros|copas|espadas|bastos|\d+ cards?"
    rf"|one card|\d+|{'|'.join(_NAMES)}"
)


def tried_on(puzzle: Puzzle) -> tuple[bool, bool, list[bool]]:
    """Return whether the hint is right, the answer has a plain reason, and each wrong move has."""
    view, (best, *others) = puzzle.choice().view, puzzle.verdict.options

    def has_reason(contrast: Contrast) -> bool:
        return contrast.evidence() is not None and reason_for(contrast) is not None

    found = grade(puzzle, advise(view).move)
    return (
        bool(found and found.is_right),
        has_reason(Contrast(view, best.move, others[0].move)),
        [has_reason(Contrast(view, wrong.move, best.move)) for wrong in others],
    )


def honesty() -> None:
    with ProcessPoolExecutor() as pool:
        hints, answers, wrong = zip(*pool.map(tried_on, shipped()), strict=True)
    print(f"Of {len(hints)} puzzles, {sum(hints)} hints are right.")
    print(f"{sum(answers)} answers have a plain reason.")
    every = [has_reason for moves in wrong for has_reason in moves]
    print(f"So do {sum(every)} of {len(every)} wrong moves ({sum(every) / len(every):.1%}),")
    print(f"and {sum(moves[0] for moves in wrong)} of those that are next best.")
    for puzzle, is_right in zip(shipped(), hints, strict=True):
        if not is_right:
            print(f"The hint is wrong in {puzzle.id}.")


def reviewed(seed: int, folder: Path, number: int) -> Debrief:
    """Return the first seat's debrief of a short match. Only that seat's choices are judged."""
    seats, preset = _SEATS[number % len(_SEATS)], _PRESETS[number % len(_PRESETS)]
    players = tuple(Player(_NAMES[n], _BOTS[(number + n) % len(_BOTS)]) for n in range(seats))
    series = Series(players, replace(PRESETS[preset], target=TARGET), seed)
    timeline = play_match(series, seats * number)[0].timeline
    review, cache = Review(timeline), ReviewCache(folder, timeline)
    for job in review.jobs:
        if isinstance(job, Choice) and job.seat == 0:
            if not isinstance(answer := cache.look_up(job), Verdict):
                cache.store(job, answer := work_on(job))
            review.record(job, answer)
    cache.save()
    return debrief_of(review, 0)


def variety(debriefs: list[Debrief]) -> None:
    moments = [(moment, each.names) for each in debriefs for moment in each.moments]
    sentences = Counter(
        sentence
        for moment in moments
        for sentence in re.split(
            r"(?<=[.!]) (?=[A-Z_])", _PARTICULARS.sub("_", moment_reason(*moment))
        )
    )
    unexplained = sum(moment.evidence is None for moment, _names in moments)
    print(
        f"{len(debriefs)} reviews have {len(moments)} moments, {unexplained} with no plain reason."
    )
    for sentence, times in sentences.most_common(5):
        print(f"{times / len(moments):5.1%} of them say: {sentence}")


def read(debriefs: list[Debrief], seed: int, language: str) -> None:
    moments = [(m, each.names) for each in debriefs for m in each.moments if m.mark and m.evidence]
    with Reader(language).reading():
        for n, moment in enumerate(Random(f"{seed}{language}").sample(moments, TO_READ), 1):
            print(f"{n}.", "\n   ".join(moment_lines(*moment)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["honesty", "variety", "read"])
    parser.add_argument("--seed", type=int, default=2032)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--cache", type=Path, help="keep the evaluator's verdicts here")
    args = parser.parse_args()
    if args.measure == "honesty":
        return honesty()
    with TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        review = partial(reviewed, args.seed, args.cache or Path(scratch))
        debriefs = list(pool.map(review, range(REVIEWS)))
    if args.measure == "variety":
        return variety(debriefs)
    return read(debriefs, args.seed, args.language)


if __name__ == "__main__":
    main()
