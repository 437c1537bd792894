"""Each person's statistics, from the saved games. The cache only saves reading them again."""

import unicodedata
from collections import defaultdict
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from pumba_core.analysis.records import Record, Statistics, records_in, statistics
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.log.writer import whole_log
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.saved_games import WATCHED, SavedGames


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


def people(folders: Folders) -> list[Person]:
    """Whoever has played most comes first."""
    # Two copies of one match, such as a host's and a guest's, count once.
    matches = {entry.identity: entry for entry in _entries(folders) if entry.records}
    by_name: dict[str, list[Record]] = defaultdict(list)
    for entry in sorted(matches.values(), key=lambda entry: (entry.started, entry.modified)):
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


def _entries(folders: Folders) -> list[_Entry]:
    cached: dict[str, _Entry] = {}
    with suppress(OSError, ValueError):
        cached = msgspec.json.decode(folders.statistics.read_bytes(), type=dict[str, _Entry])
    entries = {}
    for modified, path in SavedGames(folders.games).files():
        if not path.stem.endswith(WATCHED):
            with suppress(OSError):
                key, size = ascii(path.name), path.stat().st_size
                entry = cached.get(key)
                is_current = entry and (entry.modified, entry.size) == (modified, size)
                entries[key] = entry if entry and is_current else _read(path, modified, size)
    if entries != cached:
        with suppress(OSError):
            folders.statistics.parent.mkdir(parents=True, exist_ok=True)
            folders.statistics.write_bytes(msgspec.json.encode(entries))
    return list(entries.values())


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
