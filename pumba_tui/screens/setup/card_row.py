"""The widget for picking a card in the editor of house rules."""

from collections.abc import Callable
from math import ceil

from textual.geometry import Region

from pumba_core.card_rules import CardRule
from pumba_core.cards import JOKER, SUITS, Card
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import SMALL, TINY, CardSize
from pumba_tui.kit.selector import Selector
from pumba_tui.wording.language import _
from pumba_tui.wording.names import number_tags
from pumba_tui.wording.rule_settings import point_count

_ACROSS = 5  # cards in a row of a narrow window. A wide one has two rows for any deck
_BARE = CardSize(5, 1)


class CardRow(Selector):
    """Shows a card of each number with what it does, and marks those that have been changed."""

    def __init__(self, moved: Callable[[], None]) -> None:
        super().__init__(range(1), 0, moved)
        self._rules: dict[int, CardRule] = {}
        self.changed: set[int] = set()

    @property
    def number(self) -> int:
        return list(self._rules)[self.cursor] if self._rules else 1

    @property
    def explanation(self) -> str:
        return _("Pick a card with ← and →, or click it. Change it just below.")

    def show(self, rules: dict[int, CardRule]) -> None:
        """Show a deck's numbers, as large as the window allows, and keep the same one picked."""
        self.cursor = min(sum(number < self.number for number in rules), len(rules) - 1)
        self._rules, self.places = rules, range(len(rules))
        self.styles.height = ceil(len(rules) / self._across()) * (self._card_size().height + 1)
        self.repaint()

    def _across(self) -> int:
        return max(_ACROSS, ceil(len(self._rules) / 2)) if self.app.size.width >= 70 else _ACROSS

    def _card_size(self) -> CardSize:
        width, height = self.app.size
        if height >= 36 and width >= 70 and self._across() == _ACROSS:
            return SMALL
        return TINY if height >= 24 else _BARE

    def paint(self, canvas: Canvas) -> None:
        size, palette, width = self._card_size(), self.palette, canvas.width // self._across()
        tags = number_tags(self._rules, is_short=width < 14)
        for place, (number, rule) in enumerate(self._rules.items()):
            row, column = divmod(place, self._across())
            x, y = canvas.width % width // 2 + column * width, row * (size.height + 1)
            suit, is_picked = SUITS[place % len(SUITS)], place == self.cursor
            card = Card.JOKER if number == JOKER else Card(f"{number}{suit[0]}")
            face = cards.face(card, size, self.look, "selected" if is_picked else "plain")
            canvas.paste(x + (width - size.width) // 2, y, face)
            tag = tags[number]
            points = point_count(rule.points) if not tag and width >= 14 else str(rule.points)
            label = " · ".join(filter(None, [tag, points]))
            if len(label) + len("▸*◂") > width:
                label = label.replace(" ", "")
            if number in self.changed:
                label += "*"
            colour = palette.accent if number in self.changed else palette.text
            ink = Ink(colour if tag or number in self.changed else palette.muted, self.paper)
            if is_picked:
                ink = Ink(palette.accent, self.paper, "bold reverse" if self.has_focus else "bold")
                label = f"▸{label}◂"
            canvas.centre(y + size.height, label, ink, x, width)
            canvas.mark(Region(x, y, width, size.height + 1), place)
