"""Feeds for a match that nobody joins from elsewhere, each with the parts that suit it."""

from functools import partial

from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.feeds.seat import OwnFeed
from pumba_tui.feeds.shared_keyboard import SharedKeyboard, hiding_hands
from pumba_tui.match.bot_runner import BotRunner
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.match import Match
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.system.clock import Clock


class LocalFeed(OwnFeed):
    """Starts the match, and speaks for all its people."""

    def __init__(
        self,
        table: Table,
        speed_setting: SpeedSetting,
        clock: Clock,
        viewer: Viewer,
        bots: type[BotRunner] = BotRunner,
    ) -> None:
        self.playback = match = Match(table, speed_setting, clock, bots=bots)
        match.admit(connection := MemoryConnection(match.hear), table.timeline.people, viewer)
        super().__init__(match, connection, match.close)
        self._look = partial(match.viewers.look, connection)
        match.start()


class UnaidedFeed(LocalFeed):
    def __init__(self, table: Table, speed_setting: SpeedSetting, clock: Clock) -> None:
        super().__init__(table, speed_setting, clock, Viewer(table.timeline.people[0]))


class AloneFeed(UnaidedFeed):
    def __init__(self, table: Table, speed_setting: SpeedSetting, clock: Clock) -> None:
        super().__init__(table, speed_setting, clock)
        self.hints = self.counting = self.undo = self._match


class CompanyFeed(LocalFeed):
    def __init__(self, table: Table, speed_setting: SpeedSetting, clock: Clock) -> None:
        super().__init__(table, speed_setting, clock, hiding_hands(table.timeline.people_in))
        self.hints = self.counting = self._match
        self.keyboard = SharedKeyboard(self._look)


class WatchFeed(LocalFeed):
    def __init__(self, table: Table, speed_setting: SpeedSetting, clock: Clock) -> None:
        self.timeline, self.viewer = table.timeline, Viewer(sees_all=True)
        super().__init__(table, speed_setting, clock, self.viewer)
        self._shown_position = self._position

    def shown(self) -> None:
        self._shown_position = self._position
        super().shown()

    def showing(self, position: int) -> None:
        self._shown_position = position

    def shown_position(self) -> int:
        """Behind the match's own, while cards are flying."""
        return self._shown_position

    def step(self) -> None:
        self._match.step()

    def toggle_hands(self) -> None:
        self.viewer = Viewer(sees_all=not self.viewer.sees_all)
        self._look(self.viewer)
