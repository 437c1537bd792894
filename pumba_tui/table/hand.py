"""The near seat's cards."""

from collections.abc import Iterable
from operator import attrgetter

from textual.geometry import Offset, Region

from pumba_core.cards import DECK, SOTA, Card, Cards
from pumba_core.view import TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.cards import Mood
from pumba_tui.art.compose import SMALL, CardSize
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.profile.settings import Sorting

NARROWEST_STEP = 3  # the frame and a two-digit number


def in_order(hand: Iterable[Card], sorting: Sorting = "suit") -> Cards:
    by_suit = sorted(hand, key=DECK.index)
    return tuple(by_suit if sorting == "suit" else sorted(by_suit, key=attrgetter(sorting)))


class Hand(ViewWidget):
    """A fan, or two rows when it is long. Clicking picks a `Card`."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.card_size: CardSize = SMALL
        self.selected: Card | None = None
        self.is_interactive = False

    @property
    def paper(self) -> str:
        return self.palette.felt

    @property
    def cards(self) -> Cards:
        return in_order(
            self.view.places[self.view.seat or 0].cards or (), self.app.settings.sorting
        )

    def part(self, view: TableView) -> object:
        return view.seat, view.places[view.seat or 0], view.options

    def show(self, view: TableView) -> None:
        before = self.view
        super().show(view)
        playable = [card for card in self.cards if card in view.options.playable]
        if playable and (before.options != view.options or self.selected not in self.cards):
            drawn = [card for card in playable if card not in before.hand]
            plain = [card for card in playable if not card.is_wild]
            self.select((plain or drawn or playable)[0])
        elif self.selected not in self.cards:
            self.select(None)

    def select(self, card: Card | None) -> None:
        if self.is_interactive and card != self.selected:
            zones = (
                [self._canvas.region_of(c) for c in (card, self.selected)] if self._canvas else []
            )
            self.selected = card
            # Only two cards move, and a whole hand of large ones is slow to send.
            self.repaint(*(zone.grow((1, 0, 0, 0)) for zone in zones if zone))

    def step(self, steps: int) -> None:
        self._cycle(self.cards, steps)

    def cycle_number(self, digit: int) -> None:
        """Select the next card of a number, playable ones first. 0 stands for the courts."""
        group = [c for c in self.cards if c.number == digit or (not digit and c.number >= SOTA)]
        self._cycle(tuple(sorted(group, key=lambda c: c not in self.view.options.playable)), 1)

    def _cycle(self, among: Cards, steps: int) -> None:
        if self.selected in among:
            self.select(among[(among.index(self.selected) + steps) % len(among)])
        elif among:
            self.select(among[0 if steps > 0 else -1])

    def hover(self, target: object | None) -> None:
        if isinstance(target, Card):
            self.select(target)

    def place_of(self, card: Card | None) -> Offset:
        """Where a card is on the screen, or where a new one would land."""
        zone = self.canvas.region_of(card)
        middle = Offset((self.size.width - self.card_size.width) // 2, 1)
        return self.region.offset + (zone.offset if zone else middle)

    def paint(self, canvas: Canvas) -> None:
        place = self.view.places[self.view.seat or 0]
        held: list[Card | None] = [None] * place.count if place.cards is None else [*self.cards]
        if self._step(len(held)) >= NARROWEST_STEP:
            self._paint_row(canvas, held, 1)
        else:
            half = (len(held) + 1) // 2
            self._paint_row(canvas, held[:half], 1, is_stacked=True)
            self._paint_row(canvas, held[half:], 1 + canvas.height // 2, is_stacked=True)

    def _step(self, count: int) -> int:
        width = self.card_size.width
        return min(width + 1, (self.size.width - width - 1) // max(1, count - 1))

    def _paint_row(
        self, canvas: Canvas, row: list[Card | None], y: int, *, is_stacked: bool = False
    ) -> None:
        size, step = self.card_size, self._step(len(row))
        # Centred on the screen, not on the widget, which starts after the name plate.
        left = max(0, (canvas.width - self.region.x - size.width - step * (len(row) - 1)) // 2)
        for index, card in enumerate(row):
            x = left + index * step
            if card is None:
                canvas.paste(x, y, cards.back(size, self.look))
                continue
            is_covered = (step < size.width - 1 and index < len(row) - 1) or is_stacked
            face = cards.face(card, size, self.look, self._mood(card), is_covered)
            lift = int(card is self.selected)
            canvas.paste(x, y - lift, face)
            needs_mark = self.look.is_plain or not self.palette.fades_dull_cards
            if needs_mark and card in self.view.options.playable and not lift:
                mark = "▾" * min(3, step - 1)
                canvas.text(x + 1, y - 1, mark, Ink(self.palette.accent, self.paper, "bold"))
            canvas.mark(Region(x, y - lift, size.width, size.height + lift), card)

    def _mood(self, card: Card) -> Mood:
        options = self.view.options
        is_choosing = options.playable or options.can_draw or options.can_pass
        if is_choosing and card not in options.playable:
            return "dull selected" if card is self.selected else "dull"
        return "selected" if card is self.selected else "plain"
