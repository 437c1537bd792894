"""The table on which a puzzle is tried, and the dialog with its solution."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from textual.app import ComposeResult

from pumba_core.analysis.choices import Judged, contrast_in
from pumba_core.analysis.explanation import Contrast, Example
from pumba_core.commands import SeatCommand
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.principles import Principle
from pumba_core.puzzles.puzzle import Puzzle, grade
from pumba_core.refusals import Refusal
from pumba_core.view import Viewer
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.feeds.seat import Request
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Dialog, Question
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.kit.row_list import RowList
from pumba_tui.kit.shell import Shell
from pumba_tui.match.lineup import distinct_name
from pumba_tui.match.messages import Back, Call
from pumba_tui.screens.coach.deck import DeckDialog
from pumba_tui.screens.coach.why import ShowMeDialog, Why, numbers_label
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording.language import _, template
from pumba_tui.wording.notes import choice_note
from pumba_tui.wording.puzzles import solution, unusual_rules, way_out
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


class Solution(ShowMeDialog[bool]):
    """Shows a puzzle's answer. Its result is whether to go on, or None to see the table."""

    BINDINGS = [*bind("why", to="numbers")]

    def __init__(
        self, puzzle: Puzzle, heading: str, onward: str, principle: Principle | None
    ) -> None:
        super().__init__(contrast_in(puzzle.choice(), puzzle.verdict), puzzle.players)
        self._puzzle, self._heading, self._onward = puzzle, heading, onward
        self._is_go_out = puzzle.theme == "go-out"
        told = _("Thinking…") if self._is_go_out else solution(puzzle, self._names, principle)
        self._answer = TextLabel(told, "paragraph")
        self.add_class("wide")

    def heading(self) -> str:
        return self._heading

    def body(self) -> ComposeResult:
        yield self._answer

    def buttons(self) -> list[PushButton]:
        onward = [PushButton(self._onward, self.answer(True))] if self._onward else []
        back = PushButton(_("Back"), self.action_back)
        table = PushButton(_("See the table"), self.close)
        numbers = PushButton(numbers_label(self.app), self.action_numbers)
        return [*onward, back, *self.show_me_button(), table, numbers]

    def action_back(self) -> None:
        self.close(False)

    def action_numbers(self) -> None:
        judged = self._puzzle.choice(), self._puzzle.verdict
        note = choice_note([judged], self._names)
        self.app.push_screen(Why(note, self._contrast, self._players))

    async def explain(self) -> None:
        if self._is_go_out:
            solved = await self.app.coach.attempt(self._puzzle, None)
            self._answer.say(way_out(solved, self._puzzle.seat))

    async def examples(self, contrast: Contrast) -> list[Example]:
        if self._is_go_out:
            return [await self.app.coach.solution(self._puzzle)]
        return await super().examples(contrast)


class PuzzlePart(TablePart):
    """Grades the moves tried in a puzzle. Its table closes with True if the next one is wanted.

    `onward` labels a button to the next puzzle. `answered` is told whether each try was right.
    """

    principle: Principle | None = None  # of a lesson, whose answer does the counting
    _is_revealed = False

    def __init__(
        self,
        app: Shell,
        puzzle: Puzzle,
        title: str,
        onward: str = "",
        answered: Callable[[bool], None] = lambda _is_right: None,
    ) -> None:
        if not (solver := puzzle.players[puzzle.seat]).is_person:  # a bot's mistake, from a review
            puzzle = with_solver(puzzle, solver.name)
        self.puzzle, self._title, self._onward, self._answered = puzzle, title, onward, answered
        timeline, viewer = puzzle.timeline(), Viewer(puzzle.seat)
        self.feed = ReplayFeed(timeline, timeline.end, viewer, app.profile.speed, app.clock)
        # Tip-offs would give away a missed call or catch.
        self.play = PlayPart(self._send, tip_offs=False, auto_call=puzzle.kind == "move")

    def table(self) -> TableScreen:
        """Return a table with this puzzle on it."""
        return TableScreen(self.feed, self.play, self)

    def set_up(self) -> None:
        self.screen.board.title_bar.subtitle = self._title
        self.screen.board.piles.offers_deck = True
        self.screen.leave_label = _("Back")

    def start(self) -> None:
        if warning := unusual_rules(self.puzzle):
            key = self.app.keys.sign("help")
            self.app.mention(_("{warning}. Read them with {key}", warning=warning, key=key))

    def actions(self) -> Sequence[str]:
        usual = ("deck", "moves", "hint", "leave")
        return (*usual, "next_puzzle") if self._is_revealed and self._onward else usual

    def help_lines(self) -> list[tuple[str, str]]:
        return self.app.keys.explain("deck", "moves")

    def buttons(self) -> list[Button]:
        button = self.app.keys.button
        onward = [button("next_puzzle")] if "next_puzzle" in self.actions() else []
        return [*onward, button("hint", label=_("Answer")), button("moves")]

    def _send(self, request: Request) -> None:
        if not isinstance(request, Call | Back):
            try:
                self.try_move(request)
            except Refusal as refusal:
                self.screen.refuse(type(refusal))

    def try_move(self, command: SeatCommand) -> None:
        """Grade a move. Raises `Refusal` if it is illegal."""
        if (found := grade(self.puzzle, command)) is None:
            self.screen.flash(_("A good catch. Now, which move?"), "act")
        else:
            advice = _("Look at your other moves, and at what the others have shown.")
            self.judge(found.is_right, _("There is a better move"), advice)

    def judge(self, is_right: bool, heading: str, fault: str) -> None:
        """Record a try, and give the answer or else say what was wrong."""
        self._answered(is_right)
        if is_right:
            self._reveal(_("Well played!"))
        else:
            question = Question(heading, fault, _("Try again"), _("Answer"))
            self.app.push_screen(question, self._after_miss)

    def restart(self) -> None:
        """Go back to the position that was set."""

    def _after_miss(self, answer: int | None) -> None:
        self.restart()
        if answer == 1:
            self._reveal(_("Answer"))

    def action_hint(self) -> None:
        self._answered(False)
        self._after_miss(1)

    def _reveal(self, heading: str) -> None:
        def answered(wants_next: bool | None) -> None:
            if wants_next is None:
                self.restart()
            else:
                self.screen.close(wants_next)

        self._is_revealed = True
        self.app.push_screen(Solution(self.puzzle, heading, self._onward, self.principle), answered)

    def action_next_puzzle(self) -> None:
        self.screen.close(True)

    def action_moves(self) -> None:
        self.app.push_screen(RoundSoFar(self.screen.board.moves.story))

    def action_deck(self) -> None:
        seen = self.feed.timeline.seat_view(self.feed.position, self.puzzle.seat)
        self.app.push_screen(DeckDialog(self.view, seen))

    def action_leave(self) -> None:
        self.screen.close()


def try_again(app: Shell, timeline: Timeline, mistakes: Sequence[Judged]) -> None:
    """Set a match's mistakes as puzzles, one after another."""
    if not mistakes:
        app.mention(_("No mistakes found."))
        return

    def go_on(wants_next: bool | None) -> None:
        if wants_next:
            try_again(app, timeline, mistakes[1:])

    puzzle, left = Puzzle.of(timeline, *mistakes[0]), len(mistakes) - 1
    onward = _("Next mistake ({n} left)", n=left) if left else ""
    app.push_screen(PuzzlePart(app, puzzle, _("Find a better move"), onward).table(), go_on)


def with_solver(puzzle: Puzzle, name: str) -> Puzzle:
    """Return a puzzle that was made by bots, with a person in the solver's seat."""
    players = (
        Player(name)
        if seat == puzzle.seat
        else Player(distinct_name(player.name, [name]), player.bot)
        for seat, player in enumerate(puzzle.players)
    )
    return replace(puzzle, players=tuple(players))
