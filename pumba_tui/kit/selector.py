"""The base class of painted widgets that have a cursor."""

from collections.abc import Callable, Sequence

from textual.binding import Binding
from textual.geometry import Region

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted


class Selector(Painted, can_focus=True):
    """A widget with a cursor, which arrows or a click move between numbered places."""

    BINDINGS = [Binding("left", "step(-1)"), Binding("right", "step(1)")]

    def __init__(self, places: range, cursor: int, moved: Callable[[], None]) -> None:
        super().__init__()
        self.places, self.cursor, self._moved = places, cursor, moved

    def move_to(self, place: int) -> None:
        if place in self.places and place != self.cursor:
            self.cursor = place
            self.repaint()
            self._moved()

    def action_step(self, steps: int) -> None:
        self.move_to(max(self.places.start, min(self.cursor + steps, self.places.stop - 1)))

    def on_painted_picked(self, message: Painted.Picked) -> None:
        message.stop()
        if isinstance(message.target, int):
            self.clicked(message.target)

    def clicked(self, place: int) -> None:
        self.move_to(place)

    def paint_page_arrows(self, canvas: Canvas, y: int, shown: range, row: Sequence[int]) -> None:
        """Draw an arrow at each end of a row that has more places than are shown."""
        for x, sign, index in ((0, "‹", shown.start - 1), (canvas.width - 1, "›", shown.stop)):
            if 0 <= index < len(row):
                canvas.put(x, y, sign, Ink(self.palette.accent, self.paper, "bold"))
                canvas.mark(Region(x, y, 1, 1), row[index])

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()


def page_of(cursor: int, size: int, count: int) -> range:
    """Return the page of `size` places, out of `count`, that holds the cursor."""
    first = max(0, min(cursor - cursor % size, count - size))
    return range(first, min(count, first + size))
