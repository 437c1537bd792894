"""A short animation: a number that runs from 0 to 1."""

from collections.abc import Callable

from pumba_tui.system.clock import Clock, Timer

FRAME_TIME = 1 / 15


class Ticker:
    """Steps an animation's `progress` up to 1, where it rests."""

    def __init__(self, clock: Clock, on_step: Callable[[], None]) -> None:
        self.progress = 1.0
        self._clock, self._on_step = clock, on_step
        self._timer: Timer | None = None

    def start(self, seconds: float) -> None:
        self.finish()
        self._step(self._clock.now(), seconds)

    def finish(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer, self.progress = None, 1.0
            self._on_step()

    def _step(self, began: float, seconds: float) -> None:
        self.progress = min(1.0, (self._clock.now() - began) / seconds)
        self._timer = None
        if self.progress < 1:
            self._timer = self._clock.call_later(FRAME_TIME, lambda: self._step(began, seconds))
        self._on_step()
