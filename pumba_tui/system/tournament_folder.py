"""The folder of `pumba tournament --out`, from which a stopped run carries on."""

import os
from pathlib import Path

from pumba_core.tournament import Tournament
from pumba_tui.system.files import write_atomically


class TournamentFolder:
    """Holds the progress, the results and the logs of forfeits. Methods raise `OSError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.progress = path / "progress.json"
        self.results = path / "results.json"
        self.forfeits = path / "forfeits"

    def load(self) -> Tournament | None:
        """Return the tournament that is saved here, if any. Raises `ValueError` if damaged."""
        try:
            return Tournament.decode(self.progress.read_bytes())
        except FileNotFoundError:
            return None

    def save(self, tournament: Tournament) -> None:
        write_atomically(self.progress, tournament.encode())

    def drop_uncounted_logs(self, tournament: Tournament) -> None:
        """Delete the logs of matches that workers had played ahead of the count."""
        self.forfeits.mkdir(exist_ok=True)
        with os.scandir(self.forfeits) as entries:
            for entry in entries:
                number = entry.name.removeprefix(f"{tournament.terms.seed}-").removesuffix(".jsonl")
                if number.isdecimal() and int(number) > tournament.tally.matches:
                    Path(entry).unlink(missing_ok=True)
