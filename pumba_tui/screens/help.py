"""The Help dialog, which shows the rules and the keys."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from pumba_core.cards import SUITS, Suit
from pumba_core.rule_settings import differences
from pumba_core.rules import Rules
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.actions import AIDS, AT_ANY_TABLE, PLAYING
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel, term_rows
from pumba_tui.kit.page import bind
from pumba_tui.kit.painted import Painted
from pumba_tui.screens.changes import Changes
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import joined
from pumba_tui.wording.rules import card_words, deck_size, how_to_play, rules_title
from pumba_tui.wording.text import wrap

# In cells, as the stylesheet has them.
_KEYS, _NARROW_KEYS, _LEGEND_AND_BUTTONS, _FRAME = 24, 20, 9, 3


class DeckLegend(Painted):
    def paint(self, canvas: Canvas) -> None:
        for y, (word, meaning) in enumerate(card_words().items()):
            colour = self.palette.on_panel(Suit(word)) if word in SUITS else self.palette.accent
            canvas.text(0, y, word, Ink(colour, self.paper, "bold"))
            canvas.text(8, y, meaning, Ink(self.palette.text, self.paper))


class Help(Dialog[None]):
    BINDINGS = [
        *bind("help", to="back"),
        Binding("down,pagedown", "scroll_rules(3)"),
        Binding("up,pageup", "scroll_rules(-3)"),
    ]

    def __init__(self, rules: Rules, keys: Sequence[tuple[str, str]], rules_name: str = "") -> None:
        super().__init__()
        self._rules, self._rules_name = rules, rules_name
        self._keys = keys or self.app.keys.explain(*PLAYING, *AIDS, *AT_ANY_TABLE)

    def heading(self) -> str:
        return joined(
            _("How to play"), rules_title(self._rules, self._rules_name), deck_size(self._rules)
        )

    def compose(self) -> ComposeResult:
        self._has_keys_beside = self._keys_fit_beside()
        self._scrolling = VerticalScroll(id="rules", can_focus=False)
        self._fit_height()
        with self.box():
            yield TextLabel(self.heading(), "heading")
            yield from self._keys_beside() if self._has_keys_beside else self._keys_above()

    def _keys_fit_beside(self) -> bool:
        width = (_NARROW_KEYS if self.is_tight else _KEYS) - 1
        width -= max(cell_len(key) for key, _meaning in self._keys)
        rows = sum(len(wrap(meaning, width)) for _key, meaning in self._keys)
        return rows + _LEGEND_AND_BUTTONS <= self.app.size.height - _FRAME

    def _keys_beside(self) -> ComposeResult:
        """Lay out the keys and the buttons in a column, leaving the rules the full height."""
        with HorizontalGroup():
            with self._scrolling:
                yield from self._rule_rows()
            with VerticalGroup(id="keys"):
                yield from term_rows(self._keys)
                yield DeckLegend()
                yield HorizontalGroup(*self.buttons(), classes="buttons")

    def _keys_above(self) -> ComposeResult:
        """Lay out the keys in columns, with the rules under them. Only the buttons stay put."""
        columns = 2 if self.is_tight else 3
        rows = ceil(len(self._keys) / columns)
        with self._scrolling:
            with HorizontalGroup(classes="key-columns"):
                for first in range(0, len(self._keys), rows):
                    column = VerticalGroup(*term_rows(self._keys[first : first + rows]))
                    column.styles.padding = (0, 1, 0, 0)
                    yield column
            yield from self._rule_rows()
            yield DeckLegend()
        yield HorizontalGroup(*self.buttons(), classes="buttons")

    def _rule_rows(self) -> ComposeResult:
        is_long = bool(differences(self._rules))
        return (_paragraph_rows if is_long else term_rows)(
            how_to_play(self._rules, with_deck=False)
        )

    def buttons(self) -> list[PushButton]:
        def show_changes() -> None:
            self.app.push_screen(Changes(self._rules))

        changes = [PushButton(_("Changes"), show_changes)] if differences(self._rules) else []
        return [*super().buttons(), *changes]

    def on_resize(self) -> None:
        if self._has_keys_beside == self._keys_fit_beside():
            self._fit_height()
        else:
            self.refresh(recompose=True)

    def _fit_height(self) -> None:
        room = self.app.size.height - _FRAME - (0 if self._has_keys_beside else 1)
        self._scrolling.styles.max_height = max(1, room)

    def action_scroll_rules(self, lines: int) -> None:
        self._scrolling.scroll_relative(y=lines, animate=False)


def _paragraph_rows(rows: Sequence[tuple[str, str]]) -> ComposeResult:
    """Yield each term and its meaning as one paragraph, since columns would overflow."""
    for term, meaning in rows:
        yield Static(Content.assemble((term, "bold $accent"), " ", meaning))
