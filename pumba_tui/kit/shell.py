"""What every screen can count on: settings, look, pace and keys."""

import asyncio
import gc
import os
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter

from pumba_tui.kit.appearance import AsciiOnly, look_for
from pumba_tui.match.pace import Pace, Speed
from pumba_tui.profile.keys import keymap
from pumba_tui.profile.settings import Settings
from pumba_tui.profile.settings_file import SettingsFile
from pumba_tui.system import tasks
from pumba_tui.table.floor_plan import MIN_SIZE
from pumba_tui.wording.language import _, speak
from pumba_tui.wording.names import action_name
from pumba_tui.wording.text import printable


class Shell(App[str], inherit_bindings=False):
    """Its result, if it has one, is a sentence that says why it had to stop."""

    TITLE = "Pumba"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self,
        speed: Speed | None = None,
        *,
        stored: SettingsFile | None = None,
        is_ascii: bool = False,
    ) -> None:
        # Textual would draw NO_COLOR in greys, in which three suits look alike.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self._stored = stored or SettingsFile()
        if is_ascii:
            self._stored.settings = replace(self.settings, ascii=True)
        self.pace = Pace(speed or self.settings.speed)
        self._ascii_only = AsciiOnly()
        self._apply_look()

    def on_mount(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._on_loop_error)
        self._apply_keys()
        if complaint := self._stored.complaint():
            self.announce(complaint)

    def on_ready(self) -> None:
        # What is loaded by now stays for good. Left in, it makes full collections a visible pause.
        if not self.is_headless:
            gc.freeze()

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
        if self.is_running:
            self.theme = theme.name
        else:
            # The usual way would read every stylesheet twice before the first frame.
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())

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
