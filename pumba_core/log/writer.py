"""Appending to a log, as its only writer."""

import errno
import os
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Self

from pumba_core.log.errors import LogError, Problem
from pumba_core.log.format import events_line, header_line
from pumba_core.log.timeline import Timeline


class LogWriter:
    """Writes whole lines or nothing, and never stops the match.

    Lines that cannot be written wait for the next try, so a disk that was full for a while
    loses nothing. `error` says why any are waiting.
    """

    def __init__(self, path: Path, file: FileIO | None = None, encoding: str = "utf-8") -> None:
        self.path = path
        self.error: OSError | None = None
        self._file = file
        self._encoding = encoding
        self._waiting = b""

    @classmethod
    def create(cls, path: Path) -> Self:
        """A writer for a new file. Raises `FileExistsError` rather than overwrite one."""
        if os.path.lexists(path):
            raise FileExistsError(path)
        return cls(path)

    def write(self, text: str) -> None:
        self._waiting += text.encode(self._encoding)
        try:
            self._flush()
        except OSError as error:
            self.error = error
        else:
            self.error = None

    def close(self) -> None:
        if self._waiting:
            self.write("")
        if self._file:
            with suppress(OSError):
                self._file.close()

    def _flush(self) -> None:
        if self._file is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._file = FileIO(self.path, "x")
            lock(self._file)
        size = self._file.seek(0, os.SEEK_END)
        try:
            rest = self._waiting
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError:
            self._file.truncate(size)
            raise
        self._waiting = b""


def whole_log(timeline: Timeline) -> str:
    return header_line(timeline.header) + "".join(map(events_line, timeline.lines))


def lock(file: FileIO) -> None:
    """Claim the file until it is closed. The system lets go if the process dies."""
    import portalocker

    # On Windows a lock keeps readers out too, so every release takes it far past the end.
    file.seek(2**30)
    try:
        portalocker.lock(file.fileno(), portalocker.LOCK_EX | portalocker.LOCK_NB)
    except portalocker.AlreadyLocked:
        raise LogError(Problem.IN_USE) from None
    except portalocker.LockException as error:
        raise OSError(errno.ENOLCK, os.strerror(errno.ENOLCK)) from error
    finally:
        file.seek(0)
