"""The dialog that shows which cards have been played, are held or have not been seen."""

from collections import Counter

from textual.app import ComposeResult
from textual.geometry import Region, Size

from pumba_core.analysis.chances import count_cards
from pumba_core.cards import DECKS, SUITS, Card, Cards
from pumba_core.view import SeatView, TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import SMALL, TINY, CardSize, label
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.page import bind
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.table.panels import write_with_suits
from pumba_tui.wording.language import _, template
from pumba_tui.wording.names import who

_CHIP = CardSize(3, 1)
_SIGNS = {"unseen": "?", "yours": "*", "held": "+", "gone": "·"}
_DIALOG_ROWS = 5  # at the least: its frame, heading and button, and the key


def copies_seen(view: TableView, gone: Cards) -> list[tuple[Card, list[str]]]:
    """Return each card of one deck, with the state of its copy in each of the table's decks."""
    yours = Counter(view.hand)
    held = Counter(card for place in view.places for card in place.cards or ()) - yours
    left = {"yours": yours, "held": held, "gone": Counter(gone)}

    def take(card: Card) -> str:
        state = next((state for state, counts in left.items() if counts[card]), "unseen")
        if state != "unseen":
            left[state][card] -= 1
        return state

    return [
        (card, [take(card) for _n in range(view.rules.decks)]) for card in DECKS[view.rules.deck]
    ]


class DeckGrid(ViewWidget):
    """Draws a row for each suit, and the jokers at the ends of the first two."""

    def __init__(self, view: TableView, seen: SeatView) -> None:
        super().__init__(view)
        count = count_cards(seen)
        self._lacks, self._cells = count.lacks, copies_seen(view, count.gone)
        self._rows = [[cell for cell in self._cells if cell[0].suit is suit] for suit in SUITS]
        jokers = [cell for cell in self._cells if cell[0] is Card.JOKER]
        for row, joker in zip(self._rows, jokers, strict=False):
            row.append(joker)

    def _card_size(self, width: int) -> CardSize:
        room, across = self.app.size.height - len(self._lacks) - 9, len(self._rows[0])
        fitting = (
            size
            for size in (SMALL, TINY)
            if across * (size.width + 1) <= width + 1 and len(SUITS) * (size.height + 1) <= room
        )
        return next(fitting, _CHIP)

    def _row_height(self, size: CardSize) -> int:
        return size.height + (self.app.size.height >= max(24, 19 + len(self._lacks)))

    def _has_heading(self, size: CardSize) -> bool:
        """Return whether the numbers head the columns, since a chip has a sign for each copy."""
        return size == _CHIP and self.view.rules.decks > 1

    def _grid_height(self, size: CardSize) -> int:
        return self._has_heading(size) + len(SUITS) * self._row_height(size)

    def _rivals(self, size: CardSize) -> list[int]:
        """Return the rivals to tell of: all, or with no room only those who lack a suit."""
        fits = self._grid_height(size) + len(self._lacks) + _DIALOG_ROWS <= self.app.size.height
        return [seat for seat, suits in self._lacks.items() if suits or fits]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        size = self._card_size(width)
        return self._grid_height(size) + 1 + len(self._rivals(size))

    def paint(self, canvas: Canvas) -> None:
        size, palette, across = self._card_size(canvas.width), self.palette, len(self._rows[0])
        names = 0 if size != _CHIP else 8 if canvas.width >= 8 + across * size.width else 4
        step = min(size.width + 3, (canvas.width + 1 - names) // across)
        left = (canvas.width - names - step * across + step - size.width) // 2
        top, muted = int(self._has_heading(size)), Ink(palette.muted, self.paper)
        for column, (card, _copies) in enumerate(self._rows[0] if top else ()):
            canvas.text(left + names + column * step, 0, label(card).rjust(2), muted)
        for row, (suit, cells) in enumerate(zip(SUITS, self._rows, strict=True)):
            y = top + row * self._row_height(size)
            if names:
                canvas.text(
                    left, y, suit[: names - 1], Ink(palette.on_panel(suit), self.paper, "bold")
                )
            for column, (card, states) in enumerate(cells):
                self._paint_card(
                    canvas, card, states, Region(left + names + column * step, y, *size)
                )
        self._paint_key(canvas, below := self._grid_height(size))
        for y, seat in enumerate(self._rivals(size), below + 1):
            name, suits = who(self.view, seat), self._lacks[seat]
            text = _("{name} has no {suits}", name=name, suits=", ".join(suits))
            ink = Ink(palette.text, self.paper) if suits else muted
            unknown = _("{name} could have any suit", name=name)
            write_with_suits(canvas, left, y, text if suits else unknown, ink, palette)

    def _ink(self, state: str) -> Ink:
        palette = self.palette
        return {
            "unseen": Ink(palette.text, self.paper, "bold reverse"),
            "yours": Ink(palette.accent, self.paper, "bold"),
            "held": Ink(palette.good, self.paper),
            "gone": Ink(palette.muted, self.paper),
        }[state]

    def _paint_card(self, canvas: Canvas, card: Card, states: list[str], place: Region) -> None:
        size, (state, *twins) = CardSize(*place.size), states
        if size == _CHIP and twins:
            self._paint_signs(canvas, states, place.x, place.y)
        elif size == _CHIP:
            chips = {"unseen": f"{label(card):^3}", "gone": " · "}
            chip = chips.get(state, f"{_SIGNS[state]}{label(card):<2}")
            canvas.text(place.x, place.y, chip, self._ink(state))
        elif set(states) == {"gone"}:
            canvas.paste(place.x, place.y, self._outline(size))
            canvas.centre(place.y + 1, card, self._ink("gone"), place.x, size.width)
        else:
            mood: cards.Mood = "plain" if "unseen" in states else "dull"
            canvas.paste(place.x, place.y, cards.face(card, size, self.look, mood))
            if twins:
                self._paint_signs(canvas, states, place.right - len(states), place.y)
            elif state != "unseen":
                text = (_SIGNS[state] + self._words()[state]).ljust(size.width)
                canvas.centre(place.bottom - 1, text, self._ink(state), place.x, size.width)

    def _paint_signs(self, canvas: Canvas, states: list[str], x: int, y: int) -> None:
        for state in states:
            x = canvas.text(x, y, _SIGNS[state], self._ink(state))

    def _outline(self, size: CardSize) -> Canvas:
        outline = Canvas(*size, self.paper)
        outline.frame(Ink(self.palette.button, self.paper))
        return outline

    def _words(self) -> dict[str, str]:
        return {"unseen": _("unseen"), "yours": _("yours"), "held": _("held"), "gone": _("gone")}

    def _paint_key(self, canvas: Canvas, y: int) -> None:
        counts = Counter(state for _card, states in self._cells for state in states)
        entries = [
            (state, f" {word} {counts[state]}  ")
            for state, word in self._words().items()
            if counts[state]
        ]
        x = max(0, (canvas.width - sum(len(text) + 1 for _, text in entries)) // 2)
        for state, text in entries:
            is_blank = state == "unseen" and self.view.rules.decks == 1
            x = canvas.text(x, y, " " if is_blank else _SIGNS[state], self._ink(state))
            x = canvas.text(x, y, text, Ink(self.palette.muted, self.paper))


class DeckDialog(Dialog[None]):
    HEADING = template("The deck, as far as it is known")
    BINDINGS = [*bind("deck", to="back")]

    def __init__(self, view: TableView, seen: SeatView) -> None:
        super().__init__()
        self._grid = DeckGrid(view, seen)

    def body(self) -> ComposeResult:
        yield self._grid
