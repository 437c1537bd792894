"""Everybody's chance of winning a match at each position, without the rest of its review."""

from pumba_core.analysis.luck import BySeat, RoundLuck, rounds_in
from pumba_core.log.timeline import Timeline
from pumba_tui.coach.service import Coach


async def match_chances(coach: Coach, timeline: Timeline) -> dict[int, BySeat]:
    """Return the chances by position, with every hand known. Raises `WorkerDied`."""
    cache, chances = coach.cache_for(timeline), dict[int, BySeat]()
    for answer in await coach.answers(cache, list(rounds_in(timeline))):
        assert isinstance(answer, RoundLuck)
        chances |= answer.chances
    cache.save()
    return chances
