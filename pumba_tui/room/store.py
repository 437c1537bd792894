"""Where rooms keep their records and their logs."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from pumba_core.log.format import Header
from pumba_tui.room.record import RoomRecord, digest, match_id
from pumba_tui.system.files import write_atomically


class _Version1(Struct):
    """A `host-` file, which 1.0 kept only while a match was on."""

    endpoint: tuple[str, int]
    code: str
    tokens: list[str]
    seats: list[int] = []  # by token. Where none are stored, guests sit from seat 1
    staying: set[str] = set()
    wins: dict[str, int] = {}
    turn_time: int | None = None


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
        with suppress(OSError):
            self._path(record).unlink()

    def find(self, header: Header) -> RoomRecord | None:
        """Return the room in which a match was being played, if it was in one."""
        for path in self._folder.glob("room-*"):
            with suppress(OSError, ValueError):
                record = msgspec.json.decode(path.read_bytes(), type=RoomRecord)
                if record.match == match_id(header):
                    return record
        with suppress(OSError, ValueError):
            content = (self._folder / f"host-{match_id(header)}").read_bytes()
            return _migrate(msgspec.json.decode(content, type=_Version1), header)
        return None

    def _path(self, record: RoomRecord) -> Path:
        return self._folder / f"room-{digest(record.code)}"


def _migrate(old: _Version1, header: Header) -> RoomRecord:
    record = RoomRecord(code=old.code, rules=header.rules, turn_time=old.turn_time, wins=old.wins)
    record.endpoints, record.staying = [old.endpoint], old.staying
    record.seat(header, dict(zip(old.seats or count(1), old.tokens, strict=False)))
    return record
