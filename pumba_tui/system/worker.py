"""A second process for slow thinking, which in a thread would starve the screen."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

from pumba_tui.system.signals import sigint_blocked

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing.process import BaseProcess

R = TypeVar("R")

_LOWEST_PRIORITY = 19
_BEHIND_SCREEN = 5  # added to the niceness of a worker that is always busy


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


def cores() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_process(work: Callable[[], object], *, is_behind_screen: bool) -> "BaseProcess":
    """Start a worker. One behind a screen is kept off the terminal, and gives way to it."""
    from multiprocessing import get_context

    # A screen has threads, so it cannot be forked, and its standard error has no descriptor.
    context: Any = get_context("spawn" if is_behind_screen else None)
    process: BaseProcess = context.Process(target=_run, args=(work, is_behind_screen))
    with redirect_stderr(sys.__stderr__ if is_behind_screen else sys.stderr):
        process.start()
    return process


def call_in_process(work: Callable[[], R], seconds: float) -> R:
    """Return what `work` does in a process of its own. Raises `TimeoutError` or `WorkerDied`."""
    from multiprocessing import Pipe

    pipe, other_end = Pipe()
    with sigint_blocked(), other_end:
        send = partial(_send_result, work, other_end)
        process = start_process(send, is_behind_screen=False)
    try:
        if not pipe.poll(seconds):
            raise TimeoutError
        result: R = pipe.recv()
        return result
    except (EOFError, ConnectionError):
        raise WorkerDied from None
    finally:
        process.kill()
        process.join()
        pipe.close()


def _send_result(work: Callable[[], object], pipe: Any) -> None:
    with redirect_stdout(sys.stderr), suppress(BaseException):  # the parent sees that it has died
        pipe.send(work())


def _run(work: Callable[[], object], is_behind_screen: bool) -> None:
    if is_behind_screen:
        _init_silent_worker()
        if sys.platform != "win32":
            os.nice(_BEHIND_SCREEN)
    else:
        _init_worker()
        with suppress(OSError):
            os.dup2(2, 1)  # not even a bot's C code may write among the results
    work()


def _init_worker() -> None:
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
    _init_worker()
    for descriptor in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


def _attempt(work: Callable[[], R]) -> R:
    try:
        return work()
    except BaseException as error:  # a bot's KeyboardInterrupt would otherwise end the app
        raise WorkerDied(repr(error)) from None
