"""A list widget with one line for each item."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from pumba_core.cards import Suit
from pumba_tui.art.canvas import Ink, style_of
from pumba_tui.kit.shell import Shell
from pumba_tui.wording.names import SUIT_WORDS
from pumba_tui.wording.text import shorten

T = TypeVar("T")


class RowList(OptionList, Generic[T]):
    """Lists items as `describe` words them for a width. A click selects, and a second chooses."""

    app: Shell

    def __init__(
        self, items: Sequence[T], describe: Callable[[T, int], str], when_empty: str = ""
    ) -> None:
        super().__init__(compact=True)
        self.items, self.when_empty = items, when_empty
        self._describe = describe

    @property
    def selected(self) -> T | None:
        return self.items[self.highlighted or 0] if self.items else None

    def replace(self, items: Sequence[T]) -> None:
        self.items, highlighted = items, self.highlighted or 0
        empty = Option(Content(f" {self.when_empty}"), disabled=True)
        self.set_options(list(map(self._row, items)) or [empty])
        self.highlighted = min(highlighted, len(items) - 1) if items else None

    def _row(self, item: T) -> Content:
        width = max(1, self.size.width - 3)
        row = Content(" " + shorten(self._describe(item, width), width))
        for words in SUIT_WORDS.finditer(row.plain):
            colour = self.app.look.palette.on_panel(Suit(words[0]))
            row = row.stylize(colour, *words.span())
        return row

    def render_line(self, y: int) -> Strip:
        """Draw the selected row as one bar, even over a suit's colour or with no colours."""
        line = super().render_line(y)
        if y + self.scroll_offset.y != self.highlighted:
            return line
        palette = self.app.look.palette
        return Strip(
            [Segment(line.text, style_of(Ink(palette.accent, palette.panel, "bold reverse")))]
        )

    def on_resize(self) -> None:
        self.replace(self.items)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (row := event.y + self.scroll_offset.y) == self.highlighted:
            self.action_select()
        elif row < len(self.items):
            self.highlighted = row
