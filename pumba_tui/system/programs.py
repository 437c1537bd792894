"""Bots that are programs of their own, and the list of the commands that may be run.

A name in a log, a record or a message runs nothing: a command is found only through
`given_command`, and is there only if this process's own command line or form has called `allow`.
"""

import json
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from random import Random
from threading import Event, Lock, Thread
from time import perf_counter

from pumba_core.bots import custom, wire
from pumba_core.bots.custom import Fault, Faulted, FaultKind
from pumba_core.bots.names import PROGRAM_PREFIX, command_words, own_name
from pumba_core.bots.protocol import Bot
from pumba_core.commands import TurnCommand
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.view import SeatView
from pumba_tui.system.limits import QUIT_SECONDS, START_SECONDS

_LONGEST_ANSWER = 65536  # bytes
_KEPT_BYTES = 1000  # of a question or an answer, for the message about a fault
_TICK = 0.02  # seconds between looks at the clock
# Reads until Pumba's end of the pipe closes, as it does however Pumba ends, and kills the group.
_GUARD = 'read line; kill -s KILL -- "-$0"'

_given: dict[str, str] = {}


def allow(bot: str) -> str:
    """Let `exec:COMMAND` be run, and return its name: the same, if a log can hold that."""
    name = bot
    if len(bot) > 2 * MAX_NAME_LENGTH or not bot.isprintable():
        own = shlex.quote(own_name(bot))[:MAX_NAME_LENGTH]
        name = f"{PROGRAM_PREFIX}{own} #{sha256(os.fsencode(bot)).hexdigest()[:8]}"
    _given[name] = bot
    return name


def given_command(name: str) -> str | None:
    """Return the `exec:COMMAND` that a name stands for, if the user has given it to this run."""
    return _given.get(name)


class BotLoader:
    """Loads custom bots in a worker, and keeps each place's program running between matches."""

    def __init__(self, bots: list[str], move_time: float) -> None:
        """Look up the commands of these bots. Make it in the main process, which has the list."""
        self._commands = {bot: command for bot in bots if (command := given_command(bot))}
        self._move_time = move_time
        self._programs: dict[int, _Program] = {}

    def load(self, place: int, bot: str) -> Callable[[], Bot]:
        """Return what makes the bot for a match. Twins have a process each, and share nothing."""
        if bot not in self._commands:
            return custom.load(bot)
        if place not in self._programs:
            self._programs[place] = _Program(command_words(self._commands[bot]), self._move_time)
        return partial(_ProgramBot, self._programs[place])

    def close(self) -> None:
        """End the input of every program, and then any that has not quit in time."""
        running = [program.process for program in self._programs.values() if program.process]
        for process in running:
            process.end_input()
        deadline = perf_counter() + QUIT_SECONDS
        for process in running:
            process.close(patience=deadline - perf_counter())


class _ProgramBot:
    """One seat in one match, played by a program."""

    def __init__(self, program: "_Program") -> None:
        self._program = program
        self._is_introduced = False

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        moves = view.legal_moves()
        return moves[self._ask("turn", list(map(wire.move_object, moves)), view, rng)]

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return self._ask("missed_call", [wire.CATCH, wire.WAIT], view, rng) == 0

    def _ask(self, kind: str, legal: list[wire.JsonObject], view: SeatView, rng: Random) -> int:
        is_new = not (self._is_introduced and self._program.process)
        self._is_introduced = True
        start = wire.start_line(view, rng) if is_new else b""
        return self._program.ask(start, wire.question_line(kind, legal, view), legal)


class _Program:
    """A command that is started when it is first asked, and afresh after each fault."""

    def __init__(self, words: list[str], move_time: float) -> None:
        self._words, self._move_time = words, move_time
        self._start_time = START_SECONDS
        self.process: _Process | None = None

    def ask(self, start: bytes, question: bytes, legal: list[wire.JsonObject]) -> int:
        """Return the index of the program's answer among the legal ones. Raises `Faulted`."""
        if self.process:
            said = self.process.exchange(start + question, self._move_time)
        else:
            self.process, began = _Process(self._words), perf_counter()
            said = self.process.exchange(start + question, self._move_time + self._start_time)
            # One that never answers must not cost every match the longest wait.
            needed = 0 if self.process.is_late else 3 * (perf_counter() - began)
            self._start_time = min(START_SECONDS, 1 + needed)
        line, newline, more = said.partition(b"\n")
        if newline and not more and not self.process.is_late:
            with suppress(ValueError, RecursionError):
                return legal.index(json.loads(line))
        kind: FaultKind = "illegal"
        if self.process.is_late:
            kind = "silent"
        elif not newline and len(said) < _LONGEST_ANSWER:
            kind = "exited"
        self.process.close()
        self.process = None
        raise Faulted(Fault(kind, _excerpt(said), asked=_excerpt(question)))


def _excerpt(data: bytes) -> str:
    return data[:_KEPT_BYTES].decode(errors="replace").strip()


class _Process:
    """A running program. It is killed, with its children, if it is late or if Pumba ends."""

    def __init__(self, words: list[str]) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        # In a session of its own it gets no Ctrl+C, and its children can be killed as a group.
        self._popen = subprocess.Popen(words, 0, stdin=pipe, stdout=pipe, start_new_session=True)
        self._guard: subprocess.Popen[bytes] | None = None
        if sys.platform != "win32":
            guard = ["/bin/sh", "-c", _GUARD, str(self._popen.pid)]
            self._guard = subprocess.Popen(
                guard, stdin=pipe, stdout=nowhere, stderr=nowhere, start_new_session=True
            )
        self.is_late = False
        self._ticks_left: float | None = None
        self._lock, self._is_closed = Lock(), Event()
        Thread(target=self._keep_time, daemon=True).start()

    def exchange(self, lines: bytes, seconds: float) -> bytes:
        """Send lines, and return what comes back up to a newline, the end or the limit."""
        assert self._popen.stdin and self._popen.stdout
        self._ticks_left = seconds / _TICK + 1
        with suppress(OSError):  # what it said before it closed its input is still worth reading
            while lines:
                lines = lines[self._popen.stdin.write(lines) :]
        said = b""
        while b"\n" not in said and len(said) < _LONGEST_ANSWER:
            if not (more := self._popen.stdout.read(_LONGEST_ANSWER)):
                break
            said += more
        with self._lock:
            self._ticks_left = None
        return said

    def end_input(self) -> None:
        assert self._popen.stdin
        self._popen.stdin.close()

    def close(self, patience: float = 0) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._popen.wait(max(0, patience))
        self._is_closed.set()
        self._kill()
        for process in filter(None, [self._popen, self._guard]):
            with process:  # which closes its pipes, and waits for it
                process.kill()

    def _keep_time(self) -> None:
        """End a wait for an answer that cannot come. Ticks are counted, so Ctrl+Z costs no time."""
        while not self._is_closed.wait(_TICK):
            with self._lock:
                if self._ticks_left is not None:
                    self._ticks_left -= 1
                    self.is_late = self._ticks_left < 0
                    # The child of a dead program may still hold its output open.
                    if self.is_late or self._popen.poll() is not None:
                        self._kill()
                        return

    def _kill(self) -> None:
        import psutil

        family: list[psutil.Process] = []
        if self._popen.returncode is None:
            with suppress(psutil.Error):  # some may have left the group, and Windows has none
                family = psutil.Process(self._popen.pid).children(recursive=True)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._popen.pid, signal.SIGKILL)
        self._popen.kill()
        for child in family:
            with suppress(psutil.Error):
                child.kill()
