"""The real choices in a match, each valued from what its player knew then."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pumba_core import events as ev
from pumba_core import observe
from pumba_core.analysis.advice import Option, options_in, search_for
from pumba_core.analysis.explanation import Contrast
from pumba_core.commands import Play, TurnCommand
from pumba_core.log.timeline import Timeline
from pumba_core.log.verify import command_behind
from pumba_core.search.budget import CLOSE_LOOK, GLANCE, SECOND_LOOK, Budget
from pumba_core.search.masks import move_of
from pumba_core.view import SeatView

Kind = Literal["move", "call", "catch"]
Mark = Literal["mistake", "blunder"]

# Losses in the chance of winning the match, and the standard errors that put one beyond noise.
MISTAKE, BLUNDER, BEYOND_NOISE = 0.015, 0.05, 3
_SLIGHT = 0.005


class Choice(NamedTuple):
    """A move among several, a missed call or a missed catch, made at `position`."""

    position: int
    round: int
    kind: Kind
    view: SeatView  # for a call, just after the play
    played: TurnCommand | None = None
    by_stand_in: bool = False  # a bot made it in a person's seat

    @property
    def seat(self) -> int:
        return self.view.seat

    @property
    def catchable(self) -> int | None:
        return self.view.catchable


class Verdict(NamedTuple):
    loss: float = 0.0
    error: float = 0.0
    options: tuple[Option, ...] = ()  # best first; none for a call or a catch
    shifts: tuple[float, ...] = ()  # by seat, beside the best move; only where rivals share a loss

    @property
    def best(self) -> TurnCommand | None:
        return self.options[0].move if self.options else None

    @property
    def lead(self) -> float:
        """Return how far the best move is ahead of the next."""
        return self.options[0].chance - self.options[1].chance if self.options else 0

    @property
    def at_stake(self) -> float:
        """Return what the worst move would have lost."""
        spread = self.options[0].chance - self.options[-1].chance if self.options else 0
        return max(self.loss, spread)

    @property
    def mark(self) -> Mark | None:
        if self.loss < MISTAKE or self.loss <= BEYOND_NOISE * self.error:
            return None
        return "blunder" if self.loss >= BLUNDER else "mistake"


Judged = tuple[Choice, Verdict]


def contrast_in(choice: Choice, verdict: Verdict) -> Contrast | None:
    """Return the best move beside the one that was made or, if that was it, the next best."""
    if choice.kind != "move":
        return None
    best, second, *_others = (option.move for option in verdict.options)
    if choice.played is None or same_move(choice.played, best):
        return Contrast(choice.view, best, second, verdict.lead < _SLIGHT)
    is_close = not verdict.mark and verdict.loss < _SLIGHT + 2 * verdict.error
    return Contrast(choice.view, best, choice.played, is_close)


def choices_in(timeline: Timeline, *, with_stand_ins: bool = False) -> Iterator[Choice]:
    """Yield every choice in a match, leaving out by default those that a bot made for a person."""
    for position in range(timeline.end):
        yield from (_all_choices_at if with_stand_ins else choices_at)(timeline, position)


def choices_at(timeline: Timeline, position: int) -> Iterator[Choice]:
    """Yield the choices that come with the move from a position, other than a stand-in's."""
    return (choice for choice in _all_choices_at(timeline, position) if not choice.by_stand_in)


def _all_choices_at(timeline: Timeline, position: int) -> Iterator[Choice]:
    before, after = timeline.states[position : position + 2]
    command = command_behind(before, timeline.moves[position])
    if not isinstance(command, TurnCommand):
        return
    by_stand_in = timeline.is_stand_in(command.seat, position)
    if len(observe.seat_view(before, command.seat, ()).legal_moves()) > 1:
        view = timeline.seat_view(position, command.seat)
        yield Choice(position, before.round, "move", view, command, by_stand_in)
    if isinstance(command, Play) and after.catchable is not None:
        view = timeline.seat_view(position + 1, command.seat)
        yield Choice(position, before.round, "call", view, command, by_stand_in)
        if (missed_at := _catch_missed_at(timeline, position + 1)) is not None:
            for seat in view.rivals:
                # A person has missed a catch only if the seat was theirs for the whole chance.
                was_away = any(
                    timeline.is_stand_in(seat, at) for at in range(position, missed_at + 1)
                )
                seen = timeline.seat_view(position + 1, seat)
                yield Choice(position + 1, before.round, "catch", seen, by_stand_in=was_away)


def _catch_missed_at(timeline: Timeline, opened: int) -> int | None:
    """Return the position whose move ended a chance to catch, or None if it was not missed."""
    for position in range(opened, timeline.end):
        first = timeline.moves[position][0]
        if not isinstance(first, ev.StackTaken | ev.ExtraCardDeclined):
            return None if isinstance(first, ev.PlayerCaught) else position
    return None


def judge(choice: Choice) -> Verdict:
    """Return the verdict on a choice: from a glance, or a closer look if it might be marked."""
    if choice.kind != "move":
        verdict = _judge_omission(choice, GLANCE)
        return _judge_omission(choice, CLOSE_LOOK) if _might_be_marked(verdict) else verdict

    assert choice.played is not None
    search, moves = search_for(choice.view), choice.view.legal_moves()
    played = next(move for move in moves if same_move(move, choice.played))
    ranking = search.glance()
    if _might_be_marked(_verdict(*ranking[played][1:])):
        ranking = search.settle(ranking, SECOND_LOOK)
        if (best := next(iter(ranking))) != played:
            behind, error = search.gap(best, played, CLOSE_LOOK)
            ranking[played] = ranking[played]._replace(behind=behind, error=error)
    verdict = _verdict(*ranking[played][1:])._replace(options=options_in(ranking))
    if verdict.loss and verdict.best and len(choice.view.rivals) > 1:
        return verdict._replace(shifts=search.shifts(played, verdict.best))
    return verdict


def _judge_omission(choice: Choice, budget: Budget) -> Verdict:
    """Return the verdict on a missed call or catch. A call counts as caught, even if it was not."""
    gain, error = search_for(choice.view).worth_of_catch(budget)
    return _verdict(gain if choice.kind == "catch" else -gain, error)


def _might_be_marked(verdict: Verdict) -> bool:
    return verdict.loss + verdict.error >= MISTAKE


def _verdict(loss: float, error: float) -> Verdict:
    return Verdict(max(0.0, loss), error)


def same_move(one: TurnCommand, other: TurnCommand) -> bool:
    """Return whether two commands make the same move, with or without the call."""
    return move_of(one) == move_of(other)
