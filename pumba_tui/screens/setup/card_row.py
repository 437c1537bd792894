"""The widget for picking a card in the editor of house rules."""

from collections.abc import Callable

from textual.geometry import Region

from pumba_core.card_rules import CardRule
from pumba_core.cards import CLASSIC_DECK, CLASSIC_NUMBERS, SUITS
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import SMALL, TINY, CardSize
from pumba_tui.kit.selector import Selector
from pumba_tui.wording.language import _
from pumba_tui.wording.names import rule_tag
from pumba_tui.wording.rule_settings import point_count

_ACROSS = 5
_BARE = CardSize(5, 1)


class CardRow(Selector):
    """Shows a card of each number with what it does, and marks those that have been changed."""

    def __init__(self, moved: Callable[[], None]) -> None:
        super().__init__(range(len(CLASSIC_NUMBERS)), 0, moved)
        self.rules: dict[int, CardRule] = {}
        self.changed: set[int] = set()

    @property
    def number(self) -> int:
        return CLASSIC_NUMBERS[self.cursor]

    @property
    def explanation(self) -> str:
        return _("Pick a card with ← and →, or click it. Change it just below.")

    def on_mount(self) -> None:
        self.fit()

    def fit(self) -> None:
        """Take the height of the largest cards that the window has room for."""
        self.styles.height = 2 * (self._card_size().height + 1)

    def _card_size(self) -> CardSize:
        width, height = self.app.size
        return SMALL if height >= 36 and width >= 70 else TINY if height >= 24 else _BARE

    def paint(self, canvas: Canvas) -> None:
        size, palette, width = self._card_size(), self.palette, canvas.width // _ACROSS
        for place, (number, rule) in enumerate(self.rules.items()):
            row, column = divmod(place, _ACROSS)
            x, y = column * width, row * (size.height + 1)
            card, is_picked = (
                CLASSIC_DECK[place % len(SUITS) * len(CLASSIC_NUMBERS) + place],
                place == self.cursor,
            )
            face = cards.face(card, size, self.look, "selected" if is_picked else "plain")
            canvas.paste(x + (width - size.width) // 2, y, face)
            tag = rule_tag(rule, self.rules.values(), is_short=width < 14)
            points = point_count(rule.points) if not tag and width >= 14 else str(rule.points)
            label = " · ".join(filter(None, [tag, points]))
            if number in self.changed:
                label += "*"
            colour = palette.accent if number in self.changed else palette.text
            ink = Ink(colour if tag or number in self.changed else palette.muted, self.paper)
            if is_picked:
                ink = Ink(palette.accent, self.paper, "bold reverse" if self.has_focus else "bold")
                label = f"▸{label}◂"
            canvas.centre(y + size.height, label, ink, x, width)
            canvas.mark(Region(x, y, width, size.height + 1), place)
