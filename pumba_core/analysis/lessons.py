"""Mistakes, by the habit behind them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from pumba_core.analysis.choices import Choice, Judged, Verdict
from pumba_core.analysis.reasons import Why
from pumba_core.commands import Play

Habit = Literal["call", "catch", "spent-wild", "held-wild", "named-suit", "points", "easy", "shape"]

_BY_REASON: dict[Habit, set[Why]] = {
    "points": {Why.STAYS_IN, Why.POINTS_AT_RISK, Why.SHEDS_POINTS},
    "easy": {
        *(Why.DREW_ON_SUIT, Why.PASSED_ON_SUIT, Why.WILD_ON_SUIT, Why.HAS_NO_SUIT),
        *(Why.HARD_TO_FOLLOW, Why.FEWER_FOLLOW),
        *(Why.SLOWS_LEADER, Why.SKIPS, Why.TURNS_AWAY, Why.TURN_COMES_BACK),
    },
    "shape": {
        *(Why.KEEPS_SUIT, Why.KEEPS_SUITS, Why.FOLLOWS_MORE),
        *(Why.KEEPS_CARD, Why.KEEPS_PAIR, Why.PLAYS_AGAIN),
    },
}


class Lesson(NamedTuple):
    habit: Habit
    cases: list[Judged]

    @property
    def loss(self) -> float:
        return sum(verdict.loss for _, verdict in self.cases)


def habit_behind(choice: Choice, verdict: Verdict) -> Habit | None:
    if choice.kind != "move":
        return choice.kind
    played, best = (m.card if isinstance(m, Play) else None for m in (choice.played, verdict.best))
    if played is best:
        return "named-suit"
    spent, wanted = (card is not None and choice.view.is_wild(card) for card in (played, best))
    if spent != wanted:
        return "spent-wild" if spent else "held-wild"
    why = verdict.reason and verdict.reason.why
    return next((habit for habit, whys in _BY_REASON.items() if why in whys), None)


def lessons_from(judged: Iterable[Judged]) -> list[Lesson]:
    """Group mistakes by habit, costliest first. Even unmarked missed calls and catches count."""
    cases = defaultdict[Habit, list[Judged]](list)
    for choice, verdict in judged:
        if (verdict.mark or choice.kind != "move") and (habit := habit_behind(choice, verdict)):
            cases[habit].append((choice, verdict))
    lessons = (Lesson(*entry) for entry in cases.items() if any(v.mark for _, v in entry[1]))
    return sorted(lessons, key=lambda lesson: -lesson.loss)
