"""Appending to a log, as its only writer."""

import errno
import os
import sys
from contextlib import suppress
from functools import partial
from io import FileIO
from itertools import count, filterfalse
from pathlib import Path
from typing import Self

from pumba_core.log.errors import LogError, Problem
from pumba_core.log.format import events_line, header_line
from pumba_core.log.timeline import Timeline

PRIVATE = 0o600  # the mode of a file that only its user can read


class LogWriter:
    """Appends to a log: whole lines or nothing, and without ever stopping the match.

    It keeps all that the log should hold, and makes the file so at every write. So a disk that was
    full for a while loses nothing, and nor does a file that was deleted or replaced. `error` says
    why the file is behind; `set_aside` is where other content found in its place has gone.
    """

    def __init__(
        self, path: Path, file: FileIO | None = None, encoding: str = "utf-8", content: bytes = b""
    ) -> None:
        """Prepare to write at `path`. `file`, if given, is locked and holds `content`."""
        self.path = path
        self.error: OSError | None = None
        self.set_aside: list[Path] = []
        self._file = file
        self._encoding = encoding
        self._content = bytearray(content)
        self._left_as = _stamp(os.fstat(file.fileno())) if file else None
        self._is_closed = False
        self._mode = 0o666

    @classmethod
    def create(cls, path: Path, mode: int = 0o666) -> Self:
        """Return a writer for a new file. Raises `FileExistsError` rather than overwrite one."""
        if os.path.lexists(path):
            raise FileExistsError(path)
        writer = cls(path)
        writer._mode = mode
        return writer

    def make_private(self) -> None:
        """Let only this user read the file, from now on."""
        self._mode = PRIVATE
        with suppress(OSError):
            self.path.chmod(PRIVATE)

    def write(self, text: str) -> None:
        """Add whole lines to the log. A failure is kept in `error`, not raised."""
        self._content += text.encode(self._encoding)
        try:
            self._flush()
        except OSError as error:
            self.error = error
        else:
            self.error = None

    def is_saved(self) -> bool:
        """Return whether the file holds the whole match, having tried to make it so."""
        if self._is_closed:
            return not self.error and self._is_as_left()
        self.write("")
        return not self.error

    def close(self) -> None:
        """Try once more to save the log, and release the file."""
        if self._content:
            self.is_saved()
        self._is_closed = True
        self._let_go()

    def _is_as_left(self) -> bool:
        with suppress(OSError):
            return _stamp(self.path.stat()) == self._left_as
        return False

    def _flush(self) -> None:
        if self._file is None or not self._is_as_left():
            self._let_go()
            self._file = self._claim()
        size = written = self._file.seek(0, os.SEEK_END)
        try:
            while written < len(self._content):
                written += self._file.write(self._content[written:])
        except OSError:
            self._file.truncate(size)
            raise
        self._left_as = _stamp(os.fstat(self._file.fileno()))

    def _claim(self) -> FileIO:
        """Return the file at the path, locked, and holding the start of the log or nothing."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.is_file():
            file = _locked(self.path, "r+")
            if self._content.startswith(file.read(len(self._content) + 1)):
                return file
            file.close()
        if os.path.lexists(self.path):
            places = (self.path.with_name(f"{self.path.name}.found-{n}") for n in count(1))
            self.set_aside.append(self.path.rename(next(filterfalse(os.path.lexists, places))))
        return _locked(self.path, "x", self._mode)

    def _let_go(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        self._file = None


def _stamp(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_ino, status.st_size, status.st_mtime_ns


def _locked(path: Path, mode: str, permissions: int = 0o666) -> FileIO:
    file = FileIO(path, mode, opener=partial(os.open, mode=permissions))
    try:
        lock(file)
    except (LogError, OSError) as error:
        file.close()
        if isinstance(error, OSError):
            raise
        raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from None
    return file


def whole_log(timeline: Timeline) -> str:
    return header_line(timeline.header) + "".join(map(events_line, timeline.lines))


def lock(file: FileIO) -> None:
    """Claim a file until it is closed, or the process dies. Raises `LogError` if it is in use."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # A lock there keeps readers out too, so every release takes it far past the end.
            file.seek(2**30)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            file.seek(0)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise LogError(Problem.IN_USE) from None
