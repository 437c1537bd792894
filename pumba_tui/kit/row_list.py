"""A list of any length that draws only the rows in sight."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.message import Message

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted
from pumba_tui.table.panels import write_with_suits
from pumba_tui.wording.text import pad

T = TypeVar("T")


class RowList(Painted, Generic[T], can_focus=True):
    """`describe` gives an item's row for a width. A click selects; a second click chooses."""

    BINDINGS = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-10)"),
        Binding("pagedown", "move(10)"),
        Binding("home", "move(-1000000)"),
        Binding("end", "move(1000000)"),
    ]

    class Moved(Message):
        pass

    class Chosen(Message):
        pass

    def __init__(
        self, items: Sequence[T], describe: Callable[[T, int], str], when_empty: str = ""
    ) -> None:
        super().__init__()
        self.items, self.when_empty = items, when_empty
        self._describe = describe
        self._index = self._top = 0

    @property
    def selected(self) -> T | None:
        return self.items[self._index] if self.items else None

    def replace(self, items: Sequence[T]) -> None:
        self.items = items
        self.action_move(0)

    def action_move(self, rows: int) -> None:
        self._index = max(0, min(len(self.items) - 1, self._index + rows))
        self.repaint()
        self.post_message(self.Moved())

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        if not self.items:
            canvas.centre(canvas.height // 2, self.when_empty, Ink(palette.muted, self.paper))
        self._top = max(min(self._top, self._index), self._index - canvas.height + 1)
        width = canvas.width - 1
        for y, item in enumerate(self.items[self._top : self._top + canvas.height]):
            index, row = self._top + y, pad(" " + self._describe(item, width - 2), width)
            if index == self._index:
                canvas.text(0, y, row, Ink(palette.accent, self.paper, "bold reverse"))
            else:
                paper = palette.button if index == self.hovered else self.paper
                write_with_suits(canvas, 0, y, row, Ink(palette.text, paper), palette)
            canvas.mark(Region(0, y, width, 1), index)
        if len(self.items) > canvas.height:
            thumb = self._index * canvas.height // len(self.items)
            canvas.put(width, thumb, "┃", Ink(palette.muted, self.paper))

    def on_painted_picked(self, message: Painted.Picked) -> None:
        message.stop()
        if message.target == self._index:
            self.post_message(self.Chosen())
        elif isinstance(message.target, int):
            self.action_move(message.target - self._index)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_move(-1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_move(1)
