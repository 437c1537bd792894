"""The folder of saved games."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from pumba_core.log.errors import LogError
from pumba_core.log.reader import as_log_errors
from pumba_core.log.summary import Summary, summarise
from pumba_core.log.writer import lock

# In the file name of a match that was watched from afar, which is nobody's record here.
WATCHED = "-watched"


class SavedGame(NamedTuple):
    path: Path
    modified: float
    summary: Summary | LogError

    @property
    def is_unfinished(self) -> bool:
        return isinstance(self.summary, Summary) and self.summary.winner is None


def is_watched(path: Path) -> bool:
    """Return whether a file is a spectator's copy, or a backup's or a sync's copy of one."""
    return WATCHED in path.name


class SavedGames:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __iter__(self) -> Iterator[SavedGame]:
        for modified, path in self.files():
            try:
                yield SavedGame(path, modified, summarise(path))
            except LogError as error:
                yield SavedGame(path, modified, error)

    def files(self) -> list[tuple[float, Path]]:
        """Return each log's path with the time of its last move, latest first."""
        found = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                with suppress(OSError):
                    if path.suffix.lower() == ".jsonl" and path.is_file():
                        found.append((path.stat().st_mtime, path))
        return sorted(found, reverse=True)

    def new_path(self) -> Path:
        """Return a path for a new log, which no other has."""
        path = self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.jsonl"
        return self.new_path() if os.path.lexists(path) else path


def delete(path: Path) -> None:
    """Delete a saved game. Raises `LogError`, as it does while the match is being played."""
    with as_log_errors():
        with FileIO(path) as file:
            lock(file)
        path.unlink()
