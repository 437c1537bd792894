"""Each person's statistics, from the saved games. The cache only saves reading them again."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from msgspec import Struct

from pumba_core.career.feats import Bests, Opponent, bests, opponents, person_key
from pumba_core.career.rating import Rating, history
from pumba_core.career.records import Record, Statistics, records_in, statistics
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.reader import read_log
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import whole_log
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.saved_games import WATCHED, SavedGames
from pumba_tui.system.files import write_atomically

BATCH = 20
MOST_TO_LOSE = 300  # games, if the process is killed outright


class Played(NamedTuple):
    path: Path
    identity: str  # the same for every copy of the match
    record: Record


class Person(Struct, frozen=True):
    name: str
    unassisted: Statistics
    assisted: Statistics
    ratings: list[Rating]  # after each rated match
    opponents: list[Opponent]
    bests: Bests

    @classmethod
    def of(cls, matches: Sequence[Played]) -> Self:
        records = [played.record for played in matches]
        return cls(
            records[-1].name,
            statistics([record for record in records if not record.is_assisted]),
            statistics([record for record in records if record.is_assisted]),
            ratings := list(history(records)),
            opponents(records),
            bests(records, ratings),
        )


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
        self._paths: dict[str, Path] = {}
        unread = []
        for modified, path in SavedGames(folders.games).files():
            if not path.stem.endswith(WATCHED):
                self._paths[_key(path)] = path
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

    def matches(self) -> list[Played]:
        """A match for each person in it, oldest first."""
        # Two copies of one match, such as a host's and a guest's, count once.
        in_order = sorted(self._entries.items(), key=lambda at: (at[1].started, at[1].modified))
        copies = {entry.identity: (self._paths[key], entry) for key, entry in in_order}
        return [
            Played(path, entry.identity, record)
            for path, entry in copies.values()
            for record in entry.records
        ]

    def by_person(self) -> list[list[Played]]:
        """Whoever has played most comes first."""
        by_name = defaultdict[str, list[Played]](list)
        for played in self.matches():
            by_name[person_key(played.record.name)].append(played)
        return sorted(by_name.values(), key=len, reverse=True)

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
    except LogError as error:
        # A file that could not be opened may open next time, unchanged.
        return _Entry(modified, -1 if error.problem is Problem.UNREADABLE else size)
    started = modified
    with suppress(OverflowError, OSError, ValueError):
        started = timeline.header.started.timestamp() if timeline.header.started else modified
    return _Entry(modified, size, started, identity_of(timeline), records_in(timeline))


def identity_of(timeline: Timeline) -> str:
    return sha256(whole_log(timeline).encode()).hexdigest()[:16]
