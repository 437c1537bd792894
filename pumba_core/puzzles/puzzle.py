"""A puzzle, and the grading of an answer to it."""

from functools import reduce
from typing import Literal, NamedTuple, Self

from msgspec import Struct

from pumba_core import legal
from pumba_core.analysis.choices import MISTAKE, Choice, Kind, Verdict, same_move
from pumba_core.commands import Catch, Play, SeatCommand, TurnCommand
from pumba_core.events import Move
from pumba_core.evolve import evolve
from pumba_core.log.format import Header
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.state import State

Theme = Literal["own", "lacks", "twos", "wilds", "points", "shape", "go-out"]
LEVELS = 3


class Puzzle(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A round up to somebody's choice, and the verdict on it. It needs no log and no search."""

    id: str = ""
    theme: Theme = "own"
    level: int = 0  # from 1, the easiest; a player's own mistake has none
    players: tuple[Player, ...]
    seat: int
    kind: Kind = "move"
    played: TurnCommand | None = None  # in the match, if it was the solver's own
    verdict: Verdict
    before_deal: State
    moves: tuple[Move, ...]

    @classmethod
    def of(cls, timeline: Timeline, choice: Choice, verdict: Verdict, id: str = "") -> Self:
        """Return the puzzle that a judged choice in a match makes."""
        start = timeline.round_start(choice.position)
        return cls(
            id=id,
            players=timeline.header.players,
            seat=choice.seat,
            kind=choice.kind,
            played=choice.played,
            verdict=verdict,
            before_deal=timeline.states[start],
            moves=tuple(timeline.moves[start : choice.position]),
        )

    def timeline(self) -> Timeline:
        """Return a timeline of the puzzle's round alone, with the puzzle at its end."""
        timeline = Timeline(Header(players=self.players, rules=self.before_deal.rules))
        timeline.states[0] = self.before_deal
        for move in self.moves:
            timeline.append(move, reduce(evolve, move, timeline.state))
        return timeline

    def choice(self) -> Choice:
        """Return the choice that the solver faces."""
        timeline = self.timeline()
        view = timeline.seat_view(timeline.end, self.seat)
        return Choice(timeline.end, timeline.state.round, self.kind, view, self.played)


class Grade(NamedTuple):
    """Whether an answer is right, and how much chance of winning it loses."""

    is_right: bool
    loss: float
    verdict: Verdict


def grade(puzzle: Puzzle, answer: SeatCommand) -> Grade | None:
    """Grade an answer, or return None for a catch when a move was asked for.

    Whatever would not be marked is right; in a puzzle of several turns, the one first move that
    works. Raises the `Refusal` that an illegal answer would meet.
    """
    legal.check(puzzle.timeline().state, answer)
    verdict = puzzle.verdict
    if puzzle.kind != "move":
        has_called = isinstance(answer, Play) and answer.call
        is_right = has_called if puzzle.kind == "call" else isinstance(answer, Catch)
        return Grade(is_right, 0 if is_right else verdict.loss, verdict)
    if isinstance(answer, Catch):
        return None
    best = verdict.options[0]
    loss = best.chance - next(o.chance for o in verdict.options if same_move(o.move, answer))
    if puzzle.theme == "go-out":
        return Grade(same_move(answer, best.move), loss, verdict)
    is_the_mistake = puzzle.played is not None and same_move(answer, puzzle.played)
    return Grade(loss < MISTAKE and not is_the_mistake, loss, verdict)
