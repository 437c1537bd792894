"""The course: ten principles, each with a position that turns on it."""

from collections.abc import Callable

from textual.app import ComposeResult

from pumba_core.principles import PRINCIPLES, Principle
from pumba_core.puzzles.collection import course
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.kit.row_list import RowList
from pumba_tui.kit.shell import Shell
from pumba_tui.profile.progress import Progress
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.puzzle import PuzzlePart, with_solver
from pumba_tui.screens.coach.puzzle_grid import SIGNS
from pumba_tui.screens.coach.why import numbers_label
from pumba_tui.screens.table import TableScreen
from pumba_tui.wording import principles as words
from pumba_tui.wording.language import _, template
from pumba_tui.wording.text import pad


class CourseScreen(Dialog[None]):
    HEADING = template("How to play well")
    BINDINGS = [*bind("why", to="numbers")]
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__(classes="wide")
        self._progress = Progress(self.app.profile.folders.progress, self.app.announce)
        self._list = RowList(PRINCIPLES, self._describe)
        self._introduction = TextLabel(classes="aside")
        self._sentence = TextLabel(classes="verdict")
        self._has_numbers = False

    def body(self) -> ComposeResult:
        yield from (self._introduction, self._list, self._sentence)

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Try it"), self._try_it),
            PushButton(numbers_label(self.app), self.action_numbers),
            PushButton(_("Back"), self.action_back),
        ]

    def on_mount(self) -> None:
        self._list.replace(PRINCIPLES)
        left = (n for n, each in enumerate(PRINCIPLES) if not self._is_finished(each))
        self._list.highlighted = next(left, 0)
        self._explain()

    def on_unmount(self) -> None:
        self._progress.save()

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def action_numbers(self) -> None:
        self._has_numbers = not self._has_numbers
        self._list.replace(PRINCIPLES)
        self._explain()

    def _explain(self) -> None:
        sentence = words.principle_sentence if self._has_numbers else words.principle_advice
        self._introduction.say(words.how_to_count() if self._has_numbers else words.introduction())
        self._sentence.say(sentence(self._list.selected or PRINCIPLES[0]))

    def _is_finished(self, principle: Principle) -> bool:
        return _progress_id(principle) in self._progress.puzzles

    def _describe(self, principle: Principle, width: int) -> str:
        is_finished = self._is_finished(principle)
        sign, number = SIGNS["solved"] if is_finished else " ", PRINCIPLES.index(principle) + 1
        name = f"{sign} {number:>2}. {words.principle_name(principle)}"
        note = _("finished") if is_finished else ""
        if self._has_numbers:
            note = words.worth(principle)
        return f"{pad(name, width - len(note) - 1)} {note}"

    def _try_it(self) -> None:
        place = self._list.highlighted or 0
        is_last = place + 1 == len(PRINCIPLES)
        onward = _("Puzzles") if is_last else _("Next principle")

        def go_on(wants_next: bool | None) -> None:
            self._list.replace(PRINCIPLES)
            if wants_next and is_last:
                self.go(to.Puzzles())
            elif wants_next:
                self._list.highlighted = place + 1

        screen = principle_table(self.app, PRINCIPLES[place], self._progress, onward)
        self.app.push_screen(screen, go_on)


class LessonDialog(Dialog[None]):
    """Gives a broken principle's points, and offers positions in which to practise it."""

    def __init__(self, principle: Principle, try_own: Callable[[], None]) -> None:
        super().__init__()
        self._principle, self._try_own = principle, try_own

    def heading(self) -> str:
        return words.principle_name(self._principle)

    def body(self) -> ComposeResult:
        yield TextLabel(words.principle_advice(self._principle), "verdict")
        yield TextLabel(words.principle_sentence(self._principle), "paragraph")

    def buttons(self) -> list[PushButton]:
        example = PushButton(_("An example"), self._show_example)
        return [PushButton(_("Your positions"), self._try_own), example, *super().buttons()]

    def _show_example(self) -> None:
        progress = Progress(self.app.profile.folders.progress, self.app.announce)
        self.app.push_screen(principle_table(self.app, self._principle, progress))


def principle_table(
    app: Shell, principle: Principle, progress: Progress, onward: str = ""
) -> TableScreen:
    """Return a table with a principle's position. A right answer finishes the lesson."""

    def answered(is_right: bool) -> None:
        if is_right:
            progress.record(_progress_id(principle), True, app.clock.today())

    puzzle = with_solver(course()[principle], app.profile.name)
    part = PuzzlePart(app, puzzle, words.principle_name(principle), onward, answered)
    part.principle = principle
    return part.table()


def _progress_id(principle: Principle) -> str:
    return f"course-{principle}"
