"""One position of a match, standing still."""

from pumba_core.analysis.commentary import CardCount, count_cards
from pumba_core.puzzles.puzzle import Puzzle
from pumba_core.view import Viewer
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.messages import Snapshot
from pumba_tui.match.speed import SpeedSetting


class PuzzleFeed(SeatFeed):
    def __init__(self, puzzle: Puzzle, speed_setting: SpeedSetting) -> None:
        viewer, connection = (
            Viewer(puzzle.seat),
            MemoryConnection(lambda _connection, _message: None),
        )
        timeline = puzzle.timeline()
        story = list(timeline.story(viewer, 0, timeline.end))
        connection.send(
            Snapshot(timeline.end, timeline.view(timeline.end, viewer), story, speed_setting.speed)
        )
        super().__init__(connection, speed_setting)
        self._seat_view = timeline.seat_view(timeline.end, puzzle.seat)
        self.counting = self

    def would_unrate(self, seat: int) -> bool:
        return False

    def count_cards(self, seat: int) -> CardCount:
        return count_cards(self._seat_view)
