"""The table, with a lesson where the move list would be."""

from pumba_core.cards import Card
from pumba_core.commands import SeatCommand
from pumba_core.rules import Rules
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.feeds.tutorial import PUPIL, STEPS, Step
from pumba_tui.kit.actions import Button
from pumba_tui.match.lineup import Setup, characters_of, seat_players
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.play.screen import PlayScreen
from pumba_tui.table.panels import MoveList, paint_panel
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Urgency
from pumba_tui.wording.text import wrap


class LessonPanel(MoveList):
    """Shows the moves while there is nothing to teach."""

    step: Step | None = None

    def paint(self, canvas: Canvas) -> None:
        if self.step is None:
            super().paint(canvas)
            return
        title = _("Step {n} of {total}", n=STEPS.index(self.step) + 1, total=len(STEPS))
        edge = 2 * (canvas.height > 4)
        if edge:
            paint_panel(canvas, title, self.palette)
        lines = wrap(_(self.step.teaching), canvas.width - 2 * edge)
        for y, line in enumerate(
            lines, start=min(edge, max(edge // 2, canvas.height - 1 - len(lines)))
        ):
            canvas.text(edge, y, line, Ink(self.palette.accent, self.paper, "bold"))


class TutorialScreen(PlayScreen):
    def __init__(self, feed: SeatFeed) -> None:
        super().__init__(feed)
        self.board.moves = self._panel = LessonPanel(self.board.moves.story)
        self._done = 0

    @property
    def _step(self) -> Step | None:
        is_ready = self.view.is_my_turn and not self.director.is_busy
        return STEPS[self._done] if is_ready and self._done < len(STEPS) else None

    def _task_of(self, step: Step) -> str:
        return _(step.task, **{id_: self.app.keys.sign(id_) for id_ in ("catch", "draw", "pumba")})

    @property
    def has_tip_offs(self) -> bool:
        return True

    def prompt(self) -> tuple[str, Urgency]:
        if self._step is None:
            return super().prompt()
        if self.will_call and self._step.after_call:
            return _(self._step.after_call), "act"
        return self._task_of(self._step), "act"

    def ways_out(self) -> list[Button]:
        return [self.app.keys.button("help"), self.app.keys.button("leave", label=_("Skip"))]

    def update_controls(self) -> None:
        super().update_controls()
        self._panel.step = self._step
        self._panel.repaint()

    def play(self, card: Card) -> None:
        """A wrong sota is turned down before a suit is asked for."""
        if self._step and getattr(self._step.move, "card", None) is not card:
            self.remark(self._task_of(self._step))
        else:
            super().play(card)

    def send(self, command: SeatCommand) -> None:
        if self._step is None:
            self.remark(*super().prompt())
        elif command == self._step.move:
            self._done += 1
            super().send(command)
        else:
            self.remark(self._task_of(self._step))

    def at_rest(self) -> None:
        if self.view.is_round_over:
            scoring = _(
                "Cards left in hand are points against you, and the winner takes off 5. "
                "Go above the target and you are out; the last one in wins the match."
            )
            ways = [("match", _("Play a match")), ("menu", _("Menu"))]
            summing_up = RoundEnd(self.view, ways, scoring)
            self.app.push_screen(summing_up, self._after_lessons)

    def _after_lessons(self, way: str | None) -> None:
        players = seat_players([self.view.name(PUPIL)], characters_of("novice", 2))
        self.go(to.NewMatch(Setup(players, Rules(target=50))) if way == "match" else to.Menu())

    def leaving_means(self) -> str:
        return _("The guided round is on the menu, whenever you want it.")
