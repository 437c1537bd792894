"""One position of a match, standing still."""

from pumba_core.analysis.onlooker import Tally, tally
from pumba_core.puzzles.puzzle import Puzzle
from pumba_core.view import Viewer
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match.line import MemoryLine
from pumba_tui.match.messages import Snapshot
from pumba_tui.match.pace import Pace


class PuzzleFeed(SeatFeed):
    def __init__(self, puzzle: Puzzle, pace: Pace) -> None:
        viewer, line = Viewer(puzzle.seat), MemoryLine(lambda _line, _message: None)
        timeline = puzzle.timeline()
        story = list(timeline.story(viewer, 0, timeline.end))
        line.send(Snapshot(timeline.end, timeline.view(timeline.end, viewer), story, pace.speed))
        super().__init__(line, pace)
        self._seat_view = timeline.seat_view(timeline.end, puzzle.seat)
        self.counting = self

    def would_unrate(self, seat: int) -> bool:
        return False

    def tally(self, seat: int) -> Tally:
        return tally(self._seat_view)
