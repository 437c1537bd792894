"""The wiring: which screen leads to which.

Screens are imported when they are first needed, to keep the first frame quick.
"""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.screen import Screen

from pumba_core.bots import DEFAULT_BOT
from pumba_core.log.errors import LogError
from pumba_core.log.reader import Reading, read_file
from pumba_core.log.timeline import Timeline
from pumba_core.rules import CLASSIC, Rules
from pumba_core.table import Table
from pumba_core.view import TableView
from pumba_tui import lineup, matches, tasks
from pumba_tui.keys import DEFAULT_KEYS, key_label
from pumba_tui.locales import _
from pumba_tui.matches import Setup
from pumba_tui.pace import Pace, Speed
from pumba_tui.text import printable
from pumba_tui.themes import Look
from pumba_tui.widgets.floor_plan import MIN_SIZE
from pumba_tui.wording import logs


class PumbaApp(App[None], inherit_bindings=False):
    CSS_PATH = "pumba.tcss"
    TITLE = "Pumba"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self, opening: Callable[["PumbaApp"], object] | None = None, speed: Speed = "normal"
    ) -> None:
        """`opening` shows the first screen, if that is not the menu."""
        super().__init__()
        self._opening = opening or PumbaApp.show_menu
        self.pace = Pace(speed)
        self.look = Look()
        self.register_theme(theme := self.look.palette.theme())
        self.theme = theme.name
        players = lineup.seat_players([lineup.default_name()], [DEFAULT_BOT] * 3)
        self._last_setup = Setup(players, CLASSIC)

    def on_mount(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)
        self._opening(self)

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

    def key_for(self, binding_id: str) -> str:
        key = DEFAULT_KEYS[binding_id]
        return key_label(key)

    def common_keys(self) -> list[tuple[str, str]]:
        key = self.key_for
        return [(f"{key('faster')} {key('slower')}", _("speed")), (key("leave"), _("leave"))]

    def playing_keys(self) -> list[tuple[str, str]]:
        key = self.key_for
        return [
            ("← →", _("choose a card")),
            ("1-7 0", _("by number; courts")),
            ("⏎", _("play, or draw")),
            (key("draw"), _("draw or pass")),
            (key("pumba"), _("arm ¡Pumba!")),
            (key("catch"), _("catch")),
            *self.common_keys(),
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

        self.push_screen(Help(rules, keys or self.playing_keys()))

    def set_up_match(self, *, is_watched: bool = False) -> None:
        from pumba_tui.screens.new_match import NewMatch

        self.push_screen(NewMatch(self._last_setup, is_watched), self._start)

    def _start(self, setup: Setup | None) -> None:
        if setup:
            if setup.players[0].is_person:
                self._last_setup = setup
            self.sit_at(matches.start(setup))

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

    def _report(self, path: Path, error: LogError) -> None:
        from pumba_tui.screens.base import Question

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
                self._start(Setup(tuple(place.player for place in view.places), view.rules))
            else:
                self.show_menu()
                if way == "replay" and log_path:
                    self.open_replay(log_path)

        from_log = [("replay", _("Replay"))] if log_path else []
        ways = [("rematch", _("Rematch")), *from_log, ("menu", _("Menu"))]
        self.push_screen(MatchEnd(view, ways), go_on)
