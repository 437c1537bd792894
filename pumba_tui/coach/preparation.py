"""Works on the review while the match is being played, so that it is ready at the end."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pumba_tui.coach.service import Coach
from pumba_tui.system.clock import Clock
from pumba_tui.system.tasks import Tasks
from pumba_tui.system.worker import WorkerDied

_REST_SECONDS = 2.0


class Preparation:
    def __init__(self, log: Callable[[], Path | None], coach: Coach, clock: Clock) -> None:
        self._log, self._coach, self._clock = log, coach, clock
        self._is_behind, self._is_urgent = asyncio.Event(), asyncio.Event()
        self._tasks = Tasks()
        self._tasks.start(self._run())

    def catch_up(self, *, is_urgent: bool) -> None:
        self._is_behind.set()
        if is_urgent:
            self._is_urgent.set()

    def close(self) -> None:
        self._tasks.cancel()

    async def _run(self) -> None:
        with suppress(WorkerDied):  # the review will then do the work itself
            while await self._is_behind.wait():
                with suppress(TimeoutError):
                    await self._clock.within(_REST_SECONDS, self._is_urgent.wait())
                self._is_behind.clear()
                self._is_urgent.clear()
                if log := self._log():
                    await self._coach.prepare(log)
