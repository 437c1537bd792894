"""Trying a room's rules with bots."""

from contextlib import suppress

from pumba_core.rules import MIN_PLAYERS, Rules
from pumba_core.trial import try_table
from pumba_tui.match import messages
from pumba_tui.room.sessions import Session
from pumba_tui.system.pool import Pool, Priority
from pumba_tui.system.tasks import Tasks
from pumba_tui.system.worker import WorkerDied


class Trials:
    """Tries one set of rules at a time, and gives way to all other work."""

    def __init__(self, pool: Pool) -> None:
        self._pool, self._tasks = pool, Tasks()

    def ask(self, session: Session, rules: Rules, seats: int) -> None:
        self.stop()
        self._tasks.start(self._try(session, rules, max(MIN_PLAYERS, seats)))

    def stop(self) -> None:
        self._tasks.cancel()

    async def _try(self, session: Session, rules: Rules, seats: int) -> None:
        with suppress(WorkerDied):
            trial = await self._pool.call(Priority.BACKGROUND, try_table, rules, seats)
            session.send(messages.RulesTried(trial))
