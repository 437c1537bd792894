"""The base classes of dialogs: a box with buttons, a form and a question."""

from collections.abc import Callable
from typing import Generic, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen
from textual.widget import Widget

from pumba_tui.kit.forms import ChoiceField, PushButton, TextLabel
from pumba_tui.kit.input import MIN_SIZE
from pumba_tui.kit.page import Page, bind
from pumba_tui.wording.language import _

T = TypeVar("T")


class Dialog(Page[T], ModalScreen[T], Generic[T]):
    """A titled box with a row of buttons. Arrows move, Enter accepts, Escape backs out."""

    BINDINGS = [
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
        Binding("enter", "accept"),
        *bind("leave", to="back"),
    ]
    AUTO_FOCUS = "PushButton"
    HEADING = ""

    def heading(self) -> str:
        return _(self.HEADING) if self.HEADING else ""

    def body(self) -> ComposeResult:
        yield from ()

    def buttons(self) -> list[PushButton]:
        return [PushButton(_("Close"), self.action_back)]

    def box(self) -> VerticalGroup:
        return VerticalGroup(classes="box")

    def compose(self) -> ComposeResult:
        with self.box():
            yield TextLabel(self.heading(), "heading")
            yield from self.body()
            yield self.button_row()

    def button_row(self) -> HorizontalGroup:
        buttons = self.buttons()
        width = sum(cell_len(str(each.label)) + 5 for each in buttons)
        is_crowded = len(buttons) > 4 or (len(buttons) == 4 and width > MIN_SIZE.width - 4)
        return HorizontalGroup(*buttons, classes="buttons many" if is_crowded else "buttons")

    def action_accept(self) -> None:
        for first in self.query(".buttons PushButton").results(PushButton):
            first.press()
            break

    def on_option_list_option_selected(self) -> None:
        self.action_accept()

    def action_back(self) -> None:
        self.close()

    def answer(self, result: T) -> Callable[[], None]:
        """Return a button's action that closes the dialog with this result."""
        return lambda: self.close(result)


class Form(Dialog[T]):
    """A dialog of fields, with a line that explains the one in focus."""

    AUTO_FOCUS = "Input, ChoiceField"

    def __init__(self, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.note = TextLabel(classes="note")

    def explain(self, widget: Widget | None) -> None:
        """Show a widget's `explanation` in the note."""
        self.note.remove_class("fault")
        self.note.say(getattr(widget, "explanation", ""))

    def complain(self, fault: str) -> None:
        """Show a fault in the note."""
        self.note.add_class("fault")
        self.note.say(fault)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self.explain(event.widget)
        if self.is_tight:
            self.call_after_refresh(self._bring_into_sight, event.widget)

    def set_focus(
        self, widget: Widget | None, scroll_visible: bool = True, from_app_focus: bool = False
    ) -> None:
        # In a small window, Textual's own scrolling may leave a field behind the docked note.
        super().set_focus(widget, scroll_visible and not self.is_tight, from_app_focus)

    def _bring_into_sight(self, field: Widget) -> None:
        if not self.note.is_attached or isinstance(field, PushButton):  # buttons are docked
            return
        box = self.query_one(".box")
        overlap = field.region.bottom - self.note.region.y
        if overlap > 0 or field.region.y < box.content_region.y:
            box.scroll_to(y=max(0, box.scroll_y + overlap), animate=False, immediate=True)

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        self.explain(self.focused)

    def on_input_submitted(self) -> None:
        self.action_accept()


class Question(Dialog[int]):
    """Asks a question, and returns the index of the answer, or None for Escape."""

    def __init__(self, heading: str, text: str, *answers: str) -> None:
        super().__init__()
        self._heading, self._text, self._answers = heading, text, answers

    def heading(self) -> str:
        return self._heading

    def body(self) -> ComposeResult:
        yield TextLabel(self._text, "paragraph")

    def buttons(self) -> list[PushButton]:
        return [PushButton(label, self.answer(index)) for index, label in enumerate(self._answers)]
