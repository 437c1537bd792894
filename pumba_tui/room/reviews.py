"""The review of a room's latest match, worked out once for everyone who asks."""

from collections.abc import Awaitable, Callable

import msgspec

from pumba_core.analysis.debrief import Debrief, debriefs_of
from pumba_core.log.timeline import Timeline
from pumba_tui.match import messages
from pumba_tui.room.series import Series
from pumba_tui.room.sessions import Session, Sessions
from pumba_tui.system.pool import Pool, Priority
from pumba_tui.system.tasks import Tasks
from pumba_tui.system.worker import WorkerDied

Debriefer = Callable[[Timeline], Awaitable[dict[int, Debrief]]]


async def work_out_in(pool: Pool, timeline: Timeline) -> dict[int, Debrief]:
    """Return a match's debriefs from nothing, giving way to all other work."""
    return await pool.call(Priority.BACKGROUND, debriefs_of, timeline)


class Reviews:
    """A room has at most one match waiting: a later one takes the place of an earlier."""

    def __init__(self, series: Series, sessions: Sessions, debriefer: Debriefer) -> None:
        self._series, self._sessions, self._debriefer = series, sessions, debriefer
        self._timeline: Timeline | None = None
        self._debriefs: dict[int, Debrief] | None = None
        self._waiting: dict[str, int] = {}  # seats, by token
        self._tasks = Tasks()

    def ask(self, session: Session) -> None:
        timeline, seat = self._series.latest_result(session.token)
        if not timeline or seat is None or not session.token:
            session.send(_reviewed(None))
            return
        if timeline is not self._timeline:
            self.stop()
            self._timeline, self._debriefs, self._waiting = timeline, None, {}
            self._tasks.start(self._work_out(timeline))
        self._waiting[session.token] = seat
        if self._debriefs is not None:
            self._answer(self._debriefs)

    def stop(self) -> None:
        self._tasks.cancel()

    async def _work_out(self, timeline: Timeline) -> None:
        try:
            self._debriefs = await self._debriefer(timeline)
        except WorkerDied:
            self._timeline = None  # so that whoever asks next tries again
        self._answer(self._debriefs or {})

    def _answer(self, debriefs: dict[int, Debrief]) -> None:
        while self._waiting:
            token, seat = self._waiting.popitem()
            self._sessions.tell(token, _reviewed(debriefs.get(seat)))


def _reviewed(debrief: Debrief | None) -> messages.Reviewed:
    return messages.Reviewed(msgspec.Raw(msgspec.json.encode(debrief)))
