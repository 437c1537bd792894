"""The table of the guided round, with a lesson where the move list would be."""

from collections.abc import Sequence

from pumba_core.rules import Rules
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.feeds.seat import Request, SeatFeed
from pumba_tui.feeds.tutorial import PUPIL, STEPS, Step
from pumba_tui.match.lineup import Setup, characters_of, seat_players
from pumba_tui.match.messages import Call
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.endings import ask_to_leave
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.table.panels import MoveList, paint_panel
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Prompt
from pumba_tui.wording.text import wrap


class LessonPanel(MoveList):
    """Shows the current step's lesson, or the moves while there is none."""

    step: Step | None = None

    def paint(self, canvas: Canvas) -> None:
        if self.step is None:
            super().paint(canvas)
            return
        title = _("Step {n} of {total}", n=STEPS.index(self.step) + 1, total=len(STEPS))
        edge = 2 if canvas.height > 4 else 0
        if edge:
            paint_panel(canvas, title, self.palette)
        lines = wrap(_(self.step.teaching), canvas.width - 2 * edge)
        for y, line in enumerate(
            lines, start=min(edge, max(edge // 2, canvas.height - 1 - len(lines)))
        ):
            canvas.text(edge, y, line, Ink(self.palette.accent, self.paper, "bold"))


def tutorial_table(feed: SeatFeed) -> TableScreen:
    tutorial = TutorialPart(feed)
    return TableScreen(feed, tutorial.play, tutorial)


class TutorialPart(TablePart):
    """Sets the steps of the guided round, and lets only each step's move through."""

    def __init__(self, feed: SeatFeed) -> None:
        self._feed, self._done = feed, 0
        self.play = PlayPart(self._send, tip_offs=True)

    def set_up(self) -> None:
        board = self.screen.board
        board.moves = self._panel = LessonPanel(board.moves.story)
        self.screen.leave_label = _("Skip")

    @property
    def _step(self) -> Step | None:
        is_ready = self.view.is_my_turn and not self.screen.director.is_busy
        return STEPS[self._done] if is_ready and self._done < len(STEPS) else None

    def _task_of(self, step: Step) -> str:
        return _(step.task, **{id_: self.app.keys.sign(id_) for id_ in ("catch", "draw", "pumba")})

    def actions(self) -> Sequence[str]:
        return ("leave",)

    def prompt(self, so_far: Prompt) -> Prompt:
        if self._step is None:
            return so_far
        if self.play.offered.call.is_lit and self._step.after_call:
            return Prompt(_(self._step.after_call), "act")
        return Prompt(self._task_of(self._step), "act")

    def update(self) -> None:
        self._panel.step = self._step
        self._panel.repaint()

    def _send(self, request: Request) -> None:
        if self._step is None or isinstance(request, Call):
            return
        if request == self._step.move:
            self._done += 1
            self._feed.submit(request)
        else:
            self.screen.flash(self._task_of(self._step))

    def at_rest(self) -> None:
        if self.view.is_round_over:
            scoring = _(
                "Cards left in hand are points against you, and the winner takes off 5. "
                "Go above the target and you are out; the last one in wins the match."
            )
            choices = [("match", _("Play a match")), ("menu", _("Menu"))]
            self.app.push_screen(RoundEnd(self.view, choices, scoring), self._after_lessons)

    def _after_lessons(self, choice: str | None) -> None:
        players = seat_players([self.view.name(PUPIL)], characters_of("novice", 2))
        first_match = to.NewMatch(Setup(players, Rules(target=50)))
        self.screen.go(first_match if choice == "match" else to.Menu())

    def action_leave(self) -> None:
        ask_to_leave(self, _("The guided round is on the menu, whenever you want it."))
