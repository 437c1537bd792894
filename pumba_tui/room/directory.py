"""A server's rooms, by code. Each has a folder, and is in memory only while it is in use."""

import logging
import os
import shutil
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

from pumba_core.log.errors import LogError, Problem
from pumba_core.table import Table
from pumba_tui.match.notices import LogMended
from pumba_tui.room import logs
from pumba_tui.room.record import RoomRecord, digest
from pumba_tui.room.served import ServedRoom, ServerHooks, is_slow
from pumba_tui.room.store import Store
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool

DAY = 86_400
MAX_TABLES, MAX_A_DAY_FROM_ONE_ADDRESS = 2000, 20
MAX_LOG_BYTES = 2_000_000  # of a table's finished matches, beyond which the oldest go
SLOW_TABLES_PER_JOB = 25  # in memory at once, with a bot that thinks in the pool
IDLE_SECONDS = 300
UNUSED_DAYS = 180  # after which a table may give way to a new one, on a server that is full
CLOSED_DAYS = 30  # for which a closed table's folder is kept

_log = logging.getLogger("pumba.serve")


class Full(Exception):
    def __init__(self, limit: Literal["tables", "address", "slow_bots", "disk"]) -> None:
        self.limit = limit


class Unavailable(Exception):
    """A table exists, but cannot be read for now."""


def folder_name(code: str) -> str:
    """Return what a table is called on disk and in the server's output, which hides its code."""
    return digest(code.replace("-", ""))


def stored_record(data: Path, code: str) -> RoomRecord | None:
    """Return a table's record as it is in a server's data folder, without opening the table."""
    return Store(data / "tables" / folder_name(code), Path).latest(0)


class _ServedStore(Store):
    """Leaves a closed room's record in its folder, for the directory to put away."""

    def __init__(
        self, folder: Path, new_log_path: Callable[[], Path], on_close: Callable[[], None]
    ) -> None:
        super().__init__(folder, new_log_path)
        self._on_close = on_close

    def delete(self, record: RoomRecord) -> None:
        self._on_close()


class Directory:
    """Keeps open tables in `tables`, and closed ones in `closed`, under a server's data folder."""

    def __init__(self, data: Path, clock: Clock, pool: Pool, jobs: int) -> None:
        self.rooms: dict[str, ServedRoom] = {}  # those in memory, by folder name
        self._data, self._tables, self._closed = data, data / "tables", data / "closed"
        self._clock, self._pool, self._jobs = clock, pool, jobs
        self._names: set[str] = set()  # of every open table
        self._openings: list[tuple[float, str | None]] = []  # when, and from which address
        self._failing: set[str] = set()
        for name in sorted(path.name for path in self._tables.glob("*")):
            if record := self._store(name).latest(0):
                self._names.add(name)
                self._openings.append((record.opened_at, record.opened_from))
            else:
                _log.error("The table %s cannot be read. Its folder is left as it is.", name)

    def open(self, record: RoomRecord, address: str) -> None:
        """Store a new table. Raises `Full`."""
        opener, name, now = digest(address), folder_name(record.code), self._now()
        self._openings = [each for each in self._openings if each[0] > now - DAY]
        if sum(each[1] == opener for each in self._openings) >= MAX_A_DAY_FROM_ONE_ADDRESS:
            raise Full("address")
        if any(is_slow(each.bot) for each in record.seated) and not self._has_room_for_slow_bot():
            raise Full("slow_bots")
        if len(self._names) >= MAX_TABLES:
            self._put_away(self._longest_unused())
        record.open_on_server(opener, now)
        try:
            self._store(name).save(record)
        except OSError:
            shutil.rmtree(self._tables / name, ignore_errors=True)
            raise Full("disk") from None
        self._names.add(name)
        self._openings.append((now, opener))
        with suppress(Unavailable):
            self.find(record.code)  # so that its bots count from now

    def find(self, code: str) -> ServedRoom | None:
        """Return the room with this code, bringing it into memory. Raises `Unavailable`."""
        if (room := self.rooms.get(name := folder_name(code))) and room.is_closed:
            self._unload(name)
        if name not in self.rooms and name in self._names:
            try:
                self._load(name)
                self._failing.discard(name)
            except Exception as error:
                if name not in self._failing:  # its guests try again every second
                    self._report(name, error)
                self._failing.add(name)
                if room := self.rooms.pop(name, None):
                    room.close()
                raise Unavailable from None
        return self.rooms.get(name)

    def peek(self, code: str) -> RoomRecord | None:
        """Return an open table's record, without counting that as a use of the table."""
        return stored_record(self._data, code) if folder_name(code) in self._names else None

    def was_closed(self, code: str) -> bool:
        return (self._closed / folder_name(code)).is_dir()

    def log_of(self, room: ServedRoom, number: int) -> Path | None:
        """Return the log of one of a room's matches, if it is finished and has been kept."""
        is_kept = number in room.states().logs
        return self._log_path(folder_name(room.record.code), number) if is_kept else None

    def sweep(self) -> None:
        """Take idle rooms out of memory, and delete the folders of those closed long ago."""
        for name, room in list(self.rooms.items()):
            is_idle = room.is_idle and self._clock.now() - room.used_at >= IDLE_SECONDS
            if is_idle or room.is_closed:
                self._unload(name)
        for folder in self._closed.glob("*"):
            with suppress(OSError):
                if folder.stat().st_mtime < self._now() - CLOSED_DAYS * DAY:
                    shutil.rmtree(folder)

    def close(self) -> None:
        for name in list(self.rooms):
            self._unload(name)

    def _now(self) -> float:
        return self._clock.on_the_wall().timestamp()

    def _longest_unused(self) -> str:
        """Return the table that may give way to a new one. Raises `Full`."""
        used = {}
        for name in self._names - self.rooms.keys():
            with suppress(OSError):
                used[name] = (self._tables / name).stat().st_mtime
        if not used or min(used.values()) >= self._now() - UNUSED_DAYS * DAY:
            raise Full("tables")
        return min(used, key=used.__getitem__)

    def _put_away(self, name: str) -> None:
        """Close a table for good, and move its folder to where it is kept for a while."""
        self._names.discard(name)
        self.rooms.pop(name, None)
        try:
            self._closed.mkdir(mode=0o700, exist_ok=True)
            shutil.rmtree(self._closed / name, ignore_errors=True)  # it was restored by copying
            self._touch((self._tables / name).rename(self._closed / name))
        except OSError as error:
            _log.error("The table %s is closed, but its folder stays: %s.", name, error.strerror)

    def _touch(self, folder: Path) -> None:
        with suppress(OSError):
            os.utime(folder, (self._now(),) * 2)

    def _load(self, name: str) -> None:
        if not (record := (store := self._store(name)).latest(0)):
            raise FileNotFoundError
        record.find_last_log_at(self._log_path(name, record.matches_won))
        hooks = ServerHooks(self._has_room_for_slow_bot, partial(self._report, name))
        self.rooms[name] = room = ServedRoom(record, store, self._clock, self._pool, hooks)
        room.reopen(self._table_of(name, record))
        self._touch(self._tables / name)

    def _unload(self, name: str) -> None:
        self.rooms.pop(name).close()
        self._touch(self._tables / name)

    def _table_of(self, name: str, record: RoomRecord) -> Table | None:
        if not record.match:
            return None
        path = self._log_path(name, record.matches_won + 1)
        try:
            table, notices = logs.resume_match(record, path)
        except LogError as error:
            if path.is_file():
                if error.problem in (Problem.UNREADABLE, Problem.IN_USE):
                    raise  # it may well open next time
                logs.keep_damaged(path)
            _log.error("The match at table %s cannot be read, so it is back in its lobby.", name)
            return None
        if any(isinstance(each, LogMended) for each in notices):
            _log.error("The log at table %s is damaged. Its match goes on from before that.", name)
        return table

    def _store(self, name: str) -> Store:
        hooks = partial(self._next_log_path, name), partial(self._put_away, name)
        return _ServedStore(self._tables / name, *hooks)

    def _log_path(self, name: str, number: int) -> Path:
        return self._tables / name / f"match-{number}.jsonl"

    def _next_log_path(self, name: str) -> Path:
        """Return where a room's next match goes, having made room for it."""
        record = self.rooms[name].record
        number, size = record.matches_won + 1, 0
        for older in reversed(range(record.first_log, number)):
            with suppress(OSError):
                size += (path := self._log_path(name, older)).stat().st_size
                if size > MAX_LOG_BYTES and older < number - 1:
                    record.forget_logs_before(older + 1)
                    path.unlink()
        if (path := self._log_path(name, number)).exists():  # of a match that was given up
            path.replace(path.with_name("unfinished.jsonl"))
        return path

    def _has_room_for_slow_bot(self) -> bool:
        busy = sum(room.has_slow_bot and not room.is_closed for room in self.rooms.values())
        return busy < SLOW_TABLES_PER_JOB * self._jobs

    def _report(self, name: str, error: BaseException) -> None:
        """Log where a bug struck. Its message is left out: that may hold a hand or a token."""
        where = "".join(traceback.format_tb(error.__traceback__))
        _log.error("The table %s has been closed by a %s:\n%s", name, type(error).__name__, where)
