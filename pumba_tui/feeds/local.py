"""Feeds for a match that nobody joins from elsewhere, each with the parts that suit it."""

from functools import partial
from pathlib import Path

from pumba_core.view import Viewer
from pumba_tui.feeds.parts import Hints
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.feeds.shared_keyboard import SharedKeyboard, hiding_hands
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.match import Match
from pumba_tui.match.viewers import ViewerSeats


class LocalFeed(SeatFeed):
    """Starts a match, speaks for all its people, and ends it on being closed."""

    def __init__(self, match: Match, viewer: Viewer | None = None) -> None:
        self.playback = self._match = match
        self._connection, people = MemoryConnection(match.receive), tuple(match.timeline.people)
        match.connect(self._connection, ViewerSeats(viewer or Viewer(people[0]), people, True))
        super().__init__(self._connection, match.speed, match.close)
        self._look = partial(match.viewers.look, self._connection)
        match.start()

    def saved_at(self) -> Path | None:
        return self._match.saved_at()

    @property
    def is_assisted(self) -> bool:
        return self._match.timeline.is_assisted

    def shown(self) -> None:
        self._match.viewers.has_shown(self._connection)


class AloneFeed(LocalFeed):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.hints = Hints(match)
        self.view_to_count = self.hints.view_to_count
        self.undo = match.undo


class CompanyFeed(LocalFeed):
    def __init__(self, match: Match) -> None:
        super().__init__(match, hiding_hands(match.timeline.people_in))
        self.hints = Hints(match)
        self.view_to_count = self.hints.view_to_count
        self.keyboard = SharedKeyboard(self._look)


class WatchFeed(LocalFeed):
    def __init__(self, match: Match) -> None:
        self.timeline, self.viewer, self.step = match.timeline, Viewer(sees_all=True), match.step
        super().__init__(match, self.viewer)
        self._shown_position = self._position

    def shown(self) -> None:
        self._shown_position = self._position
        super().shown()

    def showing(self, position: int) -> None:
        self._shown_position = position

    def shown_position(self) -> int:
        """Return the position on the screen, which is behind the match's while cards fly."""
        return self._shown_position

    def toggle_hands(self) -> None:
        self.viewer = Viewer(sees_all=not self.viewer.sees_all)
        self._look(self.viewer)
