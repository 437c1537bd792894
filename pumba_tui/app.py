"""The wiring: which screen leads to which.

Screens are imported when they are first needed, to keep the first frame quick.
"""

import asyncio
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen

from pumba_core.bots import DEFAULT_BOT
from pumba_core.log.errors import LogError
from pumba_core.log.reader import Reading, read_file
from pumba_core.log.timeline import Timeline
from pumba_core.rules import CLASSIC, Rules
from pumba_core.table import Table
from pumba_core.view import TableView
from pumba_tui import lineup, matches, tasks
from pumba_tui.appearance import AsciiOnly, look_for
from pumba_tui.folders import games_folder
from pumba_tui.keys import keymap
from pumba_tui.locales import _, speak
from pumba_tui.pace import Pace, Speed
from pumba_tui.screens.base import Question
from pumba_tui.settings import Settings, Setup
from pumba_tui.settings_file import SettingsFile
from pumba_tui.text import printable
from pumba_tui.widgets.floor_plan import MIN_SIZE
from pumba_tui.wording import logs
from pumba_tui.wording.names import action_name


class PumbaApp(App[None], inherit_bindings=False):
    CSS_PATH = "pumba.tcss"
    TITLE = "Pumba"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self,
        opening: Callable[["PumbaApp"], object] | None = None,
        speed: Speed | None = None,
        *,
        stored: SettingsFile | None = None,
        is_ascii: bool = False,
    ) -> None:
        """`opening` shows the first screen, if that is not the menu."""
        # Textual would draw NO_COLOR in greys, in which three suits look alike.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self._opening = opening or PumbaApp._welcome
        self._stored = stored or SettingsFile()
        if is_ascii:
            self._stored.settings = replace(self.settings, ascii=True)
        self.pace = Pace(speed or self.settings.speed)
        self._ascii_only = AsciiOnly()
        self._apply_look()

    def on_mount(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)
        self._apply_keys()
        self._opening(self)
        if complaint := self._stored.complaint():
            self.announce(complaint)

    @property
    def settings(self) -> Settings:
        return self._stored.settings

    def remember(self, **changes: Any) -> None:
        if failure := self._stored.update(**changes):
            self.clear_notifications()
            self.announce(failure)

    def change_settings(self, **changes: Any) -> None:
        self.remember(**changes)
        if "language" in changes:
            speak(self.settings.language)
        self.pace.speed = changes.get("speed", self.pace.speed)
        self._apply_look()
        self._apply_keys()
        for screen in self.screen_stack:
            screen.query("*").refresh()

    def _apply_look(self) -> None:
        self.look = look_for(self.settings, self.console.color_system, no_colour=self.no_color)
        self.register_theme(theme := self.look.palette.theme())
        self.theme = theme.name

    def _apply_keys(self) -> None:
        # "none" is no key that a terminal sends.
        self.set_keymap({id_: key or "none" for id_, key in keymap(self.settings.keys).items()})

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[self._ascii_only] * self.look.is_ascii]

    def _on_loop_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        def fail() -> None:
            raise context["exception"]

        if context["message"] == tasks.FAILED:
            self.call_later(fail)
        else:
            loop.default_exception_handler(context)

    @property
    def is_too_small(self) -> bool:
        return self.size.width < MIN_SIZE.width or self.size.height < MIN_SIZE.height

    async def on_event(self, event: events.Event) -> None:
        # No move is made blind.
        if not (isinstance(event, events.Key) and self.is_too_small and event.key != "ctrl+c"):
            await super().on_event(event)

    def announce(self, text: str) -> None:
        self.notify(printable(text), severity="warning", timeout=10, markup=False)

    def key_for(self, action: str) -> str:
        """How to write an action's key on the screen."""
        key = keymap(self.settings.keys).get(action, action).replace("ctrl+", "^")
        signs = {"enter": "⏎", "space": "␣", "backspace": "⌫"}
        return key.capitalize() if key in signs and self.look.is_ascii else signs.get(key, key)

    def explain_keys(self, *actions: str) -> list[tuple[str, str]]:
        return [(self.key_for(action), action_name(action)) for action in actions]

    def playing_keys(self, *aids: str) -> list[tuple[str, str]]:
        return [
            ("← →", _("choose a card")),
            ("1-7 0", _("by number; courts")),
            (self.key_for("enter"), _("play, or draw")),
            *self.explain_keys("draw", "pumba", "catch", *aids, "faster", "slower", "leave"),
        ]

    def _replace_all(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)

    def show_menu(self) -> None:
        from pumba_tui.screens.menu import Menu

        self._replace_all(Menu())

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
        from pumba_tui.screens.tutorial import TutorialScreen
        from pumba_tui.tutorial import Tutor, guided_table

        table = guided_table(lineup.default_name(self.settings))
        self._replace_all(TutorialScreen(LiveFeed(table, self.pace, Tutor(table))))

    def show_settings(self) -> None:
        from pumba_tui.screens.settings import SettingsScreen

        self.push_screen(SettingsScreen(self.settings))

    def set_up_match(self, *, is_watched: bool = False) -> None:
        from pumba_tui.screens.new_match import NewMatch

        def start(setup: Setup | None) -> None:
            if setup:
                self.sit_at(matches.start(setup))
                if not is_watched:
                    self.remember(last_match=setup)

        players = lineup.seat_players([lineup.default_name(self.settings)], [DEFAULT_BOT] * 3)
        last = self.settings.last_match or Setup(players)
        self.push_screen(NewMatch(last, self.settings.named_rules, is_watched=is_watched), start)

    def sit_at(self, table: Table, notices: Sequence[str] = ()) -> None:
        from pumba_tui.feeds.live import LiveFeed
        from pumba_tui.screens.play import PlayScreen
        from pumba_tui.screens.watch import WatchScreen

        feed = LiveFeed(table, self.pace)
        self._replace_all(PlayScreen(feed) if table.timeline.people else WatchScreen(feed))
        for notice in notices:
            self.announce(notice)

    def resume(self, path: Path) -> None:
        try:
            self.sit_at(*matches.resume(path))
        except LogError as error:
            self._report(path, error)

    def show_saved_games(self) -> None:
        from pumba_tui.screens.saved import SavedGames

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
        from pumba_tui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(ReplayFeed(timeline, path, self.pace)))

    def open_review(self, path: Path, seat: int | None = None) -> None:
        try:
            self.show_review(read_file(path).timeline, seat)
        except LogError as error:
            self._report(path, error)

    def show_review(self, timeline: Timeline, seat: int | None = None) -> None:
        from pumba_tui.screens.review import ReviewScreen

        own_seat = next(iter(timeline.people), None) if seat is None else seat
        self.push_screen(ReviewScreen(timeline, own_seat))

    def show_statistics(self) -> None:
        from pumba_tui.screens.statistics import StatisticsScreen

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

    def show_result(self, view: TableView, log_path: Path | None) -> None:
        from pumba_tui.screens.results import MatchEnd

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
        ways = [("rematch", _("Rematch")), *from_log, ("menu", _("Menu"))]
        self.push_screen(MatchEnd(view, ways), go_on)
