"""A room's matches, one after another, and their score."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import whole_log
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match import messages, tables
from pumba_tui.match.lineup import Setup
from pumba_tui.match.match import Match
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.room.record import LastMatch, RoomRecord, match_id
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool


class Series:
    def __init__(self, record: RoomRecord, clock: Clock, pool: Pool) -> None:
        self.match: Match | None = None  # None in the lobby
        self.is_stalled = False
        self._record, self._clock, self._pool = record, clock, pool
        self._last: Timeline | None = None
        with suppress(LogError):
            self._last = read_log(Path(os.fsdecode(record.last.log))) if record.last else None

    @property
    def stage(self) -> Literal["lobby", "match", "result"]:
        if not self.match:
            return "lobby"
        return "match" if self.match.timeline.winner is None else "result"

    def score(self) -> dict[str, int]:
        """Return the matches won by each name, including one that has just ended."""
        wins = Counter(self._record.wins)
        if self.match and (winner := self.match.timeline.winner) is not None:
            wins[self._record.seats.chairs[winner].name] += 1
        return dict(wins)

    def new_table(self, new_log_path: Callable[[], Path]) -> Table:
        """Return a table for whoever has a chair, with bots in place of those still awaited."""
        record = self._record
        record.seats.fill_with_bots()
        for chair, player in zip(record.seats.chairs, players := record.players(), strict=True):
            chair.name = player.name
        log = record.log and Path(os.fsdecode(record.log))
        if not log or os.path.lexists(log):  # it may have appeared while we waited
            log = new_log_path()
        seed, record.seed = record.seed, None
        return tables.start(Setup(players, record.rules), log, seed)

    def begin(self, table: Table) -> Match:
        """Make a table's match the current one. It has yet to be started."""
        record, speed = self._record, SpeedSetting(self._record.speed or "normal")
        record.match = match_id(table.timeline.header)
        record.log = os.fsencode(table.log.path.absolute()) if table.log else None
        self.match = Match(
            table, speed, self._clock, self._pool, is_hosted=True, turn_time=record.turn_time
        )
        self.pause_if_due()
        return self.match

    def pause_if_due(self) -> None:
        if self.match:
            self.match.set_paused(self._record.is_paused or self.is_stalled)

    def finish(self) -> None:
        """Count the match, if there is one and it was won, and go back to the lobby."""
        record = self._record
        if self.match:
            self.match.close()
        if self.match and self.stage == "result":
            record.wins, self._last = self.score(), self.match.timeline
            record.last = LastMatch(record.log or b"", [c.token for c in record.seats.chairs])
        self.match = record.match = record.log = None
        record.is_paused = False

    def latest_result(self, token: str | None) -> tuple[Timeline | None, int | None]:
        """Return the latest match to have ended, which may be the current one, and a seat in it."""
        if self.match and self.stage == "result":
            return self.match.timeline, next(iter(self._record.seats.of(token)), None)
        return self._earlier_result(token)

    def last_result(self, token: str | None) -> messages.LastResult | None:
        timeline, seat = self._earlier_result(token)
        if not timeline:
            return None
        return messages.LastResult(timeline.view(timeline.end, Viewer(seat)), whole_log(timeline))

    def _earlier_result(self, token: str | None) -> tuple[Timeline | None, int | None]:
        last, timeline = self._record.last, self._last
        if not (last and timeline and timeline.winner is not None):
            return None, None
        return timeline, last.tokens.index(token) if token and token in last.tokens else None
