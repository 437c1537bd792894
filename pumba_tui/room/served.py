"""A room on a server, where nobody is at the machine and other rooms share the process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pumba_core.bots import BUILT_IN
from pumba_tui.match import messages
from pumba_tui.match.connection import Connection
from pumba_tui.room.record import RoomRecord
from pumba_tui.room.room import Room
from pumba_tui.room.sessions import Session
from pumba_tui.room.store import Store
from pumba_tui.system.clock import Clock, Timer
from pumba_tui.system.pool import Pool

OWNER_PATIENCE = 60.0  # seconds, for which an owner may be away before somebody else takes over
RETRY_SECONDS = 5.0  # between two tries at a full disk
MAX_LOG_LINES = 20_000


class Keeper(NamedTuple):
    """What a room asks of, and tells, the server that keeps it."""

    has_room_for_slow_bot: Callable[[], bool]
    on_failure: Callable[[BaseException], None]


def is_slow(bot: str | None) -> bool:
    return bot in BUILT_IN and not BUILT_IN[bot or ""].is_quick


class ServedRoom(Room):
    """A room that a server keeps.

    Its ownership can move, it pauses while its disk is full, and a bug closes it alone.
    """

    def __init__(
        self, record: RoomRecord, store: Store, clock: Clock, pool: Pool, keeper: Keeper
    ) -> None:
        super().__init__(record, store, clock, pool)
        self._clock, self._keeper, self.used_at = clock, keeper, clock.now()
        self._timers: dict[Callable[[], None], Timer] = {}

    @property
    def has_slow_bot(self) -> bool:
        return any(map(is_slow, self.record.seats.bots))

    @property
    def matches_won(self) -> int:
        return sum(self._series.score().values())

    @property
    def is_idle(self) -> bool:
        """Whether nobody is here, and all of it is on disk."""
        return not (self._sessions or self._series.is_stalled)

    @property
    def is_closed(self) -> bool:
        return self._is_closed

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
                self._later(0, self._see_to_trouble)

    def close(self, *, for_good: bool = False) -> None:
        for timer in self._timers.values():
            timer.cancel()
        super().close(for_good=for_good)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._keeper.on_failure(error)
            self.close()

    def _later(self, seconds: float, action: Callable[[], None]) -> None:
        """Do something after a while, unless it is already due."""

        def act() -> None:
            del self._timers[action]
            with self._guarded():
                action()

        if action not in self._timers and not self._is_closed:
            self._timers[action] = self._clock.call_later(seconds, act)

    # Ownership.

    def _obey(self, owner: Session, command: messages.OwnerCommand) -> None:
        is_first_slow_bot = isinstance(command, messages.AddBot) and is_slow(command.bot)
        if is_first_slow_bot and not (self.has_slow_bot or self._keeper.has_room_for_slow_bot()):
            owner.send(messages.Declined("slow_bots"))
        elif isinstance(command, messages.Rematch) and self.match and not self.match.saved_at():
            owner.send(messages.Declined("disk"))  # or the end of its log would be lost
        elif isinstance(command, messages.HandOn):
            named = (s for s in self._heirs() if self._reports.name_of(s) == command.name)
            self._hand_on(next(named, None))
        else:
            super()._obey(owner, command)

    def _heirs(self) -> Iterator[Session]:
        """Yield those who are here and could own the table, from the first to have come."""
        for token, person in self.record.people.items():
            session = self._sessions.of(token)
            if session and session.knows_people and not person.has_left:
                yield session

    def _hand_on(self, heir: Session | None) -> None:
        if not (heir and heir.token):
            return
        former, self.record.owner = self._sessions.of(self.record.owner), heir.token
        for session in filter(None, (former, heir)):
            session.send(self._reports.info(session))
            if self.match:
                self.match.viewers.connections[session] = self._reports.viewer(session)

    def _pass_ownership(self) -> None:
        self._hand_on(next(self._heirs(), None))
        self._changed()

    def _changed(self, is_lobby_changed: bool = True) -> None:
        owner, heir = self.record.people.get(self.record.owner), next(self._heirs(), None)
        if heir and (not owner or owner.has_left):
            self._hand_on(heir)
            is_lobby_changed = True
        if heir and not self._sessions.of(self.record.owner):
            self._later(OWNER_PATIENCE, self._pass_ownership)
        elif timer := self._timers.pop(self._pass_ownership, None):
            timer.cancel()
        super()._changed(is_lobby_changed)

    # Trouble. The match is in the middle of a move when it tells, so the answer comes after that.

    def _on_match_change(self) -> None:
        super()._on_match_change()
        match = self.match
        if match and (match.failure or match.is_log_failing or self._is_too_long):
            self._later(0, self._see_to_trouble)

    def _on_save_failure(self, error: OSError) -> None:
        self._later(0, self._see_to_trouble)

    @property
    def _is_too_long(self) -> bool:
        return self.match is not None and len(self.match.timeline.lines) > MAX_LOG_LINES

    def _see_to_trouble(self) -> None:
        if self.match and self.match.failure:
            raise self.match.failure
        if self._is_too_long:
            self._return_to_lobby(waits_for_owner=True)
            for session in self._sessions.values():
                session.send(messages.Declined("too_long"))
            self._changed()
        self._later(RETRY_SECONDS, self._see_to_trouble)
        self.save()
        is_saved = self.is_saved and not (self.match and self.match.saved_at() is None)
        if is_saved:
            self._timers.pop(self._see_to_trouble).cancel()
        self._series.is_stalled = not is_saved
        self._series.pause_if_due()
        self._tell_people()
