"""Picks the few moments that decided a match, from how each move changed everybody's chances."""

from collections.abc import Mapping
from typing import NamedTuple

from pumba_core import events as ev
from pumba_core.analysis.luck import BySeat
from pumba_core.log.timeline import Timeline

FEWEST, MOST = 5, 8  # more would leave too little of a minute for each lead-up
_DECISIVE = 0.1  # of a chance to win the match. Less is shown only to make up the fewest
# The moves that all the highlights share, so that they last about as long however many they are.
_MOVES_SHOWN = 26
_APART = 3  # moves. Anything nearer to a highlight is part of the same moment


class Highlight(NamedTuple):
    """A move that led to `position`, with its lead-up from `start`, and whom it affected most."""

    start: int
    position: int
    seat: int
    before: float  # that seat's chance of winning the match
    after: float


def highlights_of(timeline: Timeline, chances: Mapping[int, BySeat]) -> list[Highlight]:
    """Return five to eight highlights in the order of play, or fewer if the match is that short.

    Every elimination is one, and so is the end of the match. The rest are the largest swings.
    """
    deals = set(timeline.deals)
    moves = [p for p in sorted(chances) if p not in deals and p - 1 in chances]
    swings = {position: _swing(timeline, chances, position) for position in moves}

    def weight(position: int) -> float:
        if isinstance(timeline.moves[position - 1][-1], ev.PlayerEliminated | ev.MatchEnded):
            return 1 + position  # more than any swing, and the last of them most of all
        return abs(swings[position].after - swings[position].before)

    ranked, picked = sorted(moves, key=weight, reverse=True), list[int]()
    for position in ranked:
        is_wanted = len(picked) < (MOST if weight(position) >= _DECISIVE else FEWEST)
        if is_wanted and all(abs(position - other) >= _APART for other in picked):
            picked.append(position)
    if len(picked) < FEWEST:
        picked = list(dict.fromkeys([*picked, *ranked]))[:FEWEST]

    highlights, shown_to = [], 0
    for position in sorted(picked):
        dealt = timeline.round_start(position) + 1
        start = max(position - _MOVES_SHOWN // len(picked), dealt, shown_to)
        highlights.append(swings[position]._replace(start=start))
        shown_to = position
    return highlights


def _swing(timeline: Timeline, chances: Mapping[int, BySeat], position: int) -> Highlight:
    """Return a move with no lead-up, and the seat whose chance it changed most."""
    before, after = chances[position - 1], chances[position]
    seat = max(range(len(after)), key=lambda seat: abs(after[seat] - before[seat]))
    # What one player gains another may lose, and then it is told of the one who moved.
    mover = timeline.states[position - 1].turn
    if abs(after[mover] - before[mover]) >= 0.9 * abs(after[seat] - before[seat]):
        seat = mover
    return Highlight(position - 1, position, seat, before[seat], after[seat])
