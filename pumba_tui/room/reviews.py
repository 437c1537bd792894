"""The review of a room's latest match, worked out once for everyone who asks."""

import pickle
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec

from pumba_core.analysis.debrief import Debrief, debriefs_of
from pumba_core.analysis.review import Review, work_on_all
from pumba_core.log.timeline import Timeline
from pumba_tui.match import messages
from pumba_tui.room.sessions import Session
from pumba_tui.system.pool import Pool, Priority
from pumba_tui.system.tasks import Tasks
from pumba_tui.system.worker import WorkerDied

Reviewer = Callable[[Timeline], Awaitable[dict[int, Debrief]]]

BATCH = 8  # jobs in one task


async def review_in_turns(pool: Pool, timeline: Timeline) -> dict[int, Debrief]:
    """Return a match's debriefs. Each batch joins the back of the queue, so tables take turns."""
    batches = await pool.call(Priority.BACKGROUND, _batches, timeline)
    answers = [await pool.call(Priority.BACKGROUND, _work_on, batch) for batch in batches]
    return await pool.call(Priority.BACKGROUND, _debriefs, timeline, answers)


# These run in workers, and pass each other bytes, which cost the server nothing to hand on.


def _batches(timeline: Timeline) -> list[bytes]:
    jobs = Review(timeline).jobs
    return [pickle.dumps(jobs[start : start + BATCH]) for start in range(0, len(jobs), BATCH)]


def _work_on(batch: bytes) -> bytes:
    return pickle.dumps(work_on_all(pickle.loads(batch)))


def _debriefs(timeline: Timeline, batches: list[bytes]) -> dict[int, Debrief]:
    answers = (answer for batch in batches for answer in pickle.loads(batch))
    return debriefs_of(timeline, lambda _job: next(answers))


class Reviews:
    """Answers a room's requests for a review. A finished match takes the place of all before it."""

    def __init__(self, reviewer: Reviewer) -> None:
        self._reviewer = reviewer
        self._debriefs: dict[Timeline, dict[int, Debrief]] = {}
        self._waiting: dict[Timeline, dict[int, Session]] = {}  # by seat, while it is worked out
        self._tasks = Tasks()

    def ask(self, session: Session, timeline: Timeline | None, seat: int | None) -> None:
        if not timeline or seat is None:
            session.send(_reviewed(None))
        elif timeline in self._debriefs:
            session.send(_reviewed(self._debriefs[timeline].get(seat)))
        elif timeline in self._waiting:
            self._waiting[timeline][seat] = session
        else:
            if timeline.winner is not None:
                self.stop()
            self._waiting[timeline] = {seat: session}
            self._tasks.start(self._work_out(timeline))

    def stop(self) -> None:
        self._tasks.cancel()
        self._debriefs, self._waiting = {}, {}

    async def _work_out(self, timeline: Timeline) -> None:
        with suppress(WorkerDied):  # whoever asks next will try again
            self._debriefs[timeline] = await self._reviewer(timeline)
        for seat, session in self._waiting.pop(timeline).items():
            session.send(_reviewed(self._debriefs.get(timeline, {}).get(seat)))


def _reviewed(debrief: Debrief | None) -> messages.Reviewed:
    return messages.Reviewed(msgspec.Raw(msgspec.json.encode(debrief)))
