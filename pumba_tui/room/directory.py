"""A server's rooms, by code. Each has a folder, and is in memory only while it is in use."""

import logging
import os
import shutil
import traceback
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

from pumba_core.log.errors import LogError, Problem
from pumba_core.table import Table
from pumba_tui.match import tables
from pumba_tui.room.record import RoomRecord, digest, match_id
from pumba_tui.room.served import Keeper, ServedRoom, is_slow
from pumba_tui.room.store import Store
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool

MAX_TABLES, MAX_FOR_ONE_ADDRESS = 2000, 20
MAX_LOG_BYTES = 2_000_000  # of a table's finished matches, beyond which the oldest go
SLOW_TABLES_PER_JOB = 25  # in memory at once, with a bot that thinks in the pool
IDLE_SECONDS, KEPT_DAYS = 300, 180

_log = logging.getLogger("pumba.serve")


class Full(Exception):
    def __init__(self, limit: Literal["tables", "address", "slow_bots", "disk"]) -> None:
        self.limit = limit


class Unavailable(Exception):
    """A table exists, but cannot be read for now."""


def folder_name(code: str) -> str:
    """Return what a table is called on disk and in the server's output, which hides its code."""
    return digest(code.replace("-", ""))


class Directory:
    def __init__(self, folder: Path, clock: Clock, pool: Pool, jobs: int) -> None:
        self.rooms: dict[str, ServedRoom] = {}  # those in memory, by folder name
        self._folder, self._clock, self._pool, self._jobs = folder, clock, pool, jobs
        self._openers: dict[str, str | None] = {}  # of every table
        self._failing: set[str] = set()
        for name in sorted(path.name for path in folder.glob("*")):
            if record := self._store(name).latest(0):
                self._openers[name] = record.opened_from
            else:
                _log.error("The table %s cannot be read. Its folder is left as it is.", name)

    def open(self, record: RoomRecord, address: str) -> None:
        """Store a new table. Raises `Full`."""
        record.opened_from, name = digest(address), folder_name(record.code)
        self._forget_closed()
        if len(self._openers) >= MAX_TABLES:
            raise Full("tables")
        if Counter(self._openers.values())[record.opened_from] >= MAX_FOR_ONE_ADDRESS:
            raise Full("address")
        if any(map(is_slow, record.seats.bots)) and not self._has_room_for_slow_bot():
            raise Full("slow_bots")
        try:
            self._store(name).save(record)
        except OSError:
            shutil.rmtree(self._folder / name, ignore_errors=True)
            raise Full("disk") from None
        self._openers[name] = record.opened_from
        with suppress(Unavailable):
            self.find(record.code)  # so that its bots count from now

    def find(self, code: str) -> ServedRoom | None:
        """Return the room with this code, bringing it into memory. Raises `Unavailable`."""
        if (room := self.rooms.get(name := folder_name(code))) and room.is_closed:
            self._forget_closed()
        if name not in self.rooms and name in self._openers:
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

    def log_of(self, room: ServedRoom, number: int) -> Path | None:
        """Return the log of one of a room's matches, if it is finished and has been kept."""
        is_kept = room.record.first_log <= number <= room.matches_won
        return self._log_path(folder_name(room.record.code), number) if is_kept else None

    def sweep(self) -> None:
        """Take idle rooms out of memory, and delete the tables that have expired."""
        for room in self.rooms.values():
            if room.is_idle and self._clock.now() - room.used_at >= IDLE_SECONDS:
                room.close()
        self._forget_closed()
        oldest = self._clock.on_the_wall().timestamp() - KEPT_DAYS * 86_400
        for name in self._openers.keys() - self.rooms.keys():
            with suppress(OSError):
                if (self._folder / name).stat().st_mtime < oldest:
                    shutil.rmtree(self._folder / name)
                    del self._openers[name]

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self._forget_closed()

    def _forget_closed(self) -> None:
        for name in [name for name, room in self.rooms.items() if room.is_closed]:
            del self.rooms[name]
            if any((self._folder / name).glob("room-*")):
                self._touch(name)
            else:  # it was closed for good
                shutil.rmtree(self._folder / name, ignore_errors=True)
                del self._openers[name]

    def _touch(self, name: str) -> None:
        with suppress(OSError):
            os.utime(self._folder / name, (self._clock.on_the_wall().timestamp(),) * 2)

    def _load(self, name: str) -> None:
        if not (record := (store := self._store(name)).latest(0)):
            raise FileNotFoundError
        keeper = Keeper(self._has_room_for_slow_bot, partial(self._report, name))
        self.rooms[name] = room = ServedRoom(record, store, self._clock, self._pool, keeper)
        room.reopen(self._table_of(name, record))
        self._touch(name)

    def _table_of(self, name: str, record: RoomRecord) -> Table | None:
        if not record.match:
            return None
        path = self._log_path(name, sum(record.wins.values()) + 1)
        try:
            table, _notices = tables.resume(path)
            if match_id(table.timeline.header) == record.match:
                return table
            table.close()
        except LogError as error:
            if error.problem in (Problem.UNREADABLE, Problem.IN_USE) and path.is_file():
                raise  # it may well open next time
        _log.error("The match at table %s cannot be read, so it is back in its lobby.", name)
        return None

    def _store(self, name: str) -> Store:
        return Store(self._folder / name, partial(self._next_log_path, name))

    def _log_path(self, name: str, number: int) -> Path:
        return self._folder / name / f"match-{number}.jsonl"

    def _next_log_path(self, name: str) -> Path:
        """Return where a room's next match goes, having made room for it."""
        record = self.rooms[name].record
        number, size = sum(record.wins.values()) + 1, 0
        for older in reversed(range(record.first_log, number)):
            with suppress(OSError):
                size += (path := self._log_path(name, older)).stat().st_size
                if size > MAX_LOG_BYTES and older < number - 1:
                    record.first_log = max(record.first_log, older + 1)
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
