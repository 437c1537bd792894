"""The wiring: which screen leads to which.

Screens are imported when they are first needed, to keep the first frame quick.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.screen import Screen

from pumba_core.bots import DEFAULT_BOT
from pumba_core.log.errors import LogError
from pumba_core.log.reader import Reading, read_file
from pumba_core.log.timeline import Timeline
from pumba_core.rules import CLASSIC, Rules
from pumba_core.table import Table
from pumba_core.view import TableView
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.shell import Shell
from pumba_tui.match import lineup
from pumba_tui.match.pace import Speed
from pumba_tui.profile import matches
from pumba_tui.profile.folders import games_folder
from pumba_tui.profile.settings import Setup
from pumba_tui.profile.settings_file import SettingsFile
from pumba_tui.wording import logs
from pumba_tui.wording.language import _

if TYPE_CHECKING:
    from pumba_tui.net.address import Endpoint
    from pumba_tui.net.room import Plan, Room


class PumbaApp(Shell):
    CSS_PATH = "pumba.tcss"

    def __init__(
        self,
        opening: Callable[["PumbaApp"], object] | None = None,
        speed: Speed | None = None,
        *,
        stored: SettingsFile | None = None,
        is_ascii: bool = False,
    ) -> None:
        """`opening` shows the first screen, if that is not the menu."""
        super().__init__(speed, stored=stored, is_ascii=is_ascii)
        self.last_joined: tuple[str, str] | None = None  # an address and a name
        self._opening = opening or PumbaApp._welcome

    def on_mount(self) -> None:
        self._opening(self)

    def replace_all(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)

    def show_menu(self) -> None:
        from pumba_tui.screens.menu import Menu

        self.replace_all(Menu())

    def show_help(self, rules: Rules = CLASSIC, keys: Sequence[tuple[str, str]] = ()) -> None:
        from pumba_tui.screens.help import Help

        self.push_screen(Help(rules, keys or self.playing_keys("hint", "undo")))

    def _welcome(self) -> None:
        self.show_menu()
        if self._stored.exists or games_folder().exists():
            return

        def answered(answer: int | None) -> None:
            self.remember()
            if answer == 0:
                self.start_tutorial()

        offer = _("A guided round teaches the whole game in about two minutes.")
        self.push_screen(Question(_("New to Pumba?"), offer, _("Teach me"), _("Skip")), answered)

    def start_tutorial(self) -> None:
        from pumba_tui.feeds.live import LiveFeed
        from pumba_tui.feeds.tutorial import Tutor, guided_table
        from pumba_tui.screens.play.tutorial import TutorialScreen

        table = guided_table(lineup.default_name(self.settings))
        self.replace_all(TutorialScreen(LiveFeed(table, self.pace, Tutor(table))))

    def show_settings(self) -> None:
        from pumba_tui.screens.setup.settings import SettingsScreen

        self.push_screen(SettingsScreen(self.settings))

    def set_up_match(self, *, is_watched: bool = False) -> None:
        from pumba_tui.screens.setup.new_match import NewMatch

        def start(setup: Setup | None) -> None:
            if setup:
                self.sit_at(matches.start(setup))
                if not is_watched:
                    self.remember(last_match=setup)

        players = lineup.seat_players([lineup.default_name(self.settings)], [DEFAULT_BOT] * 3)
        last = self.settings.last_match or Setup(players)
        self.push_screen(NewMatch(last, self.settings.named_rules, is_watched=is_watched), start)

    def set_up_hosting(self) -> None:
        from pumba_tui.app import company
        from pumba_tui.screens.company.host_form import HostForm

        def open_table(answer: "tuple[Plan, Endpoint] | None") -> None:
            try:
                if answer:
                    company.host(self, company.open_room(answer[1]), answer[0])
            except company.CannotListen as error:
                self.announce(str(error))

        settings = self.settings
        rules = settings.last_match.rules if settings.last_match else CLASSIC
        self.push_screen(
            HostForm(lineup.default_name(settings), rules, settings.named_rules), open_table
        )

    def set_up_joining(self) -> None:
        from pumba_tui.app import company
        from pumba_tui.screens.company.lobby import JoinForm

        address, name = self.last_joined or ("", lineup.default_name(self.settings))
        self.push_screen(JoinForm(address, name, partial(company.join, self)))

    def sit_at(self, table: Table, notices: Sequence[str] = (), room: "Room | None" = None) -> None:
        self.replace_all(self._screen_for(table, room))
        for notice in notices:
            self.announce(notice)

    def _screen_for(self, table: Table, room: "Room | None") -> Screen[None]:
        from pumba_tui.feeds.live import LiveFeed
        from pumba_tui.feeds.shared_keyboard import SharedKeyboardFeed
        from pumba_tui.screens.play.screen import PlayScreen
        from pumba_tui.screens.play.watch import WatchScreen

        if room:
            from pumba_tui.feeds.hosted import HostedFeed
            from pumba_tui.screens.company.networked import NetworkedScreen

            return NetworkedScreen(HostedFeed(table, self.pace, room))
        if people := table.timeline.people:
            return PlayScreen((SharedKeyboardFeed if people[1:] else LiveFeed)(table, self.pace))
        return WatchScreen(LiveFeed(table, self.pace))

    def resume(self, path: Path) -> None:
        from pumba_tui.app import company

        try:
            table, notices = matches.resume(path)
            self.sit_at(table, notices, company.reopen_room(table))
        except LogError as error:
            self._report(path, error)
        except company.CannotListen as error:
            self.announce(str(error))

    def show_saved_games(self) -> None:
        from pumba_tui.screens.library.saved import SavedGames

        self.push_screen(SavedGames())

    def open_replay(self, path: Path) -> None:
        try:
            self.show_replay(path, read_file(path))
        except LogError as error:
            self._report(path, error)

    def show_replay(self, path: Path, reading: Reading) -> None:
        self._replay(path, reading.timeline)
        if reading.torn_line:
            self.announce(logs.torn_notice(reading.torn_line))

    def _replay(self, path: Path, timeline: Timeline) -> None:
        from pumba_tui.feeds.replay import ReplayFeed
        from pumba_tui.screens.replay.screen import ReplayScreen

        self.push_screen(ReplayScreen(ReplayFeed(timeline, path, self.pace)))

    def open_review(self, path: Path, seat: int | None = None) -> None:
        try:
            self.show_review(read_file(path).timeline, seat)
        except LogError as error:
            self._report(path, error)

    def show_review(self, timeline: Timeline, seat: int | None = None) -> None:
        from pumba_tui.screens.coach.review import ReviewScreen

        own_seat = next(iter(timeline.people), None) if seat is None else seat
        self.push_screen(ReviewScreen(timeline, own_seat))

    def show_statistics(self) -> None:
        from pumba_tui.screens.library.statistics import StatisticsScreen

        self.push_screen(StatisticsScreen())

    def _report(self, path: Path, error: LogError) -> None:
        part = error.valid_part
        offers = [_("Replay the valid part")] if part and part.end else []
        self.push_screen(
            Question(_("This log has a fault"), logs.fault_in(path, error), *offers, _("Close")),
            lambda answer: self._replay(path, part) if part and offers and answer == 0 else None,
        )

    def go_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.show_menu()

    def show_result(
        self, view: TableView, log_path: Path | None, *, can_repeat: bool = True
    ) -> None:
        from pumba_tui.screens.play.results import MatchEnd

        def go_on(way: str | None) -> None:
            if way == "rematch":
                players = tuple(place.player for place in view.places)
                self.sit_at(matches.start(Setup(players, view.rules)))
            elif way == "replay" and log_path:
                self.open_replay(log_path)
            elif way == "review" and log_path:
                self.open_review(log_path, view.seat)
            else:
                self.show_menu()

        from_log = [("review", _("Review")), ("replay", _("Replay"))] if log_path else []
        ways = [*[("rematch", _("Rematch"))] * can_repeat, *from_log, ("menu", _("Menu"))]
        self.push_screen(MatchEnd(view, ways), go_on)
