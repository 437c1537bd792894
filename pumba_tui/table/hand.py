"""The near seat's cards."""

from collections.abc import Iterable

from textual.geometry import Offset, Region

from pumba_core.cards import CLASSIC_DECK, SOTA, Card, Cards
from pumba_core.rules import CLASSIC, Rules
from pumba_core.view import TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.cards import Mood
from pumba_tui.art.compose import SMALL, TINY, CardSize
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.wording.names import card_tags
from pumba_tui.wording.preferences import Sorting

_NARROWEST = 3  # columns of a covered card, which has to show its number and its suit


def in_order(hand: Iterable[Card], sorting: Sorting = "suit", rules: Rules = CLASSIC) -> Cards:
    by_suit = sorted(hand, key=CLASSIC_DECK.index)
    if sorting != "suit":
        by_suit.sort(
            key=lambda card: card.number if sorting == "number" else rules.card(card).points
        )
    return tuple(by_suit)


class Hand(ViewWidget):
    """Draws the near hand as a fan, or in rows when it is long. Clicking picks a `Card`."""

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
            self.view.places[self.view.seat or 0].cards or (),
            self.app.settings.sorting,
            self.view.rules,
        )

    def part(self, view: TableView) -> object:
        return view.seat, view.places[view.seat or 0], view.options, len(view.seats_in)

    def show(self, view: TableView) -> None:
        before = self.view
        super().show(view)
        playable = [card for card in self.cards if card in view.options.playable]
        if playable and (before.options != view.options or self.selected not in self.cards):
            drawn = [card for card in playable if card not in before.hand]
            plain = [card for card in playable if not view.rules.card(card).wild]
            self.select((plain or drawn or playable)[0])
        elif self.selected not in self.cards:
            self.select(None)

    def select(self, card: Card | None) -> None:
        if self.is_interactive and card != self.selected:
            self.selected = card
            self.repaint()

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
        """Return where a card is on the screen, or where a new one would land."""
        zone = self.canvas.region_of(card)
        middle = Offset((self.size.width - self.card_size.width) // 2, 1)
        return self.region.offset + (zone.offset if zone else middle)

    def paint(self, canvas: Canvas) -> None:
        place = self.view.places[self.view.seat or 0]
        held: list[Card | None] = [None] * place.count if place.cards is None else [*self.cards]
        narrowest = _NARROWEST + 1 if self.card_size == TINY else _NARROWEST
        most = max(1, (canvas.width - self.card_size.width - 1) // narrowest + 1)
        rows = max(1, -(-len(held) // most))
        across = -(-len(held) // rows)
        for row in range(rows):
            y = 1 + row * max(1, canvas.height // rows)
            self._paint_row(canvas, held[row * across :][:across], y, is_stacked=rows > 1)

    def _paint_row(self, canvas: Canvas, row: list[Card | None], y: int, is_stacked: bool) -> None:
        size, view = self.card_size, self.view
        step = min(size.width + 1, (canvas.width - size.width - 1) // max(1, len(row) - 1))
        # Centred on the screen, not on the widget, which starts after the name plate.
        left = max(0, (canvas.width - self.region.x - size.width - step * (len(row) - 1)) // 2)
        is_cramped = is_stacked and size == TINY
        for index, card in enumerate(row):
            x = left + index * step
            if size == TINY:  # with no frame, only a gap sets it off from the card that it covers
                canvas.fill(Region(x - 1, y, 1, size.height), Ink(self.paper, self.paper))
            if card is None:
                canvas.paste(x, y, cards.back(size, self.look))
                continue
            visible = None
            if index < len(row) - 1 and size == TINY:
                visible = step - 1
            elif is_stacked and size != TINY:
                visible = _NARROWEST  # the next row covers all but its corner
            elif index < len(row) - 1 and step < size.width - 1:
                visible = step
            tag = self._tag(card, visible or size.width - 2)
            lift = int(card is self.selected and not is_cramped)
            canvas.paste(
                x, y - lift, cards.face(card, size, self.look, self._mood(card), visible, tag)
            )
            needs_mark = self.look.is_plain or not self.palette.fades_dull_cards
            if needs_mark and card in view.options.playable and not (lift or is_cramped):
                mark = "▾" * min(3, step - 1)
                canvas.text(x + 1, y - 1, mark, Ink(self.palette.accent, self.paper, "bold"))
            canvas.mark(Region(x, y - lift, size.width, size.height + lift), card)

    def _tag(self, card: Card, width: int) -> str:
        """Return what a card does: in words if they fit in `width`, and otherwise in signs."""
        rules, seats_in = self.view.rules, len(self.view.seats_in)
        words = card_tags(rules, seats_in, False)[card]
        is_too_long = len(words) > width or self.card_size == TINY
        return card_tags(rules, seats_in, True)[card] if is_too_long else words

    def _mood(self, card: Card) -> Mood:
        options = self.view.options
        is_choosing = options.playable or options.can_draw or options.can_pass
        if is_choosing and card not in options.playable:
            return "dull selected" if card is self.selected else "dull"
        return "selected" if card is self.selected else "plain"
