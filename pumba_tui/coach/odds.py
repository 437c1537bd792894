"""The chances that a broadcast shows, worked out in the pool as they are needed."""

from collections.abc import Sequence
from itertools import islice

from pumba_core.analysis.chances import sight_of
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.coach.service import Coach

_GRAPH_POINTS = 64  # at least, and under twice as many
_BATCH = 8


class Odds:
    """Keeps one viewer's chances of the round and of the match, each by position and seat."""

    def __init__(self, timeline: Timeline, viewer: Viewer, coach: Coach) -> None:
        self._timeline, self._viewer, self._coach = timeline, viewer, coach
        self.of_round: dict[int, Sequence[float]] = {}
        self.of_match: dict[int, Sequence[float]] = {}

    def latest_of_round(self, position: int) -> Sequence[float]:
        """Return the round's chances at a position or, until they are ready, just before it."""
        earlier = range(position, self._timeline.round_start(position), -1)
        return next((self.of_round[at] for at in islice(earlier, 8) if at in self.of_round), ())

    async def work_out(self, position: int) -> None:
        sight = sight_of(self._timeline, position, self._viewer)
        self.of_round[position], self.of_match[position] = await self._coach.chances(sight)

    def gaps_in_graph(self, end: int) -> list[int]:
        """Return some positions that a graph up to `end` lacks."""
        # A power of two, so that a growing graph keeps the points that it has.
        step = 1 << max(0, (end // _GRAPH_POINTS).bit_length() - 1)
        wanted = (*range(0, end, step), end)
        return list(islice((at for at in wanted if at not in self.of_match), _BATCH))

    async def fill(self, gaps: Sequence[int]) -> None:
        sights = [sight_of(self._timeline, position, self._viewer) for position in gaps]
        self.of_match |= zip(gaps, await self._coach.match_chances(sights), strict=True)
