"""The table for someone who is watching bots."""

from pumba_core.view import Frame
from pumba_tui.feeds.local import WatchFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.page import bind
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysed import ANALYSING, AnalysedScreen
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Urgency

_ACTIONS = ("step", "pause", "hands")


class WatchScreen(AnalysedScreen[WatchFeed]):
    BINDINGS = [*bind(*_ACTIONS)]

    IS_LIVE = True

    is_held = False

    def prompt(self) -> tuple[str, Urgency]:
        text, urgency = super().prompt()
        return (f"{_('Paused')} · {text}", "act") if self.is_held else (text, urgency)

    def controls(self) -> list[Button]:
        button = self.app.keys.button
        pause = button("pause", label=_("Run") if self.is_held else None)
        hands = _("Hide hands") if self.feed.viewer.sees_all else _("Show hands")
        return [pause, button("step"), button("hands", label=hands), button("chances")]

    def keys_explained(self) -> list[tuple[str, str]]:
        return self.app.keys.explain(*_ACTIONS, *ANALYSING)

    @property
    def is_running_on(self) -> bool:
        return not self.is_held

    def frame_shown(self, frame: Frame) -> None:
        self.feed.showing(frame.position)
        super().frame_shown(frame)

    def should_pause(self) -> bool:
        return self.is_held or super().should_pause()

    def at_rest(self) -> None:
        if self.view.is_over:
            self.go(to.Result(self.view, self.feed.saved_at()))

    def action_pause(self) -> None:
        self.is_held = not self.is_held
        self.pause_if_due()
        self.update_controls()

    def action_step(self) -> None:
        if not self.is_held:
            self.action_pause()
        self.feed.step()

    def action_hands(self) -> None:
        self.feed.toggle_hands()
