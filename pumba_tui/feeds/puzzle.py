"""A puzzle's position, which stands still unless it is given moves to show."""

from functools import partial

from pumba_core.log.timeline import Timeline
from pumba_core.puzzles.puzzle import Puzzle
from pumba_core.view import Viewer
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.messages import Frames, Snapshot
from pumba_tui.match.speed import SpeedSetting


class PuzzleFeed(SeatFeed):
    def __init__(self, puzzle: Puzzle, speed: SpeedSetting) -> None:
        self._puzzle, self._viewer, self.speed = puzzle, Viewer(puzzle.seat), speed
        self._connection = MemoryConnection(lambda _connection, _message: None)
        self.restart()
        super().__init__(self._connection, speed, hang_up=lambda: None)

    def restart(self) -> None:
        timeline, viewer = self._puzzle.timeline(), self._viewer
        view, story = timeline.view(timeline.end, viewer), timeline.story(viewer, 0, timeline.end)
        self._connection.send(Snapshot(timeline.end, view, list(story), self.speed.current))
        self.view_to_count = partial(timeline.seat_view, timeline.end)

    def go_on(self, timeline: Timeline) -> None:
        """Show the moves that a longer timeline of the same round adds."""
        for position in range(self._position + 1, timeline.end + 1):
            self._connection.send(
                Frames(timeline.frames(position, self._viewer), self.speed.current)
            )
        self.view_to_count = partial(timeline.seat_view, timeline.end)
