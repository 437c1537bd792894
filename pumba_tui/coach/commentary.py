"""A running commentary on a replay or a watched match. Nothing ever waits for it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import cast

from pumba_core.analysis.choices import Choice, Judged, Mark, Verdict, choices_at
from pumba_core.analysis.commentary.comment import Comment
from pumba_core.analysis.commentary.commentator import Commentator
from pumba_core.analysis.explanation import Contrast
from pumba_core.analysis.reasons import Reason
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.coach.odds import Odds
from pumba_tui.coach.service import Coach
from pumba_tui.system.tasks import Tasks
from pumba_tui.system.worker import WorkerDied

# Whether a missed call goes uncaught is known only this many moves later.
_UNSETTLED = 3
_MOVES_AT_A_TIME = 16  # read in this process, between two chances for a key to be heard


class Commentary:
    """Works out the comments and chances for what is on the screen, and judges every choice."""

    def __init__(
        self, timeline: Timeline, coach: Coach, changed: Callable[[], None], *, is_live: bool
    ) -> None:
        self._is_live = is_live
        self.has_failed = False
        self.timeline, self._changed = timeline, changed
        self._coach, self.cache = coach, coach.cache_for(timeline)
        self._position, self._viewer, self._graph_end = 0, Viewer(), 0
        self._commentators: dict[Viewer, Commentator] = {}
        self._chances: dict[Viewer, Odds] = {}
        self._judged: dict[int, list[Judged]] = {}  # by the position that the move was made from
        self._marked: dict[tuple[int, int], tuple[Choice, Mark]] = {}  # by position shown and seat
        self._swept = 0
        self.reasons: dict[Contrast, Reason | None] = {}
        self._to_explain: Contrast | None = None
        self._has_work, self._has_question = asyncio.Event(), asyncio.Event()
        self._has_moves_to_read = asyncio.Event()
        self._tasks = Tasks()
        # A reason takes far longer than the rest, so nothing queues behind one.
        self._tasks.start(self._run(self._has_work, self._do_what_is_next))
        self._tasks.start(self._run(self._has_moves_to_read, self._read_moves))
        self._tasks.start(self._run(self._has_question, self._find_reason))

    def close(self) -> None:
        self._tasks.cancel()

    def look_at(self, position: int, viewer: Viewer, graph_end: int) -> None:
        self._position, self._viewer, self._graph_end = position, viewer, graph_end
        if viewer not in self._chances:
            self._chances[viewer] = Odds(self.timeline, viewer, self._coach)
            self._commentators[viewer] = Commentator(self.timeline, viewer)
        self._has_work.set()

    def explain(self, contrast: Contrast | None) -> None:
        """Ask for a contrast's reason to be added to `reasons` next, in place of any that waits."""
        self._to_explain = contrast
        self._has_question.set()

    @property
    def chances(self) -> Odds:
        return self._chances[self._viewer]

    def comments(self) -> list[Comment] | None:
        """Return the comments on this round so far and on the last, or None until they are read."""
        if not self._read_on():
            self._has_moves_to_read.set()
            return None
        commentator = self._commentators[self._viewer]
        return [comment for end in self._round_ends() for comment in commentator.in_round(end)]

    def _round_ends(self) -> list[int]:
        start = self.timeline.round_start(self._position)
        return [start, self._position] if start else [self._position]

    def _read_on(self) -> bool:
        """Read a few moves. Return whether that has reached the position on the screen."""
        commentator = self._commentators[self._viewer]
        return all(commentator.read_towards(end, _MOVES_AT_A_TIME) for end in self._round_ends())

    async def _read_moves(self) -> None:
        await asyncio.sleep(0)
        if self._read_on():
            self._has_moves_to_read.clear()
            self._changed()

    @property
    def is_swept(self) -> bool:
        return self._swept >= self.timeline.end

    def latest_choices(self) -> list[Judged]:
        """Return the choices that led to the position on the screen."""
        judged = self._judged.get(self._position - 1, [])
        return [each for each in judged if self._may_show(each[0])]

    def marks(self) -> dict[int, Mark]:
        worst_last = sorted(self._marked.items(), key=lambda entry: entry[1][1] == "blunder")
        return {at: mark for (at, _seat), (choice, mark) in worst_last if self._may_show(choice)}

    def _may_show(self, choice: Choice) -> bool:
        # A missed catch belongs to the position where it was open, so it tells what comes next.
        if choice.kind == "catch" and choice.position >= self._graph_end:
            return False
        return self._viewer.sees_all or choice.seat == self._viewer.seat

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
        timeline, chances = self.timeline, self.chances
        is_in_play = self._is_live and timeline.winner is None
        settled = timeline.end - _UNSETTLED if is_in_play else timeline.end
        if self._position not in chances.of_round:
            await chances.work_out(self._position)
            self._changed()
        elif self._position > 0 and self._position - 1 not in self._judged:
            await self._judge_move(self._position - 1)
            self._changed()
        elif gaps := chances.gaps_in_graph(self._graph_end):
            await chances.fill(gaps)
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
        choices = list(choices_at(self.timeline, position))
        verdicts = cast(list[Verdict], await self._coach.answers(self.cache, choices))
        self._judged[position] = judged = list(zip(choices, verdicts, strict=True))
        self._marked |= {(position + 1, c.seat): (c, v.mark) for c, v in judged if v.mark}
