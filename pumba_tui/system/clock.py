"""The clock that every wait goes through, so that a test can replace it."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date, datetime
from time import monotonic
from typing import Protocol, TypeVar

T = TypeVar("T")

PULSE, LONGEST_GAP = 0.25, 1.0  # seconds


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Real time. A test's clock replaces `now`, `on_the_wall` and `call_later`: all of it."""

    def __init__(self) -> None:
        self._timers: set[_RealTimer] = set()
        self._pulse: asyncio.TimerHandle | None = None
        self._read_at, self._suspended = monotonic(), 0.0

    def now(self) -> float:
        """Return seconds from some fixed time, less any that a timer spent suspended.

        No system says when a process has been stopped. So while a timer is set, a pulse reads the
        time often, and a long gap between two readings is taken for a suspension.
        """
        real = monotonic()
        if self._pulse and real - self._read_at > LONGEST_GAP:
            self._suspended += real - self._read_at - PULSE
        self._read_at = real
        return real - self._suspended

    def on_the_wall(self) -> datetime:
        return datetime.now().astimezone().replace(microsecond=0)

    def today(self) -> date:
        return self.on_the_wall().date()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        self._timers.add(timer := _RealTimer(self.now() + seconds, callback, self))
        if not self._pulse:
            self._beat()
        return timer

    def _beat(self) -> None:
        self.now()
        loop = asyncio.get_running_loop()
        self._pulse = loop.call_later(PULSE, self._beat) if self._timers else None

    async def sleep(self, seconds: float) -> None:
        if seconds <= 0:
            await asyncio.sleep(0)
            return
        has_passed = asyncio.Event()
        timer = self.call_later(seconds, has_passed.set)
        try:
            await has_passed.wait()
        finally:
            timer.cancel()

    async def within(self, seconds: float, work: Awaitable[T]) -> T:
        """Return the work's result, or raise `TimeoutError` after so many seconds."""
        async with asyncio.timeout(None) as limit:
            timer = self.call_later(seconds, lambda: limit.reschedule(0))
            try:
                return await work
            finally:
                timer.cancel()


class _RealTimer:
    """Goes off by its clock's time, which falls behind the event loop's during a suspension."""

    def __init__(self, due: float, callback: Callable[[], object], clock: Clock) -> None:
        self._due, self._callback, self._clock = due, callback, clock
        self._wait()

    def cancel(self) -> None:
        self._handle.cancel()
        self._clock._timers.discard(self)

    def _wait(self) -> None:
        left = self._due - self._clock.now()
        self._handle = asyncio.get_running_loop().call_later(left, self._ring)

    def _ring(self) -> None:
        if self._clock.now() < self._due:
            self._wait()
        else:
            self.cancel()
            self._callback()
