"""A guess at a move of a replayed match, and the score of a run of them."""

from collections.abc import Sequence
from typing import NamedTuple

from pumba_core.analysis.choices import Choice, Judged, choices_at, contrast_in, same_move
from pumba_core.analysis.report import grade
from pumba_core.log.timeline import Timeline


class Guess(NamedTuple):
    """One choice, judged with the move that was guessed and with the one that was played."""

    guessed: Judged
    played: Judged

    @property
    def is_same(self) -> bool:
        guessed, played = self.guessed[0].played, self.played[0].played
        return bool(guessed and played and same_move(guessed, played))


class Score(NamedTuple):
    good_moves: int
    accuracy: int | None  # None after too few choices


def next_choice(timeline: Timeline, position: int, seat: int) -> Choice | None:
    """Return a seat's first choice among several moves, at a position or after it."""
    turns = (at for at in range(position, timeline.end) if timeline.states[at].turn == seat)
    choices = (choice for at in turns for choice in choices_at(timeline, at))
    return next((choice for choice in choices if choice.kind == "move"), None)


def is_good(judged: Judged) -> bool:
    """Return whether a move was the best, or too close to the best to tell."""
    contrast, played = contrast_in(*judged), judged[0].played
    return bool(contrast and played and (contrast.is_close or same_move(played, contrast.better)))


def score_of(moves: Sequence[Judged]) -> Score:
    return Score(sum(map(is_good, moves)), grade(moves))
