"""The table for someone who is watching bots."""

from collections.abc import Sequence

from pumba_core.view import Frame, Viewer
from pumba_tui.feeds.local import LocalFeed
from pumba_tui.kit.actions import Button
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Prompt


def watch_table(feed: LocalFeed) -> TableScreen:
    watch = WatchPart(feed)
    return TableScreen(feed, watch, watch.analysis)


class WatchPart(TablePart):
    """Pauses a match between bots, steps through it, and shows or hides the hands."""

    def __init__(self, feed: LocalFeed) -> None:
        self._feed, self.timeline, self.viewer = feed, feed.timeline, Viewer(sees_all=True)
        self.position = feed.position  # on the screen, which is behind the feed while cards fly
        self.analysis = AnalysisPart(self, is_live=True)

    def actions(self) -> Sequence[str]:
        return ("step", "pause", "hands")

    def prompt(self, so_far: Prompt) -> Prompt:
        return Prompt(f"{_('Paused')} · {so_far.text}", "act") if self.screen.is_paused else so_far

    def buttons(self) -> list[Button]:
        button = self.app.keys.button
        pause = button("pause", label=_("Run") if self.screen.is_paused else None)
        hands = _("Hide hands") if self.viewer.sees_all else _("Show hands")
        return [pause, button("step"), button("hands", label=hands), button("chances")]

    def frame_shown(self, frame: Frame) -> None:
        self.position = frame.position

    def jumped(self) -> None:
        self.position = self._feed.position

    def at_rest(self) -> None:
        if self.view.is_over:
            self.analysis.save()
            self.screen.go(to.Result(self.view, self._feed.saved_at()))

    def action_pause(self) -> None:
        self.screen.is_paused = not self.screen.is_paused
        self.screen.pause_if_due()
        self.screen.update_controls()

    def action_step(self) -> None:
        if not self.screen.is_paused:
            self.action_pause()
        self._feed.step()

    def action_hands(self) -> None:
        self.viewer = Viewer(sees_all=not self.viewer.sees_all)
        self._feed.look_as(self.viewer)
