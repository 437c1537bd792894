"""The little of a review that is worth keeping for good."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import Struct

from pumba_core.analysis.choices import Judged, Verdict
from pumba_core.analysis.lessons import Habit, habit_behind
from pumba_core.analysis.report import accuracy

_ENOUGH_CHOICES = 10  # for an accuracy to be a personal best


class Study(Struct, frozen=True):
    """One seat's accuracy and mistakes in one match."""

    accuracy: int | None
    choices: int
    habits: list[Habit | None]  # behind each mistake
    wrong_moves: dict[int, Verdict]  # by position

    @classmethod
    def of(cls, judged: Sequence[Judged]) -> Self:
        marked = [(choice, verdict) for choice, verdict in judged if verdict.mark]
        return cls(
            accuracy(judged),
            len(judged),
            [habit_behind(*mistake) for mistake in marked],
            {choice.position: verdict for choice, verdict in marked if choice.kind == "move"},
        )


class Trends(Struct, frozen=True):
    """What one person's studies add up to."""

    accuracy: list[int]  # in each unassisted match, oldest first
    best_accuracy: int | None
    mistakes: int
    habits: dict[Habit, int]  # the commonest first

    @classmethod
    def of(cls, unassisted: Sequence[Study], assisted: Iterable[Study]) -> Self:
        scores = [(each.accuracy, each.choices) for each in unassisted if each.accuracy is not None]
        habits = [habit for study in (*unassisted, *assisted) for habit in study.habits]
        return cls(
            [score for score, _ in scores],
            max((score for score, choices in scores if choices >= _ENOUGH_CHOICES), default=None),
            len(habits),
            dict(Counter(habit for habit in habits if habit).most_common()),
        )
