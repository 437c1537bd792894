"""A puzzle at the table, to think about before the answer is shown."""

from collections.abc import Callable

from textual.app import ComposeResult

from pumba_core.analysis.choices import Verdict
from pumba_core.commands import SeatCommand
from pumba_core.puzzles.puzzle import Puzzle, grade
from pumba_core.refusals import Refusal
from pumba_tui.feeds.puzzle import PuzzleFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Dialog, Question
from pumba_tui.kit.page import bind
from pumba_tui.kit.row_list import RowList
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.screens.play.screen import PlayScreen
from pumba_tui.wording.language import _, template
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.puzzles import solution, unusual_rules
from pumba_tui.wording.story import Story
from pumba_tui.wording.text import wrap


class RoundSoFar(Dialog[None]):
    HEADING = template("The round so far")
    BINDINGS = [*bind("moves", to="back")]
    AUTO_FOCUS = "RowList"

    def __init__(self, story: Story) -> None:
        super().__init__()
        self._story, self._lines = story, RowList[str]([], lambda text, _width: text)

    def body(self) -> ComposeResult:
        yield self._lines

    def on_resize(self) -> None:
        width, height = self.app.size
        rows = [
            row for line in self._story.lines for row in wrap(line.text, min(64, width) - 8, " ")
        ]
        self._lines.replace(rows)
        self._lines.styles.height = min(len(rows), max(1, height - 6))
        self.call_after_refresh(self._lines.action_last)


class PuzzleScreen(PlayScreen):
    """`onward` labels a button to the next puzzle. `answered` hears whether each try was right."""

    BINDINGS = [*bind("moves")]

    def __init__(
        self,
        puzzle: Puzzle,
        speed: SpeedSetting,
        title: str,
        onward: str = "",
        answered: Callable[[bool], None] = lambda _is_right: None,
    ) -> None:
        super().__init__(PuzzleFeed(puzzle, speed))
        self.puzzle, self.wants_next, self.is_watching = puzzle, False, False
        self._onward, self._answered = onward, answered
        self.board.title_bar.remark = title

    def on_mount(self) -> None:
        if warning := unusual_rules(self.puzzle):
            key = self.app.keys.sign("help")
            self.app.mention(_("{warning}. Read them with {key}", warning=warning, key=key))

    @property
    def has_tip_offs(self) -> bool:
        """They would be the answer, for a missed call or catch."""
        return False

    @property
    def calls_by_itself(self) -> bool:
        return self.puzzle.kind == "move"

    def ways_out(self) -> list[Button]:
        button = self.app.keys.button
        answer, back = button("hint", label=_("Answer")), button("leave", label=_("Back"))
        return [button("moves"), answer, back]

    def keys_explained(self) -> list[tuple[str, str]]:
        return [*super().keys_explained(), *self.app.keys.explain("moves")]

    def send(self, command: SeatCommand) -> None:
        try:
            found = grade(self.puzzle, command)
        except Refusal as refusal:
            self.refuse(type(refusal))
            return
        if found is None:
            self.remark(_("A good catch. Now, which move?"), "act")
            return
        self._answered(found.is_right)
        if found.is_right:
            self._reveal(_("Well played!"), self.puzzle.verdict)
            return
        cost = _("That lowers your chance by {loss}", loss=percent(found.loss))
        self.app.push_screen(
            Question(cost, _("There is a better move."), _("Try again"), _("Answer")),
            lambda answer: self._reveal(_("Answer"), found.verdict) if answer == 1 else None,
        )

    def action_hint(self) -> None:
        self._answered(False)
        self._reveal(_("Answer"), self.puzzle.verdict)

    def _reveal(self, heading: str, verdict: Verdict) -> None:
        text = solution(self.puzzle, verdict, [player.name for player in self.puzzle.players])
        onward = [self._onward] * bool(self._onward)

        def answered(answer: int | None) -> None:
            if answer is not None and answer <= len(onward):
                self.wants_next = answer < len(onward)
                self.close()

        question = Question(heading, text, *onward, _("Back"), _("See the table"))
        self.app.push_screen(question, answered)

    def action_moves(self) -> None:
        self.app.push_screen(RoundSoFar(self.board.moves.story))

    def action_undo(self) -> None:
        self.remark(_("There is nothing to undo"))

    def action_leave(self) -> None:
        self.close()
