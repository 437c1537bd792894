"""The table for someone who is watching bots."""

from collections.abc import Sequence

from pumba_core.view import Frame, Viewer
from pumba_tui.feeds.local import LocalFeed
from pumba_tui.kit.actions import Button
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.prompts import Prompt


def watch_table(feed: LocalFeed) -> TableScreen:
    watch = WatchPart(feed)
    return TableScreen(feed, watch, watch.analysis)


class WatchPart(TablePart):
    """Pauses a match between bots, steps back and on, and shows or hides the hands.

    The match waits while the viewer is looking back, so nothing is missed.
    """

    def __init__(self, feed: LocalFeed, *, keeps_reviews: bool = True) -> None:
        self.feed, self.timeline, self.viewer = feed, feed.timeline, Viewer(sees_all=True)
        self.position = feed.position  # on the screen, which is behind the feed while cards fly
        self._is_looking_back = False
        self.analysis = AnalysisPart(self, is_live=True, keeps_reviews=keeps_reviews)
        feed.pace_for(self.viewer)

    @property
    def is_playing(self) -> bool:
        return not self.screen.is_paused

    def actions(self) -> Sequence[str]:
        return ("seek_move", "pause", "live", "hands")

    def prompt(self, so_far: Prompt) -> Prompt:
        if self._is_looking_back:
            behind = self.feed.position - self.position
            state = ngettext("{n} move behind live", "{n} moves behind live", behind)
            return Prompt(f"{state} · {so_far.text}", "act")
        return so_far if self.is_playing else Prompt(f"{_('Paused')} · {so_far.text}", "act")

    def buttons(self) -> list[Button]:
        button = self.app.keys.button
        if self._is_looking_back:
            first = button("live", is_lit=True)
        else:
            first = button("pause", label=None if self.is_playing else _("Run"))
        back, on = (
            Button("seek_move(-1)", "←", "", self.position > 1),
            Button("seek_move(1)", "→", ""),
        )
        return [first, back, on, button("speed"), button("hands"), button("chances")]

    def frame_shown(self, frame: Frame) -> None:
        self.position = frame.position

    def jumped(self) -> None:
        if not self._is_looking_back:
            self.position = self.feed.position

    def at_rest(self) -> None:
        if self.view.is_over:
            self.analysis.save()
            self.show_result()

    def show_result(self) -> None:
        self.screen.go(to.Result(self.view, self.feed.saved_at()))

    def set_paused(self, is_paused: bool) -> None:
        self.screen.is_paused = is_paused
        self.screen.pause_if_due()
        self.screen.update_controls()

    def action_pause(self) -> None:
        if self._is_looking_back:
            self.action_live()
        else:
            self.set_paused(self.is_playing)

    def action_live(self) -> None:
        if self._is_looking_back:
            self._cut_to(self.feed.position)
        self.set_paused(False)

    def action_seek_move(self, steps: int) -> None:
        self.set_paused(True)
        if steps < 0 and self.position > 1:
            self._cut_to(self.position - 1)
        elif steps > 0 and self._is_looking_back:
            self._is_looking_back = self.position + 1 < self.feed.position
            self.screen.present(self.timeline.frames(self.position + 1, self.viewer))
        elif steps > 0:
            self.feed.step()

    def _cut_to(self, position: int) -> None:
        self.position, self._is_looking_back = position, position < self.feed.position
        story = self.timeline.story(self.viewer, 0, position)
        self.screen.jump(self.timeline.view(position, self.viewer), story)

    def action_hands(self) -> None:
        self.viewer = Viewer(sees_all=not self.viewer.sees_all)
        self.feed.pace_for(self.viewer)
        self.feed.look_as(self.viewer)
        if self._is_looking_back:
            self._cut_to(self.position)
