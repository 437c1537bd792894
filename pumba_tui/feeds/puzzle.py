"""One position of a match, standing still."""

from functools import partial

from pumba_core.puzzles.puzzle import Puzzle
from pumba_core.view import Viewer
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.messages import Snapshot
from pumba_tui.match.speed import SpeedSetting


class PuzzleFeed(SeatFeed):
    def __init__(self, puzzle: Puzzle, speed: SpeedSetting) -> None:
        viewer, timeline = Viewer(puzzle.seat), puzzle.timeline()
        view, story = timeline.view(timeline.end, viewer), timeline.story(viewer, 0, timeline.end)
        connection = MemoryConnection(lambda _connection, _message: None)
        connection.send(Snapshot(timeline.end, view, list(story), speed.current))
        super().__init__(connection, speed, hang_up=lambda: None)
        self.view_to_count = partial(timeline.seat_view, timeline.end)
