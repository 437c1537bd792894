"""One position of a match, standing still."""

from pumba_core import legal
from pumba_core.commands import SeatCommand
from pumba_core.log.timeline import Timeline
from pumba_core.view import TableView, Viewer
from pumba_tui.feeds.protocol import Audience, PlayFeed


class PuzzleFeed(PlayFeed):
    log_path = None

    def __init__(self, timeline: Timeline, position: int, seat: int) -> None:
        self._timeline, self._position, self._viewer = timeline, position, Viewer(seat)

    def view(self) -> TableView:
        return self._timeline.view(self._position, self._viewer)

    def open(self, audience: Audience) -> None:
        audience.jump(self.view(), self._timeline.story(self._viewer, 0, self._position))

    def submit(self, command: SeatCommand) -> None:
        """Makes no move, but raises the `Refusal` that one would meet."""
        legal.check(self._timeline.states[self._position], command)
