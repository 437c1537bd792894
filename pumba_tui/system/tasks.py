"""Background tasks whose failures are not lost."""

import asyncio
from collections.abc import Coroutine
from typing import Any

FAILED = "A background task failed"


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """A failure goes to the loop's exception handler at once, rather than freeze the match."""
    task = asyncio.create_task(work)
    task.add_done_callback(_report)
    return task


def _report(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()):
        task.get_loop().call_exception_handler({"message": FAILED, "exception": error})
