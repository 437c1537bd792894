"""A room's matches, one after another."""

import os
from collections.abc import Callable, Collection
from pathlib import Path

from pumba_core.events import PlayerEliminated
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import whole_log
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.match import Match
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.room import logs
from pumba_tui.room.record import MemberRecord, RoomRecord
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool


class Series:
    """Holds the match that is on or has just ended, and the one before it."""

    def __init__(self, record: RoomRecord, clock: Clock, pool: Pool) -> None:
        self.match: Match | None = None  # None in the lobby
        self._record, self._clock, self._pool = record, clock, pool
        self._last = logs.last_match(record)
        self._knock_outs: dict[int, Timeline] = {}  # the current match, up to the end of a round

    @property
    def stage(self) -> messages.Stage:
        if not self.match:
            return messages.Stage.LOBBY
        is_won = self.match.timeline.winner is not None
        return messages.Stage.RESULT if is_won else messages.Stage.MATCH

    def new_table(self, new_log_path: Callable[[], Path]) -> Table:
        """Return a table for whoever has a seat, with bots in place of those still awaited."""
        self._record.fill_with_bots()
        log = Path(os.fsdecode(self._record.log)) if self._record.log else None
        if not log or os.path.lexists(log):  # it may have appeared while the lobby waited
            log = new_log_path()
        return logs.start_match(self._record, log)

    def begin(self, table: Table) -> Match:
        """Make a table's match the current one. It has yet to be started."""
        record, speed = self._record, SpeedSetting(self._record.speed or "normal")
        record.begin_match(table.timeline.header, table.log.path if table.log else None)
        record.set_winner(table.timeline.winner)
        if table.log:
            table.log.make_private()
        self.match = Match(
            table, speed, self._clock, self._pool, is_hosted=True, turn_time=record.turn_time
        )
        self.show_names()
        return self.match

    def show_names(self) -> None:
        """Have the match call its people what they are called now."""
        if self.match:
            names = enumerate(self._record.seated)
            self.match.rename({seat: each.name for seat, each in names if not each.bot})

    def end(self, here: Collection[int], *, starts_next: bool) -> None:
        """Count the match if it was won, and go back to the lobby."""
        match, self.match, self._knock_outs = self.match, None, {}
        if match:
            match.close()
            self._record.set_winner(match.timeline.winner)
        if self._record.winner is not None:
            self._last = match.timeline if match else None
        self._record.end_match(here, starts_next=starts_next)

    def latest_result(self, member: MemberRecord | None) -> tuple[Timeline | None, int | None]:
        """Return the latest match to have ended for a member, and their seat in it.

        If they have been knocked out of one that goes on, it is cut at the end of their last round.
        """
        seat = self._record.seat_of(member)
        if self.match and self.stage is messages.Stage.RESULT:
            return self.match.timeline, seat
        timeline = self.match.timeline if self.match else None
        if timeline and seat is not None and (round := timeline.state.out_in_round[seat]):
            if round not in self._knock_outs:
                self._knock_outs[round] = _until_out(timeline, seat)
            return self._knock_outs[round], seat
        return self._last, self._seat_in_last(member)

    def last_result(self, member: MemberRecord | None) -> messages.LastResult | None:
        if not (timeline := self._last):
            return None
        view = timeline.view(timeline.end, Viewer(self._seat_in_last(member)))
        return messages.LastResult(view, whole_log(timeline))

    def _seat_in_last(self, member: MemberRecord | None) -> int | None:
        seats = self._record.last.seats if self._record.last else []
        return seats.index(member.id) if member and member.id in seats else None


def _until_out(timeline: Timeline, seat: int) -> Timeline:
    count = next(n for n, line in enumerate(timeline.lines, 1) if PlayerEliminated(seat) in line)
    earlier = timeline.first_lines(count)
    earlier.players = timeline.players  # as they are called now
    return earlier
