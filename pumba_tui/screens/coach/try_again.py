"""A mistake's position, to think about again before the answer is shown."""

from functools import partial

from pumba_core.analysis.choices import Choice, Verdict, judge
from pumba_core.commands import Catch, Play, SeatCommand
from pumba_core.options import is_call_due
from pumba_core.refusals import Refusal
from pumba_tui.feeds.puzzle import PuzzleFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Question
from pumba_tui.screens.play.screen import PlayScreen
from pumba_tui.system.worker import Worker
from pumba_tui.wording import coaching
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.numbers import percent


class TryAgain(PlayScreen):
    def __init__(
        self, feed: PuzzleFeed, choice: Choice, verdict: Verdict, worker: Worker, to_come: int
    ) -> None:
        super().__init__(feed)
        self.wants_next, self._to_come = False, to_come
        self.is_onlooker = False
        self._choice, self._verdict, self._thinker = choice, verdict, worker
        self.board.title_bar.remark = _("Find a better move")

    @property
    def has_tip_offs(self) -> bool:
        """They would be the answer, for a missed call or catch."""
        return False

    @property
    def calls_by_itself(self) -> bool:
        return False

    def ways_out(self) -> list[Button]:
        button = self.app.keys.button
        return [button("hint", label=_("Answer")), button("leave", label=_("Back"))]

    def send(self, command: SeatCommand) -> None:
        try:
            self.feed.submit(command)
        except Refusal as refusal:
            self.refuse(type(refusal))
        else:
            is_uncalled = (
                isinstance(command, Play) and is_call_due(self.view.hand) and not command.call
            )
            if self._choice.kind == "move" and isinstance(command, Catch):
                self.remark(_("A good catch. Now, which move?"), "act")
            elif self._choice.kind == "move" and is_uncalled:
                self.remark(_("Call ¡Pumba! when you hold two cards, before you play one"))
            else:
                self.think(partial(self._grade, command))

    async def _grade(self, command: SeatCommand) -> None:
        choice = self._choice
        if choice.kind == "move" and not isinstance(command, Catch):
            self.remark(_("Thinking…"), "calm")
            verdict = await self._thinker.call(judge, choice._replace(played=command))
            is_good, loss = not verdict.mark, verdict.loss
        else:
            has_called = isinstance(command, Play) and command.call
            is_good = has_called if choice.kind == "call" else isinstance(command, Catch)
            loss = self._verdict.loss
        grade = (
            _("Well played!")
            if is_good
            else _("That lowers your chance by {loss}", loss=percent(loss))
        )
        self._aside = None
        if is_good:
            self._reveal(grade)
            return
        question = Question(grade, _("There is a better move."), _("Try again"), _("Answer"))
        self.app.push_screen(question, lambda answer: self.action_hint() if answer == 1 else None)

    def action_hint(self) -> None:
        self._reveal(_("Answer"))

    def _reveal(self, heading: str) -> None:
        names = [place.player.name for place in self.view.places]
        then = _(
            "In the match, {name} {move}. The chance of winning fell by {loss}.",
            name=who(self.view, self._choice.seat),
            move=coaching.what_happened(self._choice),
            loss=percent(self._verdict.loss),
        )
        text = f"{coaching.right_answer(self._choice, self._verdict, names)}\n{then}"
        onward = [_("Next mistake ({n} left)", n=self._to_come)] * bool(self._to_come)

        def answered(answer: int | None) -> None:
            if answer is not None and answer <= len(onward):
                self.wants_next = answer < len(onward)
                self.close()

        question = Question(heading, text, *onward, _("Back"), _("See the table"))
        self.app.push_screen(question, answered)

    def action_leave(self) -> None:
        self.close()
