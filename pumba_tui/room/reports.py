"""What each client is told of the room: its people, its lobby, and what they may ask for."""

from pumba_core.rule_settings import differences
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.viewers import ViewerSeats
from pumba_tui.room.record import Person, RoomRecord
from pumba_tui.room.roster import Roster
from pumba_tui.room.series import Series
from pumba_tui.room.sessions import Session, Sessions


class Reports:
    """Reads a room, and changes nothing."""

    def __init__(self, record: RoomRecord, series: Series, sessions: Sessions) -> None:
        self._record, self._series, self._sessions = record, series, sessions

    def info(self, session: Session) -> messages.RoomInfo:
        understood = [messages.EVENING, *[messages.PEOPLE] * session.knows_people]
        return messages.RoomInfo(understood, dict(self._record.wins), self._is_owner(session))

    def people(self, session: Session) -> messages.People:
        record, own = self._record, self._record.people.get(session.token or "")
        askers = [each for each in self._sessions.values() if self._is_owner(session)]
        return messages.People(
            stage=self._series.stage,
            members=[self._member(*each) for each in record.people.items()],
            own=own.name if own else None,
            score=(score := self._series.score()),
            is_paused=record.is_paused,
            is_full=Roster(record).is_full,
            claimable=self.claimable(session),
            asked=session.asked,
            is_declined=session.is_declined,
            requests=[
                messages.Request(each.number, self.name_of(each), each.asked)
                for each in askers
                if each.asked
            ],
            owner=record.people[record.owner].name if record.owner in record.people else None,
            turn_time=record.turn_time,
            speed=record.speed or "normal",
            is_served=record.is_served,
            is_stalled=self._series.is_stalled,
            logs=list(range(record.first_log, sum(score.values()) + 1)) * record.is_served,
        )

    def lobby(self, session: Session) -> tuple[messages.Lobby, messages.Seating]:
        seats, rules = self._record.seats, self._record.rules
        free = seats.free if seats.awaited is None else seats.awaited
        own = next(iter(seats.of(session.token)), None)
        players = self._record.players()
        seating = messages.Seating(rules, players, own, self.away(), seats.awaited, self.reading())
        return messages.Lobby(rules, seats.people, free, seats.bots), seating

    def away(self) -> list[int]:
        """Return the seats whose people are not connected."""
        chairs = enumerate(self._record.seats.chairs)
        return [seat for seat, each in chairs if each.token and not self._sessions.of(each.token)]

    def reading(self) -> list[int]:
        """Return the seats whose people must read the rules before the match starts by itself."""
        seats = self._record.seats
        readers = [s for s in self._sessions.values() if s.is_reading and not self._is_owner(s)]
        if not readers or seats.awaited is None or not differences(self._record.rules):
            return []
        return sorted(seat for each in readers for seat in seats.of(each.token))

    def viewer(self, session: Session) -> ViewerSeats:
        seats = self._record.seats.of(session.token)
        viewer = Viewer(seats[0] if seats else None)
        return ViewerSeats(viewer, seats, self._is_owner(session), self.name_of(session))

    def claimable(self, session: Session) -> list[str]:
        """Return the names of the people who are away and, for a latecomer, of the bots."""
        record, match = self._record, self._series.match
        if not self.may_become_another(session.hello.token):
            return []
        absent = (token for token in record.people if not self._sessions.of(token))
        names = [
            record.people[t].name for t in absent if t not in (record.owner, session.hello.token)
        ]
        own = record.people.get(session.token or "")
        if match and own and not own.sits_out and self._series.stage == "match":
            chairs = (record.seats.chairs[seat] for seat in match.timeline.state.seats_in)
            names += [chair.name for chair in chairs if chair.bot]
        return names

    def may_become_another(self, token: str) -> bool:
        """Say whether a token may take another seat: it holds no hand, and hosts no table."""
        record = self._record
        is_playing = self._series.match is not None and token in record.seats.tokens
        is_hosting = token == record.owner and not record.is_served
        return not (is_playing or is_hosting or token in record.removed)

    def _member(self, token: str, person: Person) -> messages.Member:
        presence: messages.Presence = "here" if self._sessions.of(token) else "away"
        presence = "left" if person.has_left else presence
        seat = next(iter(self._record.seats.of(token)), None)
        return messages.Member(
            person.name, person.face, person.colour, presence, seat, person.sits_out, person.moves
        )

    def name_of(self, session: Session) -> str:
        return (self._record.people.get(session.token or "") or session.hello).name

    def _is_owner(self, session: Session) -> bool:
        return session.token == self._record.owner
