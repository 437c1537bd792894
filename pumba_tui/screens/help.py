"""The Help dialog, which shows the rules and the keys."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from pumba_core.cards import SUITS, Suit
from pumba_core.presets import preset_of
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
from pumba_tui.wording.rules import card_words, how_to_play, rules_title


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
        self._rules, self._keys, self._rules_name = rules, keys, rules_name
        self._scroll = VerticalScroll(id="rules", can_focus=False)

    def heading(self) -> str:
        return f"{_('How to play')} · {rules_title(self._rules, self._rules_name)}"

    def compose(self) -> ComposeResult:
        """Lay out the dialog with its buttons under the keys, leaving the rules the full height."""
        with self.box():
            yield TextLabel(self.heading(), "heading")
            yield from self.body()

    def body(self) -> ComposeResult:
        with HorizontalGroup():
            with self._scroll:
                paragraphs = how_to_play(self._rules)
                is_long = preset_of(self._rules) != "classic"
                yield from (_paragraph_rows if is_long else term_rows)(paragraphs)
            with VerticalGroup(id="keys"):
                yield from term_rows(
                    self._keys or self.app.keys.explain(*PLAYING, *AIDS, *AT_ANY_TABLE)
                )
                yield DeckLegend()
                yield HorizontalGroup(*self.buttons(), classes="buttons")

    def buttons(self) -> list[PushButton]:
        def show_changes() -> None:
            self.app.push_screen(Changes(self._rules))

        changes = [PushButton(_("Changes"), show_changes)] if differences(self._rules) else []
        return [*super().buttons(), *changes]

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        self._scroll.styles.max_height = max(1, self.app.size.height - 3)

    def action_scroll_rules(self, lines: int) -> None:
        self._scroll.scroll_relative(y=lines, animate=False)


def _paragraph_rows(rows: Sequence[tuple[str, str]]) -> ComposeResult:
    """Yield each term and its meaning as one paragraph, since columns would overflow."""
    for term, meaning in rows:
        yield Static(Content.assemble((term, "bold $accent"), " ", meaning))
