"""Counts down the whole seconds that are left for a move."""

from collections.abc import Callable
from math import ceil

from pumba_tui.system.clock import Clock, Timer


class SecondsLeft:
    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self.seconds = 0
        self._clock, self._changed = clock, changed
        self._timer: Timer | None = None

    def start(self, seconds: float) -> None:
        self.stop()
        self.seconds = ceil(seconds)
        if self.seconds:
            after = self.seconds - 1
            self._timer = self._clock.call_later(seconds - after, lambda: self.start(after))
        self._changed()

    def stop(self) -> None:
        self.seconds = 0
        if self._timer:
            self._timer.cancel()
