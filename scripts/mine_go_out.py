"""Adds the puzzles of several turns: hands that can be played out, whatever the others hold."""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import Choice, Verdict, choices_in, same_move
from pumba_core.bots import BUILT_IN
from pumba_core.log.timeline import Timeline
from pumba_core.phase import TURN
from pumba_core.puzzles.attempt import attempt
from pumba_core.puzzles.proof import Prover, TooDeep
from pumba_core.puzzles.puzzle import LEVELS, Puzzle
from pumba_core.search.clues import Clues
from scripts.collection import add_to_collection, match_to_mine

SEED, WANTED = 24, 72
_POSITIONS = 2500  # in one proof, so that the defence answers within a second or so
_TABLES = [
    (2, "classic"),
    (2, "casa"),
    (2, "classic"),
    (3, "classic"),
    (2, "fournier"),
    (3, "casa"),
]


class Kind(NamedTuple):
    is_classic: bool
    is_obvious: bool  # `regular` finds it
    is_contested: bool  # a rival moves on the way


# The most of each kind that is kept.
_QUOTAS = {
    kind: (12 if kind.is_contested else 6) * (1 if kind.is_obvious else 2)
    for kind in (Kind(n & 1 > 0, n & 2 > 0, n & 4 > 0) for n in range(8))
}


def puzzle_at(timeline: Timeline, choice: Choice, id: str) -> tuple[Kind, Puzzle] | None:
    """Return the position as a puzzle if exactly one first move works, and the coach agrees."""
    view, state = choice.view, timeline.states[choice.position]
    prover, clues = Prover(view.seat, _POSITIONS), Clues(view.rules, view.counts, view.history)
    working = [step.command for step in prover.own_steps(state, clues) if prover.wins(step)]
    if len(working) != 1 or (advice := advise(view)).is_close or advice.move != working[0]:
        return None
    options = tuple(each._replace(chance=round(each.chance, 4)) for each in advice.options)
    puzzle = Puzzle.of(timeline, choice, Verdict(options=options), id)
    puzzle = replace(puzzle, theme="go-out", played=None)
    steps = attempt(puzzle, None).steps
    if not any(ev.TurnStarted(view.seat) in step.events for step in steps):
        return None
    is_obvious = same_move(BUILT_IN["regular"]().choose(view, Random(0)), working[0])
    is_contested = any(step.command.seat != view.seat for step in steps)
    return Kind(view.rules.stuck == "draw-until", is_obvious, is_contested), puzzle


def mine(number: int) -> tuple[Kind, Puzzle] | None:
    """Return a match's first puzzle with three or four cards, and three moves to choose from."""
    timeline = match_to_mine(SEED, number, *_TABLES[number % len(_TABLES)])
    for choice in choices_in(timeline):
        view = choice.view
        is_plain = choice.kind == "move" and view.phase is TURN and view.catchable is None
        if is_plain and view.top and 3 <= len(view.hand) <= 4 and len(view.legal_moves()) >= 3:
            with suppress(TooDeep):
                if found := puzzle_at(timeline, choice, f"{SEED}-{number}-{choice.position}"):
                    return found
    return None


def main() -> None:
    found: list[tuple[Kind, Puzzle]] = []
    with ProcessPoolExecutor() as pool:
        for start in count(0, 120):
            for kind, puzzle in filter(None, pool.map(mine, range(start, start + 120))):
                if len(found) < WANTED and [k for k, _ in found].count(kind) < _QUOTAS[kind]:
                    found.append((kind, puzzle))
            print(f"{start + 120} matches: {dict(Counter(kind for kind, _ in found))}", flush=True)
            if len(found) == WANTED:
                break
    found.sort(
        key=lambda each: (
            not each[0].is_obvious,
            len(each[1].choice().view.hand),
            each[0].is_contested,
        )
    )
    add_to_collection(replace(p, level=1 + LEVELS * n // WANTED) for n, (_, p) in enumerate(found))


if __name__ == "__main__":
    main()
