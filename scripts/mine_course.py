"""Writes a position for each principle: one that it decides, and on which the coach agrees."""

import os
from itertools import count
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import msgspec
from msgspec.structs import replace

from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import Choice, Verdict, choices_in, judge
from pumba_core.analysis.evidence import TOPICS
from pumba_core.analysis.explanation import Contrast, reason_for
from pumba_core.analysis.lessons import points_ahead
from pumba_core.bots.student import StudentBot
from pumba_core.principles import PRINCIPLES, Principle, principle_broken
from pumba_core.puzzles.collection import COURSE
from pumba_core.puzzles.puzzle import Puzzle
from scripts.collection import match_to_mine

SEED = 25
_LEAD = 0.025  # in the chance of winning the match
_CLEAR_POINTS = 3


def _turns_on(principle: Principle, contrast: Contrast) -> bool:
    """Return whether a principle gives both the plain reason and the count's clear lead."""
    found, gains = contrast.evidence(), points_ahead(contrast)
    is_clear = principle == "points" or gains[principle] >= _CLEAR_POINTS
    return found is not None and TOPICS[found.fact] == principle and is_clear


def verdict_showing(principle: Principle, choice: Choice) -> Verdict | None:
    """Return the verdict on a choice, if `student` gets it right only thanks to this principle."""
    view, rng = choice.view, Random(0)
    if principle == "call" or choice.kind != "move":
        is_shown = principle == choice.kind and (verdict := judge(choice)).mark
        return verdict if is_shown else None
    if view.rebuilds or view.catchable is not None or not 1 < len(view.hand) <= 5:
        return None
    move = StudentBot().choose(view, rng)
    other = StudentBot([each for each in PRINCIPLES if each != principle]).choose(view, rng)
    if move == other or principle_broken(other, move, view) != principle:
        return None
    if not _turns_on(principle, Contrast(view, move, other)):
        return None
    verdict = Verdict(options=advise(view).options)
    is_clear = verdict.best == move and verdict.lead >= _LEAD and verdict.options[1].move == other
    return verdict if is_clear and reason_for(Contrast(view, move, other)) else None


def main() -> None:
    found: dict[Principle, Puzzle] = {}
    for number in count():
        timeline = match_to_mine(SEED, number, 2, "classic")
        for choice in choices_in(timeline):
            for principle in [each for each in PRINCIPLES if each not in found]:
                if verdict := verdict_showing(principle, choice):
                    found[principle] = replace(
                        Puzzle.of(timeline, choice, verdict, principle), played=None
                    )
                    print(f"{principle}: match {number}, position {choice.position}", flush=True)
        if len(found) == len(PRINCIPLES):
            break
    COURSE.write_bytes(msgspec.json.Encoder().encode_lines(found[each] for each in PRINCIPLES))


if __name__ == "__main__":
    main()
