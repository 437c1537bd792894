"""A running commentary on a replay or a watched match. Nothing ever waits for it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import cast

from pumba_core.analysis.choices import MISTAKE, Judged, Mark, Verdict, choices_at
from pumba_core.analysis.commentary import Insight, seen_move
from pumba_core.analysis.explanation import Contrast
from pumba_core.analysis.reasons import Reason
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.coach.service import Coach
from pumba_tui.system.tasks import Tasks
from pumba_tui.system.worker import WorkerDied

# Whether a missed call goes uncaught is known only this many moves later.
_UNSETTLED = 3
_FRESH = 4  # moves, for which a choice is still worth showing


class Commentary:
    """Judges what is on the screen, and then every choice, and tells of hands that are showing."""

    def __init__(
        self, timeline: Timeline, coach: Coach, changed: Callable[[], None], *, is_live: bool
    ) -> None:
        self._is_live = is_live
        self.has_failed = False
        self._timeline, self._changed = timeline, changed
        self._coach, self.cache = coach, coach.cache_for(timeline)
        self._position, self._viewer = 0, Viewer()
        self._insights: dict[tuple[int, Viewer], Insight] = {}
        self._judged: dict[int, list[Judged]] = {}  # by the position that the move was made from
        self._marked: dict[tuple[int, int], Mark] = {}  # by the position that shows it, and seat
        self._swept = 0
        self.reasons: dict[Contrast, Reason | None] = {}
        self._to_explain: Contrast | None = None
        self._has_work, self._has_question = asyncio.Event(), asyncio.Event()
        self._tasks = Tasks()
        # A reason takes far longer than the rest, so nothing queues behind one.
        self._tasks.start(self._run(self._has_work, self._do_what_is_next))
        self._tasks.start(self._run(self._has_question, self._find_reason))

    def close(self) -> None:
        self._tasks.cancel()
        self.cache.save()

    def look_at(self, position: int, viewer: Viewer) -> None:
        self._position, self._viewer = position, viewer
        self._has_work.set()

    def explain(self, contrast: Contrast | None) -> None:
        """Ask for a contrast's reason to be added to `reasons` next, in place of any that waits."""
        self._to_explain = contrast
        self._has_question.set()

    @property
    def insight(self) -> Insight | None:
        return self._insights.get((self._position, self._viewer))

    @property
    def is_swept(self) -> bool:
        return self._swept >= self._timeline.end

    def latest_choices(self) -> list[Judged]:
        """Return the choices that led to the position on the screen."""
        return self._choices_at(self._position - 1)

    def last_key_choice(self) -> Judged | None:
        """Return the latest choice that mattered, if it was in this round and is still fresh."""
        start = max(self._timeline.round_start(self._position), self._position - _FRESH)
        recent = (j for at in reversed(range(start, self._position)) for j in self._choices_at(at))
        return next((j for j in recent if j[0].kind == "move" and j[1].at_stake >= MISTAKE), None)

    def _choices_at(self, position: int) -> list[Judged]:
        return [each for each in self._judged.get(position, []) if self._can_see(each[0].seat)]

    def marks(self) -> dict[int, Mark]:
        worst_last = sorted(self._marked.items(), key=lambda entry: entry[1] == "blunder")
        return {position: mark for (position, seat), mark in worst_last if self._can_see(seat)}

    def _can_see(self, seat: int) -> bool:
        return self._viewer.sees_all or seat == self._viewer.seat

    async def _run(self, is_due: asyncio.Event, step: Callable[[], Awaitable[None]]) -> None:
        with suppress(WorkerDied):
            while await is_due.wait():
                await step()
        self.has_failed = True
        self._changed()

    async def _find_reason(self) -> None:
        self._has_question.clear()
        if (contrast := self._to_explain) and contrast not in self.reasons:
            self.reasons[contrast] = await self._coach.reason(contrast)
            self._changed()

    async def _do_what_is_next(self) -> None:
        timeline, here = self._timeline, (self._position, self._viewer)
        is_in_play = self._is_live and timeline.winner is None
        settled = timeline.end - _UNSETTLED if is_in_play else timeline.end
        if here not in self._insights:
            self._insights[here] = await self._coach.insight(seen_move(timeline, *here))
            self._changed()
        elif self._position > 0 and self._position - 1 not in self._judged:
            await self._judge_move(self._position - 1)
            self._changed()
        elif self._swept < settled:
            marked = len(self._marked)
            await self._judge_move(self._swept)
            self._swept += 1
            if len(self._marked) > marked or self.is_swept:
                self._changed()
        else:
            self._has_work.clear()

    async def _judge_move(self, position: int) -> None:
        await asyncio.sleep(0)  # a run of answers from the cache must not keep a key waiting
        choices = list(choices_at(self._timeline, position))
        verdicts = cast(list[Verdict], await self._coach.answers(self.cache, choices))
        self._judged[position] = judged = list(zip(choices, verdicts, strict=True))
        self._marked |= {(position + 1, c.seat): v.mark for c, v in judged if v.mark}
