"""The real choices in a match, each valued from what its player knew then."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.analysis.advice import Reason, reason_for, search_for
from pumba_core.commands import Play, TurnCommand
from pumba_core.log.timeline import Timeline
from pumba_core.log.verify import command_behind
from pumba_core.search.valuation import Gap
from pumba_core.view import SeatView

Kind = Literal["move", "call", "catch"]
Mark = Literal["mistake", "blunder"]

# Losses in the chance of winning the match, and the standard errors that put one beyond noise.
MISTAKE, BLUNDER, BEYOND_NOISE = 0.015, 0.05, 3
_FIRST_LOOK, _CLOSE_LOOK = 200, 800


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
    search = search_for(choice.view)
    if choice.kind != "move":
        # A missed call is charged as if it were caught: getting away with it is luck.
        gain = search.worth_of_catch(_CLOSE_LOOK)
        return _verdict(gain if choice.kind == "catch" else gain._replace(mean=-gain.mean))

    assert choice.played is not None
    best, beaten, *_others = search.ranking()
    gap = Gap(0.0, 0.0)
    if _uncalled(best) != _uncalled(choice.played):
        beaten = choice.played
        gap = search.gap(best, choice.played, _FIRST_LOOK)
        if gap.mean + gap.error > MISTAKE:
            gap = search.gap(best, choice.played, _CLOSE_LOOK)
    return _verdict(gap)._replace(best=best, reason=reason_for(best, search, beaten))


def _verdict(gap: Gap) -> Verdict:
    return Verdict(max(0.0, gap.mean), gap.error)


def _uncalled(move: TurnCommand) -> TurnCommand:
    return replace(move, call=False) if isinstance(move, Play) else move
