"""Everyone who is looking at a match. Each is sent only what their viewer may see."""

import asyncio
from typing import NamedTuple

from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import whole_log
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.line import Glance, Line, MemoryLine
from pumba_tui.match.notices import Notice
from pumba_tui.match.pace import Pace


class Attendance(NamedTuple):
    viewer: Viewer
    seats: tuple[int, ...]  # that the line may move for


class Gallery:
    def __init__(self, timeline: Timeline, pace: Pace) -> None:
        self.lines: dict[Line, Attendance] = {}
        self._timeline, self._pace = timeline, pace
        self._showing: set[Line] = set()
        self._all_shown = asyncio.Event()

    @property
    def away(self) -> frozenset[int]:
        """The people with no line, whether or not a bot is playing for them."""
        attended = {seat for attendance in self.lines.values() for seat in attendance.seats}
        players = self._timeline.header.players
        return frozenset(seat for seat, player in enumerate(players) if player.is_person) - attended

    def remove(self, line: Line) -> None:
        self.lines.pop(line, None)
        self.has_shown(line)

    def look(self, line: MemoryLine, viewer: Viewer) -> None:
        self.lines[line] = self.lines[line]._replace(viewer=viewer)
        line.send(Glance(self._timeline.view(self._timeline.end, viewer)))

    def send_table(self, *lines: Line) -> None:
        timeline, end = self._timeline, self._timeline.end
        for line in lines:
            viewer = self.lines[line].viewer
            start = 0 if isinstance(line, MemoryLine) else timeline.round_start(end)
            view, story = timeline.view(end, viewer), list(timeline.story(viewer, start, end))
            self._show(line, messages.Snapshot(end, view, story, self._pace.speed))

    def send_move(self) -> None:
        for line, (viewer, _seats) in list(self.lines.items()):
            frames = self._timeline.frames(self._timeline.end, viewer)
            self._show(line, messages.Frames(frames, self._pace.speed))

    def send_away(self) -> None:
        self.tell(messages.Away(self.away))

    def tell(self, message: messages.FromHost) -> None:
        for line in list(self.lines):
            line.send(message)

    def notify(self, notice: Notice) -> None:
        for line in list(self.lines):
            if isinstance(line, MemoryLine):
                line.send(notice)

    def has_shown(self, line: Line) -> None:
        self._showing.discard(line)
        if not self._showing:
            self._all_shown.set()

    async def until_shown(self) -> None:
        """Wait for the viewers in this process to show all that they were sent."""
        while self._showing:
            self._all_shown.clear()
            await self._all_shown.wait()

    def _show(self, line: Line, message: messages.Snapshot | messages.Frames) -> None:
        if isinstance(line, MemoryLine):
            self._showing.add(line)
            line.send(message)
            return
        line.send(message)
        if self._timeline.winner is not None:
            line.send(messages.Log(whole_log(self._timeline)))
