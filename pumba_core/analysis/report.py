"""One player's summary of a review, with whether luck or play decided their match."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import Literal, NamedTuple, Self

from pumba_core.analysis.account import Account, account_of, lost_by_stand_in
from pumba_core.analysis.choices import Judged, same_move
from pumba_core.analysis.lessons import Lesson, lessons_from
from pumba_core.analysis.review import Review
from pumba_core.bots.regular import RegularBot

Cause = Literal["cards", "play", "both", "unclear"]

ENOUGH_CHOICES = 10  # for an accuracy to say anything of a player
_DOMINANT = 2  # times the other cause
_LESSONS = 3
_WORTH_PRAISE = 0.01


class Swing(NamedTuple):
    position: int  # after the move
    before: float
    after: float


class Report(NamedTuple):
    seat: int
    has_won: bool | None  # None while the match is open for this player
    accuracy: int | None  # None for a player who had no choice to make
    grade: int | None  # that accuracy, if there were enough choices to show it to the player
    edge: float  # what playing better than the others was worth
    account: Account | None
    cause: Cause
    turning_point: Swing | None
    best_move: Judged | None
    lessons: list[Lesson]
    had_stand_in: bool

    @classmethod
    def of(cls, review: Review, seat: int) -> Self:
        state, own = review.timeline.state, review.judged(seat)
        is_open = seat in state.seats_in and len(state.seats_in) > 1
        has_won = None if is_open else seat in state.seats_in
        account = account_of(review, seat)
        return cls(
            seat=seat,
            has_won=has_won,
            accuracy=accuracy(own),
            grade=grade(own),
            edge=_edge(review, seat),
            account=account,
            cause=_cause(account, lost_by_stand_in(review, seat)) if account else "unclear",
            turning_point=_turning_point(review, seat, has_won),
            best_move=_best_move(own),
            lessons=lessons_from(own)[:_LESSONS],
            had_stand_in=review.timeline.had_stand_in(seat),
        )


def grade(judged: Sequence[Judged]) -> int | None:
    """Return the accuracy, if there were enough choices to show it to the player."""
    return accuracy(judged) if len(judged) >= ENOUGH_CHOICES else None


def accuracy(judged: Sequence[Judged]) -> int | None:
    """Score choices from 100, always the best, to 0, always the worst, weighed by their stakes."""
    at_stake = sum(verdict.at_stake for _, verdict in judged)
    return round(100 * (1 - sum(v.loss for _, v in judged) / at_stake)) if at_stake else None


def _edge(review: Review, seat: int) -> float:
    """Return what the seat would have lost at the others' accuracy, less what it did lose."""
    own = [verdict for choice, verdict in review.verdicts if choice.seat == seat]
    others = [verdict for choice, verdict in review.verdicts if choice.seat != seat]
    at_stake = sum(verdict.at_stake for verdict in others)
    rate = sum(verdict.loss for verdict in others) / at_stake if at_stake else 0
    return sum(rate * verdict.at_stake - verdict.loss for verdict in own)


def _cause(account: Account, stand_ins_loss: float = 0) -> Cause:
    """Return what pushed most towards the result. Errors that went the other way excuse nothing.

    A stand-in's errors were out of the player's hands, so they go with the cards.
    """
    cards, play = stand_ins_loss - account.luck, -account.own_errors
    if account.has_won:
        cards, play = account.luck, account.others_errors
    if min(cards, play) >= max(cards, play) / _DOMINANT:
        return "both"
    return "cards" if cards > play else "play"


def _turning_point(review: Review, seat: int, has_won: bool | None) -> Swing | None:
    """Return the move with the largest swing towards the result that was never given back."""
    line = sorted((position, chances[seat]) for position, chances in review.chances.items())
    swings = [Swing(position, before, after) for (_, before), (position, after) in pairwise(line)]
    lasting: dict[Swing, float] = {}
    for towards in (1, -1) if has_won is None else (1 if has_won else -1,):
        floors = accumulate((towards * swing.after for swing in reversed(swings)), min)
        for swing, floor in zip(reversed(swings), floors, strict=True):
            lasting[swing] = max(lasting.get(swing, -1), floor - towards * swing.before)
    return max(lasting, key=lasting.__getitem__, default=None)


def _best_move(judged: Sequence[Judged]) -> Judged | None:
    """Return the best move that mattered most, preferring one that `regular` would miss."""

    def merit(entry: Judged) -> tuple[bool, float]:
        choice, verdict = entry
        obvious = RegularBot().choose(choice.view, Random(0))
        return not same_move(obvious, verdict.options[0].move), verdict.lead

    return max(praiseworthy(judged), key=merit, default=None)


def praiseworthy(judged: Sequence[Judged]) -> list[Judged]:
    """Return the choices in which the best move was made, and it was well ahead of the next."""
    uncalled = {choice.position for choice, _ in judged if choice.kind == "call"}
    return [
        (choice, verdict)
        for choice, verdict in judged
        if choice.played and verdict.best and same_move(choice.played, verdict.best)
        if len(choice.view.hand) > 1 and verdict.lead >= _WORTH_PRAISE
        if choice.position not in uncalled
    ]
