"""The near seat's cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.geometry import Offset, Region, Size

from pumba_core.cards import SOTA, Card, Cards
from pumba_core.view import TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.cards import Mood
from pumba_tui.art.compose import LARGE, MEDIUM, SMALL, TINY, CardSize
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.presenter.hand import in_order
from pumba_tui.wording.names import card_tags

# From the best: a size of card, and the fewest columns that each card may be given.
_FITS = [
    (LARGE, 7),
    (MEDIUM, 6),
    (SMALL, 6),
    (SMALL, cards.NARROWEST_WITH_PIP),
    (TINY, 4),
    (TINY, 3),
    *((CardSize(width, 1), width + 1) for width in (6, 5, 4, 3, 2)),
    (CardSize(2, 1), 2),
]


class Spread(NamedTuple):
    """How a hand is laid out. No row covers another, and one card of each may show whole."""

    card: CardSize
    rows: int
    across: int
    step: int  # columns from a covered card to the next

    @property
    def whole_step(self) -> int:
        """The columns from a card that shows whole to the next."""
        if self.card.height == 1:
            return self.step
        return max(self.step, self.card.width + (self.card == TINY))

    @property
    def width(self) -> int:
        if self.card == TINY:  # its last card is cut like the rest, and a gap follows each
            return self.whole_step + self.step * (self.across - 1) - 1
        if self.across == 1:
            return self.card.width
        return self.card.width + self.whole_step + self.step * (self.across - 2)


@lru_cache(maxsize=256)
def spread(count: int, largest: CardSize, room: Size) -> Spread:
    """Return the layout with the largest cards, and then the fewest rows, that fits."""
    for card, least in _FITS:
        if card.height > largest.height:
            continue
        widest = least if card.height == 1 else card.width + 1
        for rows in range(1, room.height // card.height + 1):
            for step in range(widest, least - 1, -1):
                found = Spread(card, rows, -(-count // rows), step)
                if found.width <= room.width:
                    return found
    return Spread(card, room.height, -(-count // max(1, room.height)), least)


class Hand(ViewWidget):
    """Draws the near hand as a fan, or in rows when it is long. Clicking picks a `Card`."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.card_size: CardSize = SMALL
        self.selected: Card | None = None
        self.is_interactive = False
        self._copy = 0  # which of equal cards is the selected one
        self.regions: list[Region] = []  # of each card, in order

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
            drawn = [card for card in playable if view.hand.count(card) > before.hand.count(card)]
            plain = [card for card in playable if not view.rules.card(card).wild]
            self.select((plain or drawn or playable)[0])
        elif self.selected not in self.cards:
            self.select(None)

    @property
    def selected_place(self) -> int | None:
        """The index in `cards` of the selected card, which tells it from its twin."""
        places = [place for place, card in enumerate(self.cards) if card is self.selected]
        return places[min(self._copy, len(places) - 1)] if places else None

    def select(self, card: Card | None, copy: int = 0) -> None:
        if self.is_interactive and (card, copy) != (self.selected, self._copy):
            self.selected, self._copy = card, copy
            self.repaint()

    def _select_place(self, place: int) -> None:
        held = self.cards
        self.select(held[place], held[:place].count(held[place]))

    def step(self, steps: int) -> None:
        self._cycle(range(len(self.cards)), steps)

    def cycle_number(self, digit: int) -> None:
        """Select the next card of a number, playable ones first. 0 is for courts and jokers."""
        held, playable = self.cards, self.view.options.playable
        group = [n for n, c in enumerate(held) if digit == (c.number if c.number < SOTA else 0)]
        self._cycle(sorted(group, key=lambda place: held[place] not in playable), 1)

    def _cycle(self, places: Sequence[int], steps: int) -> None:
        if (place := self.selected_place) is not None and place in places:
            self._select_place(places[(places.index(place) + steps) % len(places)])
        elif places:
            self._select_place(places[0 if steps > 0 else -1])

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.canvas.target_at(event.x, event.y):
            under = (
                n for n, region in enumerate(self.regions) if region.contains_point(event.offset)
            )
            self._select_place(max(under))

    def hover(self, target: object | None) -> None:
        """Do nothing, since a target does not say which of two twins is under the pointer."""

    def place_of(self, card: Card | None) -> Offset:
        """Return where a card is on the screen, or where a new one would land."""
        zone = self.canvas.region_of(card)
        if zone and card is self.selected:
            zone = self.regions[self.selected_place or 0]
        x = zone.x if zone else (self.size.width - self.card_size.width) // 2
        return self.region.offset + Offset(x, min(1, zone.y) if zone else 1)

    def paint(self, canvas: Canvas) -> None:
        place = self.view.places[self.view.seat or 0]
        held: list[Card | None] = [None] * place.count if place.cards is None else [*self.cards]
        self.regions = []
        if not held:
            return
        layout = spread(len(held), self.card_size, Size(canvas.width, canvas.height))
        size, selected = layout.card, self.selected_place
        # Centred on the screen, not on the widget, which starts after the name plate.
        left = max(0, (canvas.width - self.region.x - layout.width) // 2)
        pitch = size.height + (layout.rows * (size.height + 1) <= canvas.height + 1)
        top = (canvas.height - pitch * (layout.rows - 1) - size.height + 1) // 2
        can_lift = top > 0 and pitch > size.height > 1
        x = left
        for index, card in enumerate(held):
            row, column = divmod(index, layout.across)
            x, y = x if column else left, top + row * pitch
            step = layout.whole_step if index == selected else layout.step
            is_last = index + 1 == len(held) or column + 1 == layout.across
            visible = self._visible(size, step, is_last)
            lift = int(index == selected and can_lift)
            if card is None:
                cut = size._replace(width=step - 1) if size == TINY else size
                canvas.paste(x, y, cards.back(cut, self.look))
            else:
                mood = self._mood(card, index == selected)
                tag = self._tag(card, size, visible)
                canvas.paste(x, y - lift, cards.face(card, size, self.look, mood, visible, tag))
                if can_lift and not lift:
                    self._mark_if_playable(canvas, card, Region(x + 1, y - 1, min(3, step - 1), 1))
                width = min(step, size.width + 1) if size == TINY else size.width
                self.regions.append(Region(x, y - lift, width, size.height + lift))
                canvas.mark(self.regions[-1], card)
            x += step

    @staticmethod
    def _visible(size: CardSize, step: int, is_last: bool) -> int | None:
        """Return how many columns show of a card, or None if its whole picture does."""
        if size == TINY:  # with no frame, only a gap sets it off from the next
            return step - 1
        return None if is_last or step >= size.width - 1 or size.height == 1 else step

    def _mark_if_playable(self, canvas: Canvas, card: Card, region: Region) -> None:
        needs_mark = self.look.is_plain or not self.palette.fades_dull_cards
        if needs_mark and card in self.view.options.playable:
            canvas.fill(region, Ink(self.palette.accent, self.paper, "bold"), "▾")

    def _tag(self, card: Card, size: CardSize, visible: int | None) -> str:
        """Return what a card does: in words if they fit, and otherwise in signs."""
        rules, seats_in = self.view.rules, len(self.view.seats_in)
        words = card_tags(rules, seats_in, False)[card]
        is_too_long = len(words) > (visible or size.width - 2) or size.height <= TINY.height
        return card_tags(rules, seats_in, True)[card] if is_too_long else words

    def _mood(self, card: Card, is_selected: bool) -> Mood:
        options = self.view.options
        is_choosing = options.playable or options.can_draw or options.can_pass
        if is_choosing and card not in options.playable:
            return "dull selected" if is_selected else "dull"
        return "selected" if is_selected else "plain"
