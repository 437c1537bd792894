"""How a round went with every hand known: each player's chances, and their luck."""

from collections.abc import Iterator
from typing import NamedTuple

from pumba_core import events as ev
from pumba_core.log.timeline import Timeline
from pumba_core.state import State

BySeat = list[float]


class Round(NamedTuple):
    """A round from just after its deal, at `position`. `moves[n]` leads on from `states[n]`."""

    position: int
    moves: list[ev.Move]
    states: list[State]


class RoundLuck(NamedTuple):
    chances: dict[int, BySeat]  # by position
    luck: BySeat


def rounds_in(timeline: Timeline) -> Iterator[Round]:
    ends = [deal - 1 for deal in timeline.deals[1:]] + [timeline.end]
    for deal, end in zip(timeline.deals, ends, strict=False):
        yield Round(deal, timeline.moves[deal:end], timeline.states[deal : end + 1])


def luck_in(round: Round) -> RoundLuck:
    # Only a process that thinks should wait for numpy.
    from pumba_core.analysis.oracle import Oracle

    oracle = Oracle(round.states, round.moves)
    return RoundLuck(dict(enumerate(oracle.chances(), round.position)), oracle.luck())
