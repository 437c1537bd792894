"""A table that people come to: its connections, and its way from lobby to match and back."""

from functools import partial
from itertools import count

import msgspec

from pumba_core.phase import IN_ROUND
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.connection import Connection
from pumba_tui.match.match import Match
from pumba_tui.match.notices import CutOff, TableNotKept
from pumba_tui.match.viewers import ViewerSeats
from pumba_tui.room import commands
from pumba_tui.room.errors import CommandError
from pumba_tui.room.record import MemberRecord, RoomRecord
from pumba_tui.room.reviews import Reviewer, Reviews, review_in_turns
from pumba_tui.room.series import Series
from pumba_tui.room.sessions import Session, Sessions
from pumba_tui.room.state import RoomStates
from pumba_tui.room.store import Store
from pumba_tui.room.trials import Trials
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool

MAX_SPECTATORS = 16


class Room:
    """Answers `connect`, `receive` and `disconnect`, over any kind of connection.

    After each change it saves its record, and tells every client how the room now is.
    """

    def __init__(
        self,
        record: RoomRecord,
        store: Store,
        clock: Clock,
        pool: Pool,
        reviewer: Reviewer | None = None,
    ) -> None:
        """A `reviewer` is for a host whose coach has reviewed some of the match already."""
        self.record, self.sessions, self.series = record, Sessions(), Series(record, clock, pool)
        self.reviews = Reviews(reviewer or partial(review_in_turns, pool))
        self.trials = Trials(pool)
        self.deputy: int | None = None  # only a server's rooms have one
        self.is_stalled = self.is_closed = False
        self._store, self._saved, self._numbers = store, b"", count()

    @property
    def match(self) -> Match | None:
        """The match that is on or has just ended, or None in the lobby."""
        return self.series.match

    @property
    def is_saved(self) -> bool:
        return msgspec.json.encode(self.record) == self._saved

    def is_in_charge(self, session: Session) -> bool:
        return session.member is not None and session.member.id in (self.record.owner, self.deputy)

    def states(self) -> RoomStates:
        return RoomStates(self.record, self.sessions, self.series, self.deputy, self._pause())

    # Connections.

    def connect(self, connection: Connection, hello: messages.Hello) -> None:
        """Let somebody in, as themselves if the room knows them, or else turn them away."""
        if self.is_closed:
            connection.send(CutOff())
            return
        session, linked, failure = Session(connection, hello, next(self._numbers)), None, None
        if person := self.record.with_former_token(hello.token):
            commands.move(self, person, hello.token)
        try:
            if hello.key:
                linked = commands.use_link(self, hello)
        except CommandError as error:
            failure = error.message
        admitted = linked or self._admit(hello)
        if isinstance(admitted, str):
            session.reject(admitted)
            self.changed()
            return
        self.enter(session, admitted)
        if failure:
            session.send(failure)

    def receive(self, connection: Connection, message: messages.FromGuest) -> None:
        if not (session := self.sessions.get(connection)):
            return
        try:
            if isinstance(message, messages.Beat):
                session.send(message)
            elif not isinstance(message, messages.MatchCommand):
                self._obey(session, message)
                self.changed()
            elif self.match:
                self.match.receive(session, message)
            else:
                raise CommandError("wrong_stage", "No match is on.")
        except CommandError as error:
            session.send(error.message)

    def disconnect(self, connection: Connection) -> None:
        if session := self.sessions.get(connection):
            self._drop(session)
            self.changed()

    def enter(self, session: Session, member: MemberRecord | None) -> None:
        """Make a session a member's, or a spectator's, and show it all that it has missed."""
        if member:
            self.send_away(member, "replaced")
            self.record.arrive(member, session.hello.name)
        self.sessions[session.connection], session.member, session.asked = session, member, None
        if match := self.match:
            session.is_reading &= self.record.seat_of(member) is None
        self.changed()  # which saves the record before the log can say that a seat has moved
        if last := self.series.last_result(member):
            session.send(last)
        if match:
            match.connect(session, self._viewer(session))

    def send_away(self, member: MemberRecord, reason: messages.Reason) -> None:
        """Hang up on a member, if they are connected."""
        if session := self.sessions.of(member.id):
            self.hang_up(session, reason)

    def hang_up(self, session: Session, reason: messages.Reason) -> None:
        self._drop(session)
        session.reject(reason)

    def _drop(self, session: Session) -> None:
        del self.sessions[session.connection]
        if self.match:
            self.match.disconnect(session)

    def _admit(self, hello: messages.Hello) -> MemberRecord | messages.Reason | None:
        """Return who a hello is, adding them if need be; None for a spectator; or why not."""
        record, known = self.record, self.record.with_token(hello.token)
        if record.has_moved(hello.token):
            return "moved"
        if hello.is_leaving:
            if known:
                record.leave(known)
                self.send_away(known, "left")
            return "left"
        # A page asks to watch until it has been given a name, which another tab may have done.
        if known and not known.is_gone:
            return known
        if hello.watch:
            spectators = sum(not each.member for each in self.sessions.values())
            return "full" if spectators >= MAX_SPECTATORS else None
        return self.welcome(hello)

    def welcome(self, hello: messages.Hello) -> MemberRecord | messages.Reason:
        """Return the person of somebody who is new or had left, or why they cannot play."""
        record, known = self.record, self.record.with_token(hello.token)
        if known and known.is_removed:
            return "removed"
        if not (record.make_room(self.sessions.here) or (known and known.id == record.owner)):
            return "full"
        return known or record.add_person(hello.token, hello.name, hello.face, hello.colour)

    def _obey(
        self, session: Session, command: messages.GuestCommand | messages.OwnerCommand
    ) -> None:
        if isinstance(command, messages.GuestCommand):
            commands.from_guest(self, session, command)
        else:
            commands.from_owner(self, session, command)

    # Matches.

    def reopen(self, table: Table | None) -> None:
        """Go on from a stored record, in the lobby if its match has no table."""
        self.record.replace_unknown_bots()
        if table:
            self.run(table)
        elif self.record.match:
            self.end_match(starts_next=False)

    def start_match(self) -> None:
        owner = self.record.member(self.record.owner)
        if self.deputy is not None:  # or a bot would have to play for the owner all evening
            self.record.free_seat(owner)
        self.run(self.series.new_table(self._store.new_log_path))

    def run(self, table: Table) -> None:
        """Begin a match, or go on with one, between those in the record's seats."""
        match = self.series.begin(table)
        match.on_change = self._on_match_change
        self.changed()
        for session in self.sessions.values():
            session.is_reading &= self.record.seat_of(session.member) is None
            match.connect(session, self._viewer(session))
        match.start()

    def end_match(self, *, starts_next: bool) -> None:
        was_won = self.series.stage is messages.Stage.RESULT
        self.series.end(self.sessions.here, starts_next=starts_next)
        for session in self.sessions.values():
            if was_won and (last := self.series.last_result(session.member)):
                session.send(last)

    def _viewer(self, session: Session) -> ViewerSeats:
        seat = self.record.seat_of(session.member)
        seats = () if seat is None else (seat,)
        return ViewerSeats(Viewer(seat), seats, self.is_in_charge(session), session.name)

    def _pause(self) -> messages.PauseCause | None:
        """Return why the match is standing still, if it is."""
        if self.is_stalled:
            return "disk"
        if not self.match or self.series.stage is not messages.Stage.MATCH:
            return None
        if self.record.is_paused:
            return "owner"
        timeline, here = self.match.timeline, self.sessions.here
        if not here.isdisjoint(self.record.seats):
            return None
        # With no player there, only bots play on, and only for somebody who is watching them.
        is_for_bots = timeline.owned.isdisjoint(timeline.state.seats_in)
        is_handed_over = not timeline.people_in and any(
            map(self.is_in_charge, self.sessions.values())
        )
        return None if is_handed_over or (is_for_bots and self.sessions) else "empty"

    def _on_match_change(self) -> None:
        if self.match and self.match.timeline.state.phase not in IN_ROUND:
            self.record.set_winner(self.match.timeline.winner)
            self.save()
            self._send_states(self.states())

    # After a change.

    def changed(self) -> None:
        """Start the match if everybody is there, save, and tell everyone how the room now is."""
        if self.is_closed:
            return
        if not self.match:
            self.record.seat_arrivals(self.sessions.here)
        if (states := self.states()).is_ready_to_start:
            self.start_match()
            return
        self.save()
        self._send_states(states)
        if match := self.match:
            match.set_paused(states.pause is not None)
            for session in self.sessions.values():
                if session in match.viewers.connections:
                    match.viewers.set_owner(session, self.is_in_charge(session))

    def _send_states(self, states: RoomStates) -> None:
        for session in self.sessions.values():
            if session.asked is not None and session.asked not in states.claimable(session):
                session.asked = None
        for session in list(self.sessions.values()):
            session.update(states.seen_by(session))

    def save(self) -> None:
        """Write the record, if it has changed."""
        if not (self.is_closed or self.is_saved):
            try:
                self._store.save(self.record)
                self._saved = msgspec.json.encode(self.record)
            except OSError as error:
                self._on_save_failure(error)

    def _on_save_failure(self, error: OSError) -> None:
        if self.match and (owner := self.sessions.of(self.record.owner)):
            owner.send(TableNotKept(error))

    def close(self, *, for_good: bool = False) -> None:
        """Close for now, keeping the record while guests wait, unless there is nothing to keep."""
        if self.is_closed:
            return
        record, self.is_closed = self.record, True
        self.trials.stop()
        self.reviews.stop()
        if self.match:
            self.match.close()
        guests = [m for m in record.members if not (m.bot or m.is_gone or m.id == record.owner)]
        if for_good := for_good or not (record.matches_begun or guests or record.is_served):
            self._store.delete(record)
        for session in self.sessions.values():
            if for_good:
                session.reject("closed")
            else:
                session.send(messages.Adjourned())
            session.send(CutOff())
        self.sessions.clear()
