"""Playing out a puzzle of several turns, against the rivals' best defence."""

from collections.abc import Sequence
from typing import NamedTuple

from pumba_core import legal
from pumba_core.analysis.explanation import Example
from pumba_core.commands import Play, SeatCommand, TurnCommand
from pumba_core.log.timeline import Timeline
from pumba_core.puzzles.proof import Prover, Step, step_from
from pumba_core.puzzles.puzzle import Puzzle
from pumba_core.search.clues import Clues


class Attempt(NamedTuple):
    steps: list[Step]  # the solver's and the rivals'
    outcome: bool | None  # None while it is for the solver to move

    def timeline(self, puzzle: Puzzle) -> Timeline:
        """Return the puzzle's round with these steps. Hidden cards may change between moves."""
        timeline = puzzle.timeline()
        for step in self.steps:
            timeline.states[-1] = step.before
            timeline.append(step.events, step.state)
        return timeline

    def stopping_step(self, seat: int) -> Step | None:
        """Return a rival's last move since the solver's last card: a play, if there was one."""
        since: list[Step] = []
        for step in self.steps:
            if step.command.seat != seat:
                since.append(step)
            elif isinstance(step.command, Play):
                since = []
        plays = [step for step in since if isinstance(step.command, Play)]
        return (plays or since)[-1] if since else None

    def check(self, puzzle: Puzzle, command: SeatCommand) -> None:
        """Raise the `Refusal` that a command would meet after these steps."""
        legal.check(self.timeline(puzzle).state, command)


def clues_in(puzzle: Puzzle) -> Clues:
    view = puzzle.choice().view
    return Clues(view.rules, view.counts, view.history)


def attempt(puzzle: Puzzle, moves: Sequence[TurnCommand] | None) -> Attempt:
    """Return how the solver's moves go or, with None, how the solution does."""
    prover, state, clues = Prover(puzzle.seat), puzzle.timeline().state, clues_in(puzzle)
    steps, to_make = list[Step](), iter(moves or ())
    while not steps or prover.outcome(steps[-1]) is None:
        if state.turn != puzzle.seat:
            step = prover.best_defence(state, clues)
        elif moves is None:
            step = next(filter(prover.wins, prover.own_steps(state, clues)))
        elif move := next(to_make, None):
            step = step_from(state, clues, move)
        else:
            return Attempt(steps, None)
        steps.append(step)
        state, clues = step.state, step.clues
    return Attempt(steps, prover.outcome(steps[-1]))


def solution_of(puzzle: Puzzle) -> Example:
    """Return the moves that solve a puzzle against the best defence."""
    found = attempt(puzzle, None)
    return Example(found.steps[0].command, found.timeline(puzzle), len(puzzle.moves))
