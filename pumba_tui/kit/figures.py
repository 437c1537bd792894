"""A small table of figures."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual.widgets import DataTable

from pumba_tui.wording.text import pad, shorten

LABEL_WIDTH = 22


class Figures(DataTable[Text], can_focus=False):
    def __init__(self) -> None:
        super().__init__(show_cursor=False, cell_padding=0)

    def show(self, rows: Sequence[Sequence[str]], room: int = 76) -> None:
        """Show these rows. The first is the headings, and the first column is the labels."""
        _labels, *columns = zip(*rows, strict=True)
        even = min(18 if len(columns) <= 2 else 11, (room - 6) // len(columns))
        widths = [even] * len(columns)
        if sum(widths) + LABEL_WIDTH > room:
            widths = [min(even, 2 + max(map(cell_len, column))) for column in columns]
        label_width = min(LABEL_WIDTH, room - 2 - sum(widths))
        headings, *body = (
            [
                Text(pad(label, label_width)),
                *(Text(shorten(x, n - 1).rjust(n)) for x, n in zip(figures, widths, strict=True)),
            ]
            for label, *figures in rows
        )
        self.clear(columns=True).add_columns(*headings)
        self.add_rows(body)
