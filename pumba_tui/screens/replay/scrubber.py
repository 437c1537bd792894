"""The timeline of a replay."""

from collections.abc import Mapping, Sequence

from textual import events

from pumba_core import events as ev
from pumba_core.seen import CardsDealt, SeenEvent
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.table.bars import PromptLine

# Where two share a cell, the rarer one is drawn last.
_SIGNS: dict[type, str] = {CardsDealt: "|", ev.PlayerCaught: "!", ev.PlayerEliminated: "×"}
_SHORTEST_SPAN = 200  # moves


def span_for(furthest: int) -> int:
    """Return how many moves a timeline stands for, if it must not tell where the match ends."""
    span = _SHORTEST_SPAN
    while furthest > 0.9 * span:
        span *= 2
    return span


class Scrubber(PromptLine):
    """Draws a replay's timeline in the prompt's place. Clicking or dragging picks a position.

    Until it is revealed, it has no marks ahead, and its length says nothing of the match's.
    """

    def __init__(self, end: int, story: Sequence[tuple[int, SeenEvent]]) -> None:
        super().__init__()
        self._position = self._furthest = 0
        self._is_revealed = False
        self.marks: Mapping[int, str] = {}
        self._end = max(1, end)
        self._landmarks = [
            (position, kind) for kind in _SIGNS for position, event in story if type(event) is kind
        ]

    def show(self, position: int, is_revealed: bool) -> None:
        self._position, self._is_revealed = position, is_revealed
        if self.app.mouse_captured is not self:  # the scale must not change under a drag
            self._furthest = max(self._furthest, position)
        self.repaint()

    def show_marks(self, marks: Mapping[int, str]) -> None:
        self.marks = marks
        self.repaint()

    @property
    def _span(self) -> int:
        return self._end if self._is_revealed else span_for(self._furthest)

    def _may_show(self, position: int) -> bool:
        return self._is_revealed or position <= self._position

    def _column(self, position: int) -> int:
        return 1 + round(min(1, position / self._span) * (self.size.width - 3))

    def paint(self, canvas: Canvas) -> None:
        palette, here = self.palette, self._column(self._position)
        ahead = "─" if self._is_revealed else "·"
        canvas.text(1, 0, ahead * (canvas.width - 2), Ink(palette.muted, self.paper))
        canvas.text(1, 0, "━" * here, Ink(palette.accent, self.paper))
        for position, landmark in self._landmarks:
            colour = palette.text if landmark is CardsDealt else palette.danger
            if self._may_show(position):
                ink = Ink(colour, self.paper, "bold")
                canvas.put(self._column(position), 0, _SIGNS[landmark], ink)
        for position, mark in sorted(self.marks.items(), key=lambda each: each[1] == "blunder"):
            ink = Ink(palette.danger, self.paper, "bold reverse" if mark == "blunder" else "bold")
            if self._may_show(position):
                canvas.put(self._column(position), 0, "?", ink)
        canvas.put(here, 0, "●", Ink(palette.accent, self.paper, "bold reverse"))

    def takes_double_click(self, x: int, y: int) -> bool:
        return True

    def _pick(self, column: int) -> None:
        shown = filter(self._may_show, sorted(self.marks))
        marked = (position for position in shown if self._column(position) == column)
        plain = round((column - 1) / (self.size.width - 3) * self._span)
        self.post_message(self.Picked(next(marked, plain)))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._pick(event.x)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._pick(event.x)

    def on_mouse_up(self) -> None:
        self.release_mouse()
        self.show(self._position, self._is_revealed)
