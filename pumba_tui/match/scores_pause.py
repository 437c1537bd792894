"""The pause between rounds, while people read the scores."""

from collections.abc import Iterable
from math import inf

from pumba_tui.match.speed import READING_TIME


class ScoresPause:
    def __init__(self) -> None:
        self.ready: set[int] = set()
        self._ends: float | None = None

    def has_finished(self, seats: Iterable[int], now: float) -> None:
        self.ready.update(seats)
        self._ends = min(now + READING_TIME, self._ends or inf)

    def start_again(self, now: float) -> None:
        self._ends = None if self._ends is None else now + READING_TIME

    def limit(self, seconds: float, now: float) -> None:
        """Go on after this long, or the usual time if that is more, even if nobody is ready."""
        if self._ends is None:
            self._ends = now + max(seconds, READING_TIME)

    def seconds_left(self, readers: Iterable[int], now: float) -> float | None:
        """Return the time left, or None until somebody is ready: a table waits for its people."""
        if self._ends is None:
            return None
        return 0 if self.ready.issuperset(readers) else self._ends - now
