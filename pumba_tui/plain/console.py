"""Lines in and lines out."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import inf
from threading import Thread
from typing import TextIO

from pumba_tui.system.clock import Clock
from pumba_tui.wording.aloud import aloud

MAX_LINE = 1000  # characters
_SPEECH_LAG = 4.0  # seconds for which somebody may still be answering the question before
_TOO_LONG = "\N{REPLACEMENT CHARACTER}"


class EndOfInput(Exception):
    pass


class Outdated(Exception):
    """The question that was waiting for a line no longer stands."""


class Console:
    """Says sentences, and reads a line only when one is wanted, so that a script is never ahead.

    `write` must not raise, since a running match calls it.
    """

    def __init__(
        self,
        source: TextIO | None,
        write: Callable[[str], None],
        clock: Clock,
        ring: Callable[[], None] = lambda: None,
    ) -> None:
        self.write, self.ring, self._source = write, ring, source
        self._clock, self._replaced_at = clock, -inf
        self.is_terminal = bool(source and source.isatty())
        self.has_had_input = False
        self._line: str | None = None  # read and not yet taken. It is empty at the end of input
        self._is_reading = False
        self._woken = asyncio.Event()

    def say(self, *texts: str) -> None:
        """Write each text that is not empty as a line that can be read aloud."""
        for text in filter(None, texts):
            self.write(aloud(text))

    def wake(self) -> None:
        """Make whoever is waiting look again at what they are waiting for."""
        self._woken.set()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._woken.clear()
            await self._woken.wait()

    async def read(self, is_outdated: Callable[[], object] = lambda: False) -> str:
        """Return the next line. Raises `EndOfInput`, or `Outdated` once that condition holds."""
        await asyncio.sleep(0)  # lines that are ready must not starve the match
        if self._line is None and not self._is_reading:
            self._start_reading()
        await self.until(lambda: is_outdated() or self._line is not None)
        if is_outdated():
            raise Outdated
        if not self._line:
            raise EndOfInput
        line, self._line, self.has_had_input = self._line, None, True
        return line.strip()

    def note_replaced(self) -> None:
        """Note that other people have done away with a question that a person was answering."""
        if self.is_terminal:
            self._replaced_at = self._clock.now()

    def is_late_answer(self) -> bool:
        """Return whether the line just read may be for a question that has been replaced."""
        replaced_at, self._replaced_at = self._replaced_at, -inf
        return self._clock.now() - replaced_at < _SPEECH_LAG

    def unread(self, line: str) -> None:
        self._line = f"{line}\n"

    def _start_reading(self) -> None:
        def read() -> None:
            line = self._next_line()
            with suppress(RuntimeError):  # the game has ended meanwhile
                loop.call_soon_threadsafe(self._take, line)

        loop, self._is_reading = asyncio.get_running_loop(), True
        # An executor's thread would keep the program from ending until a line came.
        Thread(target=read, daemon=True).start()

    def _next_line(self) -> str:
        """Return the next line, or a stand-in that means nothing for one that is too long."""
        with suppress(OSError):
            if self._source:
                line = rest = self._source.readline(MAX_LINE + 1)
                while len(rest) > MAX_LINE and not rest.endswith("\n"):
                    line, rest = _TOO_LONG, self._source.readline(MAX_LINE + 1)
                return line
        return ""

    def _take(self, line: str) -> None:
        self._line, self._is_reading = line, False
        self.wake()
