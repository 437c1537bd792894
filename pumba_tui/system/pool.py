"""The worker processes that bots and the coach share, between any number of tables."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import ParamSpec, TypeVar

from pumba_tui.system.clock import Clock
from pumba_tui.system.worker import Worker

P = ParamSpec("P")
R = TypeVar("R")

BOT_TIMEOUT = 30.0  # seconds for a bot's answer, from when a worker takes it up
CANCEL_DELAY = 1.0  # for other work that is no longer wanted, since starting a worker costs more


class Priority(Enum):
    BOT = auto()
    FOREGROUND = auto()  # somebody is waiting to see it
    BACKGROUND = auto()  # runs only when the machine has nothing else to do


class Pool:
    """Runs functions in worker processes, which start when they are first needed.

    Each priority has a queue and `size` places of its own, so none waits behind another. A time-out
    or a crash ends one worker, which has one task. A pool of size 0 works in this process.
    """

    def __init__(self, clock: Clock, size: int = 2, *, is_polite: bool = False) -> None:
        """Make a pool. If `is_polite`, all its workers have the lowest priority."""
        self._clock, self._size, self._is_polite = clock, size, is_polite
        self._places = {priority: asyncio.Semaphore(size) for priority in Priority}
        # A process cannot get its priority back, so those of the background are kept apart.
        self._idle: dict[bool, list[Worker]] = {False: [], True: []}
        self._busy: dict[asyncio.Task[object], Worker] = {}

    async def call(
        self, priority: Priority, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs
    ) -> R:
        """Return what the function does. Raises `WorkerDied` or, for a bot, `TimeoutError`."""
        work = partial(function, *args, **kwargs)
        if not self._size:
            await asyncio.sleep(0)
            return work()
        await self._places[priority].acquire()
        is_low = priority is Priority.BACKGROUND
        idle = self._idle[is_low]
        worker = idle.pop() if idle else Worker(low_priority=is_low or self._is_polite)
        task = asyncio.create_task(self._run(priority, worker, work))
        self._busy[task] = worker
        task.add_done_callback(partial(self._release, priority))
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            if priority is not Priority.BOT:  # a custom bot would lose its memory
                timer = self._clock.call_later(CANCEL_DELAY, task.cancel)
                task.add_done_callback(lambda _task: timer.cancel())
            raise

    def close(self) -> None:
        for task, worker in self._busy.items():
            task.cancel()
            worker.stop()
        for idle in self._idle.values():
            while idle:
                idle.pop().stop()

    async def _run(self, priority: Priority, worker: Worker, work: Callable[[], R]) -> R:
        answer = worker.call(work)
        return await (
            self._clock.within(BOT_TIMEOUT, answer) if priority is Priority.BOT else answer
        )

    def _release(self, priority: Priority, task: asyncio.Task[object]) -> None:
        worker = self._busy.pop(task)
        if task.cancelled() or task.exception():
            worker.stop()
        else:
            self._idle[priority is Priority.BACKGROUND].append(worker)
        self._places[priority].release()
