"""What every screen can count on: a profile, a clock, the look and the keys."""

import asyncio
import gc
import os
from collections.abc import Sequence
from typing import Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen

from pumba_tui.kit.actions import Keymap
from pumba_tui.kit.appearance import AsciiOnly, look_for
from pumba_tui.profile.profile import Profile
from pumba_tui.profile.settings import Settings
from pumba_tui.system import tasks
from pumba_tui.system.clock import Clock
from pumba_tui.wording.text import printable

MIN_SIZE = Size(80, 24)


class Go(Message):
    """A screen's wish to be somewhere else. The app knows the way."""

    def __init__(self, destination: object) -> None:
        super().__init__()
        self.destination = destination


class Shell(App[str], inherit_bindings=False):
    """Its result, if it has one, is a sentence that says why it had to stop."""

    TITLE = "Pumba"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, profile: Profile, clock: Clock) -> None:
        # Textual would draw NO_COLOR in greys, in which three suits look alike.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.profile, self.clock = profile, clock
        self._ascii_only = AsciiOnly()
        self._apply_look()

    def on_load(self) -> None:
        self.profile.reader.attend()
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)

    def on_mount(self) -> None:
        self._apply_keys()
        if complaint := self.profile.file.complaint():
            self.announce(complaint)

    def on_ready(self) -> None:
        # What is loaded by now stays for good. Left in, it makes full collections a visible pause.
        if not self.is_headless:
            gc.freeze()
        gc.enable()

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
        self.keys = Keymap(self.settings.keys, is_ascii=self.look.is_ascii)
        self.register_theme(theme := self.look.palette.theme())
        if self.is_running:
            self.theme = theme.name
        else:
            # The usual way would read every stylesheet twice before the first frame.
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())

    def _apply_keys(self) -> None:
        # "none" is no key that a terminal sends.
        self.set_keymap({id_: key or "none" for id_, key in self.keys.keys.items()})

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

    def replace_all(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)

    def announce(self, text: str) -> None:
        self.notify(printable(text), severity="warning", timeout=10, markup=False)
