"""A small table of figures."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Size

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.text import shorten

LABEL_WIDTH = 22


class Figures(Painted):
    """The first row is headings, and the first column labels."""

    rows: Sequence[Sequence[str]] = ()

    def show(self, rows: Sequence[Sequence[str]]) -> None:
        is_resized, self.rows = len(rows) != len(self.rows), rows
        self.repaint()
        self.refresh(layout=is_resized)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows)

    def paint(self, canvas: Canvas) -> None:
        for y, (label, *figures) in enumerate(self.rows):
            ink = Ink(self.palette.text if y else self.palette.muted, self.paper)
            width = min(18, (canvas.width - LABEL_WIDTH) // len(figures))
            left = (canvas.width - LABEL_WIDTH - width * len(figures)) // 2
            canvas.text(left, y, shorten(label, LABEL_WIDTH), ink)
            for column, figure in enumerate(figures, start=1):
                canvas.text(left + LABEL_WIDTH + width * column - cell_len(figure), y, figure, ink)
