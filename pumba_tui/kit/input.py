"""The part of the app that sends all input through the gate."""

from functools import partial
from typing import TypeVar

from textual import events
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.errors import NoWidget
from textual.geometry import Size
from textual.screen import Screen

from pumba_tui.kit import keyboard
from pumba_tui.kit.actions import Keymap
from pumba_tui.kit.gate import ClickGate, InputContext, KeyGate
from pumba_tui.kit.requests import Suspend
from pumba_tui.system.clock import Clock
from pumba_tui.wording.language import _, system_languages

T = TypeVar("T")

MIN_SIZE = Size(50, 16)
ROOMY = Size(80, 24)  # below it, dialogs give up their margins
_CANNOT_BE_UNDONE = ("draw", "catch", "hint", "deck", "undo", "allow", "to_bot")


class GatedScreen(Screen[T]):
    """A screen that gets no input before it has been drawn, nor once it is on its way out."""

    app: "GatedApp"
    GUARDS_ENTER = False
    keeps_case = False
    input_context: InputContext | None = None

    def on_screen_suspend(self) -> None:
        self.input_context = None

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._begin_listening)

    def _begin_listening(self) -> None:
        self.input_context = InputContext(self.app.clock.now(), id(self), self.GUARDS_ENTER)

    @property
    def is_listening(self) -> bool:
        return self.app.screen_stack[-1:] == [self] and self.app.input_context is not None

    def leaving(self) -> None:
        """Stop this screen's work. It is called on removal, which comes before unmounting."""
        self.workers.cancel_node(self)


class GatedApp(App[str], inherit_bindings=False):
    keys: Keymap

    def __init__(self, clock: Clock, *, ansi_color: bool) -> None:
        super().__init__(ansi_color=ansi_color)
        self.clock = clock
        self.pending_routes = 0  # destinations that have been asked for, and not yet reached
        self._key_gate, self._click_gate = KeyGate(clock), ClickGate(clock)
        self._is_click_admitted = False
        self._translator = keyboard.KeyTranslator(system_languages())

    @property
    def is_too_small(self) -> bool:
        return self.size.width < MIN_SIZE.width or self.size.height < MIN_SIZE.height

    @property
    def input_context(self) -> InputContext | None:
        """Return the front screen's input context, or None while no screen can take input."""
        front = self.screen_stack[-1] if self.screen_stack else None
        return (
            front.input_context
            if isinstance(front, GatedScreen) and not self.pending_routes
            else None
        )

    def pop_screen(self) -> AwaitComplete:
        if isinstance(self.screen, GatedScreen):
            self.screen.leaving()
        return super().pop_screen()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Key) and not event.is_forwarded:
            self._take_key(event)
        elif self.input_context and (event.is_forwarded or self._admits(event, self.input_context)):
            await super().on_event(event)

    def _take_key(self, event: events.Key) -> None:
        if keyboard.is_modifier(event.key):
            return
        if self._translator.learns_from(event):
            self.clear_notifications()
            return
        mapped, input_context = self.keys.keys.values(), self.input_context
        is_typing = bool(
            input_context and self.focused and self.focused.check_consume_key("a", "a")
        )
        keeps_case = is_typing or bool(input_context and getattr(self.screen, "keeps_case", False))
        event = self._translator.translate(
            event, mapped, is_typing=is_typing, keeps_case=keeps_case
        )
        if event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif event.key == "ctrl+z" and event.key not in mapped and not keeps_case:
            self.post_message(Suspend())
        elif self.is_too_small:
            # No move is made blind.
            if {event.key, event.character} & {"escape", self.keys.keys["leave"]}:
                self.exit()
        elif self._translator.is_guess and self.keys.action_for(event, _CANNOT_BE_UNDONE):
            self._ask_for_q()
        else:
            repeats = keyboard.moves_a_cursor(event.key, is_typing=is_typing)
            deliver = partial(self._deliver, event, input_context)
            self._key_gate.press(event.key, input_context or _NO_SCREEN, deliver, repeats=repeats)

    def _ask_for_q(self) -> None:
        self._translator.awaits_q = True
        self.clear_notifications()
        self.notify(_("Which keyboard is this? Press the key to the right of Tab, and try again."))

    def _deliver(self, event: events.Key, input_context: InputContext | None) -> None:
        if input_context and input_context == self.input_context:
            self.app_focus = True
            (self.focused or self.screen)._forward_event(event)

    def _admits(self, event: events.Event, input_context: InputContext) -> bool:
        if isinstance(event, events.MouseDown):
            x, y = event.screen_offset
            repeats = self._takes_double_clicks(x, y)
            self._is_click_admitted = self._click_gate.admits(x, y, input_context, repeats=repeats)
        is_click = isinstance(event, events.MouseDown | events.MouseUp)
        is_admitted = self._is_click_admitted or not is_click
        self._is_click_admitted &= not isinstance(event, events.MouseUp)
        return is_admitted and not self.is_too_small

    def _takes_double_clicks(self, x: int, y: int) -> bool:
        try:
            widget, region = self.get_widget_at(x, y)
        except NoWidget:
            return False
        asks = getattr(widget, "takes_double_click", None)
        return asks is None or bool(asks(x - region.x, y - region.y))


_NO_SCREEN = InputContext(0, 0, guards_enter=False)
