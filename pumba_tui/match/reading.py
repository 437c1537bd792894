"""The pause between rounds, while people read the scores."""

from collections.abc import Iterable

from pumba_tui.match.pace import READING_TIME


class Reading:
    def __init__(self) -> None:
        self._ready: set[int] = set()
        self._ends: float | None = None

    def has_finished(self, seats: Iterable[int], now: float) -> None:
        self._ready.update(seats)
        if self._ends is None:
            self._ends = now + READING_TIME

    def seconds_left(self, readers: Iterable[int], now: float) -> float | None:
        """None until somebody is ready: a table waits for ever for its only person."""
        if self._ends is None:
            return None
        return 0 if self._ready.issuperset(readers) else self._ends - now
