"""The stock and the discard pile, and the card that flies between places."""

from textual.geometry import Offset, Region

from pumba_core.cards import Card
from pumba_core.phase import Phase
from pumba_core.view import TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import HEAVY, Canvas, Ink
from pumba_tui.art.compose import LARGE, MEDIUM, SMALL, TINY, CardSize
from pumba_tui.kit.painted import Painted, ViewWidget
from pumba_tui.wording.language import _

# How many columns show of each card under the top one, and how many of them.
_UNDER = {TINY: (1, 2), SMALL: (2, 2), MEDIUM: (3, 3), LARGE: (4, 3)}


class Piles(ViewWidget):
    """Draws the stock and the discard pile. Clicking them picks "draw" and "deck"."""

    offers_deck = False
    card_size: CardSize = SMALL

    @property
    def paper(self) -> str:
        return self.palette.felt

    def part(self, view: TableView) -> object:
        middle = view.top, view.under, view.suit, view.stock_size, view.stack, view.phase
        return middle, view.options.can_draw, view.direction, len(view.seats_in) > 2

    @property
    def _margin(self) -> int:
        return int(self.card_size != TINY)

    @property
    def stock_at(self) -> Offset:
        return Offset(self._margin, 0)

    @property
    def discards_at(self) -> Offset:
        return Offset(self.size.width - self.card_size.width - self._margin, 0)

    def _label_row(self) -> int:
        """Return the labels' row: under the cards if there is room, or else over their edge."""
        return 0 if self.size.height == TINY.height else self.size.height - 1

    def paint(self, canvas: Canvas) -> None:
        self._paint_direction(canvas)
        self._paint_stock(canvas)
        self._paint_under(canvas)
        self._paint_top(canvas)
        if self.offers_deck:
            canvas.mark(Region(*self.discards_at, *self.card_size), "deck")

    def _paint_direction(self, canvas: Canvas) -> None:
        if len(self.view.seats_in) > 2:
            far, near, left, right = "←→↓↑" if self.view.direction > 0 else "→←↑↓"
            ink, size = Ink(self.palette.accent, self.paper, "bold"), self.card_size
            between = self.stock_at.x + size.width + (size.width > SMALL.width)
            middle = size.height // 2
            canvas.text(between, 0, far, ink)
            canvas.text(between, size.height - 1, near, ink)
            canvas.text(0, middle, left, ink)
            canvas.text(canvas.width - 1, middle, right, ink)

    def _paint_stock(self, canvas: Canvas) -> None:
        view, size, x = self.view, self.card_size, self.stock_at.x
        draw = cards.back if view.stock_size else cards.empty_place
        pile = Canvas(*size, self.paper)
        pile.paste(0, 0, draw(size, self.look))
        ink = Ink(self.palette.text, self.paper)
        if view.options.can_draw or self.hovered == "draw":
            paper = self.palette.back if view.stock_size else self.paper
            pile.frame(Ink(self.palette.face, paper, "bold"), HEAVY)
        if view.options.can_draw:
            ink = Ink(self.palette.accent, self.paper, "bold reverse")
        canvas.paste(x, 0, pile)
        label = _("stock {n}", n=view.stock_size)
        canvas.centre(
            self._label_row(), label if size == TINY else f" {label} ", ink, x, size.width
        )
        canvas.mark(Region(x, 0, size.width, size.height + 1), "draw")

    def _paint_under(self, canvas: Canvas) -> None:
        """Draw the last discards under the top one, dull and fanned out to the left."""
        size = self.card_size
        step, most = _UNDER[size]
        under = self.view.under[-most:]
        for depth, card in zip(range(len(under), 0, -1), under, strict=True):
            x = self.discards_at.x - depth * step
            if step < 3:
                sliver = cards.face(
                    card, CardSize(step, 2), self.look, "dull" if depth % 2 else "plain"
                )
                canvas.fill(Region(x, 1, step, size.height - depth), sliver.rows[0][0][1])
                canvas.paste(x, 1, sliver)
            else:
                canvas.paste(x, 0, cards.face(card, size, self.look, "dull", visible=step))

    def _paint_top(self, canvas: Canvas) -> None:
        view, size, x, row = self.view, self.card_size, self.discards_at.x, self._label_row()
        if view.top is None or view.suit is None:
            canvas.paste(x, 0, cards.empty_place(size, self.look))
            canvas.centre(row, _("pile"), Ink(self.palette.muted, self.paper), x, size.width)
            return
        ink = Ink(self.palette.on_panel(view.suit), self.palette.panel, "bold reverse")
        label = view.suit.upper()
        canvas.paste(x, 0, cards.face(view.top, size, self.look))
        if view.is_suit_named and size != TINY:
            # The named suit wraps the card, and covers the suit that no longer counts.
            for edge in (
                Region(x - 1, 0, 1, row + 1),
                Region(x + size.width, 0, 1, row + 1),
                Region(x, 0, size.width, 1),
            ):
                canvas.fill(edge, ink)
            named = cards.suit_token(view.suit, size, self.look)
            canvas.paste(x + size.width - named.width, 0, named)
            label = f"▶ {label} ◀"
        elif view.is_suit_named:
            canvas.paste(x + size.width - 4, 1, cards.suit_speck(view.suit, self.look))
        canvas.fill(Region(x, row, size.width, 1), ink)
        canvas.centre(row, label, ink, x, size.width)
        if view.stack or view.phase is Phase.EXTRA_CARD:
            badge = _("draw {n}", n=view.stack) if view.stack else _("+1 card")
            alarm = Ink(self.palette.danger, self.palette.panel, "bold reverse")
            padded = f" {badge} " if row else badge
            canvas.centre((row or size.height) - 1, padded, alarm, x, size.width)


class FlyingCard(Painted):
    card: Card | None = None

    def paint(self, canvas: Canvas) -> None:
        size = CardSize(canvas.width, canvas.height)
        look = self.look
        canvas.paste(
            0, 0, cards.face(self.card, size, look) if self.card else cards.back(size, look)
        )
