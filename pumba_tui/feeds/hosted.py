"""A live match that guests take part in. Its table is the one authority."""

import asyncio

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.bots import DEFAULT_BOT
from pumba_core.commands import Catch
from pumba_core.log.writer import whole_log
from pumba_core.refusals import Refusal
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.feeds.live import LiveFeed
from pumba_tui.feeds.protocol import Audience
from pumba_tui.match import messages
from pumba_tui.match.pace import Pace
from pumba_tui.net.private import forget_hosting
from pumba_tui.net.room import HOST_SEAT, Line, Room
from pumba_tui.wording.language import _

# Once one person is ready for the next round, the others have this long to read the scores.
READING_TIME = 20.0


class TooLate(Refusal):
    """The table has moved on since the guest chose this."""


class HostedFeed(LiveFeed):
    gives_hints = allows_undo = False
    is_networked = True

    def __init__(self, table: Table, pace: Pace, room: Room) -> None:
        super().__init__(table, pace)
        self._viewer = Viewer(HOST_SEAT)
        self._pace, self._room = pace, room
        self._runner.holds_every_move = True
        self._ready: set[int] = set()
        self._countdown: asyncio.TimerHandle | None = None
        self._is_open = False
        room.match = self
        for line, seat in room.audience():
            self.greet(line, seat)

    def open(self, audience: Audience) -> None:
        super().open(audience)
        self._is_open = True
        self._room.open()
        self.attendance_changed()
        if self._timeline.end:
            audience.announce(_("The table is open again at {address}", address=self._room.address))

    def set_paused(self, is_paused: bool) -> None:
        """The host's dialogs do not stop the others."""

    def close(self) -> None:
        self._stop_countdown()
        self._room.close()
        super().close()

    def next_round(self, after: int) -> None:
        self._is_ready(HOST_SEAT, after)

    def replaceable(self) -> list[int]:
        """The seats still in whose person is away."""
        waited_for = set(self._timeline.people) & set(self._timeline.state.seats_in)
        return [] if self._table.is_over else sorted(self._room.away() & waited_for)

    def hand_to_bot(self, seat: int) -> None:
        self._change_seat(seat, DEFAULT_BOT)

    # What the room tells.

    def greet(self, line: Line, seat: int | None) -> None:
        if seat is not None and seat not in self._timeline.people and not self._table.is_over:
            self._change_seat(seat, None)
        else:
            line.send(self._snapshot(seat))
        if self._table.is_over:
            line.send(messages.Log(whole_log(self._timeline)))

    def hear(self, line: Line, seat: int, message: messages.FromGuest) -> None:
        if isinstance(message, messages.Ready):
            self._is_ready(seat, message.round)
            return
        try:
            if self._is_stale(message, seat):
                raise TooLate
            # The connection decides the seat, whatever the message claims.
            if self._runner.submit(replace(message.command, seat=seat)):
                line.send(messages.Held())
        except Refusal as refusal:
            line.send(messages.Refused(type(refusal).__name__))

    def attendance_changed(self) -> None:
        away = self._room.away()
        for line, _seat in self._room.audience():
            line.send(messages.Away(away))
        if self._is_open:
            self._audience.show_away(away)
            self._deal_if_all_ready()

    def _is_stale(self, move: messages.Move, seat: int) -> bool:
        """Whether anything that bears on the move has happened since its position."""
        if not 0 <= move.position <= self._timeline.end:
            return True
        since = [made[0] for made in self._timeline.moves[move.position :]]
        if isinstance(move.command, Catch):
            return not all(isinstance(e, ev.StackTaken | ev.ExtraCardDeclined) for e in since)
        return not all(isinstance(e, ev.PlayerCaught) and e.seat != seat for e in since)

    def _change_seat(self, seat: int, bot: str | None) -> None:
        self._table.note(ev.SeatChanged(seat, bot))
        for line, seen_from in self._room.audience():
            line.send(self._snapshot(seen_from))
        self._cut()
        self._runner.wake()
        self._deal_if_all_ready()

    def _snapshot(self, seat: int | None) -> messages.Snapshot:
        timeline, viewer = self._timeline, Viewer(seat)
        story = timeline.story(viewer, timeline.round_start(timeline.end), timeline.end)
        return messages.Snapshot(
            timeline.end, timeline.view(timeline.end, viewer), list(story), self._pace.speed
        )

    def _show_move(self) -> None:
        super()._show_move()
        timeline = self._timeline
        if self._table.turn is not None:
            self._ready.clear()
            self._stop_countdown()
        for line, seat in self._room.audience():
            line.send(
                messages.Frames(timeline.frames(timeline.end, Viewer(seat)), self._pace.speed)
            )
            if self._table.is_over:
                line.send(messages.Log(whole_log(timeline)))
        if self._table.is_over:
            forget_hosting(timeline.header)

    def _is_ready(self, seat: int, round: int) -> None:
        if self._table.turn is None and round == self._timeline.state.round:
            self._ready.add(seat)
            loop = asyncio.get_running_loop()
            self._countdown = self._countdown or loop.call_later(READING_TIME, self._runner.deal)
            self._deal_if_all_ready()

    def _deal_if_all_ready(self) -> None:
        readers = set(self._timeline.people) & set(self._timeline.state.seats_in)
        if self._ready and readers - self._room.away() <= self._ready:
            self._runner.deal()

    def _stop_countdown(self) -> None:
        if self._countdown:
            self._countdown.cancel()
            self._countdown = None
