"""The stock and the discard pile, and the card that flies between places."""

from textual.geometry import Offset, Region

from pumba_core.cards import SOTA, Card
from pumba_core.phase import Phase
from pumba_core.view import TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import HEAVY, Canvas, Ink
from pumba_tui.art.compose import SMALL, CardSize
from pumba_tui.kit.painted import Painted, ViewWidget
from pumba_tui.wording.language import _


class Piles(ViewWidget):
    """Clicking the stock picks "draw"."""

    card_size: CardSize = SMALL

    @property
    def paper(self) -> str:
        return self.palette.felt

    def part(self, view: TableView) -> object:
        can_draw = view.options.can_draw
        return view.top, view.suit, view.stock_size, view.stack, view.phase, can_draw

    @property
    def stock_at(self) -> Offset:
        return Offset(1, 0)

    @property
    def discards_at(self) -> Offset:
        return Offset(self.card_size.width + 4, 0)

    def paint(self, canvas: Canvas) -> None:
        self._paint_stock(canvas)
        self._paint_discards(canvas)

    def _paint_stock(self, canvas: Canvas) -> None:
        view, size, x = self.view, self.card_size, self.stock_at.x
        draw = cards.back if view.stock_size else cards.empty_place
        pile = Canvas(*size, self.paper)
        pile.paste(0, 0, draw(size, self.look))
        ink = Ink(self.palette.text, self.paper)
        if view.options.can_draw or self.hovered:
            paper = self.palette.back if view.stock_size else self.paper
            pile.frame(Ink(self.palette.face, paper, "bold"), HEAVY)
        if view.options.can_draw:
            ink = Ink(self.palette.accent, self.paper, "bold reverse")
        canvas.paste(x, 0, pile)
        canvas.centre(
            size.height, " " + _("stock {n}", n=view.stock_size) + " ", ink, x, size.width
        )
        canvas.mark(Region(x, 0, size.width, size.height + 1), "draw")

    def _paint_discards(self, canvas: Canvas) -> None:
        view, size, x = self.view, self.card_size, self.discards_at.x
        if view.top is None or view.suit is None:
            canvas.paste(x, 0, cards.empty_place(size, self.look))
            ink = Ink(self.palette.muted, self.paper)
            canvas.centre(size.height, _("pile"), ink, x - 2, size.width + 4)
            return
        ink = Ink(self.palette.on_panel(view.suit), self.palette.panel, "bold reverse")
        label = view.suit.upper()
        canvas.paste(x, 0, cards.face(view.top, size, self.look))
        if view.top.number == SOTA:
            # The named suit wraps the card, and covers the emblem that no longer counts.
            for edge in (x - 1, x + size.width):
                canvas.fill(Region(edge, 0, 1, size.height + 1), ink)
            named = cards.suit_token(view.suit, size, self.look)
            canvas.paste(x + size.width - named.width, 0, named)
            label = f"▶ {label} ◀"
        canvas.fill(Region(x, size.height, size.width, 1), ink)
        canvas.centre(size.height, label, ink, x, size.width)
        if view.stack or view.phase is Phase.EXTRA_CARD:
            badge = _("draw {n}", n=view.stack) if view.stack else _("+1 card")
            alarm = Ink(self.palette.danger, self.palette.panel, "bold reverse")
            canvas.centre(size.height - 1, f" {badge} ", alarm, x, size.width)


class FlyingCard(Painted):
    card: Card | None = None

    def paint(self, canvas: Canvas) -> None:
        size = CardSize(canvas.width, canvas.height)
        look = self.look
        canvas.paste(
            0, 0, cards.face(self.card, size, look) if self.card else cards.back(size, look)
        )
