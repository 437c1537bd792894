"""One position of a match, standing still."""

from pumba_core.puzzles.puzzle import Puzzle
from pumba_core.view import SeatView, Viewer
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.messages import Snapshot
from pumba_tui.match.speed import SpeedSetting


class PuzzleFeed(SeatFeed):
    def __init__(self, puzzle: Puzzle, setting: SpeedSetting) -> None:
        viewer, timeline = Viewer(puzzle.seat), puzzle.timeline()
        view, story = timeline.view(timeline.end, viewer), timeline.story(viewer, 0, timeline.end)
        connection = MemoryConnection(lambda _connection, _message: None)
        connection.send(Snapshot(timeline.end, view, list(story), setting.speed))
        super().__init__(connection, setting, hang_up=lambda: None)
        self.counting, self._seat_view = self, timeline.seat_view(timeline.end, puzzle.seat)

    def would_unrate(self, seat: int) -> bool:
        return False

    def view_to_count(self, seat: int) -> SeatView:
        return self._seat_view
