"""What the channel keeps, apart from a person's own games: its last few logs, and a record."""

import re
from contextlib import suppress
from itertools import permutations
from pathlib import Path

import msgspec
from msgspec import Struct

from pumba_core.log.errors import LogError
from pumba_core.view import TableView
from pumba_tui.profile.saved_games import SavedGames, delete
from pumba_tui.system.files import write_atomically

LOGS_KEPT = 20
_OWN_NAME = re.compile(r"[\d-]{18}[0-9a-f]{4}")  # a log that somebody has renamed is left alone


class BotRecord(Struct):
    matches: int = 0
    wins: int = 0
    ahead_of: dict[str, int] = {}  # the matches in which it was placed above each other bot


class Record(Struct):
    """The results of the channel's matches, and of the viewer's picks."""

    bots: dict[str, BotRecord] = {}
    picks: int = 0
    right_picks: int = 0

    def of(self, bot: str | None) -> BotRecord:
        return self.bots.setdefault(bot or "", BotRecord())

    def head_to_head(self, bot: str | None, other: str | None) -> tuple[int, int]:
        """Return how often each of two bots has been placed above the other."""
        return self.of(bot).ahead_of.get(other or "", 0), self.of(other).ahead_of.get(bot or "", 0)

    def add(self, result: TableView, pick: int | None) -> None:
        """Add a finished match, and the seat that the viewer picked to win it."""
        for place in result.places:
            self.of(place.player.bot).matches += 1
            self.of(place.player.bot).wins += not place.is_out
        for place, other in permutations(result.places, 2):
            if place.placing < other.placing:
                ahead_of, rival = self.of(place.player.bot).ahead_of, other.player.bot or ""
                ahead_of[rival] = ahead_of.get(rival, 0) + 1
        if pick is not None:
            self.picks += 1
            self.right_picks += pick in result.seats_in


class ChannelFolder:
    def __init__(self, folder: Path) -> None:
        self._logs, self.record_path = SavedGames(folder), folder / "record.json"

    def new_log_path(self) -> Path:
        """Return a path for a new log, having deleted the oldest to make room for it."""
        logs = [path for _modified, path in self._logs.files() if _OWN_NAME.fullmatch(path.stem)]
        for path in logs[LOGS_KEPT - 1 :]:
            with suppress(LogError):  # another channel may be playing it
                delete(path)
        return self._logs.new_path()

    def record(self) -> Record:
        """Return the record. Raises `OSError`, or `ValueError` if it is damaged."""
        try:
            return msgspec.json.decode(self.record_path.read_bytes(), type=Record)
        except FileNotFoundError:
            return Record()

    def save(self, record: Record) -> None:
        """Store the record. Raises `OSError`."""
        write_atomically(self.record_path, msgspec.json.format(msgspec.json.encode(record)) + b"\n")
