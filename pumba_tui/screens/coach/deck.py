"""The dialog that shows which cards have been played, are held or have not been seen."""

from textual.app import ComposeResult
from textual.geometry import Region, Size

from pumba_core.analysis.chances import count_cards
from pumba_core.cards import CLASSIC_DECK, SUITS, Card
from pumba_core.view import SeatView, TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import SMALL, TINY, CardSize
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.page import bind
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.table.panels import write_with_suits
from pumba_tui.wording.language import _, template
from pumba_tui.wording.names import who

_CHIP = CardSize(3, 1)
_PER_SUIT = len(CLASSIC_DECK) // len(SUITS)


class DeckGrid(ViewWidget):
    def __init__(self, view: TableView, seen: SeatView) -> None:
        super().__init__(view)
        self._count = count_cards(seen)

    def _card_size(self, width: int) -> CardSize:
        room = self.app.size.height - len(self._count.lacks) - 9
        fitting = (
            size
            for size in (SMALL, TINY)
            if _PER_SUIT * (size.width + 1) <= width and len(SUITS) * (size.height + 1) <= room
        )
        return next(fitting, _CHIP)

    def _row_height(self, size: CardSize) -> int:
        return size.height + (self.app.size.height >= 24)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(SUITS) * self._row_height(self._card_size(width)) + 1 + len(self._count.lacks)

    def paint(self, canvas: Canvas) -> None:
        size, palette = self._card_size(canvas.width), self.palette
        label = 8 if size == _CHIP else 0
        step = min(size.width + 3, (canvas.width - label) // _PER_SUIT)
        left = (canvas.width - label - step * _PER_SUIT + step - size.width) // 2
        for row, suit in enumerate(SUITS):
            y = row * self._row_height(size)
            if label:
                canvas.text(left, y, suit, Ink(palette.on_panel(suit), self.paper, "bold"))
            for column, card in enumerate(CLASSIC_DECK[row * _PER_SUIT :][:_PER_SUIT]):
                self._paint_card(canvas, card, Region(left + label + column * step, y, *size))
        self._paint_key(canvas, below := len(SUITS) * self._row_height(size))
        for y, (seat, suits) in enumerate(self._count.lacks.items(), below + 1):
            name, lacking = who(self.view, seat), ", ".join(suits)
            text = _("{name} has no {suits}", name=name, suits=lacking)
            ink = Ink(palette.text if suits else palette.muted, self.paper)
            unknown = _("{name} could have any suit", name=name)
            write_with_suits(canvas, left, y, text if suits else unknown, ink, palette)

    def _state(self, card: Card) -> str:
        if card in self.view.hand:
            return "yours"
        if any(card in (place.cards or ()) for place in self.view.places):
            return "held"
        return "gone" if card in self._count.gone else "unseen"

    def _chip(self, state: str, text: str) -> tuple[str, Ink]:
        palette = self.palette
        return {
            "unseen": (f"{text:^3}", Ink(palette.text, self.paper, "bold reverse")),
            "yours": (f"{'*' + text:<3}", Ink(palette.accent, self.paper, "bold")),
            "held": (f"{'+' + text:<3}", Ink(palette.good, self.paper)),
            "gone": (" · ", Ink(palette.muted, self.paper)),
        }[state]

    def _paint_card(self, canvas: Canvas, card: Card, place: Region) -> None:
        state, size = self._state(card), CardSize(*place.size)
        if size == _CHIP:
            canvas.text(place.x, place.y, *self._chip(state, str(card.number)))
        elif state == "gone":
            canvas.paste(place.x, place.y, self._outline(size))
            canvas.centre(
                place.y + 1, card, Ink(self.palette.muted, self.paper), place.x, size.width
            )
        else:
            mood: cards.Mood = "plain" if state == "unseen" else "dull"
            canvas.paste(place.x, place.y, cards.face(card, size, self.look, mood))
            if state != "unseen":
                text, ink = self._chip(state, self._words()[state])
                canvas.centre(place.bottom - 1, text.ljust(size.width), ink, place.x, size.width)

    def _outline(self, size: CardSize) -> Canvas:
        outline = Canvas(*size, self.paper)
        outline.frame(Ink(self.palette.button, self.paper))
        return outline

    def _words(self) -> dict[str, str]:
        return {"unseen": _("unseen"), "yours": _("yours"), "held": _("held"), "gone": _("gone")}

    def _paint_key(self, canvas: Canvas, y: int) -> None:
        states = [self._state(card) for card in CLASSIC_DECK]
        entries = [
            (state, f" {word} {states.count(state)}  ")
            for state, word in self._words().items()
            if state in states
        ]
        x = max(0, (canvas.width - sum(len(text) + 1 for _, text in entries)) // 2)
        for state, text in entries:
            chip, ink = self._chip(state, "")
            x = canvas.text(x, y, chip.strip() or " ", ink)
            x = canvas.text(x, y, text, Ink(self.palette.muted, self.paper))


class DeckDialog(Dialog[None]):
    HEADING = template("The deck, as far as it is known")
    BINDINGS = [*bind("deck", to="back")]

    def __init__(self, view: TableView, seen: SeatView) -> None:
        super().__init__()
        self._grid = DeckGrid(view, seen)

    def body(self) -> ComposeResult:
        yield self._grid
