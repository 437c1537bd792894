"""The short review of one player's match: how it went, one thing to learn, and three moments."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec import Struct

from pumba_core.analysis.account import Account
from pumba_core.analysis.choices import MISTAKE, Choice, Judged, Kind, Mark, Verdict, contrast_in
from pumba_core.analysis.evidence import TOPICS, Evidence, Fact, Topic
from pumba_core.analysis.report import Cause, Report, praiseworthy
from pumba_core.analysis.review import Answer, Job, Review, work_on
from pumba_core.cards import Card, Cards, Suit
from pumba_core.commands import TurnCommand
from pumba_core.log.positions import RoundMove, round_move_at
from pumba_core.log.timeline import Timeline
from pumba_core.principles import Principle

_MOMENTS = 3
_LARGEST_SHARE = 1e6  # far more than all the choices of the longest match could lose
_CLEARLY_BEST = 2 * MISTAKE  # a right move is only glanced at, so its lead is known less well


class KeyMoment(Struct, frozen=True):
    """A choice that mattered: a mistake or, with no `mark`, a best move that was well ahead."""

    position: int  # at which a replay shows it
    at: RoundMove
    kind: Kind
    hand: Cards
    top: Card | None
    suit: Suit | None
    rivals: list[tuple[int, int]]  # each one's seat and number of cards, in the order of play
    catchable: int | None
    played: TurnCommand | None
    best: TurnCommand | None
    mark: Mark | None
    stake: float  # what was lost, or what the next best would have lost
    evidence: Evidence | None


class Debrief(Struct, frozen=True, kw_only=True):
    seat: int
    names: list[str]
    winner: int | None
    last_round: int  # that the player was dealt into
    left_early: bool  # knocked out while others played on
    had_stand_in: bool
    account: Account | None  # None while the match is open for this player
    cause: Cause
    choices: int
    mistakes: int
    accuracy: int | None  # None after too few choices
    topic: Topic | None  # of the one thing to do differently
    lessons: list[tuple[Principle, int]]  # each with the times that it was broken
    moments: list[KeyMoment]

    def __post_init__(self) -> None:
        # A guest's terminal reads one that a host has sent.
        seats = [self.seat, self.winner or 0]
        for moment in self.moments:
            seats += [moment.catchable or 0, *(seat for seat, _cards in moment.rivals)]
            seats.append(moment.evidence.rival if moment.evidence else 0)
        is_whole = all(each.hand and (each.best or each.evidence) for each in self.moments)
        is_sum = not self.account or 0 < max(map(abs, self.account[1:])) < _LARGEST_SHARE
        if not (is_whole and is_sum and all(0 <= seat < len(self.names) for seat in seats)):
            raise ValueError("no such debrief")


def debrief_of(review: Review, seat: int) -> Debrief:
    """Return a seat's debrief, from a review that is complete."""
    timeline, report, judged = review.timeline, Report.of(review, seat), review.judged(seat)
    state, mistakes = timeline.state, [each for each in judged if each[1].mark]
    moments = [moment_of(each, timeline) for each in _biggest(judged)]
    last_round = state.out_in_round[seat] or state.round
    is_last_round = timeline.winner is not None and last_round == state.round
    return Debrief(
        seat=seat,
        names=[player.name for player in timeline.players],
        winner=timeline.winner,
        last_round=last_round,
        left_early=seat not in state.seats_in and not is_last_round,
        had_stand_in=report.had_stand_in,
        account=report.account,
        cause=report.cause,
        choices=len(judged),
        mistakes=len(mistakes),
        accuracy=report.grade,
        topic=_costliest_topic(mistakes, moments),
        lessons=[(lesson.principle, len(lesson.cases)) for lesson in report.lessons],
        moments=moments,
    )


def debriefs_of(
    timeline: Timeline, answer: Callable[[Job], Answer] = work_on
) -> dict[int, Debrief]:
    """Return a debrief for each seat that a person had."""
    review = Review(timeline)
    for job in review.jobs:
        review.record(job, answer(job))
    return {seat: debrief_of(review, seat) for seat in timeline.owned}


def shown_at(choice: Choice) -> int:
    """Return the position at which a replay tells of a choice: just after the move."""
    return choice.position + (choice.kind != "catch")


def evidence_in(choice: Choice, verdict: Verdict, topic: Topic | None = None) -> Evidence | None:
    """Return the fact that favours a choice's best move: on a topic, if one does."""
    if contrast := contrast_in(choice, verdict):
        return contrast.evidence(topic)
    if choice.kind == "call":
        return Evidence(Fact.FORGOT_CALL, amount=choice.view.rules.missed_call_cards)
    return Evidence(Fact.MISSED_CATCH, choice.catchable or 0)


def moment_of(judged: Judged, timeline: Timeline) -> KeyMoment:
    choice, verdict = judged
    # A call belongs with the play that it was left out of, so the table is the one before that.
    view = timeline.seat_view(choice.position, choice.seat)
    return KeyMoment(
        position=shown_at(choice),
        at=round_move_at(timeline, shown_at(choice)),
        kind=choice.kind,
        hand=view.hand,
        top=view.top,
        suit=view.suit,
        rivals=[(rival, view.counts[rival]) for rival in view.rivals],
        catchable=choice.catchable,
        played=choice.played,
        best=verdict.best,
        mark=verdict.mark,
        stake=verdict.loss if verdict.mark else verdict.lead,
        evidence=evidence_in(choice, verdict),
    )


def _biggest(judged: Sequence[Judged]) -> list[Judged]:
    """Return the costliest mistakes and, to make up the number, the best moves by their lead.

    A second missed call or catch would teach nothing new, so only the costliest of each is there.
    """
    wrong = list[Judged]()
    for choice, verdict in sorted(judged, key=lambda each: -each[1].loss):
        is_repeat = choice.kind != "move" and any(c.kind == choice.kind for c, _ in wrong)
        if verdict.mark and not is_repeat:
            wrong.append((choice, verdict))
    right = [each for each in praiseworthy(judged) if each[1].lead >= _CLEARLY_BEST]
    right.sort(key=lambda each: -each[1].lead)
    return [*wrong, *(each for each in right if evidence_in(*each))][:_MOMENTS]


def _costliest_topic(mistakes: Sequence[Judged], moments: Sequence[KeyMoment]) -> Topic | None:
    """Return, of the topics that the moments' mistakes show, the one that cost most in all."""
    losses = defaultdict[Topic, float](float)
    for choice, verdict in mistakes:
        if found := evidence_in(choice, verdict):
            losses[TOPICS[found.fact]] += verdict.loss
    shown = [TOPICS[each.evidence.fact] for each in moments if each.mark and each.evidence]
    return max(shown, key=losses.__getitem__, default=None)
