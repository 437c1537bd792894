"""A second process for slow thinking, which in a thread would starve the screen."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing.process import BaseProcess

R = TypeVar("R")

_LOWEST_PRIORITY = 19


class WorkerDied(Exception):
    """The process ended, or the work raised, before there was an answer."""


class Worker:
    """One process, started on first use."""

    def __init__(self, *, low_priority: bool = False) -> None:
        self._low_priority = low_priority
        self.process: BaseProcess | None = None
        self._executor: ProcessPoolExecutor | None = None

    async def call(self, work: Callable[[], R]) -> R:
        from concurrent.futures import BrokenExecutor

        try:
            executor = self._executor or self._start()
            return await asyncio.wrap_future(executor.submit(_attempt, work))
        except BrokenExecutor:
            raise WorkerDied from None

    def stop(self) -> None:
        if self._executor and self.process:
            self.process.kill()
            self._executor.shutdown(cancel_futures=True)
            self.process.close()
        self._executor = self.process = None

    def _start(self) -> "ProcessPoolExecutor":
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import active_children, get_context

        others = set(active_children())
        # A pool passes standard error on to its helpers, and Textual's has no descriptor.
        with redirect_stderr(sys.__stderr__):
            self._executor = ProcessPoolExecutor(1, get_context("spawn"), _init_silent_worker)
            self._executor.submit(int)
        (self.process,) = set(active_children()) - others
        if self._low_priority and sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid or 0, _LOWEST_PRIORITY)
        return self._executor


def init_worker() -> None:
    """Make this child process leave Ctrl+C to its parent, and end when the parent does."""
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_parent, daemon=True).start()


def _init_silent_worker() -> None:
    """Set up a worker, and keep a bot that prints or reads away from the terminal."""
    init_worker()
    for descriptor in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


def _attempt(work: Callable[[], R]) -> R:
    try:
        return work()
    except BaseException as error:  # a bot's KeyboardInterrupt would otherwise end the app
        raise WorkerDied(repr(error)) from None
