"""The review of a match, for one player at a time. It fills in as it is worked out."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding

from pumba_core.analysis.debrief import Debrief, debrief_of, shown_at
from pumba_core.analysis.review import Review
from pumba_core.log.timeline import Timeline
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.debrief import DebriefView, MomentPanel
from pumba_tui.screens.coach.puzzle import try_again
from pumba_tui.screens.coach.review_figures import FiguresScreen
from pumba_tui.screens.coach.why import numbers_label
from pumba_tui.wording.language import _
from pumba_tui.wording.text import shorten


class DebriefDialog(Dialog[None]):
    """A dialog that shows a debrief, whose moments are chosen with the arrows or the mouse."""

    BINDINGS = [Binding("down,pagedown", "step(1)"), Binding("up,pageup", "step(-1)")]

    def __init__(self) -> None:
        super().__init__(classes="full")
        self.debrief_view = DebriefView()

    def body(self) -> ComposeResult:
        yield self.debrief_view

    def action_step(self, by: int) -> None:
        self.debrief_view.step(by)

    async def pick(self, target: object) -> None:
        if isinstance(target, MomentPanel):
            self.debrief_view.select(target)


class KnockedOutReview(DebriefDialog):
    """The debriefs of people who are out of a match that goes on. It shows no other hand."""

    BINDINGS = [*bind("hands", to="next_player")]

    def __init__(self, ask: Callable[[], Awaitable[list[Debrief]]]) -> None:
        super().__init__()
        self._ask, self._debriefs = ask, list[Debrief]()
        self._next = PushButton(_("Next player"), self.action_next_player)
        self._next.display = False

    def heading(self) -> str:
        return _("The coach is going over your match…")

    def buttons(self) -> list[PushButton]:
        return [*super().buttons(), self._next]

    def on_mount(self) -> None:
        self.think(self._load)

    async def _load(self) -> None:
        self._debriefs = await self._ask()
        self._next.display = len(self._debriefs) > 1
        self._show()

    def _show(self) -> None:
        heading = _("The process that was working this out has stopped.")
        for debrief in self._debriefs[:1]:
            heading = _("Review · {name}", name=shorten(debrief.names[debrief.seat], 20))
            self.debrief_view.show(debrief)
        self.query(".heading").first(TextLabel).say(heading)

    def action_next_player(self) -> None:
        if len(self._debriefs) > 1:
            self._debriefs.append(self._debriefs.pop(0))
            self._show()


class ReviewScreen(DebriefDialog):
    BINDINGS = [*bind("hands", to="next_player"), *bind("why", to="numbers")]

    def __init__(self, timeline: Timeline, own_seat: int | None, log: Path | None) -> None:
        super().__init__()
        self._timeline, self._log = timeline, log
        self._seat = (timeline.winner or 0) if own_seat is None else own_seat
        self._review = Review(timeline, self._seat)

    def heading(self) -> str:
        review = self._review
        if not review.is_complete:
            return _("Review · working, {share}", share=f"{review.done / len(review.jobs):.0%}")
        return _("Review · {name}", name=shorten(self._timeline.players[self._seat].name, 20))

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Try again"), self._try_again),
            PushButton(_("Replay"), self._replay),
            PushButton(numbers_label(self.app), self.action_numbers),
            PushButton(_("Next player"), self.action_next_player),
            *super().buttons(),
        ]

    def on_mount(self) -> None:
        self._show()
        self.think(self._work_out)

    async def _work_out(self) -> None:
        async for _done in self.app.coach.review(self._review):
            self._show()

    def _show(self) -> None:
        review = self._review
        self.query(".heading").first(TextLabel).say(self.heading())
        self.debrief_view.show(debrief_of(review, self._seat), is_complete=review.is_complete)

    def action_next_player(self) -> None:
        self._seat = (self._seat + 1) % len(self._timeline.players)
        self._show()

    def action_numbers(self) -> None:
        if self._review.is_complete:
            self.app.push_screen(FiguresScreen(self._review, self._seat, self._log))
        else:
            self.app.mention(_("The coach is going over your match…"))

    def _replay(self) -> None:
        moment = self.debrief_view.selected
        position = moment.position if moment else 0
        self.go(to.Replay(self._timeline, position, self._log, is_revealed=True))

    def _try_again(self) -> None:
        """Set the mistakes as puzzles: the selected one, and then the rest from the costliest."""
        moment = self.debrief_view.selected
        chosen = moment and (moment.position, moment.kind)
        mistakes = sorted(
            (each for each in self._review.judged(self._seat) if each[1].mark),
            key=lambda each: ((shown_at(each[0]), each[0].kind) != chosen, -each[1].loss),
        )
        try_again(self.app, self._timeline, mistakes)
