"""A puzzle of several turns, in which the rivals answer each move with their best defence."""

from functools import partial

from pumba_core.commands import Catch, SeatCommand, TurnCommand
from pumba_core.puzzles.attempt import Attempt
from pumba_tui.screens.coach.puzzle import PuzzlePart
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Prompt
from pumba_tui.wording.puzzles import goal, what_stops


class GoOutPart(PuzzlePart):
    """Has the rivals answer each move, and judges the try once it has an outcome."""

    hides_goal = False  # until the first move, for it would give the theme away
    _attempt = Attempt([], None)
    _is_thinking = _is_judged = False

    def prompt(self, so_far: Prompt) -> Prompt:
        if self.view.is_my_turn and (self._attempt.steps or not self.hides_goal):
            return Prompt(goal(), "act")
        return so_far

    def try_move(self, command: SeatCommand) -> None:
        self._attempt.check(self.puzzle, command)
        if not (
            self._is_thinking or self._attempt.outcome is not None or isinstance(command, Catch)
        ):
            self._is_thinking = True
            self.screen.think(partial(self._answer, command))

    async def _answer(self, command: TurnCommand) -> None:
        made = (step.command for step in self._attempt.steps)
        own = [move for move in made if move.seat == self.puzzle.seat]
        try:
            self._attempt = await self.app.coach.attempt(self.puzzle, [*own, command])
        finally:
            self._is_thinking = False
        self.feed.timeline = self._attempt.timeline(self.puzzle)
        while self.feed.position < self.feed.end:
            self.feed.forward()

    def at_rest(self) -> None:
        if self._attempt.outcome is not None and not self._is_judged:
            self._is_judged = True
            is_right, names = self._attempt.outcome, [each.name for each in self.puzzle.players]
            fault = "" if is_right else what_stops(self._attempt, self.puzzle.seat, names)
            self.judge(is_right, _("That way can be stopped"), fault)

    def restart(self) -> None:
        self.screen.workers.cancel_node(self.screen)
        self._attempt, self._is_judged = Attempt([], None), False
        self.play.wants_to_call = False
        timeline = self.puzzle.timeline()
        self.feed.load(timeline, timeline.end)
