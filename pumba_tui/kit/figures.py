"""A small table of figures."""

from collections.abc import Sequence

from rich.text import Text
from textual.widgets import DataTable

from pumba_tui.wording.text import pad, shorten

LABEL_WIDTH = 22


class Figures(DataTable[Text], can_focus=False):
    def __init__(self) -> None:
        super().__init__(show_cursor=False, cell_padding=0)

    def show(self, rows: Sequence[Sequence[str]], room: int = 76) -> None:
        """The first row is headings, and the first column labels."""
        columns = len(rows[0]) - 1
        width = min(18 if columns <= 2 else 11, (room - 6) // columns)
        label_width = min(LABEL_WIDTH, room - 2 - width * columns)
        headings, *body = (
            [
                Text(pad(label, label_width)),
                *(Text(shorten(figure, width - 1).rjust(width)) for figure in figures),
            ]
            for label, *figures in rows
        )
        self.clear(columns=True).add_columns(*headings)
        self.add_rows(body)
