"""A room on a server, where nobody is at the machine and other rooms share the process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pumba_core.bots import BUILT_IN
from pumba_tui.match import messages
from pumba_tui.match.connection import Connection
from pumba_tui.room.errors import CommandError
from pumba_tui.room.record import RoomRecord
from pumba_tui.room.room import Room
from pumba_tui.room.sessions import Session
from pumba_tui.room.store import Store
from pumba_tui.system.clock import Clock, Timer
from pumba_tui.system.pool import Pool

OWNER_PATIENCE = 60.0  # seconds, for which whoever is in charge may be away before a deputy is
RETRY_SECONDS = 5.0  # between two tries at a full disk
MAX_LOG_LINES = 20_000


class ServerHooks(NamedTuple):
    """What a room asks of, and tells, the server that keeps it."""

    has_room_for_slow_bot: Callable[[], bool]
    on_failure: Callable[[BaseException], None]


def is_slow(bot: str | None) -> bool:
    return bot in BUILT_IN and not BUILT_IN[bot or ""].is_quick


class ServedRoom(Room):
    """A room that a server keeps.

    A deputy fills in for an absent owner, a full disk pauses it, and a bug closes it alone.
    """

    def __init__(
        self, record: RoomRecord, store: Store, clock: Clock, pool: Pool, hooks: ServerHooks
    ) -> None:
        super().__init__(record, store, clock, pool)
        self._clock, self._hooks, self.used_at = clock, hooks, clock.now()
        self._timers: dict[Callable[[], None], Timer] = {}

    @property
    def has_slow_bot(self) -> bool:
        return any(is_slow(each.bot) for each in self.record.seated)

    @property
    def is_idle(self) -> bool:
        """Whether nobody is here, and all of it is on disk."""
        return not (self.sessions or self.is_stalled)

    def connect(self, connection: Connection, hello: messages.Hello) -> None:
        with self._guarded():
            super().connect(connection, hello)

    def disconnect(self, connection: Connection) -> None:
        self.used_at = self._clock.now()
        with self._guarded():
            super().disconnect(connection)

    def receive(self, connection: Connection, message: messages.FromGuest) -> None:
        with self._guarded():
            super().receive(connection, message)
            if self._is_too_long:  # changes of seat are logged too
                self._later(0, self._handle_trouble)

    def close(self, *, for_good: bool = False) -> None:
        for timer in self._timers.values():
            timer.cancel()
        super().close(for_good=for_good)

    def _obey(
        self, session: Session, command: messages.GuestCommand | messages.OwnerCommand
    ) -> None:
        is_slow_bot = isinstance(command, messages.AddBot) and is_slow(command.bot)
        if is_slow_bot and not (self.has_slow_bot or self._hooks.has_room_for_slow_bot()):
            raise CommandError("slow_bots")
        if isinstance(command, messages.Rematch) and self.match and not self.match.saved_at():
            raise CommandError("disk")  # or the end of its log would be lost
        super()._obey(session, command)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._hooks.on_failure(error)
            self.close()

    def _later(self, seconds: float, action: Callable[[], None]) -> None:
        """Do something after a while, unless it is already due."""

        def act() -> None:
            del self._timers[action]
            with self._guarded():
                action()

        if action not in self._timers and not self.is_closed:
            self._timers[action] = self._clock.call_later(seconds, act)

    def _call_off(self, action: Callable[[], None]) -> None:
        if timer := self._timers.pop(action, None):
            timer.cancel()

    # The deputy.

    def changed(self) -> None:
        record, here = self.record, self.sessions.here
        present = [each.id for each in record.members if not each.is_gone]
        if record.owner in here or self.deputy not in present:
            self.deputy = None
        if self.deputy is None and record.owner not in present:
            self.deputy = self._candidate()
        if here.isdisjoint((record.owner, self.deputy)) and self._candidate() is not None:
            self._later(OWNER_PATIENCE, self._appoint_deputy)
        else:
            self._call_off(self._appoint_deputy)
        super().changed()

    def _candidate(self) -> int | None:
        """Return the first to have come, of those who are here and have had a seat."""
        here = self.sessions.here
        return next((m.id for m in self.record.members if m.id in here and m.has_sat), None)

    def _appoint_deputy(self) -> None:
        self.deputy = self._candidate()
        self.changed()

    # Trouble. The match is in the middle of a move when it tells, so the answer comes after that.

    def _on_match_change(self) -> None:
        super()._on_match_change()
        match = self.match
        if match and (match.failure or match.is_log_failing or self._is_too_long):
            self._later(0, self._handle_trouble)

    def _on_save_failure(self, error: OSError) -> None:
        self._later(0, self._handle_trouble)

    @property
    def _is_too_long(self) -> bool:
        return self.match is not None and len(self.match.timeline.lines) > MAX_LOG_LINES

    def _handle_trouble(self) -> None:
        if self.match and self.match.failure:
            raise self.match.failure
        if self._is_too_long:
            self.end_match(starts_next=False)
            for session in self.sessions.values():
                session.send(messages.Error("too_long"))
        self._later(RETRY_SECONDS, self._handle_trouble)
        self.save()
        self.is_stalled = not self.is_saved or bool(self.match and not self.match.saved_at())
        if not self.is_stalled:
            self._call_off(self._handle_trouble)
        self.changed()
