"""Every hand turned up at the end of a round, with its points card by card."""

from textual.geometry import Size

from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import MEDIUM, SMALL, CardSize
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.table.hand import in_order
from pumba_tui.wording.language import _
from pumba_tui.wording.text import shorten

NAME_WIDTH, SUMS_WIDTH = 13, 22
DIALOG_ROWS = 5  # what the dialog needs besides this widget


class Showdown(ViewWidget):
    """Uses the largest cards with which everything fits."""

    @property
    def _seats(self) -> list[int]:
        view = self.view
        winner = view.sheet[-1].winner
        return [seat for seat, place in enumerate(view.places) if place.count or seat == winner]

    def _across(self, size: CardSize, width: int) -> int:
        return max(1, (width - NAME_WIDTH - SUMS_WIDTH) // (size.width + 1))

    def _heights(self, size: CardSize, width: int) -> list[int]:
        rows = (
            -(-self.view.places[seat].count // self._across(size, width)) for seat in self._seats
        )
        return [max(2, count * (size.height + 1)) for count in rows]

    def _card_size(self, width: int) -> CardSize:
        room = self.app.size.height - DIALOG_ROWS
        fitting = (
            s for s in (MEDIUM, SMALL, cards.MINI) if sum(self._heights(s, width)) + 1 < room
        )
        return next(fitting, cards.CHIP)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1 + sum(self._heights(self._card_size(width), width))

    def paint(self, canvas: Canvas) -> None:
        size, muted = self._card_size(canvas.width), Ink(self.palette.muted, self.paper)
        canvas.text(canvas.width - SUMS_WIDTH, 0, f"{_('round'):>7}{_('total'):>7}", muted)
        y = 1
        for seat, height in zip(self._seats, self._heights(size, canvas.width), strict=True):
            hand = in_order(self.view.places[seat].cards or ())
            for index, card in enumerate(hand):
                row, column = divmod(index, self._across(size, canvas.width))
                x, top = NAME_WIDTH + column * (size.width + 1), y + row * (size.height + 1)
                canvas.paste(x, top, cards.face(card, size, self.look))
                canvas.centre(top + size.height, str(card.points), muted, x, size.width + 1)
            self._paint_sums(canvas, seat, y + (size.height - 1) // 2 * bool(hand))
            y += height

    def _paint_sums(self, canvas: Canvas, seat: int, y: int) -> None:
        palette, place, result = self.palette, self.view.places[seat], self.view.sheet[-1]
        has_won = seat == result.winner
        ink = Ink(palette.accent if has_won else palette.text, self.paper, "bold")
        canvas.text(0, y, shorten(place.player.name, NAME_WIDTH - 1), ink)
        if has_won:
            canvas.text(
                NAME_WIDTH, y, f" {_('no cards left')} ", ink._replace(effect="bold reverse")
            )
        sums = f"{result.points[seat]:>+7}{place.total:>7}"
        x = canvas.text(canvas.width - SUMS_WIDTH, y, sums, ink)
        if place.is_out:
            canvas.text(x + 1, y, f" {_('out')} ", Ink(palette.danger, self.paper, "bold reverse"))
