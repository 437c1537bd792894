"""A second process for slow thinking, which in a thread would starve the screen.

It is started on first use, and ends when its pipe closes, so it cannot outlive the app. It is not
a `multiprocessing` pool because those cannot start while Textual holds the standard streams.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, Self, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

_SERVE = "import sys; sys.path[:] = sys.argv[1:]; import pumba_tui.system.worker as w; w.serve()"


class WorkerDied(Exception):
    pass


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        # One thread waits on the pipe, so calls keep their order and cancelled ones are dropped.
        self._courier = ThreadPoolExecutor(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    async def call(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _SERVE, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        request = pickle.dumps((function, args, kwargs))
        answer: R = await asyncio.wrap_future(self._courier.submit(_ask, self._process, request))
        return answer

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()


def _ask(process: "subprocess.Popen[bytes]", request: bytes) -> Any:
    assert process.stdin and process.stdout
    try:
        process.stdin.write(request)
        process.stdin.flush()
        return pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        raise WorkerDied from None


def serve() -> None:
    # The pipes move to new descriptors, out of reach of a bot that prints or reads.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    while requests.peek(1):
        function, args, kwargs = pickle.load(requests)
        pickle.dump(function(*args, **kwargs), answers)
        answers.flush()
