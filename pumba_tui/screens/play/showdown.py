"""Every hand turned up at the end of a round, with its points card by card."""

from textual.geometry import Size

from pumba_core.view import TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import MEDIUM, SMALL, TINY, CardSize
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.presenter.hand import in_order
from pumba_tui.wording.language import _
from pumba_tui.wording.text import short_name

DIALOG_ROWS = 5  # what the dialog needs besides this widget, a footnote aside
CHIP = CardSize(3, 1)


class Showdown(ViewWidget):
    """Draws every hand and its points, with the largest cards that fit."""

    def __init__(self, view: TableView, footnote_rows: int) -> None:
        super().__init__(view)
        self._footnote_rows = footnote_rows

    @property
    def _seats(self) -> list[int]:
        view = self.view
        winner = view.sheet[-1].winner
        return [seat for seat, place in enumerate(view.places) if place.count or seat == winner]

    @staticmethod
    def _columns(width: int) -> tuple[int, int]:
        """Return the widths of a name and of one sum."""
        return (13, 7) if width >= 70 else (9, 5)

    def _across(self, size: CardSize, width: int) -> int:
        name, figure = self._columns(width)
        return max(1, (width - name - 2 * figure - 7) // (size.width + 1))

    def _heights(self, size: CardSize, width: int, *, has_points: bool = True) -> list[int]:
        counts = (self.view.places[seat].count for seat in self._seats)
        rows = (-(-count // self._across(size, width)) for count in counts)
        return [max(2, n * (size.height + 1)) if has_points else 1 for n in rows]

    def _layout(self, width: int) -> tuple[CardSize, list[int]]:
        """Return the largest card size that fits, and each hand's height.

        With no room at all, each hand has one line.
        """
        room = self.app.size.height - DIALOG_ROWS - self._footnote_rows
        for size in (MEDIUM, SMALL, TINY, CHIP):
            if sum(heights := self._heights(size, width)) < room:
                return size, heights
        return CHIP, self._heights(CHIP, width, has_points=False)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1 + sum(self._layout(width)[1])

    def paint(self, canvas: Canvas) -> None:
        (size, heights), muted = self._layout(canvas.width), Ink(self.palette.muted, self.paper)
        (left, figure), across = self._columns(canvas.width), self._across(size, canvas.width)
        sums = canvas.width - 2 * figure - 7
        canvas.text(
            sums - 1, 0, f"{_('round'):>{figure + 1}}{_('total'):>{figure + (figure < 6)}}", muted
        )
        y = 1
        for seat, height in zip(self._seats, heights, strict=True):
            hand = in_order(self.view.places[seat].cards or ())
            if height == 1 and len(hand) > across:
                canvas.text(
                    left + (across - 1) * (size.width + 1), y, f"+{len(hand) - across + 1}", muted
                )
                hand = hand[: across - 1]
            for index, card in enumerate(hand):
                row, column = divmod(index, across)
                x, top = left + column * (size.width + 1), y + row * (size.height + 1)
                canvas.paste(x, top, cards.face(card, size, self.look))
                if height > 1:
                    points = self.view.rules.card(card).points
                    canvas.centre(top + size.height, str(points), muted, x, size.width + 1)
            self._paint_sums(canvas, seat, sums, y + (size.height - 1) // 2 if hand else y)
            y += height

    def _paint_sums(self, canvas: Canvas, seat: int, x: int, y: int) -> None:
        palette, place, result = self.palette, self.view.places[seat], self.view.sheet[-1]
        (left, figure), has_won = self._columns(canvas.width), seat == result.winner
        ink = Ink(palette.accent if has_won else palette.text, self.paper, "bold")
        canvas.text(0, y, short_name(place.player.name, left - 1), ink)
        if has_won:
            canvas.text(left, y, f" {_('no cards left')} ", ink._replace(effect="bold reverse"))
        x = canvas.text(x, y, f"{result.points[seat]:>+{figure}}{place.total:>{figure}}", ink)
        if self.view.eliminated_in(seat):
            canvas.text(
                x + 1, y, _("out").center(5), Ink(palette.danger, self.paper, "bold reverse")
            )
