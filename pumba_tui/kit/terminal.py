"""Textual's POSIX driver, made to place keys and to survive stray bytes, hang-ups and Ctrl+Z."""

import asyncio
import os
import re
import select
import signal
import termios
from codecs import getincrementaldecoder
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

from pumba_tui.kit.keyboard import PlacedKey
from pumba_tui.kit.requests import Suspend, TerminalLost
from pumba_tui.system.signals import ENDINGS, handled_by

# The kitty protocol's flag 4 adds alternate keys: CSI code:shifted:base u. The base is a US key.
_TEXTUALS_KITTY_FLAGS, _OUR_KITTY_FLAGS = "\x1b[>25u", "\x1b[>29u"
_WITH_ALTERNATES = re.compile(r"(\x1b\[\d+):\d*(?::(\d*))?((?:;[\d:]*)*[u~])")


class _Parser(XTermParser):
    """Reads alternate keys, which Textual's own parser cannot."""

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterator[events.Key]:
        found = _WITH_ALTERNATES.fullmatch(sequence)
        base = int(found[2] or 0) if found else 0
        for key in super()._sequence_to_key_events(found[1] + found[3] if found else sequence, alt):
            yield PlacedKey(key, chr(base)) if ord(" ") < base <= ord("~") else key


class _Unfailing:
    """A file that ignores errors in writing.

    If writing failed, Textual's writer would stop and the app would wait for it for ever.
    """

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


class Terminal(LinuxDriver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._file = _Unfailing(self._file)  # type: ignore[arg-type, assignment]
        # Through the loop, which from then on wakes for every signal that has a handler.
        # Otherwise one that came as it lay down would wait for the next key.
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTSTP, lambda: self.send_message(Suspend()))
        signal.signal(signal.SIGCONT, signal.SIG_DFL)

    def write(self, data: str) -> None:
        super().write(_OUR_KITTY_FLAGS if data == _TEXTUALS_KITTY_FLAGS else data)

    def run_input_thread(self) -> None:
        parser, decode = _Parser(), getincrementaldecoder("utf-8")("ignore").decode
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.1)[0]:
                if not (data := self._read()):
                    self.send_message(TerminalLost())
                    return
                for event in parser.feed(text) if (text := decode(data)) else ():
                    self.process_message(event)
            for event in parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        with suppress(OSError):
            return os.read(self.fileno, 4096)
        return b""


def stop_job() -> None:
    """Stop the whole job until `fg`. With no shell to come back from, the system declines."""
    with handled_by(signal.SIG_DFL, signal.SIGTSTP, *ENDINGS):
        os.killpg(0, signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(0)  # after `bg`, this stops it again
