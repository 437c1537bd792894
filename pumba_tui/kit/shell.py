"""The base of the app, which gives every screen a profile, a clock, the look and the keys."""

import asyncio
import gc
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual._styles_cache import StylesCache
from textual.app import App
from textual.color import Color
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from pumba_tui.art.canvas import Ink, style_of
from pumba_tui.kit.actions import ACTIONS, Keymap
from pumba_tui.kit.appearance import ASCII_ONLY, look_for, theme_of
from pumba_tui.kit.gate import TOO_SOON
from pumba_tui.kit.input import GatedApp
from pumba_tui.profile.profile import Profile
from pumba_tui.profile.settings import Settings
from pumba_tui.system import tasks
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool
from pumba_tui.system.signals import HUNG_UP
from pumba_tui.wording.text import shown

if TYPE_CHECKING:
    from pumba_tui.coach.service import Coach


class Pinned(NamedTuple):
    """A line that shows over every dialog, and the actions whose keys work through them."""

    text: str = ""
    actions: Mapping[str, Callable[[], object]] = {}


class Shell(GatedApp, inherit_bindings=False):
    """The app's base. Its result, if it has one, is a sentence that says why it had to stop."""

    TITLE = "Pumba"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, profile: Profile, clock: Clock) -> None:
        if os.environ.get("NO_COLOR") == "":
            del os.environ["NO_COLOR"]  # by its standard that means colour, but not to Textual
        for name in ("COLUMNS", "LINES"):
            os.environ.pop(name, None)  # Textual would believe them over the window's real size
        # Textual would draw NO_COLOR in greys, in which three suits look alike.
        super().__init__(clock, ansi_color="NO_COLOR" in os.environ)
        self.profile, self.pool = profile, Pool(clock)
        self.bug: Exception | None = None
        self.error_console.quiet = True  # the command line reports `bug`, in words for a player
        self._event_loop: asyncio.AbstractEventLoop | None = None
        self.parting_words = ""  # to be printed once the screen has gone
        self.is_suspended, self._resumed_at = False, -inf
        self.pinned = Pinned()
        self.style_for = cache(self._filtered_style)
        self._apply_look()

    def on_load(self) -> None:
        self.profile.reader.activate()
        self._event_loop = asyncio.get_running_loop()
        self._event_loop.set_exception_handler(self._on_loop_error)

    def on_mount(self) -> None:
        self._apply_keys()
        if complaint := self.profile.file.complaint():
            self.announce(complaint)

    def on_ready(self) -> None:
        # What is loaded by now stays for good. Left in, it makes full collections a visible pause.
        if not self.is_headless:
            gc.freeze()
        gc.enable()

    def on_unmount(self) -> None:
        self.pool.close()

    @cached_property
    def coach(self) -> "Coach":
        from pumba_tui.coach.service import Coach

        return Coach(self.pool, self.profile.folders)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def remember(self, **changes: Any) -> None:
        if failure := self.profile.change(**changes):
            self.clear_notifications()
            self.announce(failure)

    def change_settings(self, **changes: Any) -> None:
        self.remember(**changes)
        self._apply_look()
        self._apply_keys()
        for screen in self.screen_stack:
            screen.query("*").refresh()

    def _apply_look(self) -> None:
        self.look = look_for(self.profile, self.console.color_system, no_colour=self.no_color)
        self.keys = Keymap(self.settings.keys)
        self.register_theme(theme := theme_of(self.look.palette))
        if self.is_running:
            self.theme = theme.name
        else:
            # The usual way would read every stylesheet twice before the first frame.
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())

    def _apply_keys(self) -> None:
        # Textual goes through these at every key. "none" is no key that a terminal sends.
        changed = {id_: key for id_, key in self.keys.keys.items() if key != ACTIONS[id_].key}
        self.set_keymap({id_: key or "none" for id_, key in changed.items()})

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, ASCII_ONLY] if self.look.is_ascii else filters

    def _filtered_style(self, ink: Ink) -> Style:
        """Return an ink's style, after the filters that Textual applies to every line."""
        segments = [Segment(" ", style_of(ink))]
        for line_filter in super().get_line_filters():
            segments = line_filter.apply(segments, Color.parse(ink.paper))
        return segments[0].style or Style()

    def _on_loop_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        def fail() -> None:
            raise context["exception"]

        if context["message"] == tasks.FAILED:
            self.call_later(fail)
        else:
            loop.default_exception_handler(context)

    def _handle_exception(self, error: Exception) -> None:
        self.bug = self.bug or error
        super()._handle_exception(error)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from pumba_tui.kit.terminal import Terminal

        return Terminal

    def end_on_signal(self, number: int, _frame: object = None) -> None:
        """Exit the app, from a signal handler."""
        if self._event_loop and not self._event_loop.is_closed():
            self._event_loop.call_soon_threadsafe(partial(self.exit, return_code=128 + number))

    def on_terminal_lost(self) -> None:
        self.exit(return_code=HUNG_UP)

    def on_suspend(self) -> None:
        # Presses that were already on their way must not stop it again after `fg`.
        is_stale = self.clock.now() - self._resumed_at < TOO_SOON
        if sys.platform != "win32" and not (is_stale or self.is_headless):
            from pumba_tui.kit.terminal import stop_job

            self._set_suspended(True)
            with self.suspend():
                stop_job()
            self._resumed_at = self.clock.now()
            self._set_suspended(False)

    def _set_suspended(self, is_suspended: bool) -> None:
        self.is_suspended = is_suspended
        if pause_if_due := getattr(self.screen, "pause_if_due", None):
            pause_if_due()

    def replace_all(self, screen: Screen[Any]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)
        # Textual caches a method by its object, and so keeps a thousand dead widgets' pictures.
        StylesCache.get_inner_outer.cache_clear()

    def pin(self, text: str, actions: Mapping[str, Callable[[], object]] = {}) -> None:
        """Show a line over every dialog, and let these actions' keys work there, until replaced.

        A sentence of the line that ends with one of those keys can be clicked as well.
        """
        self.pinned = Pinned(text, actions)
        for front in self.screen_stack[-1:]:
            if show_pinned := getattr(front, "show_pinned", None):
                show_pinned()

    def mention(self, text: str) -> None:
        self.notify(shown(text), timeout=3, markup=False)

    def announce(self, text: str) -> None:
        self.notify(shown(text), severity="warning", timeout=10, markup=False)
