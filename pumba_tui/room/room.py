"""A table that people come to: a lobby, a match, and the matches after it."""

from functools import partial
from itertools import count

import msgspec

from pumba_core.bots import known_bot
from pumba_core.phase import IN_ROUND
from pumba_core.table import Table
from pumba_tui.match import messages
from pumba_tui.match.connection import Connection
from pumba_tui.match.match import Match
from pumba_tui.match.notices import CutOff, TableNotKept
from pumba_tui.room import door
from pumba_tui.room.arranging import arrange
from pumba_tui.room.record import REMEMBERED, RoomRecord
from pumba_tui.room.reports import Reports
from pumba_tui.room.reviews import Debriefer, Reviews, work_out_in
from pumba_tui.room.roster import Roster
from pumba_tui.room.rules_editor import RulesEditor
from pumba_tui.room.seats import Chair, replaceable
from pumba_tui.room.series import Series
from pumba_tui.room.sessions import Session, Sessions, is_among
from pumba_tui.room.store import Store
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool

_SHOWN_IN_LOBBY = messages.SetProfile | messages.SitOut | messages.RulesRead


class Room:
    """Takes messages from its clients, and saves its record at each change.

    Whoever brings the owner's token has the owner's role, over any kind of connection.
    """

    def __init__(
        self,
        record: RoomRecord,
        store: Store,
        clock: Clock,
        pool: Pool,
        debriefer: Debriefer | None = None,
    ) -> None:
        """A `debriefer` is for a host whose coach has reviewed some of the match already."""
        self.record, self._store = record, store
        self._sessions, self._numbers = Sessions(), count()
        self._roster, self._series = Roster(record), Series(record, clock, pool)
        self._reports = Reports(record, self._series, self._sessions)
        self._rules_editor = RulesEditor(record, self._sessions, pool)
        debriefer = debriefer or partial(work_out_in, pool)
        self._reviews = Reviews(self._series, self._sessions, debriefer)
        self._saved, self._is_closed = b"", False

    @property
    def match(self) -> Match | None:
        """The match that is on or has just ended, or None in the lobby."""
        return self._series.match

    @property
    def is_saved(self) -> bool:
        return msgspec.json.encode(self.record) == self._saved

    def reopen(self, table: Table | None) -> None:
        """Go on from a stored record, in the lobby if its match has no table."""
        for chair in self.record.seats.chairs:
            chair.bot = chair.bot and known_bot(chair.bot)
        if table:
            self.run(table)
        elif self.record.match:
            self._return_to_lobby(waits_for_owner=True)

    def run(self, table: Table) -> None:
        """Begin a match, or go on with one, between those in the record's seats."""
        match = self._series.begin(table)
        match.on_change = self._on_match_change
        self._tell_people()
        for session in self._sessions.values():
            session.is_reading &= session.token not in self.record.seats.tokens
            match.connect(session, self._reports.viewer(session))
        match.start()

    def connect(self, connection: Connection, hello: messages.Hello) -> None:
        """Let somebody in, to their own seat if they have one, or else turn them away."""
        if self._is_closed:
            connection.send(CutOff())
            return
        session, people = Session(connection, hello, next(self._numbers)), self.record.people
        for token in [t for t, person in people.items() if is_among(hello.key, [person.key])]:
            if token != hello.token and self._reports.may_become_another(hello.token):
                self._move(token, hello.token)
        if reason := door.admit(session, self.record, self._sessions):
            session.reject(reason)
            if reason == "version":
                self._sessions.tell(self.record.owner, messages.Outdated(hello.name))
            self.save()
        else:
            session.send(self._reports.info(session))
            self._enter(session, session.token)
            self._changed()

    def disconnect(self, connection: Connection) -> None:
        if not (session := self._sessions.pop(connection, None)):
            return
        if self.match:
            self.match.disconnect(session)
        person = self.record.people.get(token := session.token or "")
        if person and (person.has_left or not person.stays):
            self._roster.forget(token)
        self._changed(is_lobby_changed=bool(token))

    def receive(self, connection: Connection, message: messages.FromGuest) -> None:
        if not (session := self._sessions.get(connection)):
            return
        if isinstance(message, messages.Beat):
            session.send(message)
        elif isinstance(message, messages.AskReview):
            self._reviews.ask(session)
        elif isinstance(message, messages.PersonCommand):
            self._serve(session, message)
            self._changed(isinstance(message, _SHOWN_IN_LOBBY))
        elif not isinstance(message, messages.OwnerCommand):
            if self.match:
                self.match.receive(session, message)
        elif session.token == self.record.owner:
            self._obey(session, message)
            self._changed()

    def save(self) -> None:
        """Write the record, if it has changed."""
        if not (self._is_closed or self.is_saved):
            try:
                self._store.save(self.record)
                self._saved = msgspec.json.encode(self.record)
            except OSError as error:
                self._on_save_failure(error)

    def close(self, *, for_good: bool = False) -> None:
        """Close for now, keeping the record while guests wait, unless there is nothing to keep."""
        if self._is_closed:
            return
        record, self._is_closed = self.record, True
        self._rules_editor.stop()
        self._reviews.stop()
        has_history = self.match or record.wins or record.people.keys() - {record.owner}
        if for_good := for_good or not (has_history or record.is_served):
            self._store.delete(record)
        for session in self._sessions.values():
            if not for_good:
                session.send(messages.Adjourned())
            elif session.knows_evening or self._series.stage != "result":
                session.reject("closed")
            session.send(CutOff())
        if self.match:
            self.match.close()
        self._sessions.clear()

    def _on_match_change(self) -> None:
        if self.match and self.match.timeline.state.phase not in IN_ROUND:
            self._tell_people()

    def _on_save_failure(self, error: OSError) -> None:
        if self.match:
            self.match.viewers.notify(TableNotKept(error))

    def _enter(self, session: Session, token: str | None) -> None:
        """Make a session the one that speaks for a token, and show it all that it has missed."""
        self._sessions.pop(session.connection, None)
        earlier = self._sessions.send_away(token, "replaced")
        self._sessions[session.connection], session.token, session.asked = session, token, None
        if token and (person := self.record.people.get(token)):
            self._roster.come_back(token)
            person.stays = session.knows_evening
        self.save()  # before the log can say that a seat has changed hands
        self._tell_people()
        if session.knows_people and (last := self._series.last_result(token)):
            session.send(last)
        if self.match:
            self.match.connect(session, self._reports.viewer(session), earlier)

    def _move(self, old: str, new: str) -> None:
        if not (session := self._sessions.send_away(old, "moved")):
            self.record.moved = [*self.record.moved, old][-REMEMBERED:]
        elif self.match:
            self.match.disconnect(session)
        self.record.moved = [token for token in self.record.moved if token != new]
        self._roster.move(old, new)
        self._roster.come_back(new)

    def _serve(self, session: Session, command: messages.PersonCommand) -> None:
        record, token, hello = self.record, session.token or "", session.hello
        person = record.people.get(token)
        match command:
            case messages.AskSeat(name):
                session.asked, session.is_declined = name, False
            case messages.RulesRead():
                session.is_reading = False
            case messages.SitOut(False) if not token and hello.name:
                may = hello.token not in record.people and self._reports.may_become_another(
                    hello.token
                )
                if may and door.make_room(record, self._sessions):
                    self._roster.add(hello.token, hello.name)
                    self._enter(session, hello.token)
            case messages.AskLink(address, is_private=False):
                session.send(messages.Link("", address))
            case _ if not person or person.has_left:
                pass
            case messages.SitOut(sits_out):
                self._roster.sit_out(token, sits_out)
            case messages.SetProfile(name, face, colour):
                self._roster.dress(token, face, colour)
                if name and not (self._series.stage == "match" and token in record.seats.tokens):
                    self._roster.rename(token, name)
            case messages.AskLink(address) if record.is_served or token != record.owner:
                session.send(messages.Link(person.key, address))
            case messages.Goodbye() if record.is_served or token != record.owner:
                person.has_left = True

    def _obey(self, owner: Session, command: messages.OwnerCommand) -> None:
        record, match, stage = self.record, self.match, self._series.stage
        match command:
            case messages.SetSpeed(speed):
                record.speed = speed
                if match:
                    match.speed.current = speed
            case messages.HandToBot(seat) if match:
                view = match.timeline.view(match.timeline.end, self._reports.viewer(owner).viewer)
                if seat in replaceable(view, match.viewers.away):
                    match.hand_to_bot(seat)
            case messages.Pause(is_paused) if match and stage == "match":
                record.is_paused = is_paused
                self._series.pause_if_due()
            case messages.Answer(number, is_allowed):
                for asker in [s for s in self._sessions.values() if s.number == number and s.asked]:
                    self._answer(asker, is_allowed)
            case messages.Rematch(stops_in_lobby) if stage == "result":
                self._return_to_lobby(waits_for_owner=stops_in_lobby)
            case messages.Close():
                self.close(for_good=True)
            case messages.Start() if stage == "lobby":
                self._start()
            case messages.SetRulesLine(line) if stage == "lobby":
                self._rules_editor.set_line(owner, line)
            case _ if isinstance(command, messages.Arranging) and stage == "lobby":
                arrange(command, record, self._sessions)

    def _answer(self, asker: Session, is_allowed: bool) -> None:
        record, name, token = self.record, asker.asked, asker.hello.token
        asker.asked, asker.is_declined = None, not is_allowed
        if not is_allowed:
            return
        if old := next((t for t, person in record.people.items() if person.name == name), None):
            self._move(old, token)
        else:
            seat = next(n for n, chair in enumerate(record.seats.chairs) if chair.name == name)
            record.seats.chairs[seat] = Chair(record.people[token].name, token)
        self._enter(asker, token)

    def _start(self) -> None:
        self.run(self._series.new_table(self._store.new_log_path))

    def _return_to_lobby(self, *, waits_for_owner: bool) -> None:
        self._series.finish()
        self._roster.reseat()
        if waits_for_owner:
            self.record.seats.awaited = None
        for connection, session in list(self._sessions.items()):
            is_gone = session.token not in (None, self.record.owner, *self.record.people)
            if is_gone or not session.knows_evening:
                del self._sessions[connection]
            else:
                session.send(self._reports.info(session))
                if session.knows_people and (last := self._series.last_result(session.token)):
                    session.send(last)

    def _changed(self, is_lobby_changed: bool = True) -> None:
        """Tell everyone how the room now is, start the match if they are all there, and save."""
        self._tell_people()
        if is_lobby_changed and not (self.match or self._is_closed):
            for session in list(self._sessions.values()):
                for message in self._reports.lobby(session):
                    session.send(message)
            is_waiting = self._reports.away() or self._reports.reading()
            if self.record.seats.awaited == 0 and not is_waiting:
                self._start()
        self.save()

    def _tell_people(self) -> None:
        for session in self._sessions.values():
            if session.asked and session.asked not in self._reports.claimable(session):
                session.asked = None
        for session in [each for each in self._sessions.values() if each.knows_people]:
            session.send(self._reports.people(session))
