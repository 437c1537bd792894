"""Each person's statistics, from the saved games. The cache only saves reading them again."""

import unicodedata
from collections import defaultdict
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from msgspec import Struct

from pumba_core.career.records import Record, Statistics, records_in, statistics
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.log.writer import whole_log
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.saved_games import WATCHED, SavedGames
from pumba_tui.system.files import write_atomically

BATCH = 20
MOST_TO_LOSE = 300  # games, if the process is killed outright


class Person(Struct, frozen=True):
    name: str
    unassisted: Statistics
    assisted: Statistics


class _Entry(Struct, frozen=True):
    modified: float
    size: int
    started: float = 0.0
    identity: str = ""
    records: list[Record] = []


class Unread(NamedTuple):
    path: Path
    modified: float
    size: int


class Ledger:
    """Read `batches` with `read_batch`, anywhere, and `record` them. Leaving it keeps the work."""

    def __init__(self, folders: Folders) -> None:
        self._cache = folders.statistics
        cached: dict[str, _Entry] = {}
        with suppress(OSError, ValueError):
            cached = msgspec.json.decode(self._cache.read_bytes(), type=dict[str, _Entry])
        self._entries: dict[str, _Entry] = {}
        unread = []
        for modified, path in SavedGames(folders.games).files():
            if not path.stem.endswith(WATCHED):
                with suppress(OSError):
                    size, entry = path.stat().st_size, cached.get(_key(path))
                    if entry and (entry.modified, entry.size) == (modified, size):
                        self._entries[_key(path)] = entry
                    else:
                        unread.append(Unread(path, modified, size))
        self.batches = [unread[at : at + BATCH] for at in range(0, len(unread), BATCH)]
        self._unsaved = len(cached) - len(self._entries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._save()

    def record(self, entries: dict[str, _Entry]) -> None:
        self._entries |= entries
        self._unsaved += len(entries)
        if self._unsaved >= MOST_TO_LOSE:
            self._save()

    def people(self) -> list[Person]:
        """Whoever has played most comes first."""
        # Two copies of one match, such as a host's and a guest's, count once.
        in_order = sorted(self._entries.values(), key=lambda entry: (entry.started, entry.modified))
        by_name: dict[str, list[Record]] = defaultdict(list)
        for entry in {entry.identity: entry for entry in in_order}.values():
            for record in entry.records:
                by_name[unicodedata.normalize("NFC", record.name).casefold()].append(record)
        return [
            Person(
                records[-1].name,
                statistics([record for record in records if not record.is_assisted]),
                statistics([record for record in records if record.is_assisted]),
            )
            for records in sorted(by_name.values(), key=len, reverse=True)
        ]

    def _save(self) -> None:
        if self._unsaved:
            with suppress(OSError):
                write_atomically(self._cache, msgspec.json.encode(self._entries))
        self._unsaved = 0


def _key(path: Path) -> str:
    return ascii(path.name)


def read_batch(batch: list[Unread]) -> dict[str, _Entry]:
    return {_key(game.path): _read(*game) for game in batch}


def _read(path: Path, modified: float, size: int) -> _Entry:
    try:
        timeline = read_log(path)
    except LogError:
        return _Entry(modified, size)
    started = modified
    with suppress(OverflowError, OSError, ValueError):
        started = timeline.header.started.timestamp() if timeline.header.started else modified
    identity = sha256(whole_log(timeline).encode()).hexdigest()
    return _Entry(modified, size, started, identity, records_in(timeline))
