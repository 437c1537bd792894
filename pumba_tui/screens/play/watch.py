"""The table for someone who is watching bots."""

from textual.binding import Binding

from pumba_tui.feeds.live import LiveFeed
from pumba_tui.kit.dialogs import bind
from pumba_tui.screens.table import TableScreen
from pumba_tui.table.bars import Action, Urgency
from pumba_tui.wording.language import _


class WatchScreen(TableScreen[LiveFeed]):
    BINDINGS = [Binding("right", "step"), Binding("enter", "pause"), *bind("pause", "hands")]

    is_held = False

    def prompt(self) -> tuple[str, Urgency]:
        text, urgency = super().prompt()
        return (f"{_('Paused')} · {text}", "act") if self.is_held else (text, urgency)

    def actions(self) -> list[Action]:
        return [
            self.action("pause", _("Run") if self.is_held else _("Pause")),
            Action("step", "→", _("Step")),
            self.action("hands", _("Hide hands") if self.feed.sees_all else _("Show hands")),
            *super().actions(),
        ]

    def keys_explained(self) -> list[tuple[str, str]]:
        own = [("→", _("a move")), *self.app.explain_keys("pause", "hands")]
        return own + super().keys_explained()

    def should_pause(self) -> bool:
        return self.is_held or super().should_pause()

    def at_rest(self) -> None:
        if self.view.is_over:
            self.app.show_result(self.view, self.feed.log_path)

    def action_pause(self) -> None:
        self.is_held = not self.is_held
        self.feed.set_paused(self.should_pause())
        self.update_controls()

    def action_step(self) -> None:
        if not self.is_held:
            self.action_pause()
        self.feed.step()

    def action_hands(self) -> None:
        self.feed.toggle_hands()
