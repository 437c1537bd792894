"""The course: ten principles, each with its worth and a position that shows it."""

from collections.abc import Callable

from textual.app import ComposeResult

from pumba_core.principles import PRINCIPLES, Principle
from pumba_core.puzzles.collection import course
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.row_list import RowList
from pumba_tui.kit.shell import Shell
from pumba_tui.screens.coach.puzzle import PuzzlePart, with_solver
from pumba_tui.screens.table import TableScreen
from pumba_tui.wording import principles as words
from pumba_tui.wording.language import _, template
from pumba_tui.wording.text import pad


class CourseScreen(Dialog[None]):
    HEADING = template("How to play well")
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__(classes="wide")
        self._list, self._sentence = RowList(PRINCIPLES, _describe), TextLabel(classes="verdict")

    def body(self) -> ComposeResult:
        yield from (TextLabel(words.how_to_count(), "aside"), self._list, self._sentence)

    def buttons(self) -> list[PushButton]:
        return [PushButton(_("Try it"), self._try_it), PushButton(_("Back"), self.action_back)]

    def on_option_list_option_highlighted(self) -> None:
        self._sentence.say(words.principle_sentence(self._list.selected or PRINCIPLES[0]))

    def _try_it(self) -> None:
        place = self._list.highlighted or 0
        onward = _("Next principle") if place + 1 < len(PRINCIPLES) else ""
        screen = principle_table(self.app, PRINCIPLES[place], onward)

        def go_on(wants_next: bool | None) -> None:
            if wants_next:
                self._list.highlighted = place + 1

        self.app.push_screen(screen, go_on)


class LessonDialog(Dialog[None]):
    """Explains a principle that was broken, and offers positions in which to practise it."""

    def __init__(self, principle: Principle, try_own: Callable[[], None]) -> None:
        super().__init__()
        self._principle, self._try_own = principle, try_own

    def heading(self) -> str:
        return words.principle_name(self._principle)

    def body(self) -> ComposeResult:
        yield TextLabel(words.principle_sentence(self._principle), "paragraph")

    def buttons(self) -> list[PushButton]:
        example = PushButton(
            _("An example"),
            lambda: self.app.push_screen(principle_table(self.app, self._principle)),
        )
        return [PushButton(_("Your positions"), self._try_own), example, *super().buttons()]


def principle_table(app: Shell, principle: Principle, onward: str = "") -> TableScreen:
    """Return a table with the position that shows a principle."""
    puzzle = with_solver(course()[principle], app.profile.name)
    return PuzzlePart(app, puzzle, words.principle_name(principle), onward).table()


def _describe(principle: Principle, width: int) -> str:
    name = f"{PRINCIPLES.index(principle) + 1:>2}. {words.principle_name(principle)}"
    worth = words.worth(principle)
    return f"{pad(name, width - len(worth) - 1)} {worth}"
