"""Background tasks whose failures are not lost."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

FAILED = "A background task failed"


def report(error: BaseException) -> None:
    """Hand a failure to the loop's exception handler."""
    asyncio.get_running_loop().call_exception_handler({"message": FAILED, "exception": error})


def spawn(
    work: Coroutine[Any, Any, None], on_failure: Callable[[BaseException], None] = report
) -> asyncio.Task[None]:
    """A failure is heard of at once, rather than leave something waiting for ever."""

    def check(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            on_failure(error)

    task = asyncio.create_task(work)
    task.add_done_callback(check)
    return task
