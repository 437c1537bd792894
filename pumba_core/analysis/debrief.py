"""The short review that a guest's page shows after a match."""

from collections.abc import Callable

from msgspec import Struct

from pumba_core.analysis.account import Account
from pumba_core.analysis.choices import Judged, Kind, Mark, contrast_in
from pumba_core.analysis.explanation import reason_for
from pumba_core.analysis.reasons import Reason
from pumba_core.analysis.report import Cause, Errors, Report, praiseworthy
from pumba_core.analysis.review import Answer, Job, Review, work_on
from pumba_core.cards import Card, Cards, Suit
from pumba_core.commands import TurnCommand
from pumba_core.log.timeline import Timeline

_MOMENTS = 3


class KeyMoment(Struct, frozen=True):
    """A choice that mattered: a mistake or, with no `mark`, a best move that was well ahead."""

    round: int
    kind: Kind
    hand: Cards
    top: Card | None
    suit: Suit | None
    catchable: int | None
    played: TurnCommand | None
    best: TurnCommand | None
    mark: Mark | None
    stake: float  # what was lost, or what the next best would have lost
    other: TurnCommand | None  # what the reason compares the best move with
    reason: Reason | None


class Debrief(Struct, frozen=True):
    seat: int
    names: list[str]
    account: Account
    cause: Cause
    errors: Errors
    benefactor: Errors
    accuracy: int | None
    moments: list[KeyMoment]
    had_stand_in: bool = False


def debriefs_of(
    timeline: Timeline, answer: Callable[[Job], Answer] = work_on
) -> dict[int, Debrief]:
    """Return a debrief for each seat that a person had, in a match that is over."""
    review, names = Review(timeline), [player.name for player in timeline.players]
    for job in review.jobs:
        review.record(job, answer(job))
    found = {}
    for seat in timeline.owned:
        report = Report.of(review, seat)
        assert report.account
        found[seat] = Debrief(
            *(seat, names, report.account, report.cause, report.errors, report.benefactor),
            report.accuracy,
            list(map(_moment, _biggest(review.judged(seat)))),
            report.had_stand_in,
        )
    return found


def _biggest(judged: list[Judged]) -> list[Judged]:
    """Return the costliest mistakes and, to make up the number, the best moves by their lead."""
    wrong = sorted((each for each in judged if each[1].mark), key=lambda each: -each[1].loss)
    right = sorted(praiseworthy(judged), key=lambda each: -each[1].lead)
    return [*wrong, *right][:_MOMENTS]


def _moment(judged: Judged) -> KeyMoment:
    (choice, verdict), contrast = judged, contrast_in(*judged)
    view = choice.view
    return KeyMoment(
        *(choice.round, choice.kind, view.hand, view.top, view.suit, view.catchable),
        *(choice.played, verdict.best, verdict.mark),
        verdict.loss if verdict.mark else verdict.lead,
        contrast and contrast.worse,
        contrast and reason_for(contrast),
    )
