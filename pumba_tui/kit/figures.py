"""A small table of figures."""

from collections.abc import Sequence

from rich.text import Text
from textual.widgets import DataTable

from pumba_tui.wording.text import pad

LABEL_WIDTH = 22


class Figures(DataTable[Text], can_focus=False):
    def __init__(self) -> None:
        super().__init__(show_cursor=False, cell_padding=0)

    def show(self, rows: Sequence[Sequence[str]]) -> None:
        """The first row is headings, and the first column labels."""
        width = 18 if len(rows[0]) <= 3 else 10
        headings, *body = (
            [Text(pad(label, LABEL_WIDTH)), *(Text(figure.rjust(width)) for figure in figures)]
            for label, *figures in rows
        )
        self.clear(columns=True).add_columns(*headings)
        self.add_rows(body)
