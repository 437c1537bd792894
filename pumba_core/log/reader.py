"""Opening a log: to look at it, or to go on with it."""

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


class Reading(NamedTuple):
    """A log as it was read: its match, and the text that held it."""

    timeline: Timeline
    text: text.Text
    torn_line: int | None  # the number of a last line that was cut short, and dropped


def read_log(path: str | PathLike[str]) -> Timeline:
    """Read the match in a log, checking every move against the rules. Raises `LogError`."""
    return read_file(Path(path)).timeline


def read_file(path: Path) -> Reading:
    return read_bytes(file_bytes(path))


def file_bytes(path: Path) -> bytes:
    with as_log_errors(), path.open("rb") as file:
        return _up_to_limit(file)


def _up_to_limit(file: IO[bytes]) -> bytes:
    """Read a file in pieces: one read would set aside the whole limit for even the smallest."""
    data = bytearray()
    while len(data) <= MAX_FILE_SIZE and (piece := file.read(1 << 16)):
        data += piece
    return bytes(data)


def read_bytes(data: bytes) -> Reading:
    if len(data) > MAX_FILE_SIZE:
        raise LogError(Problem.FILE_TOO_BIG, limit=MAX_FILE_SIZE // 1_000_000)
    # A crash can cut the last line, and so a character, short.
    decoded = text.decode(data, whole=(data.rfind(b"}") + 1) // 4 * 4 or None)
    lines, timeline = decoded.lines, None
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            if timeline is None:
                timeline = Timeline(parse_header(line))
            else:
                verify.extend(timeline, parse_events(line))
        except LogError as error:
            if error.problem is Problem.NOT_JSON:
                if timeline and number == len(lines):
                    return Reading(timeline, decoded, number)
                error = _why_not_json(line, decoded.content)
            error.line, error.valid_part = number, timeline
            raise error from None
    if timeline is None:
        raise LogError(Problem.EMPTY)
    return Reading(timeline, decoded, None)


def _why_not_json(line: str, content: str) -> LogError:
    if FORMAT not in content or line.strip() == "[":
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
            if reading.timeline.winner is None:
                data = _with_whole_lines(reading, file)
        except BaseException:
            file.close()
            raise
    return reading, LogWriter(path, file, reading.text.encoding, data)


def _with_whole_lines(reading: Reading, file: FileIO) -> bytes:
    """Cut a torn line off the file, and return what it should hold, last newline included."""
    content, encoding = reading.text
    if reading.torn_line:
        content = content.removesuffix(reading.text.lines[-1])
    if (size := len(content.encode(encoding))) < file.tell():
        file.truncate(size)
    return (content if content.endswith(("\n", "\r")) else content + "\n").encode(encoding)


@contextmanager
def as_log_errors() -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise LogError(Problem.MISSING) from None
    except OSError as error:
        # Windows says that a folder is forbidden.
        if error.filename and os.path.isdir(error.filename):  # noqa: PTH112
            raise LogError(Problem.FOLDER) from None
        raise LogError(Problem.UNREADABLE, reason=error.strerror) from None
