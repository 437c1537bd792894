"""What each client may know of a room. Nothing here changes it."""

from pumba_core.rule_settings import differences
from pumba_tui.match.messages import Member, PauseCause, Presence, Request, RoomState
from pumba_tui.room.record import MemberRecord, RoomRecord
from pumba_tui.room.series import Series
from pumba_tui.room.sessions import Session, Sessions


class RoomStates:
    """A room at one moment, from which each client's `RoomState` is taken."""

    def __init__(
        self,
        record: RoomRecord,
        sessions: Sessions,
        series: Series,
        deputy: int | None,
        pause: PauseCause | None,
    ) -> None:
        self._record, self._sessions, self._stage = record, sessions, series.stage
        self._timeline = timeline = series.match.timeline if series.match else None
        self._deputy, self.pause, self._here = deputy, pause, sessions.here
        self._queue = [each.id for each in record.queue(self._here)]
        self._winner = timeline.winner if timeline else None
        self._readers = self._reading()
        self._members = list(map(self._member, record.members))

    @property
    def is_ready_to_start(self) -> bool:
        """Whether a lobby that starts by itself has nobody left to wait for."""
        record = self._record
        is_all_here = all(each.bot or each.id in self._here for each in record.seated)
        return not self._timeline and record.awaited == 0 and is_all_here and not self._readers

    @property
    def logs(self) -> list[int]:
        """The numbers of the finished matches that a server has kept."""
        finished = self._record.matches_won + (self._winner is not None)
        return list(range(self._record.first_log, finished + 1)) if self._record.is_served else []

    def seen_by(self, session: Session) -> RoomState:
        record, claimable = self._record, self.claimable(session)
        known = record.with_token(session.hello.token) if not session.member else None
        return RoomState(
            stage=self._stage,
            match=record.matches_begun,
            rules=record.rules,
            rules_name=record.rules_name,
            turn_time=record.turn_time,
            speed=record.speed or "normal",
            members=self._members,
            you=session.member.id if session.member else None,
            owner=record.owner,
            deputy=self._deputy,
            awaited=None if self._timeline else record.awaited,
            pause=self.pause,
            is_full=len(self._queue) >= record.rules.max_players,
            is_served=record.is_served,
            is_removed=bool(known and known.is_removed),
            claimable=claimable,
            asked=session.asked,
            is_declined=session.is_declined,
            requests=self._requests(session),
            logs=self.logs,
        )

    def claimable(self, session: Session) -> list[int]:
        """Return the people whom a client may ask to be and, for a latecomer, the bots."""
        record, timeline = self._record, self._timeline
        own = record.with_token(session.hello.token)
        if own and (own.is_removed or own.is_board or (timeline and own.id in record.seats)):
            return []
        found = []
        if not own or own.id != record.owner:
            found += [each.id for each in record.members if each is not own and self._is_open(each)]
        if timeline and self._winner is None and session.member and session.member.wants_to_play:
            found += [record.seats[n] for n in timeline.state.seats_in if record.seated[n].bot]
        return found

    def _is_open(self, person: MemberRecord) -> bool:
        """Return whether somebody may ask to be this person. Nobody may ask to be the owner."""
        if person.bot or person.is_board or person.is_removed or person.id == self._record.owner:
            return False
        has_something = not person.has_left or person.wins or person.id in self._record.seats
        return bool(has_something) and person.id not in self._here

    def _requests(self, session: Session) -> list[Request]:
        """Return the requests that a client may answer. A deputy's own waits for the owner."""
        you = session.member.id if session.member else None
        if you is None or you not in (self._record.owner, self._deputy):
            return []
        askers = (s for s in self._sessions.values() if s is not session or you != self._deputy)
        return [Request(s.number, s.name, s.asked) for s in askers if s.asked is not None]

    def _reading(self) -> set[int]:
        """Return who must read the house rules before the match starts by itself."""
        record = self._record
        readers = {s.member.id for s in self._sessions.values() if s.member and s.is_reading}
        readers = readers.intersection(record.seats) - {record.owner, self._deputy}
        is_due = readers and not self._timeline and record.awaited is not None
        return readers if is_due and differences(record.rules) else set()

    def _member(self, each: MemberRecord) -> Member:
        seat = self._record.seat_of(each)
        return Member(
            id=each.id,
            name=each.name,
            presence=self._presence(each),
            seat=seat,
            wins=each.wins + (seat is not None and seat == self._winner),
            bot=each.bot,
            face=each.face,
            colour=each.colour,
            is_board=each.is_board,
            sits_out=each.sits_out,
            is_waiting=each.id in self._queue[self._record.rules.max_players :],
            is_reading=each.id in self._readers,
            moves=each.moves,
        )

    def _presence(self, member: MemberRecord) -> Presence:
        if member.bot:
            return "here" if member.id in self._record.seats else "left"
        if member.is_gone:
            return "removed" if member.is_removed else "left"
        return "here" if member.id in self._here else "away"
