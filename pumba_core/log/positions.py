"""Names a match's positions as people do: by round, and by move within the round."""

from bisect import bisect_right
from typing import NamedTuple

from pumba_core.log.timeline import Timeline


class RoundMove(NamedTuple):
    """The table after so many moves of a round. Move 0 is the round as it was dealt."""

    round: int
    move: int

    def __str__(self) -> str:
        return f"{self.round}:{self.move}"


def round_move_at(timeline: Timeline, position: int) -> RoundMove:
    """Return a position's round and move. Before the first deal, both are 0."""
    round = bisect_right(timeline.deals, position)
    return RoundMove(round, position - timeline.deals[round - 1] if round else 0)


def moves_in_round(timeline: Timeline, round: int) -> int:
    """Return how many moves were made in a round that was dealt."""
    is_last = round == len(timeline.deals)
    return (timeline.end if is_last else timeline.deals[round] - 1) - timeline.deals[round - 1]


def position_of(timeline: Timeline, at: RoundMove) -> int | None:
    """Return the position that a round and move name, or None if the match has no such thing."""
    if 1 <= at.round <= len(timeline.deals) and 0 <= at.move <= moves_in_round(timeline, at.round):
        return timeline.deals[at.round - 1] + at.move
    return None
