"""Background tasks that have an owner, and whose failures are not lost."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

FAILED = "A background task failed"


def report(error: BaseException) -> None:
    """Hand a failure to the loop's exception handler."""
    asyncio.get_running_loop().call_exception_handler({"message": FAILED, "exception": error})


class Tasks:
    """The background tasks of one owner, who calls `cancel` when it has finished with them."""

    def __init__(self, on_failure: Callable[[BaseException], None] = report) -> None:
        """Make an empty set of tasks. `on_failure` is called as soon as one of them raises."""
        self._on_failure = on_failure
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._running.add(task := asyncio.create_task(work))
        task.add_done_callback(self._forget)
        return task

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._running.remove(task)
        if not task.cancelled() and (error := task.exception()):
            self._on_failure(error)
