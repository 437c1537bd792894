"""The part of a review that statistics keep: one person's accuracy and mistakes."""

from collections import Counter
from collections.abc import Sequence
from math import prod, sqrt
from typing import Literal, Self

from msgspec import Struct

from pumba_core.analysis.choices import Judged, Verdict
from pumba_core.analysis.lessons import Habit, habit_behind, principle_behind
from pumba_core.analysis.report import ENOUGH_CHOICES, accuracy
from pumba_core.principles import Principle

_ENOUGH_MATCHES, _CLEAR = 4, 1.64  # for a trend; the second is in standard errors


class Study(Struct, frozen=True):
    """One seat's accuracy and mistakes in one match."""

    accuracy: int | None
    choices: int
    habits: list[Habit]  # behind each mistake
    principles: list[Principle | None]  # that each broke
    wrong_moves: dict[int, Verdict]  # by position

    @property
    def grade(self) -> int | None:
        """The accuracy, if there were enough choices to show it to the player."""
        return self.accuracy if self.choices >= ENOUGH_CHOICES else None

    @classmethod
    def of(cls, judged: Sequence[Judged]) -> Self:
        marked = [(choice, verdict) for choice, verdict in judged if verdict.mark]
        return cls(
            accuracy(judged),
            len(judged),
            [habit_behind(*mistake) for mistake in marked],
            [principle_behind(*mistake) for mistake in marked],
            {choice.position: verdict for choice, verdict in marked if choice.kind == "move"},
        )


class Breaches(Struct, frozen=True):
    """How often one principle has been broken."""

    count: int
    # In a hundred choices, over the earlier and the later half of the unassisted matches.
    earlier: float | None = None
    lately: float | None = None
    trend: Literal["better", "worse", "unclear"] = "unclear"

    @classmethod
    def of(cls, principle: Principle, count: int, studies: Sequence[Study]) -> Self:
        halves = studies[: len(studies) // 2], studies[len(studies) // 2 :]
        broken = [sum(each.principles.count(principle) for each in half) for half in halves]
        choices = [sum(each.choices for each in half) for half in halves]
        if len(studies) < _ENOUGH_MATCHES or not all(choices):
            return cls(count)
        earlier, lately = (100 * b / c for b, c in zip(broken, choices, strict=True))
        error = 100 * sqrt(sum(broken) / prod(choices))  # of the difference, if nothing has changed
        if abs(lately - earlier) <= _CLEAR * error:
            return cls(count, earlier, lately)
        return cls(count, earlier, lately, "better" if lately < earlier else "worse")


class Trends(Struct, frozen=True):
    """What one person's studies add up to."""

    accuracy: list[int]  # in each unassisted match with enough choices, oldest first
    best_accuracy: int | None
    mistakes: int
    habits: dict[Habit, int]  # the commonest first
    principles: dict[Principle, Breaches]  # likewise

    @classmethod
    def of(cls, unassisted: Sequence[Study], assisted: Sequence[Study]) -> Self:
        grades = [each.grade for each in unassisted if each.grade is not None]
        habits = [habit for study in (*unassisted, *assisted) for habit in study.habits]
        broken = Counter(p for study in (*unassisted, *assisted) for p in study.principles if p)
        return cls(
            grades,
            max(grades, default=None),
            len(habits),
            dict(Counter(habits).most_common()),
            {each: Breaches.of(each, count, unassisted) for each, count in broken.most_common()},
        )
