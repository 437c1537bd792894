"""Mistakes, by the principle that they broke."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from pumba_core.analysis.choices import Choice, Judged, Verdict
from pumba_core.analysis.explanation import Contrast
from pumba_core.commands import Play
from pumba_core.principles import PRINCIPLES, Count, Principle, count_for, principle_broken
from pumba_core.search.knowledge import Knowledge

# A coarser grouping, which JSON reports offer beside the principle.
Habit = Literal["call", "catch", "spent-wild", "held-wild", "named-suit", "points", "easy", "shape"]
_HABITS: dict[Principle | None, Habit] = {"points": "points", "count": "easy", "lack": "easy"}


class Lesson(NamedTuple):
    principle: Principle
    cases: list[Judged]

    @property
    def loss(self) -> float:
        return sum(verdict.loss for _, verdict in self.cases)

    @property
    def habit(self) -> Habit:
        """Return the habit behind the costliest case."""
        return habit_behind(*max(self.cases, key=lambda case: case[1].loss))


def principle_behind(choice: Choice, verdict: Verdict) -> Principle | None:
    """Return the principle that a choice broke, or None if its mistake was none of the ten."""
    if choice.kind != "move":
        return "call"
    assert choice.played and verdict.best
    return principle_broken(choice.played, verdict.best, choice.view)


def habit_behind(choice: Choice, verdict: Verdict) -> Habit:
    if choice.kind != "move":
        return choice.kind
    played, best = (m.card if isinstance(m, Play) else None for m in (choice.played, verdict.best))
    if played is best:
        return "named-suit"
    spent, wanted = (card is not None and choice.view.is_wild(card) for card in (played, best))
    if spent != wanted:
        return "spent-wild" if spent else "held-wild"
    return _HABITS.get(principle_behind(choice, verdict), "shape")


def lessons_from(judged: Iterable[Judged]) -> list[Lesson]:
    """Group mistakes by principle, costliest first. Even unmarked lapses in calling count."""
    cases = defaultdict[Principle, list[Judged]](list)
    for choice, verdict in judged:
        if (verdict.mark or choice.kind != "move") and (
            broken := principle_behind(choice, verdict)
        ):
            cases[broken].append((choice, verdict))
    lessons = (Lesson(*entry) for entry in cases.items() if any(v.mark for _, v in entry[1]))
    return sorted(lessons, key=lambda lesson: -lesson.loss)


def points_ahead(contrast: Contrast) -> Count:
    """Return each principle's points for the better of two moves, less those for the other."""
    knowledge = Knowledge(contrast.view)
    better, worse = count_for(contrast.better, knowledge), count_for(contrast.worse, knowledge)
    gains = {each: better.get(each, 0) - worse.get(each, 0) for each in PRINCIPLES}
    return {principle: gain for principle, gain in gains.items() if gain}
