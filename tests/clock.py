"""A clock that moves only when a test moves it."""

import asyncio
import math
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from functools import partial

from pumba_tui.system.clock import Clock

# The longest of the game's ordinary pauses. A time-out is longer, and is never skipped to.
LONGEST_PAUSE = 10
TODAY = date(2026, 12, 20)
TICK = 2**-36  # a power of two, so that a float holds a day and a half of them exactly


@dataclass(eq=False)
class Timer:
    due: float
    callback: Callable
    timers: list

    def cancel(self):
        if self in self.timers:
            self.timers.remove(self)


def in_whole_ticks(seconds):
    """Round a time up, so that a wait measures the same whenever it begins."""
    return math.ceil(seconds / TICK) * TICK


async def settle():
    """Let every task that can run do so."""
    for _ in range(20):
        await asyncio.sleep(0)


class ManualClock(Clock):
    def __init__(self):
        self.time, self.timers = 0.0, []
        # So late, and so far west, that in UTC it is tomorrow.
        self.began = datetime(*TODAY.timetuple()[:3], 21, tzinfo=timezone(timedelta(hours=-6)))

    def on_the_wall(self):
        return self.began + timedelta(seconds=int(self.time))

    def now(self):
        return self.time

    def call_later(self, seconds, callback):
        due = self.time + in_whole_ticks(seconds)
        self.timers.append(timer := Timer(due, partial(copy_context().run, callback), self.timers))
        return timer

    async def advance(self, seconds):
        end = self.time + in_whole_ticks(seconds)
        await settle()
        while due := [timer for timer in self.timers if timer.due <= end + 1e-9]:
            timer = min(due, key=lambda timer: timer.due)
            timer.cancel()
            self.time = max(self.time, timer.due)
            timer.callback()
            await settle()
        self.time = end

    def jump(self, seconds):
        """As `advance`, but nothing runs in between, as on a busy core."""
        self.time += in_whole_ticks(seconds)
        for timer in [timer for timer in self.timers if timer.due <= self.time]:
            timer.cancel()
            timer.callback()

    async def skip(self):
        """Go on to the end of the next pause. With none, wait a moment for a socket or a worker."""
        await settle()
        soonest = min((timer.due - self.time for timer in self.timers), default=None)
        if soonest is not None and soonest <= LONGEST_PAUSE:
            await self.advance(soonest)
        else:
            await asyncio.sleep(0.002)

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await self.skip()
