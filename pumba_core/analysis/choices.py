"""The real choices in a match, each valued from what its player knew then."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.analysis.advice import Reason, reason_for, search_for
from pumba_core.commands import Play, TurnCommand
from pumba_core.log.timeline import Timeline
from pumba_core.log.verify import command_behind
from pumba_core.search.budget import CHOICE, CLOSE_LOOK, GLANCE, Budget
from pumba_core.view import SeatView

Kind = Literal["move", "call", "catch"]
Mark = Literal["mistake", "blunder"]

# Losses in the chance of winning the match, and the standard errors that put one beyond noise.
MISTAKE, BLUNDER, BEYOND_NOISE = 0.015, 0.05, 3


class Choice(NamedTuple):
    """A move among several, a missed call or a missed catch, made at `position`."""

    position: int
    round: int
    kind: Kind
    view: SeatView  # for a call, just after the play
    played: TurnCommand | None = None

    @property
    def seat(self) -> int:
        return self.view.seat


class Verdict(NamedTuple):
    loss: float = 0.0
    error: float = 0.0
    best: TurnCommand | None = None
    reason: Reason | None = None

    @property
    def mark(self) -> Mark | None:
        if self.loss < MISTAKE or self.loss <= BEYOND_NOISE * self.error:
            return None
        return "blunder" if self.loss >= BLUNDER else "mistake"


def choices_in(timeline: Timeline) -> Iterator[Choice]:
    for position, move in enumerate(timeline.moves):
        before, after = timeline.states[position : position + 2]
        command = command_behind(before, move)
        if not isinstance(command, TurnCommand):
            continue
        view = timeline.seat_view(position, command.seat)
        if len(view.legal_moves()) > 1:
            yield Choice(position, before.round, "move", view, command)
        if isinstance(command, Play) and after.catchable is not None:
            view = timeline.seat_view(position + 1, command.seat)
            yield Choice(position, before.round, "call", view, command)
            if _went_uncaught(timeline, position + 1):
                for seat in view.rivals:
                    seen = timeline.seat_view(position + 1, seat)
                    yield Choice(position + 1, before.round, "catch", seen)


def _went_uncaught(timeline: Timeline, opened: int) -> bool:
    for position in range(opened, timeline.end):
        first = timeline.moves[position][0]
        if not isinstance(first, ev.StackTaken | ev.ExtraCardDeclined):
            return not isinstance(first, ev.PlayerCaught)
    return False


def judge(choice: Choice) -> Verdict:
    """Every choice gets a glance. Only one that might be marked is looked into."""
    if choice.kind != "move":
        verdict = _lapse(choice, GLANCE)
        return _lapse(choice, CLOSE_LOOK) if _might_be_marked(verdict) else verdict

    assert choice.played is not None
    search, moves = search_for(choice.view), choice.view.legal_moves()
    played = next(move for move in moves if _uncalled(move) == _uncalled(choice.played))
    best, runner_up, *_others = ranking = search.glance()
    verdict = _verdict(*ranking[played])
    if _might_be_marked(verdict):
        best, runner_up, *_others = search.settle(ranking, CHOICE)
        verdict = Verdict() if best == played else _verdict(*search.gap(best, played, CLOSE_LOOK))
    reason = reason_for(best, search.knowledge, runner_up if best == played else played)
    return verdict._replace(best=best, reason=reason)


def _lapse(choice: Choice, budget: Budget) -> Verdict:
    """A missed call is charged as if it were caught: getting away with it is no credit."""
    gain, error = search_for(choice.view).worth_of_catch(budget)
    return _verdict(gain if choice.kind == "catch" else -gain, error)


def _might_be_marked(verdict: Verdict) -> bool:
    return verdict.loss + verdict.error >= MISTAKE


def _verdict(loss: float, error: float) -> Verdict:
    return Verdict(max(0.0, loss), error)


def _uncalled(move: TurnCommand) -> TurnCommand:
    return replace(move, call=False) if isinstance(move, Play) else move
