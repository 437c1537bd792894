"""Plays a series in worker processes, and ends one whose custom bot has run out of time.

A custom bot runs in the worker that plays its match, since a process of its own would make every
move several times slower. The worker shows in shared memory which bot it is calling, so that a
hang or an exit is blamed on that bot. Another worker then plays the match again without it.
"""

import os
import signal
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from multiprocessing import Pipe, Process, RawValue
from threading import Event
from time import perf_counter, sleep
from traceback import format_exc, walk_stack
from types import FrameType
from typing import Any, NamedTuple, get_args

from pumba_core.bots.custom import Fault, Method, SourceLine, load
from pumba_core.simulate import Forfeit, Series, Tally, play_match, play_matches
from pumba_tui.system.signals import sigint_blocked
from pumba_tui.system.worker import WorkerDied, init_worker

_BATCH_SECONDS = 0.2  # batches grow to this
_TICK = 0.02  # seconds between looks at the workers
_LONGEST_TICK = 0.25  # a longer gap was a suspension, which is not a bot's time
_REPORT_SECONDS = 0.5  # seconds for a worker to say where its bot is stuck
_METHODS: tuple[Method, ...] = get_args(Method)


class _Batch(NamedTuple):
    """Matches for a worker to play in order, and the forfeits already known in the first."""

    numbers: range
    forfeits: tuple[Forfeit, ...] = ()


def play_series(
    series: Series, matches: int, jobs: int, move_time: float, stop: Event
) -> Iterator[Tally]:
    """Yield the results of a series as they come, until all are in or `stop` is set.

    Raises `OSError` if a log cannot be saved, or `WorkerDied` if a worker dies between calls.
    """
    workers = [_Worker(series, move_time) for _ in range(jobs)]
    handed_out, looked_at = 0, perf_counter()
    try:
        while not stop.is_set():
            for worker in workers:
                while worker.wants_batch and handed_out < matches:
                    # Batches shrink towards the end, so that the workers finish together.
                    size = min(worker.batch_size, 1 + (matches - handed_out) // (4 * jobs))
                    worker.give(_Batch(range(handed_out, handed_out + size)))
                    handed_out += size
            if not (busy := [worker for worker in workers if worker.batches]):
                return
            sleep(min(_TICK, move_time / 10))  # waking for every result would slow the workers
            now = perf_counter()
            passed, looked_at = min(now - looked_at, _LONGEST_TICK), now
            for worker in busy:
                yield from worker.results(passed)
    finally:
        for worker in workers:
            worker.close()


class _Call(NamedTuple):
    """One call to a custom bot. `serial` tells it from the next of its kind."""

    serial: int
    place: int
    method: Method


class _SharedCall:
    """The call that a worker is making, if any, in memory that its parent can read."""

    def __init__(self) -> None:
        self._packed = RawValue("q")  # one number, so that it is never read half written
        self._serial = 0

    def write(self, place: int, method: Method | None) -> None:
        self._serial += 1
        if method:
            self._packed.value = self._serial << 16 | place << 8 | _METHODS.index(method)
        else:
            self._packed.value = 0

    def read(self) -> _Call | None:
        packed = self._packed.value
        return _Call(packed >> 16, packed >> 8 & 255, _METHODS[packed & 255]) if packed else None


class _Played(NamedTuple):
    """A worker's report of the next matches in its batch."""

    tally: Tally
    seconds: float


class _Stuck(NamedTuple):
    """A worker's last report, when it is told to end."""

    stack: tuple[SourceLine, ...]


class _Worker:
    """A process that plays batches. It is replaced whenever a bot ends it or hangs in it."""

    def __init__(self, series: Series, move_time: float) -> None:
        self._series, self._move_time = series, move_time
        self.batches = deque[_Batch]()  # what is left of each, the one in play first
        self.batch_size = 1
        self._process: Process | None = None
        self._last_call: _Call | None = None
        self._call_seconds = 0.0

    @property
    def wants_batch(self) -> bool:
        """Return whether to give it more. With quick matches it holds a batch in reserve."""
        return len(self.batches) < (2 if self.batch_size > 1 else 1)

    def give(self, batch: _Batch) -> None:
        if not self._process:
            self._start()
        self.batches.append(batch)
        with suppress(ConnectionError):  # `results` will find that it has died
            self._pipe.send(batch)

    def results(self, passed: float) -> Iterator[Tally]:
        """Yield the results that have come in the seconds that have `passed` since last time."""
        assert self._process
        # Both are read before the pipe, so that every match before this call's has been reported.
        has_died, call = not self._process.is_alive(), self._shared_call.read()
        self._call_seconds = self._call_seconds + passed if call == self._last_call else 0.0
        self._last_call = call
        if call and not has_died and self._call_seconds > self._move_time:
            self._process.terminate()
            self._process.join(_REPORT_SECONDS)
            self._process.kill()
            stacks = [report.stack for report in self._reports() if isinstance(report, _Stuck)]
            self._go_on_without(call, Fault("silent", stack=stacks[0] if stacks else ()))
            return
        for report in self._reports():
            if isinstance(report, Exception):
                raise report
            if isinstance(report, _Played):
                self._mark_played(report)
                yield report.tally
        if has_died and self.batches:
            if not call:
                raise WorkerDied
            self._go_on_without(call, Fault("exited"))

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._process.close()
            self._pipe.close()
        self._process = self._last_call = None

    def _start(self) -> None:
        self._shared_call = _SharedCall()
        self._pipe, other_end = Pipe()
        process = Process(target=_work, args=(self._series, other_end, self._shared_call))
        with sigint_blocked(), other_end:
            process.start()
            self._process = process

    def _reports(self) -> Iterator[_Played | _Stuck | Exception]:
        with suppress(EOFError, OSError):
            while self._pipe.poll():
                yield self._pipe.recv()

    def _mark_played(self, played: _Played) -> None:
        matches = played.tally.matches
        if left := self.batches.popleft().numbers[matches:]:
            self.batches.appendleft(_Batch(left))
        fitting = int(_BATCH_SECONDS * matches / played.seconds)
        self.batch_size = max(1, min(2 * self.batch_size, fitting))

    def _go_on_without(self, call: _Call, fault: Fault) -> None:
        """Have a new process play what is left, beginning with the match that a bot forfeits."""
        self.close()
        (numbers, forfeits), *later = self.batches
        forfeit = Forfeit(numbers[0], call.place, call.method, fault)
        self.batches.clear()
        for batch in _Batch(numbers, (*forfeits, forfeit)), *later:
            # A bot may have answered too late, and its worker played on before it was ended.
            for path in filter(None, map(self._series.log_path, batch.numbers)):
                path.unlink(missing_ok=True)
            self.give(batch)


def _work(series: Series, pipe: Any, shared_call: _SharedCall) -> None:
    """Play each batch that comes down the pipe, and report back. This runs in the worker."""

    def report_stack(_signal: int, frame: FrameType | None) -> None:
        stack = [(caller.f_code.co_filename, line) for caller, line in walk_stack(frame)]
        try:
            pipe.send(_Stuck(tuple(reversed(stack))))
        finally:
            os._exit(1)  # an exception could be caught by the bot

    init_worker()
    signal.signal(signal.SIGTERM, report_stack)
    try:
        with redirect_stdout(sys.stderr):  # whatever a bot prints must not spoil the report
            for name in series.custom_bots:
                load(name)  # a slow import is not a slow move
            while True:
                began = perf_counter()
                for tally in _play_batch(series, pipe.recv(), shared_call):
                    pipe.send(_Played(tally, perf_counter() - began))
                    began = perf_counter()
    except Exception as error:
        error.add_note(format_exc())
        with suppress(OSError):
            pipe.send(error)


def _play_batch(series: Series, batch: _Batch, shared_call: _SharedCall) -> Iterator[Tally]:
    """Yield a batch's results: match by match, if a custom bot could end the process."""
    if not series.custom_bots:
        yield play_matches(series, batch.numbers)
        return
    for number in batch.numbers:
        forfeits = [forfeit for forfeit in batch.forfeits if forfeit.number == number]
        yield play_match(series, number, forfeits, shared_call.write)[1]
