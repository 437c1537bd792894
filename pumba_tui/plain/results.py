"""What follows a match: the order, the rating, and the review."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pumba_core.analysis.debrief import Debrief, debrief_of
from pumba_core.analysis.review import Review
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.log.timeline import Timeline
from pumba_core.view import TableView
from pumba_tui.plain.questions import Action, Cancelled, Question, Words, ask, cancel, perform
from pumba_tui.plain.session import Session
from pumba_tui.profile.rating_change import Outcome, rating_changes
from pumba_tui.system.pool import Priority
from pumba_tui.wording import logs, plain
from pumba_tui.wording import review as words
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.rating import outcome_lines


async def tell_result(
    session: Session, view: TableView, log: Path | None, ours: Sequence[int]
) -> None:
    """Say the final order, and what it has done to the rating of each of our seats."""
    if len(view.places) > 2:
        session.say(plain.final_order(view))
    profile, found = session.profile, dict[int, Outcome]()
    with session.thinking():
        if log and ours:
            work = partial(rating_changes, profile.folders, profile.settings.aliases, log)
            found = await session.pool.call(Priority.FOREGROUND, work)
        outcomes = {who(view, seat): found.get(seat, "not-saved") for seat in ours}
        session.say(*outcome_lines(outcomes))


async def tell_review(session: Session, match: Timeline | Path, seats: Sequence[int]) -> None:
    """Say the review of one of these seats, asking whose if there are several."""
    if isinstance(match, Path):
        try:
            timeline = read_log(match)
        except LogError as error:
            session.say(logs.fault_in(match, error))
            return
    else:
        timeline = match
    seat, names = seats[0], [player.name for player in timeline.players]
    if len(seats) > 1:
        choices = {names[each]: each for each in seats}
        seat = await ask(session.console, lambda: Question([_("Whose review?")], choices))
    with session.thinking(_("The coach is going over your match…")):
        review = Review(timeline)
        async for _done in session.coach.review(review):
            pass
        tell_debrief(session, debrief_of(review, seat))


def tell_debrief(session: Session, debrief: Debrief) -> None:
    session.say(*words.opening(debrief))
    for moment in debrief.moments:
        session.say(*words.moment_lines(moment, debrief.names))


async def offer(
    session: Session,
    review: Action | None,
    others: Callable[[], Mapping[str, Action]],
    extra_words: Words,
) -> None:
    """Offer a review and other ways on, until one of them, or leaving, raises `Cancelled`."""

    async def read_review() -> None:
        nonlocal review
        if review:
            with suppress(Cancelled):
                await perform(review)
                review = None

    def build() -> Question[Action]:
        # Leaving takes the place of a review that has been heard, so no other number changes.
        first: dict[str, Action] = {_("Review"): read_review} if review else {_("Leave"): cancel}
        return Question([_("What next?")], {**first, **others(), _("Leave"): cancel})

    with suppress(Cancelled):
        while True:
            await perform(await ask(session.console, build, extra_words))
