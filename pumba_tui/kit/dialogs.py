"""What all screens have in common."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from pumba_tui.kit.forms import Choice, Push, Words
from pumba_tui.profile.keys import DEFAULT_KEYS
from pumba_tui.table.floor_plan import MIN_SIZE
from pumba_tui.wording.language import _

if TYPE_CHECKING:
    from pumba_tui.app.application import PumbaApp

T = TypeVar("T")


def bind(*ids: str) -> list[Binding]:
    """Bindings from each id's key to the action of the same name."""
    return [Binding(DEFAULT_KEYS[id_], id_, id=id_) for id_ in ids]


class Page(Screen[T]):
    """A screen that covers itself with a request while the window is too small."""

    app: "PumbaApp"
    _request: Words | None = None
    _is_closed = False

    def on_resize(self) -> None:
        if self.app.is_too_small and self._request is None:
            self._request = Words(classes="too-small")
            self.mount(self._request)
        if self._request:
            self._request.display = self.app.is_too_small
            self._request.say(
                _(
                    "Pumba needs a window of {needed}. This one is {actual}: please enlarge it.",
                    needed="{}×{}".format(*MIN_SIZE),
                    actual="{}×{}".format(*self.app.size),
                )
            )

    def think(self, work: Coroutine[Any, Any, None]) -> None:
        """Run what waits on a worker process, in place of any such work already under way."""

        async def guarded() -> None:
            from pumba_tui.system.worker import WorkerDied

            try:
                await work
            except WorkerDied:
                self.app.announce(_("The process that was working this out has stopped."))

        self.run_worker(guarded(), exclusive=True)

    def close(self, result: T | None = None) -> None:
        """Dismiss, once, however many presses are on their way."""
        if self.is_active and not self._is_closed:
            self._is_closed = True
            self.dismiss(result)


class Dialog(Page[T], ModalScreen[T], Generic[T]):
    """A titled box with a row of buttons. Arrows move, Enter accepts, Escape backs out."""

    BINDINGS = [
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
        Binding("enter", "accept"),
        Binding("escape", "back"),
        Binding("q", "back", id="leave"),
    ]
    AUTO_FOCUS = "Push"

    def heading(self) -> str:
        return ""

    def body(self) -> ComposeResult:
        yield from ()

    def buttons(self) -> list[Push]:
        return [Push(_("Close"), self.action_back)]

    def box(self) -> VerticalGroup:
        return VerticalGroup(classes="box")

    def compose(self) -> ComposeResult:
        with self.box():
            yield Words(self.heading(), "heading")
            yield from self.body()
            yield HorizontalGroup(*self.buttons(), classes="buttons")

    def action_accept(self) -> None:
        self.query(".buttons Push").first(Push).press()

    def action_back(self) -> None:
        self.close()

    def answer(self, result: T) -> Callable[[], None]:
        return lambda: self.close(result)


class Form(Dialog[T]):
    """A dialog of fields, with a line that explains the one in focus."""

    AUTO_FOCUS = "Input, Choice"

    def __init__(self, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.note = Words(classes="note")

    def explain(self, widget: Widget | None) -> None:
        self.note.remove_class("fault")
        self.note.say(getattr(widget, "explanation", ""))

    def complain(self, fault: str) -> None:
        self.note.add_class("fault")
        self.note.say(fault)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self.explain(event.widget)

    def on_choice_changed(self, message: Choice.Changed) -> None:
        self.explain(self.focused)

    def on_input_submitted(self) -> None:
        self.action_accept()


class Question(Dialog[int]):
    """Gives the index of the answer, or None for Escape."""

    def __init__(self, heading: str, text: str, *answers: str) -> None:
        super().__init__()
        self._heading, self._text, self._answers = heading, text, answers

    def heading(self) -> str:
        return self._heading

    def body(self) -> ComposeResult:
        yield Words(self._text, "paragraph")

    def buttons(self) -> list[Push]:
        return [Push(label, self.answer(index)) for index, label in enumerate(self._answers)]
