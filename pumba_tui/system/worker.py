"""A second process for slow thinking, which in a thread would starve the screen."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING, ParamSpec, Self, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing.process import BaseProcess

P = ParamSpec("P")
R = TypeVar("R")

_LOWEST_PRIORITY = 19


class WorkerDied(Exception):
    pass


class Worker:
    """A pool of one, started on first use. Calls keep their order, and share its memory."""

    def __init__(self, *, low_priority: bool = False) -> None:
        """A humble one runs only when nothing else wants to, where the system allows that."""
        self._is_humble = low_priority
        self.process: BaseProcess | None = None
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    async def call(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        from concurrent.futures import BrokenExecutor

        pool = self._pool or self._start()
        try:
            work = partial(function, *args, **kwargs)
            return await asyncio.wrap_future(pool.submit(_attempt, work))
        except BrokenExecutor:
            if self._pool is pool:
                self.stop()
            raise WorkerDied from None

    def stop(self) -> None:
        if self._pool and self.process:
            self.process.kill()
            self._pool.shutdown(cancel_futures=True)
            self.process.close()
        self._pool = self.process = None

    def _start(self) -> "ProcessPoolExecutor":
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import active_children, get_context

        others = set(active_children())
        # A pool passes standard error on to its helpers, and Textual's has no descriptor.
        with redirect_stderr(sys.__stderr__):
            self._pool = ProcessPoolExecutor(1, get_context("spawn"), _settle_in_silence)
            self._pool.submit(int)
        (self.process,) = set(active_children()) - others
        if self._is_humble and sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid or 0, _LOWEST_PRIORITY)
        return self._pool


def settle_in() -> None:
    """For any pool's process: Ctrl+C is the parent's to handle, and it does not outlive it."""
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_parent, daemon=True).start()


def _settle_in_silence() -> None:
    """A bot that prints or reads must not reach the terminal."""
    settle_in()
    for descriptor in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


def _attempt(work: Callable[[], R]) -> R:
    try:
        return work()
    except BaseException as error:  # a bot's KeyboardInterrupt would otherwise end the app
        raise WorkerDied(repr(error)) from None
