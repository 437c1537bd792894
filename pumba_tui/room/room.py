"""A table that people come to: a lobby, a match, and the matches after it."""

import os
from pathlib import Path

import msgspec

from pumba_core.bots import BUILT_IN
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match import messages, tables
from pumba_tui.match.connection import Connection
from pumba_tui.match.lineup import Setup
from pumba_tui.match.match import Match
from pumba_tui.match.notices import TableNotKept
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.match.viewers import ViewerSeats
from pumba_tui.room.record import RoomRecord, match_id
from pumba_tui.room.seats import Chair, replaceable
from pumba_tui.room.sessions import Session, is_among
from pumba_tui.room.store import Store
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool

MAX_SPECTATORS = 16


class Room:
    """Takes messages from its clients, and saves its record at each change.

    Whoever brings the owner's token has the owner's role, over any kind of connection.
    """

    def __init__(self, record: RoomRecord, store: Store, clock: Clock, pool: Pool) -> None:
        self.record = record
        self.match: Match | None = None  # None in the lobby
        self._store, self._clock, self._pool = store, clock, pool
        self._sessions: dict[Connection, Session] = {}
        self._saved, self._is_closed = b"", False

    def connect(self, connection: Connection, hello: messages.Hello) -> None:
        """Let somebody in, to their own seat if they have one, or else turn them away."""
        session, record = Session(connection, hello), self.record
        if self._is_closed:
            return
        if reason := self._admit(hello):
            session.reject(reason)
            return
        earlier = self._send_away(session.token, "replaced")
        self._sessions[connection] = session
        if session.token:
            # A guest who cannot say goodbye has to be taken to leave with the connection.
            (record.staying.add if session.knows_evening else record.staying.discard)(session.token)
        session.send(self._info_for(session))
        if self.match:
            self.match.connect(session, self._seats_of(session), earlier)
        self._changed()

    def disconnect(self, connection: Connection) -> None:
        if not (session := self._sessions.pop(connection, None)):
            return
        if self.match:
            self.match.disconnect(session)
        elif session.token:
            if session.token not in self.record.staying:
                self.record.seats.lose_guest(session.token)
            self._changed()

    def receive(self, connection: Connection, message: messages.FromGuest) -> None:
        if not (session := self._sessions.get(connection)):
            return
        if isinstance(message, messages.Beat):
            session.send(message)
        elif isinstance(message, messages.Goodbye):
            self.record.staying.discard(session.token or "")
            self.save()
        elif not isinstance(message, messages.OwnerCommand):
            if self.match:
                self.match.receive(session, message)
        elif session.token == self.record.owner:
            self._obey(session, message)
            self._changed()

    def run(self, table: Table) -> None:
        """Begin a match, or go on with one, between those in the record's seats."""
        record, speed = self.record, SpeedSetting(self.record.speed or "normal")
        record.match = match_id(table.timeline.header)
        self.match = Match(
            table, speed, self._clock, self._pool, is_hosted=True, turn_time=record.turn_time
        )
        for session in self._sessions.values():
            self.match.connect(session, self._seats_of(session))
        self.match.start()

    def save(self) -> None:
        """Write the record if it has changed, or tell the owner of a match that it cannot be."""
        if (content := msgspec.json.encode(self.record)) != self._saved:
            try:
                self._store.save(self.record)
                self._saved = content
            except OSError as error:
                if self.match:
                    self.match.viewers.notify(TableNotKept(error))

    def close(self) -> None:
        """End the room. During a match it is kept, and its guests keep trying to come back."""
        if not self.match or self.match.timeline.winner is not None:
            self._store.delete(self.record)
            for session in self._sessions.values():
                if session.knows_evening or not self.match:
                    session.reject("closed")
        if self.match:
            self.match.close()
        self._sessions, self._is_closed = {}, True

    def _admit(self, hello: messages.Hello) -> messages.Reason | None:
        """Find somebody a place, or return why there is none."""
        record = self.record
        if hello.watch:
            spectators = sum(not session.token for session in self._sessions.values())
            return "full" if spectators >= MAX_SPECTATORS else None
        if is_among(hello.token, record.removed):
            return "removed"
        if not is_among(hello.token, [record.owner, *record.seats.tokens]):
            if self.match or not record.seats.free:
                return "full"
            record.seats.add_guest(hello.token, hello.name)
        return None

    def _send_away(self, token: str | None, reason: messages.Reason) -> Session | None:
        session = next((s for s in self._sessions.values() if token and s.token == token), None)
        if session:
            del self._sessions[session.connection]
            session.reject(reason)
        return session

    def _obey(self, owner: Session, command: messages.OwnerCommand) -> None:
        record, seats, match = self.record, self.record.seats, self.match
        match command:
            case messages.SetSpeed(speed):
                record.speed = speed
                if match:
                    match.speed.current = speed
            case messages.HandToBot(seat) if match:
                view = match.timeline.view(match.timeline.end, self._seats_of(owner).viewer)
                if seat in replaceable(view, match.viewers.away):
                    match.hand_to_bot(seat)
            case messages.Rematch() if match and (winner := match.timeline.winner) is not None:
                match.close()
                self._return_to_lobby(seats.chairs[winner].name)
            case messages.Start() if not match:
                self._start()
            case messages.AddBot(bot) if not match and bot in BUILT_IN and seats.free:
                seats.chairs.append(Chair(bot=bot))
                seats.awaited = None
            case messages.MoveSeat(name, to) if not match and (at := seats.find(name)) is not None:
                seats.chairs.insert(to, seats.chairs.pop(at))
                seats.awaited = None
            case messages.RemoveSeat(name) if not match and (at := seats.find(name)) is not None:
                if (token := seats.chairs[at].token) != record.owner:
                    del seats.chairs[at]
                    seats.awaited = None
                    record.removed.update(filter(None, [token]))
                    self._send_away(token, "removed")

    def _start(self) -> None:
        record = self.record
        record.seats.fill_with_bots()
        log = record.log and Path(os.fsdecode(record.log))
        if not log or os.path.lexists(log):  # it may have appeared while we waited
            log = self._store.new_log_path()
        self.run(tables.start(Setup(record.seats.players(), record.rules), log, record.seed))
        record.seed = record.log = None

    def _return_to_lobby(self, winner: str) -> None:
        record = self.record
        record.wins[winner] = record.wins.get(winner, 0) + 1
        self.match = record.match = None
        record.seats.awaited = 0
        for token in set(record.seats.tokens) - record.staying:
            record.seats.lose_guest(token)
        for connection, session in list(self._sessions.items()):
            if session.token in record.staying if session.token else session.knows_evening:
                session.send(self._info_for(session))
            else:
                del self._sessions[connection]

    def _changed(self) -> None:
        """Show everyone the lobby, start the match if they are all there, and save."""
        if not self.match:
            seats, rules = self.record.seats, self.record.rules
            absent = set(seats.tokens) - {session.token for session in self._sessions.values()}
            away = sorted(seat for token in absent for seat in seats.of(token))
            free = seats.free if seats.awaited is None else seats.awaited
            for session in list(self._sessions.values()):
                own = next(iter(seats.of(session.token)), None)
                session.send(messages.Lobby(rules, seats.people, free, seats.bots))
                session.send(messages.Seating(rules, seats.players(), own, away, seats.awaited))
            if seats.awaited == 0 and not away:
                self._start()
        self.save()

    def _info_for(self, session: Session) -> messages.RoomInfo:
        is_owner = session.token == self.record.owner
        return messages.RoomInfo([messages.EVENING], dict(self.record.wins), is_owner)

    def _seats_of(self, session: Session) -> ViewerSeats:
        seats, is_owner = self.record.seats.of(session.token), session.token == self.record.owner
        return ViewerSeats(Viewer(seats[0] if seats else None), seats, is_owner)
