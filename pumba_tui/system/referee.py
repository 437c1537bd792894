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
from functools import partial
from multiprocessing import Pipe, RawValue
from multiprocessing.process import BaseProcess
from time import perf_counter
from traceback import format_exc, walk_stack
from types import FrameType
from typing import Any, NamedTuple, get_args

from pumba_core.bots.custom import Fault, Method, SourceLine
from pumba_core.bots.names import is_program
from pumba_core.simulate import Series, play_match
from pumba_core.tally import Forfeit, Result
from pumba_tui.system.limits import QUIT_SECONDS, START_SECONDS, import_time
from pumba_tui.system.programs import BotLoader
from pumba_tui.system.signals import sigint_blocked
from pumba_tui.system.worker import WorkerDied, start_process

_BATCH_SECONDS = 0.2  # batches grow to this
_LONGEST_TICK = 0.25  # a longer gap was a suspension, which is not a bot's time
_REPORT_SECONDS = 0.5  # seconds for a worker to say where its bot is stuck
_MOST_EARLY = 20_000  # results that may wait for a slow match, before the other workers do
_METHODS: tuple[Method, ...] = get_args(Method)


class _Batch(NamedTuple):
    """Matches for a worker to play in order, and the forfeits already known in the first."""

    numbers: range
    forfeits: tuple[Forfeit, ...] = ()


class Referee:
    """Hands matches to workers, and collects their results. Call `poll` often, and then `close`."""

    def __init__(
        self,
        series: Series,
        numbers: range,
        jobs: int,
        move_time: float,
        *,
        is_behind_screen: bool = False,
    ) -> None:
        self._workers = [_Worker(series, move_time, is_behind_screen) for _ in range(jobs)]
        self._to_give = self._to_return = numbers
        self._early: dict[int, Result] = {}  # those that wait for the result of an earlier match
        self._looked_at = perf_counter()

    @property
    def is_done(self) -> bool:
        """Return whether every result has been returned."""
        return not self._to_return

    def poll(self) -> list[Result]:
        """Return the next results in order, if any have come.

        Raises `OSError` if a log cannot be saved, or `WorkerDied` if a worker dies between calls.
        """
        now = perf_counter()
        passed, self._looked_at = min(now - self._looked_at, _LONGEST_TICK), now
        for worker in self._workers:
            if worker.batches:
                self._early.update((result.number, result) for result in worker.results(passed))
        ready = []
        while self._to_return.start in self._early:
            ready.append(self._early.pop(self._to_return.start))
            self._to_return = self._to_return[1:]
        for worker in self._workers:
            while worker.wants_batch and self._to_give and len(self._early) < _MOST_EARLY:
                # Batches shrink towards the end, so that the workers finish together.
                size = min(worker.batch_size, 1 + len(self._to_give) // (4 * len(self._workers)))
                worker.give(_Batch(self._to_give[:size]))
                self._to_give = self._to_give[size:]
        return ready

    def close(self) -> None:
        """End the workers, after a moment for any programs of theirs to quit."""
        dismissed = [worker for worker in self._workers if worker.dismiss()]
        deadline = perf_counter() + QUIT_SECONDS + _REPORT_SECONDS
        for worker in self._workers:
            worker.close(patience=deadline - perf_counter() if worker in dismissed else 0)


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

    results: list[Result]
    seconds: float


class _Stuck(NamedTuple):
    """A worker's last report, when it is told to end."""

    stack: tuple[SourceLine, ...]


class _Worker:
    """A process that plays batches. It is replaced whenever a bot ends it or hangs in it."""

    def __init__(self, series: Series, move_time: float, is_behind_screen: bool) -> None:
        self._series, self._move_time = series, move_time
        self._is_behind_screen = is_behind_screen
        self._loader = BotLoader(series.custom_bots, move_time)
        self.batches = deque[_Batch]()  # what is left of each, the one in play first
        self.batch_size = 1
        self._process: BaseProcess | None = None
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

    def results(self, passed: float) -> Iterator[Result]:
        """Yield the results that have come in the seconds that have `passed` since last time."""
        assert self._process
        # Both are read before the pipe, so that every match before this call's has been reported.
        has_died, call = not self._process.is_alive(), self._shared_call.read()
        self._call_seconds = self._call_seconds + passed if call == self._last_call else 0.0
        self._last_call = call
        if call and not has_died and self._call_seconds > self._time_for(call):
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
                yield from report.results
        if has_died and self.batches:
            if not call:
                raise WorkerDied
            self._go_on_without(call, Fault("exited"))

    def dismiss(self) -> bool:
        """Have the process end after its batches, if it has programs. Return whether it has."""
        if not (self._process and any(map(is_program, self._series.custom_bots))):
            return False
        with suppress(ConnectionError):
            self._pipe.send(None)
        return True

    def close(self, patience: float = 0) -> None:
        if self._process:
            self._process.join(max(0, patience))
            self._process.kill()
            self._process.join()
            self._process.close()
            self._pipe.close()
        self._process = self._last_call = None

    def _start(self) -> None:
        self._shared_call = _SharedCall()
        self._pipe, other_end = Pipe()
        work = partial(_work, self._series, self._loader, other_end, self._shared_call)
        with sigint_blocked(), other_end:
            self._process = start_process(work, is_behind_screen=self._is_behind_screen)

    def _time_for(self, call: _Call) -> float:
        if is_program(self._series.players[call.place].bot or ""):
            # The worker times a program itself, since only it knows what was asked and said.
            return 2 * (self._move_time + START_SECONDS)
        return import_time(self._move_time) if call.method == "import" else self._move_time

    def _reports(self) -> Iterator[_Played | _Stuck | Exception]:
        with suppress(EOFError, OSError):
            while self._pipe.poll():
                yield self._pipe.recv()

    def _mark_played(self, played: _Played) -> None:
        matches = len(played.results)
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


def _work(series: Series, loader: BotLoader, pipe: Any, shared_call: _SharedCall) -> None:
    """Play each batch that comes down the pipe, until None does. This runs in the worker."""

    def report_stack(_signal: int, frame: FrameType | None) -> None:
        stack = [(caller.f_code.co_filename, line) for caller, line in walk_stack(frame)]
        try:
            pipe.send(_Stuck(tuple(reversed(stack))))
        finally:
            os._exit(1)  # an exception could be caught by the bot

    signal.signal(signal.SIGTERM, report_stack)
    try:
        with redirect_stdout(sys.stderr):  # whatever a bot prints must not spoil the report
            for batch in iter(pipe.recv, None):
                for played in _play_batch(series, batch, shared_call, loader):
                    pipe.send(played)
        loader.close()
    except Exception as error:
        error.add_note(format_exc())
        with suppress(OSError):
            pipe.send(error)


def _play_batch(
    series: Series, batch: _Batch, shared_call: _SharedCall, loader: BotLoader
) -> Iterator[_Played]:
    """Yield a batch's results: match by match, if a custom bot could end the process."""
    results, began = [], perf_counter()
    longest_wait = 0 if series.custom_bots else _BATCH_SECONDS
    for number in batch.numbers:
        forfeits = [forfeit for forfeit in batch.forfeits if forfeit.number == number]
        results.append(play_match(series, number, forfeits, shared_call.write, loader.load)[1])
        if (seconds := perf_counter() - began) > longest_wait or number == batch.numbers[-1]:
            yield _Played(results, seconds)
            results, began = [], perf_counter()
