"""The folder of saved games."""

from collections.abc import Iterator
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from pumba_core.log.errors import LogError
from pumba_core.log.reader import as_log_errors
from pumba_core.log.summary import Summary, summarise
from pumba_core.log.writer import lock
from pumba_tui.profile.folders import games_folder


class SavedGame(NamedTuple):
    path: Path
    modified: float
    summary: Summary | LogError

    @property
    def is_unfinished(self) -> bool:
        return isinstance(self.summary, Summary) and self.summary.winner is None


def log_files() -> list[tuple[float, Path]]:
    """Each log with the time of its last move, latest first."""
    found = []
    with suppress(OSError):
        for path in games_folder().glob("*.jsonl"):
            with suppress(OSError):
                if path.is_file():
                    found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def saved_games() -> Iterator[SavedGame]:
    for modified, path in log_files():
        try:
            yield SavedGame(path, modified, summarise(path))
        except LogError as error:
            yield SavedGame(path, modified, error)


def latest_unfinished() -> Path | None:
    return next((game.path for game in saved_games() if game.is_unfinished), None)


def delete(path: Path) -> None:
    """Raises `LogError`, as it does while the match is being played."""
    with as_log_errors():
        with FileIO(path) as file:
            lock(file)
        path.unlink()
