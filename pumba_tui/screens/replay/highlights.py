"""The table that plays a match's highlights, and the list of them that it ends with."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.geometry import Size

from pumba_core.analysis.highlights import Highlight
from pumba_core.log.positions import round_move_at
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton
from pumba_tui.kit.row_list import RowList
from pumba_tui.kit.shell import Shell
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.system.tasks import Tasks
from pumba_tui.wording import highlights as words
from pumba_tui.wording.language import _, template
from pumba_tui.wording.prompts import Prompt, joined
from pumba_tui.wording.text import wrap


def _caption_within(highlight: Highlight, timeline: Timeline, room: Size) -> str:
    """Return a highlight's caption, without its figures if they would not fit."""
    caption = words.caption(highlight, timeline)
    fits = len(wrap(caption, room.width)) <= room.height
    return caption if fits else words.what_happened(highlight, timeline)


class HighlightList(Dialog[Highlight]):
    """Lists the highlights, and returns the one to open in the replay."""

    HEADING = template("Highlights")
    AUTO_FOCUS = "RowList"

    def __init__(self, timeline: Timeline, highlights: Sequence[Highlight]) -> None:
        super().__init__(classes="wide")

        def describe(each: Highlight, width: int) -> str:
            at = str(round_move_at(timeline, each.position)).rjust(6)
            return f"{at} {_caption_within(each, timeline, Size(width - len(at) - 1, 1))}"

        self._list = RowList(highlights, describe)
        self._list.styles.height = len(highlights)

    def body(self) -> ComposeResult:
        yield self._list

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Go there"), lambda: self.close(self._list.selected)),
            *super().buttons(),
        ]


def highlights_table(
    app: Shell, timeline: Timeline, highlights: Sequence[Highlight], seek: Callable[[int], None]
) -> TableScreen:
    """Return a table that plays highlights. `seek` is given the position of one that is chosen."""
    viewer = Viewer(next(iter(timeline.people), 0), sees_all=True)
    # They are timed for the normal speed, whatever the viewer's matches are played at.
    feed = ReplayFeed(timeline, highlights[0].start, viewer, SpeedSetting(), app.clock)
    return TableScreen(feed, HighlightsPart(feed, highlights, seek), AnalysisPart(feed))


class HighlightsPart(TablePart):
    """Plays each highlight from its lead-up, and holds it for its caption to be read."""

    def __init__(
        self, feed: ReplayFeed, highlights: Sequence[Highlight], seek: Callable[[int], None]
    ) -> None:
        self._feed, self._highlights, self._seek = feed, highlights, seek
        self._index, self._is_paused = 0, False
        self._holding = Tasks()

    @property
    def _current(self) -> Highlight:
        return self._highlights[self._index]

    @property
    def _has_arrived(self) -> bool:
        return self._feed.position == self._current.position

    def set_up(self) -> None:
        self.screen.leave_label = _("Back")

    def start(self) -> None:
        self._play(0)

    def stop(self) -> None:
        self._holding.cancel()

    def actions(self) -> Sequence[str]:
        return ("seek_highlight", "pause", "leave")

    def buttons(self) -> list[Button]:
        return [
            Button("seek_highlight(-1)", "‹", ""),
            self.app.keys.button("pause", label=_("Run") if self._is_paused else None),
            Button("seek_highlight(1)", "›", ""),
        ]

    def prompt(self, so_far: Prompt) -> Prompt:
        if not self._has_arrived:
            return so_far
        room = self.screen.board.prompt.size
        return Prompt(_caption_within(self._current, self._feed.timeline, room), "act")

    def update(self) -> None:
        feed, title_bar = self._feed, self.screen.board.title_bar
        count = _("highlight {n} of {total}", n=self._index + 1, total=len(self._highlights))
        title_bar.subtitle = joined(str(round_move_at(feed.timeline, feed.position)), count)
        title_bar.repaint()

    def at_rest(self) -> None:
        self._holding.cancel()
        if self._has_arrived and not self._is_paused:
            self._holding.start(self._hold())

    async def _hold(self) -> None:
        await self.app.clock.sleep(words.READING_SECONDS)
        if self.app.screen is self.screen:  # or else `at_rest` comes again, once the dialog closes
            self.screen.call_later(self.action_seek_highlight, 1)

    def _play(self, index: int) -> None:
        self._holding.cancel()
        self._index, self._is_paused = index, False
        self._feed.load(self._feed.timeline, self._current.start)
        self._feed.play_to(self._current.position)

    def action_seek_highlight(self, steps: int) -> None:
        if self._index + steps < len(self._highlights):
            self._play(max(0, self._index + steps))
        else:
            self._is_paused = True
            self.app.push_screen(HighlightList(self._feed.timeline, self._highlights), self._open)

    def _open(self, chosen: Highlight | None) -> None:
        if chosen:
            self._seek(chosen.position)
        self.screen.call_later(self.screen.close)

    def action_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._feed.play_to(self._feed.position if self._is_paused else self._current.position)
        self.screen.update_controls()
        self.at_rest()

    def action_leave(self) -> None:
        self.screen.close()
