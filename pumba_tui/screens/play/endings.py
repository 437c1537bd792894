"""The parts of a table that see a match to its end: the scores, the result and the review."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pumba_core.view import Frame, TableView
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Question
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.table_part import TablePart
from pumba_tui.system.worker import WorkerDied
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who

if TYPE_CHECKING:
    from pumba_core.analysis.debrief import Debrief

_REVIEW_PAUSE = 2.0  # seconds between two turns of work on the review


def ask_to_leave(part: TablePart, consequence: str) -> None:
    """Ask whether to leave a part's match, and go to the menu if so."""
    question = Question(_("Leave the match?"), consequence, _("Leave"), _("Stay"))
    part.app.push_screen(
        question, lambda answer: part.screen.go(to.Menu()) if answer == 0 else None
    )


class EndingsPart(TablePart):
    """Shows each round's scores and then the result, and asks before leaving.

    `amend` changes the result for a mode. `skip` plays out a match that has only bots left.
    `debriefs` gets the reviews of whoever here has been knocked out while other people play on.
    """

    def __init__(
        self,
        feed: SeatFeed,
        play: PlayPart,
        *,
        amend: Callable[[to.Result], to.Result] = lambda result: result,
        skip: Callable[[], None] | None = None,
        debriefs: "Callable[[], Awaitable[list[Debrief]]] | None" = None,
    ) -> None:
        self._feed, self._play, self._amend, self._skip = feed, play, amend, skip
        self._debriefs = debriefs
        self.way_out: Callable[[], str | None] = self._local_way_out
        self.rounds_read = 0
        self.can_undo = False
        self.is_scorekeeper = False  # reads the scores, though it only watches
        self.before_deal: Callable[[], None] = lambda: None

    def actions(self) -> Sequence[str]:
        way = self.way_out()
        # Across machines the bots deal again at once, before anybody has chosen to watch.
        if way == "skipToResult" and (self._play.is_watching or not self.view.is_round_over):
            return ("leave", "obvious")
        return ("leave", "review") if way == "review" else ("leave",)

    def buttons(self) -> list[Button]:
        if "obvious" in self.actions():
            return [self.app.keys.button("obvious", label=_("Skip to the result"))]
        if "review" in self.actions() and not self.view.am_i_in:
            return [self.app.keys.button("review", label=_("How you played"))]
        return []

    def _local_way_out(self) -> str | None:
        """Return what those who are out can go straight to, as `presenter.table.way_out` does."""
        view = self.view
        if self._skip and not view.people_in:
            return "skipToResult"
        is_anyone_out = any(place.is_out and place.player.is_person for place in view.places)
        return "review" if self._debriefs and is_anyone_out and not view.is_over else None

    def action_obvious(self) -> None:
        if self._skip:
            self._skip()

    def action_review(self) -> None:
        from pumba_tui.screens.coach.review import KnockedOutReview

        if self._debriefs:
            self.app.push_screen(KnockedOutReview(self._debriefs))

    def at_rest(self) -> None:
        view = self.view
        reads_scores = not self._play.is_watching or (self.is_scorekeeper and not view.is_over)
        if view.is_round_over and self.rounds_read < view.round and reads_scores:
            remark = self.screen.stage.remark
            said = f"{who(view, remark.seat)}: {remark.text}" if remark else ""
            scores = RoundEnd(view, self._choices(), said)
            self.app.push_screen(scores, partial(self._after_round, view))
        elif view.is_over:
            self.screen.go(self.result())

    def result(self) -> to.Result:
        people = [seat for seat, place in enumerate(self.view.places) if place.player.is_person]
        return self._amend(to.Result(self.view, self._feed.saved_at(), people))

    def _choices(self) -> list[tuple[str, str]]:
        if self.view.is_over:
            return [("result", _("See the result"))]
        undo = [("undo", _("Undo"))] if self.can_undo else []
        if (way := self.way_out()) == "skipToResult":
            return [("skip", _("Skip to the result")), ("watch", _("Watch the rest")), *undo]
        review = [("review", _("How you played"))] if way == "review" else []
        return [("deal", _("Next round")), *review, *undo, ("leave", _("Leave"))]

    def _after_round(self, view: TableView, choice: str | None) -> None:
        if choice in ("undo", "review", "leave") or (choice is None and not view.is_over):
            self.screen.perform(choice or "leave")
            return
        self.rounds_read = view.round
        self._play.is_watching |= choice in ("skip", "watch")
        if choice == "skip":
            self.action_obvious()
        elif not view.is_over:
            self.before_deal()
            self._feed.next_round(view.round)

    def action_leave(self) -> None:
        if self._feed.saved_at() is None:
            consequence = _("It is not saved on this machine.")
        elif self.view.seat is not None and not self.view.am_i_in:
            consequence = _("You are out, so it counts as a loss whether you stay or not.")
        else:
            consequence = _(
                "It is saved, move by move, and has no result until you come back to it."
            )
        ask_to_leave(self, consequence)


class ReviewPreparationPart(TablePart):
    """Works on the review as a match goes on, so that it is ready at the end."""

    def __init__(self, feed: SeatFeed) -> None:
        self._feed, self._has_moved = feed, asyncio.Event()

    def start(self) -> None:
        if self.app.profile.prepares_reviews:
            self.screen.run_worker(self._prepare(), group="preparation")

    def frames_arrived(self, frames: Sequence[Frame]) -> None:
        self._has_moved.set()

    async def _prepare(self) -> None:
        with suppress(WorkerDied):  # the review will then do the work itself
            while await self._has_moved.wait():
                await self.app.clock.sleep(0 if self._feed.view().is_round_over else _REVIEW_PAUSE)
                self._has_moved.clear()
                if log := self._feed.saved_at():
                    await self.app.coach.prepare(log)
