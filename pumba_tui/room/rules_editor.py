"""The owner's changes to the rules by line of text, and the trials that follow them."""

from contextlib import suppress

from pumba_core.rule_line import BadLine, parse_line
from pumba_core.rules import MIN_PLAYERS, ForbiddenRules, Rules
from pumba_core.trial import try_table
from pumba_tui.match import messages
from pumba_tui.room.arranging import arrange
from pumba_tui.room.record import RoomRecord
from pumba_tui.room.sessions import Session, Sessions
from pumba_tui.system.pool import Pool, Priority
from pumba_tui.system.tasks import Tasks
from pumba_tui.system.worker import WorkerDied


class RulesEditor:
    """Tries one table at a time, and gives way to all other work."""

    def __init__(self, record: RoomRecord, sessions: Sessions, pool: Pool) -> None:
        self._record, self._sessions, self._pool, self._tasks = record, sessions, pool, Tasks()

    def set_line(self, owner: Session, line: str) -> None:
        """Make a line's rules the table's and have them tried, or say why they are refused."""
        try:
            rules = parse_line(line).rules
        except BadLine as error:
            return owner.send(messages.RulesRefused(part=error.part))
        except ForbiddenRules as error:
            return owner.send(messages.RulesRefused(setting=error.setting))
        if rules != self._record.rules:
            arrange(messages.SetRules(rules), self._record, self._sessions)
        self.stop()
        self._tasks.start(self._try(owner, rules))
        return None

    def stop(self) -> None:
        self._tasks.cancel()

    async def _try(self, owner: Session, rules: Rules) -> None:
        seats = max(MIN_PLAYERS, len(self._record.seats.chairs))
        with suppress(WorkerDied):
            trial = await self._pool.call(Priority.BACKGROUND, try_table, rules, seats)
            owner.send(messages.RulesTried(trial))
