"""The timeline of a replay."""

from collections.abc import Mapping, Sequence

from textual import events

from pumba_core import events as ev
from pumba_core.seen import CardsDealt, SeenEvent
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.table.bars import PromptLine

# Where two share a cell, the rarer one is drawn last.
_SIGNS: dict[type, str] = {CardsDealt: "|", ev.PlayerCaught: "!", ev.PlayerEliminated: "×"}


class Scrubber(PromptLine):
    """Draws a replay's timeline in the prompt's place. Clicking or dragging picks a position."""

    def __init__(self, end: int, story: Sequence[tuple[int, SeenEvent]]) -> None:
        super().__init__()
        self.position = 0
        self.marks: Mapping[int, str] = {}
        self._end = max(1, end)
        self._landmarks = [
            (position, kind) for kind in _SIGNS for position, event in story if type(event) is kind
        ]

    def show_marks(self, marks: Mapping[int, str]) -> None:
        self.marks = marks
        self.repaint()

    def _column(self, position: int) -> int:
        return 1 + round(position / self._end * (self.size.width - 3))

    def paint(self, canvas: Canvas) -> None:
        palette, here = self.palette, self._column(self.position)
        canvas.text(1, 0, "─" * (canvas.width - 2), Ink(palette.muted, self.paper))
        canvas.text(1, 0, "━" * here, Ink(palette.accent, self.paper))
        for position, landmark in self._landmarks:
            colour = palette.text if landmark is CardsDealt else palette.danger
            canvas.put(self._column(position), 0, _SIGNS[landmark], Ink(colour, self.paper, "bold"))
        for position, mark in sorted(self.marks.items(), key=lambda each: each[1] == "blunder"):
            ink = Ink(palette.danger, self.paper, "bold reverse" if mark == "blunder" else "bold")
            canvas.put(self._column(position), 0, "?", ink)
        canvas.put(here, 0, "●", Ink(palette.accent, self.paper, "bold reverse"))

    def takes_double_click(self, x: int, y: int) -> bool:
        return True

    def _pick(self, column: int) -> None:
        marked = (position for position in sorted(self.marks) if self._column(position) == column)
        plain = round((column - 1) / (self.size.width - 3) * self._end)
        self.post_message(self.Picked(next(marked, plain)))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._pick(event.x)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._pick(event.x)

    def on_mouse_up(self) -> None:
        self.release_mouse()
