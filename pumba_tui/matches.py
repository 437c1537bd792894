"""Opening a table for a match, with its log."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from pumba_core.log.writer import LogWriter
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_core.table import Table
from pumba_tui.folders import new_log_path


class Setup(Struct, frozen=True):
    players: tuple[Player, ...]
    rules: Rules


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def start(setup: Setup, seed: int | None = None, path: Path | None = None) -> Table:
    """Raises `FileExistsError` rather than overwrite `path`."""
    log = LogWriter.create(path or new_log_path())
    return Table.start(setup.players, setup.rules, seed=seed, log=log, started=now())
