"""The dialog that asks which suit a card names."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from pumba_core.cards import SUITS, Cards, Suit
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import SMALL
from pumba_tui.art.portraits import SMALL_PORTRAIT, icon
from pumba_tui.kit.actions import Button
from pumba_tui.kit.button_bar import ButtonBar
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.language import _


class SuitRow(Painted):
    def __init__(self, rest: Cards) -> None:
        super().__init__()
        self._held = {suit: sum(card.suit is suit for card in rest) for suit in SUITS}
        self.selected = max(SUITS, key=lambda suit: self._held[suit])

    def hover(self, target: object | None) -> None:
        if isinstance(target, Suit) and target is not self.selected:
            self.selected = target
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        step, muted = canvas.width // len(SUITS), Ink(self.palette.muted, self.paper)
        is_roomy = canvas.height >= SMALL.height + 4
        for index, suit in enumerate(SUITS):
            x, is_selected = index * step, suit is self.selected
            face = icon(suit, SMALL_PORTRAIT, self.look)
            if is_roomy:
                face = cards.suit_face(
                    suit, SMALL, self.look, "selected" if is_selected else "plain"
                )
            canvas.paste(x + (step - face.width) // 2, 1 - is_selected, face)
            ink = Ink(self.palette.on_panel(suit), self.paper)
            ink = ink._replace(effect="bold reverse" if is_selected else "bold")
            canvas.centre(face.height + 1, f" {suit} ", ink, x, step)
            canvas.centre(face.height + 2, _("you hold {n}", n=self._held[suit]), muted, x, step)
            canvas.centre(face.height + 3, _("key {key}", key=index + 1), muted, x, step)
            canvas.mark(Region(x, 0, step, canvas.height), suit)


class SuitPicker(Dialog[Suit]):
    """Asks for a suit. `toggle_call`, given if a call is due, returns whether it is now on."""

    BINDINGS = [
        Binding("left,up", "step(-1)"),
        Binding("right,down", "step(1)"),
        *(Binding(str(n + 1), f"pick({n})") for n in range(len(SUITS))),
        *bind("pumba"),
    ]

    def __init__(
        self, rest: Cards, will_call: bool, toggle_call: Callable[[], bool] | None
    ) -> None:
        super().__init__()
        self.suits, self._bar = SuitRow(rest), ButtonBar()
        self._will_call, self._toggle_call = will_call, toggle_call

    def compose(self) -> ComposeResult:
        with self.box():
            yield TextLabel(_("Name the suit"), "heading")
            yield self.suits
            yield self._bar
        self._offer()

    def _offer(self) -> None:
        call = self.app.keys.button("pumba", is_lit=self._will_call)
        calls = [call] if self._toggle_call else []
        accept = self.app.keys.button("obvious")._replace(action="accept")
        self._bar.offer([accept, *calls, Button("back", "Esc", _("Back"))])

    async def pick(self, target: object) -> None:
        if isinstance(target, Suit):
            self.close(target)
        else:
            await super().pick(target)

    def action_step(self, steps: int) -> None:
        self.suits.hover(SUITS[(SUITS.index(self.suits.selected) + steps) % len(SUITS)])

    def action_pick(self, index: int) -> None:
        self.close(SUITS[index])

    def action_accept(self) -> None:
        self.close(self.suits.selected)

    def action_pumba(self) -> None:
        if self._toggle_call:
            self._will_call = self._toggle_call()
            self._offer()
