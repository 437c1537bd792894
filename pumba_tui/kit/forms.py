"""The parts that menus and dialogs are made of."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Self, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from pumba_core.players import MAX_NAME_LENGTH
from pumba_tui.wording.text import pad, printable, shorten, shown

T = TypeVar("T")

LABEL_WIDTH = 23


class TextLabel(Static):
    """A label that shows its text as it is, with no markup and no control characters."""

    def __init__(self, text: str = "", classes: str | None = None) -> None:
        super().__init__(markup=False, classes=classes)
        self.say(text)

    def say(self, text: str) -> None:
        self.update("\n".join(map(shown, text.split("\n"))))


def term_rows(rows: Sequence[tuple[str, str]]) -> ComposeResult:
    """Yield a row for each term and its meaning, in two columns."""
    width = 1 + max((cell_len(term) for term, _meaning in rows), default=0)
    for term, meaning in rows:
        (label := TextLabel(term, "term")).styles.width = width
        yield HorizontalGroup(label, TextLabel(meaning, "meaning"))


class PushButton(Button, inherit_css=False):
    """A button that calls a function. It skips `Button`'s styles, which are slow to load."""

    def __init__(self, label: str, act: Callable[[], object]) -> None:
        super().__init__(Content(shown(label)))
        self._act = act

    def relabel(self, label: str) -> None:
        self.label = Content(shown(label))
        self.refresh(layout=True)

    def press(self) -> Self:
        """Do the button's action at once: a message could arrive after its screen had gone."""
        if not self.disabled and self.is_attached and getattr(self.screen, "is_listening", False):
            self._act()
        return self

    def takes_double_click(self, x: int, y: int) -> bool:
        return False


class _Entry(Input):
    explanation = ""

    def on_paste(self, event: events.Paste) -> None:
        # `Input` would keep only the first line.
        event.text = " ".join(event.text.splitlines()).replace("\t", " ")


class Field(HorizontalGroup):
    """A labelled line of text to type in."""

    def __init__(
        self, label: str, value: str, explanation: str = "", max_length: int = MAX_NAME_LENGTH
    ) -> None:
        self._entry = _Entry(printable(value), max_length=max_length, compact=True)
        self._entry.explanation = explanation
        self._entry.cursor_blink = False
        super().__init__(TextLabel(label, "label"), self._entry)

    @property
    def value(self) -> str:
        return self._entry.value.strip()

    @value.setter
    def value(self, text: str) -> None:
        self._entry.value = text


class ChoiceField(Widget, Generic[T], can_focus=True):
    """A labelled value, changed with ← and → or by clicking."""

    BINDINGS = [
        Binding("left", "step(-1)"),
        Binding("right,space", "step(1)"),
        Binding("pagedown", "step(-5)"),
        Binding("pageup", "step(5)"),
    ]

    class Changed(Message):
        def __init__(self, choice: "ChoiceField[Any]") -> None:
            super().__init__()
            self.choice = choice

    def __init__(
        self,
        label: str,
        values: Sequence[T],
        value: T,
        show: Callable[[T], str] = str,
        explain: Callable[[T], str] | str = "",
    ) -> None:
        super().__init__()
        self.label, self.values, self.value = label, list(values), value
        self._show, self._explain = show, explain
        self.set(value)

    def set(self, value: T) -> None:
        self.value = value
        if value not in self.values:
            self.values.append(value)
        self.refresh()

    @property
    def explanation(self) -> str:
        return self._explain if isinstance(self._explain, str) else self._explain(self.value)

    @property
    def shown(self) -> str:
        return self._show(self.value)

    def render(self) -> Content:
        room = self.size.width - LABEL_WIDTH - 4
        shown = shorten(self.shown, room)
        return Content.assemble(f" {pad(self.label, LABEL_WIDTH - 1)}‹ ", (shown, "bold"), " ›")

    def action_step(self, steps: int) -> None:
        self.set(self.values[(self.values.index(self.value) + steps) % len(self.values)])
        self.post_message(self.Changed(self))

    def on_click(self, event: events.Click) -> None:
        if event.x >= LABEL_WIDTH - 1:
            self.action_step(-1 if event.x <= LABEL_WIDTH + 1 else 1)
