"""When a missed puzzle is due again: later after each miss, until it is solved."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

INTERVALS = (1, 3, 7, 14, 30)  # in days, after each miss

Standing = Literal["new", "due", "waiting", "solved"]


class Tries(Struct, frozen=True, forbid_unknown_fields=True):
    """One person's record at one puzzle."""

    last: date
    misses: Annotated[int, Meta(ge=0)]
    solved: bool

    def days_to_wait(self, today: date) -> int:
        """Return the days until a missed puzzle is due again: 0 if it is due."""
        interval = INTERVALS[min(max(1, self.misses), len(INTERVALS)) - 1]
        passed = (today - self.last).days
        # A try that a wrong clock dated in the future must not keep a puzzle away for years.
        return max(0, interval - passed) if passed >= 0 else 0


def standing(tries: Tries | None, today: date) -> Standing:
    """Return whether a puzzle is new, due, waiting or solved."""
    if tries is None:
        return "new"
    return "solved" if tries.solved else "waiting" if tries.days_to_wait(today) else "due"


def after_answer(tries: Tries | None, is_right: bool, today: date) -> Tries:
    """Return the tries after an answer. One given early is remembered, not found, so is ignored."""
    if tries and standing(tries, today) != "due":
        return tries
    return Tries(today, (tries.misses if tries else 0) + (not is_right), is_right)
