"""Where rooms keep their records and their logs."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from operator import itemgetter
from pathlib import Path

import msgspec

from pumba_core.log.format import Header
from pumba_tui.room.migrations import read_host_file, read_record
from pumba_tui.room.record import RoomRecord, digest, match_id
from pumba_tui.system.files import write_atomically


class Store:
    """Keeps each record in a file that only its user can read: it holds a code and tokens."""

    def __init__(self, folder: Path, new_log_path: Callable[[], Path]) -> None:
        self._folder, self.new_log_path = folder, new_log_path

    def save(self, record: RoomRecord) -> None:
        """Write a record, whole or not at all. Raises `OSError`."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(self._path(record), msgspec.json.encode(record), mode=0o600)
        if record.match:
            (self._folder / f"host-{record.match}").unlink(missing_ok=True)

    def delete(self, record: RoomRecord) -> None:
        """Delete the record of a room that has closed for good."""
        with suppress(OSError):
            self._path(record).unlink()

    def latest(self, since: float) -> RoomRecord | None:
        """Return the room that was last in use, unless that was before a file's time."""
        used = [(self._last_used(record), record) for record in self._records()]
        return max(
            (each for each in used if each[0] >= since), key=itemgetter(0), default=(0, None)
        )[1]

    def find(self, header: Header) -> RoomRecord | None:
        """Return the room whose current match this is, if there is one."""
        for record in self._records():
            if record.match == match_id(header):
                return record
        with suppress(OSError, ValueError):
            content = (self._folder / f"host-{match_id(header)}").read_bytes()
            return read_host_file(content, header)
        return None

    def _records(self) -> Iterator[RoomRecord]:
        for path in self._folder.glob("room-*"):
            with suppress(OSError, ValueError):
                yield read_record(path.read_bytes())

    def _last_used(self, record: RoomRecord) -> float:
        times = [0.0]
        for path in filter(None, (os.fsencode(self._path(record)), record.log)):
            with suppress(OSError, ValueError):
                times.append(Path(os.fsdecode(path)).stat().st_mtime)
        return max(times)

    def _path(self, record: RoomRecord) -> Path:
        return self._folder / f"room-{digest(record.code)}"


def to_continue(store: Store, log: Path | None) -> Path | RoomRecord | None:
    """Return whichever was last in use: an unfinished match, or a room that was left open."""
    since = 0.0
    with suppress(OSError):
        since = log.stat().st_mtime if log else 0
    return store.latest(since) or log
