"""Opening the logs of a room's matches. They hold every hand, so only their user can read them."""

import os
import shutil
from contextlib import suppress
from itertools import count, filterfalse
from pathlib import Path

from pumba_core.log.errors import LogError, Problem
from pumba_core.log.reader import read_log
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import PRIVATE, LogWriter, whole_log
from pumba_core.table import Table
from pumba_tui.match import tables
from pumba_tui.match.notices import Announcement, LogMended
from pumba_tui.room.record import RoomRecord, match_id
from pumba_tui.system.files import write_atomically


def start_match(record: RoomRecord, path: Path) -> Table:
    """Return a new match between those who have a seat."""
    return Table.start(
        record.players,
        record.rules,
        seed=record.seed,
        log=LogWriter.create(path, mode=PRIVATE),
        started=tables.now(),
        rules_name=record.rules_name,
    )


def resume_match(record: RoomRecord, path: Path) -> tuple[Table, list[Announcement]]:
    """Return a room's match, as far as its log is sound. Raises `LogError`."""
    try:
        table, notices = tables.resume(path)
    except LogError as error:
        part = error.valid_part
        if not part or match_id(part.header) != record.match:
            raise
        try:
            kept = keep_damaged(path)
            write_atomically(path, whole_log(part).encode(), PRIVATE)
        except OSError as failure:
            raise LogError(Problem.UNREADABLE, reason=failure.strerror) from None
        table, notices = tables.resume(path)
        notices.append(LogMended(path, error, kept))
    if match_id(table.timeline.header) != record.match:
        table.close()
        raise LogError(Problem.NOT_A_LOG)
    return table, notices


def keep_damaged(path: Path) -> Path:
    """Copy a damaged log to a name that nothing has, and return that. Raises `OSError`."""
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    return Path(shutil.copy2(path, next(filterfalse(os.path.lexists, names))))


def last_match(record: RoomRecord) -> Timeline | None:
    """Return the match before the current one, if its log can still be read."""
    with suppress(LogError):
        if record.last and (timeline := read_log(os.fsdecode(record.last.log))).winner is not None:
            return timeline
    return None
