"""Time, as something that is handed in."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date, datetime
from time import monotonic
from typing import Protocol, TypeVar

T = TypeVar("T")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Real time. A test's clock replaces `now`, `on_the_wall` and `call_later`: all of it."""

    def now(self) -> float:
        return monotonic()

    def on_the_wall(self) -> datetime:
        return datetime.now().astimezone().replace(microsecond=0)

    def today(self) -> date:
        return self.on_the_wall().date()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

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
        """Raises `TimeoutError`."""
        async with asyncio.timeout(None) as limit:
            timer = self.call_later(seconds, lambda: limit.reschedule(0))
            try:
                return await work
            finally:
                timer.cancel()
