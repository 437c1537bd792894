"""What a review comes to for one player: was it the cards, or the play?"""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple, Self

from pumba_core.analysis.choices import Judged, same_move
from pumba_core.analysis.lessons import Lesson, lessons_from
from pumba_core.analysis.review import Review
from pumba_core.bots.regular import RegularBot

Cause = Literal["cards", "play", "both", "unclear"]

# In chances of winning the match. Less than this is within the error of a match's sums.
TELLING = 0.1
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
    luck: float | None  # None until a round has been judged
    edge: float  # what playing better than the others was worth
    cause: Cause
    turning_point: Swing | None
    best_move: Judged | None
    lessons: list[Lesson]

    @classmethod
    def of(cls, review: Review, seat: int) -> Self:
        state, own = review.timeline.state, review.judged(seat)
        is_open = seat in state.seats_in and len(state.seats_in) > 1
        has_won = None if is_open else seat in state.seats_in
        luck, edge = review.performance(seat).luck, _edge(review, seat)
        return cls(
            seat=seat,
            has_won=has_won,
            accuracy=accuracy(own),
            luck=luck if review.chances else None,
            edge=edge,
            cause="unclear" if is_open else _cause(*(x if has_won else -x for x in (luck, edge))),
            turning_point=_turning_point(review, seat, has_won),
            best_move=_best_move(own),
            lessons=lessons_from(own)[:_LESSONS],
        )


def accuracy(judged: Sequence[Judged]) -> int | None:
    """Score choices from 100, always the best, to 0, always the worst, weighed by their stakes."""
    at_stake = sum(verdict.at_stake for _, verdict in judged)
    return round(100 * (1 - sum(v.loss for _, v in judged) / at_stake)) if at_stake else None


def _edge(review: Review, seat: int) -> float:
    """What the seat would have lost by choosing as well as the others, less what it did lose."""
    own = [verdict for choice, verdict in review.verdicts if choice.seat == seat]
    others = [verdict for choice, verdict in review.verdicts if choice.seat != seat]
    at_stake = sum(verdict.at_stake for verdict in others)
    rate = sum(verdict.loss for verdict in others) / at_stake if at_stake else 0
    return sum(rate * verdict.at_stake - verdict.loss for verdict in own)


def _cause(cards: float, play: float) -> Cause:
    """Name what decided a match, from luck and edge counted in the direction of the result."""
    if max(cards, play) < TELLING:
        return "unclear"
    if min(cards, play) >= max(TELLING, max(cards, play) / _DOMINANT):
        return "both"
    if abs(cards - play) < TELLING / 2:
        return "unclear"
    return "cards" if cards > play else "play"


def _turning_point(review: Review, seat: int, has_won: bool | None) -> Swing | None:
    """The one move that did most to bring the result about."""
    line = sorted((position, chances[seat]) for position, chances in review.chances.items())
    swings = [Swing(position, before, after) for (_, before), (position, after) in pairwise(line)]

    def size(swing: Swing) -> float:
        change = swing.after - swing.before
        return abs(change) if has_won is None else change if has_won else -change

    return max(swings, key=size, default=None)


def _best_move(judged: Sequence[Judged]) -> Judged | None:
    """The best move that mattered most, and for choice one that rules of thumb would miss."""

    def merit(entry: Judged) -> tuple[bool, float]:
        choice, verdict = entry
        obvious = RegularBot().choose(choice.view, Random(0))
        return not same_move(obvious, verdict.options[0].move), verdict.lead

    found = (
        (choice, verdict)
        for choice, verdict in judged
        if choice.played and verdict.best and same_move(choice.played, verdict.best)
        if len(choice.view.hand) > 1 and verdict.lead >= _WORTH_PRAISE
    )
    return max(found, key=merit, default=None)
