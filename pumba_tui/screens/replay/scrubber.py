"""The timeline of a replay."""

from collections.abc import Iterable, Mapping

from textual import events

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.feeds.replay import Landmark
from pumba_tui.table.bars import PromptLine

SIGNS: dict[Landmark, str] = {"round": "|", "catch": "!", "out": "×"}


class Scrubber(PromptLine):
    """Takes the prompt's place. Clicking or dragging picks a position."""

    def __init__(self, end: int, landmarks: Iterable[tuple[int, Landmark]]) -> None:
        super().__init__()
        self.position = 0
        self.marks: Mapping[int, str] = {}
        self._end = max(1, end)
        # Where two share a cell, the rarer one is drawn last.
        self._landmarks = sorted(landmarks, key=lambda mark: list(SIGNS).index(mark[1]))

    def _column(self, position: int) -> int:
        return 1 + round(position / self._end * (self.size.width - 3))

    def paint(self, canvas: Canvas) -> None:
        palette, here = self.palette, self._column(self.position)
        canvas.text(1, 0, "─" * (canvas.width - 2), Ink(palette.muted, self.paper))
        canvas.text(1, 0, "━" * here, Ink(palette.accent, self.paper))
        for position, landmark in self._landmarks:
            colour = palette.text if landmark == "round" else palette.danger
            canvas.put(self._column(position), 0, SIGNS[landmark], Ink(colour, self.paper, "bold"))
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
