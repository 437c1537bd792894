"""Each person's statistics, from the saved games. The cache only saves reading them again."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pumba_core.career.feats import Bests, Opponent, bests, opponents, person_key
from pumba_core.career.rating import Rating, history
from pumba_core.career.records import Record, Statistics, records_in, statistics
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.reader import read_log
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import whole_log
from pumba_tui.profile.aliases import Aliases, current_name
from pumba_tui.profile.copies import match_key, people_playing
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.saved_games import SavedGames, is_watched
from pumba_tui.system.files import write_atomically

BATCH_SIZE = 20
SAVE_EVERY = 300  # games: the most work that a killed process loses


class Played(NamedTuple):
    """One person's result in one saved game."""

    path: Path
    identity: str  # of the log's content, which caches and puzzles go by
    match: str  # the same for every copy, wherever it stops
    record: Record


class Person(Struct, frozen=True):
    """One person's statistics, over all their matches."""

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
    identity: str = ""  # empty if the log cannot be read
    match: str = ""
    records: list[Record] = []
    playing: dict[int, str] = {}  # the people who have yet to win or lose, by seat


class UnreadLog(NamedTuple):
    path: Path
    modified: float
    size: int


class Results:
    """The results of all the saved games, with a cache that is saved when a `with` block ends.

    Logs that the cache lacks are in `batches`. Pass each to `read_batch`, in any process, and
    `record` the result.
    """

    def __init__(self, folders: Folders, aliases: Aliases) -> None:
        self._cache, self._aliases = folders.statistics, aliases
        cached: dict[str, _Entry] = {}
        with suppress(OSError, ValueError):
            cached = msgspec.json.decode(self._cache.read_bytes(), type=dict[str, _Entry])
        self._entries: dict[str, _Entry] = {}
        self._paths: dict[str, Path] = {}
        unread = []
        for modified, path in SavedGames(folders.games).files():
            if not is_watched(path):
                self._paths[_key(path)] = path
                with suppress(OSError):
                    size, entry = path.stat().st_size, cached.get(_key(path))
                    if entry and (entry.modified, entry.size) == (modified, size):
                        self._entries[_key(path)] = entry
                    else:
                        unread.append(UnreadLog(path, modified, size))
        self.batches = [unread[at : at + BATCH_SIZE] for at in range(0, len(unread), BATCH_SIZE)]
        self._unsaved = len(cached) - len(self._entries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._save()

    def record(self, entries: dict[str, _Entry]) -> None:
        self._entries |= entries
        self._unsaved += len(entries)
        if self._unsaved >= SAVE_EVERY:
            self._save()

    def matches(self) -> list[Played]:
        """Return each person's first result in each match, from the oldest match on."""
        first: dict[tuple[str, int], tuple[float, Played]] = {}
        for key, entry in sorted(self._entries.items(), key=_by_age):
            for record in entry.records:
                played = Played(self._paths[key], entry.identity, entry.match, self._named(record))
                first.setdefault((entry.match, record.seat), (entry.started, played))
        return [played for _started, played in sorted(first.values(), key=itemgetter(0))]

    def results_in(self, log: Path) -> tuple[str, dict[int, Record]]:
        """Return the match in one file, and that copy's own records by seat."""
        key = _key(log)
        if key not in self._entries or self._paths[key].resolve() != log.resolve():
            return "", {}
        entry = self._entries[key]
        return entry.match, {record.seat: self._named(record) for record in entry.records}

    def unfinished(self) -> dict[str, int]:
        """Count, by person, the matches that they were still in when they left."""
        entries = self._entries.values()
        left = {(e.match, seat): name for e in entries for seat, name in e.playing.items()}
        decided = {(entry.match, record.seat) for entry in entries for record in entry.records}
        names = [current_name(left[each], self._aliases) for each in left if each not in decided]
        spellings = {person_key(name): name for name in names}
        return Counter(spellings[person_key(name)] for name in names)

    def unreadable(self) -> list[tuple[Path, LogError]]:
        """Return each log that cannot be read, with the reason."""
        faults = []
        for key in sorted(key for key, entry in self._entries.items() if not entry.identity):
            try:
                read_log(self._paths[key])
            except LogError as error:
                faults.append((self._paths[key], error))
        return faults

    def by_person(self) -> list[list[Played]]:
        """Return each person's matches, starting with whoever has played most."""
        by_name = defaultdict[str, list[Played]](list)
        for played in self.matches():
            by_name[person_key(played.record.name)].append(played)
        return sorted(by_name.values(), key=len, reverse=True)

    def _named(self, record: Record) -> Record:
        if not self._aliases:
            return record
        rivals = tuple(
            rival if rival.bot else replace(rival, name=current_name(rival.name, self._aliases))
            for rival in record.rivals
        )
        return replace(record, name=current_name(record.name, self._aliases), rivals=rivals)

    def _save(self) -> None:
        if self._unsaved:
            with suppress(OSError):
                write_atomically(self._cache, msgspec.json.encode(self._entries))
        self._unsaved = 0


def _by_age(item: tuple[str, _Entry]) -> tuple[float, str]:
    return item[1].modified, item[1].identity


def _key(path: Path) -> str:
    return ascii(path.name)


def read_batch(batch: list[UnreadLog]) -> dict[str, _Entry]:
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
    match, records = _digest(match_key(timeline)), records_in(timeline)
    playing = {seat: timeline.players[seat].name for seat in people_playing(timeline)}
    return _Entry(modified, size, started, identity_of(timeline), match, records, playing)


def identity_of(timeline: Timeline) -> str:
    """Return a digest of a match's whole log."""
    return _digest(whole_log(timeline))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def read_all(folders: Folders, aliases: Aliases) -> Results:
    """Return the results of every saved game. The first time, that may take a while."""
    with Results(folders, aliases) as results:
        for batch in results.batches:
            results.record(read_batch(batch))
    return results
