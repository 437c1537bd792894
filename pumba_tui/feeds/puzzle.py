"""One position of a match, standing still."""

from pumba_core import legal
from pumba_core.analysis.onlooker import Tally, tally
from pumba_core.commands import SeatCommand
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match.line import MemoryLine
from pumba_tui.match.messages import Snapshot
from pumba_tui.match.pace import Pace


class PuzzleFeed(SeatFeed):
    def __init__(self, timeline: Timeline, position: int, seat: int, pace: Pace) -> None:
        viewer, line = Viewer(seat), MemoryLine(lambda _line, _message: None)
        story = list(timeline.story(viewer, 0, position))
        line.send(Snapshot(position, timeline.view(position, viewer), story, pace.speed))
        super().__init__(line, pace)
        self._state, self._seat_view = timeline.states[position], timeline.seat_view(position, seat)
        self.counting = self

    def tally(self, seat: int) -> Tally:
        return tally(self._seat_view)

    def submit(self, command: SeatCommand) -> None:
        """Makes no move, but raises the `Refusal` that one would meet."""
        legal.check(self._state, command)
