"""Reading a log, and reopening one to append to it."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from os import PathLike
from pathlib import Path
from typing import IO, NamedTuple

from pumba_core.log import text, verify
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.format import FORMAT
from pumba_core.log.parse import parse_events, parse_header
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import LogWriter, lock

MAX_FILE_SIZE = 20_000_000
_START_SIZE = 200_000  # bytes, within which even a mangled log names its format


class Reading(NamedTuple):
    """A log as it was read: its match, and whether its last line was torn."""

    timeline: Timeline
    torn_line: int | None  # the number of a last line that was cut short, and dropped


def read_log(path: str | PathLike[str]) -> Timeline:
    """Read the match in a log, checking every move against the rules. Raises `LogError`."""
    return read_file(Path(path)).timeline


def read_file(path: Path) -> Reading:
    """Read and check the log at a path. Raises `LogError`."""
    return read_bytes(file_bytes(path))


def file_bytes(path: Path) -> bytes:
    """Return a file's bytes, stopping just past the size limit. Raises `LogError`."""
    with as_log_errors(), path.open("rb") as file:
        return _up_to_limit(file)


def _up_to_limit(file: IO[bytes]) -> bytes:
    """Read a file in pieces: one read would set aside the whole limit for even the smallest."""
    data = bytearray()
    while len(data) <= MAX_FILE_SIZE and (piece := file.read(1 << 16)):
        data += piece
    return bytes(data)


def read_bytes(data: bytes) -> Reading:
    """Read and check a log from its bytes. Raises `LogError`."""
    if len(data) > MAX_FILE_SIZE:
        raise LogError(Problem.FILE_TOO_BIG, limit=MAX_FILE_SIZE // 1_000_000)
    if text.is_binary(data):
        raise LogError(Problem.BINARY)
    timeline = None
    for number, with_newline in enumerate(text.lines_in(data), start=1):
        if not with_newline.strip():
            continue
        line = with_newline.removesuffix("\n")
        try:
            if timeline is None:
                timeline = Timeline(parse_header(line))
            else:
                verify.extend(timeline, parse_events(line))
        except LogError as error:
            if error.problem is Problem.NOT_JSON:
                if timeline and line == with_newline:
                    return Reading(timeline, number)
                error = _why_not_json(line, data)
            error.line, error.valid_part = number, timeline
            raise error from None
    if timeline is None:
        raise LogError(Problem.EMPTY)
    return Reading(timeline, None)


def _why_not_json(line: str, data: bytes) -> LogError:
    if FORMAT not in text.decode(data[:_START_SIZE]) or line.strip() == "[":
        return LogError(Problem.NOT_A_LOG)
    is_opening = line.rstrip().endswith(("{", "["))
    return LogError(Problem.PRETTY_PRINTED if is_opening else Problem.NOT_JSON)


def reopen(path: Path) -> tuple[Reading, LogWriter]:
    """Lock a log, read it, and leave it ready for more lines in its own encoding."""
    with as_log_errors():
        file = FileIO(path, "r+")
        try:
            if not file.seekable():
                raise LogError(Problem.EMPTY)
            lock(file)
            reading = read_bytes(data := _up_to_limit(file))
            # Asked past any byte-order mark, it names a codec that writes no second one.
            encoding = json.detect_encoding(data[4:8])
            if reading.timeline.winner is None:
                data = _end_with_whole_line(file, data, encoding, bool(reading.torn_line))
        except BaseException:
            file.close()
            raise
    return reading, LogWriter(path, file, encoding, data)


def _end_with_whole_line(file: FileIO, data: bytes, encoding: str, is_torn: bool) -> bytes:
    """Cut a torn line off the file, and return what it should hold, last newline included."""
    line_ends = "\n".encode(encoding), "\r".encode(encoding)
    width = len(line_ends[0])
    size = len(data) - len(data) % width
    if is_torn:
        size = max(map(data.rfind, line_ends)) + width
    if size < len(data):
        file.truncate(size)
    return data[:size] if data[:size].endswith(line_ends) else data[:size] + line_ends[0]


@contextmanager
def as_log_errors() -> Iterator[None]:
    """Raise a `LogError` in place of any `OSError`."""
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise LogError(Problem.MISSING) from None
    except OSError as error:
        # Windows says that a folder is forbidden.
        if error.filename and os.path.isdir(error.filename):  # noqa: PTH112
            raise LogError(Problem.FOLDER) from None
        raise LogError(Problem.UNREADABLE, reason=error.strerror) from None
