"""A match's scores, round by round."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.wording.language import _, template
from pumba_tui.wording.text import short_name

_FULL_COLUMN = 11  # cells for a total, and the points beside it


class SheetHeading(ViewWidget):
    def column(self, canvas: Canvas, seat: int) -> tuple[int, int]:
        width = min(14, (canvas.width - 6) // len(self.view.places))
        return (canvas.width - width * len(self.view.places)) // 2 + 3 + seat * width, width

    def paint(self, canvas: Canvas) -> None:
        ink = Ink(self.palette.accent, self.paper, "bold")
        canvas.text(self.column(canvas, 0)[0] - 6, 0, _("round"), ink)
        for seat, place in enumerate(self.view.places):
            x, width = self.column(canvas, seat)
            canvas.centre(0, short_name(place.player.name, width - 1), ink, x, width)


class ScoreSheet(SheetHeading):
    """Draws a row for each round, with the totals and, if there is room, the points."""

    def on_mount(self) -> None:
        self.styles.height = len(self.view.sheet)

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        muted = Ink(palette.muted, self.paper)
        played = [self.view.rounds_played(seat) for seat in range(len(self.view.places))]
        for y, result in enumerate(self.view.sheet):
            canvas.text(self.column(canvas, 0)[0] - 6, y, f"{y + 1:>3}", muted)
            for seat, (points, total) in enumerate(zip(result.points, result.totals, strict=True)):
                x, width = self.column(canvas, seat)
                if y < played[seat]:
                    colour = palette.good if seat == result.winner else palette.text
                    ink, is_full = Ink(colour, self.paper, "bold"), width >= _FULL_COLUMN
                    x = canvas.text(x + width // 2 - (5 if is_full else 3), y, f"{total:>4}", ink)
                    if is_full:
                        canvas.text(x + 1, y, f"({points:+})", muted)


class ScrollingSheet(VerticalScroll, can_focus=False):
    """A score sheet that opens at its last rounds, which decided the match."""

    def __init__(self, view: TableView) -> None:
        super().__init__(ScoreSheet(view))

    def on_mount(self) -> None:
        self.anchor()


class Rounds(Dialog[None]):
    """The score sheet alone, for a window in which the result has no room for it."""

    HEADING = template("Scores by round")
    BINDINGS = [Binding("down", "scroll_sheet(1)"), Binding("up", "scroll_sheet(-1)")]

    def __init__(self, view: TableView) -> None:
        super().__init__(classes="wide")
        self._view, self._scroll = view, ScrollingSheet(view)

    def body(self) -> ComposeResult:
        yield from (SheetHeading(self._view), self._scroll)

    def on_resize(self) -> None:
        self._scroll.styles.height = min(len(self._view.sheet), max(1, self.app.size.height - 8))

    def action_scroll_sheet(self, lines: int) -> None:
        self._scroll.scroll_relative(y=lines, animate=False)
