"""A program in a real pseudo-terminal, for benchmarks, tests and the screenshot."""

import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Self

import pyte


def private_folders(home: Path) -> dict[str, str]:
    """Return the environment that keeps a run away from the user's games and settings."""
    folders = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("DATA", "CONFIG", "CACHE")}
    return {"HOME": str(home), **folders}


class Terminal:
    def __init__(
        self, *arguments: str, size: tuple[int, int] = (80, 24), env: Mapping[str, str] = {}
    ) -> None:
        """Run Python with these arguments."""
        self._master, self.slave = pty.openpty()
        termios.tcsetwinsize(self.slave, size[::-1])
        self.modes_before = termios.tcgetattr(self.slave)
        self.output = b""
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._shown = 0
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **env},
            start_new_session=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    def hang_up(self) -> None:
        if self._master >= 0:
            os.close(self._master)
        self._master = -1

    def resize(self, width: int, height: int) -> None:
        self.screen.resize(height, width)
        termios.tcsetwinsize(self.slave, (height, width))
        self.process.send_signal(signal.SIGWINCH)

    def send(self, keys: str | bytes) -> None:
        os.write(self._master, keys.encode() if isinstance(keys, str) else keys)

    def press(self, key: str) -> None:
        """Press a key, after one that does nothing, or quick presses would count as a hold."""
        self.send("9" + key)

    def read(self, timeout: float) -> bool:
        """Take in what comes next, if anything does in time."""
        if not select.select([self._master], [], [], timeout)[0]:
            return False
        self.output += os.read(self._master, 1 << 16)
        return True

    def drain(self, quiet: float = 0.05) -> None:
        while self.read(quiet):
            pass

    def repaint_time(self, keys: str) -> float:
        """Return the seconds from a key to the last byte of the repaint."""
        began = ended = time.perf_counter()
        self.send(keys)
        while self.read(1 if ended == began else 0.08):
            ended = time.perf_counter()
        return ended - began

    @property
    def screen(self) -> pyte.Screen:
        self._stream.feed(self.output[self._shown :])
        self._shown = len(self.output)
        return self._screen

    @property
    def text(self) -> str:
        return "\n".join(self.screen.display)

    def wait_for(self, text: str, press: str = "", timeout: float = 60) -> None:
        """Read until the screen shows some text, pressing a key whenever all is quiet."""
        deadline = time.monotonic() + timeout
        while text not in self.text:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{text!r} never appeared on:\n{self.text}")
            if not self.read(0.06) and press:
                self.press(press)

    def wait_for_exit(self, timeout: float = 20) -> int | None:
        deadline = time.monotonic() + timeout
        while self.process.poll() is None and time.monotonic() < deadline:
            self.read(0.05)
        self.drain()
        return self.process.returncode
