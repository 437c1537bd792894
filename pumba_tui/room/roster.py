"""The people of a room: coming and going, their names, and moving one to another token."""

from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS
from pumba_tui.match.lineup import unlike
from pumba_tui.match.messages import COLOURS, FACES
from pumba_tui.room.record import Person, RoomRecord, new_key


class Roster:
    """Changes the people in a record. While a match is on, its chairs stay as they are."""

    def __init__(self, record: RoomRecord) -> None:
        self._record = record

    @property
    def is_full(self) -> bool:
        """Whether six people are down for the next match."""
        return self._playing >= MAX_PLAYERS

    @property
    def _playing(self) -> int:
        """Return how many people need a chair.

        In a lobby, somebody who has said goodbye has a chair until their connection ends.
        """
        people, is_on = self._record.people.values(), bool(self._record.match)
        return sum(not (each.sits_out or (each.has_left and is_on)) for each in people)

    def add(self, token: str, name: str) -> Person:
        """Add a person, who sits out if the table is full.

        One who takes the name of somebody who has gone also gets their score: it is likely them.
        """
        is_full, person = self.is_full, self._record.add_person(token, self._free_name(name))
        person.sits_out = is_full
        self._seat_in_lobby(token)
        return person

    def come_back(self, token: str) -> None:
        """Undo a goodbye."""
        if (person := self._record.people[token]).has_left:
            person.has_left = False
            person.sits_out |= self._playing > MAX_PLAYERS

    def forget(self, token: str) -> None:
        """Drop a person, unless a match still has a seat of theirs."""
        record = self._record
        if not record.match:
            record.seats.lose_guest(token)
        if token not in record.seats.tokens:
            record.people.pop(token, None)

    def sit_out(self, token: str, sits_out: bool) -> None:
        record, person = self._record, self._record.people[token]
        if sits_out == person.sits_out or (self.is_full and not sits_out):
            return
        person.sits_out = sits_out
        self._seat_in_lobby(token)
        if sits_out and not record.match:
            record.seats.awaited = None
            record.seats.lose_guest(token)

    def dress(self, token: str, face: str, colour: str) -> None:
        person = self._record.people[token]
        person.face = face if face in FACES else person.face
        person.colour = colour if colour in COLOURS else person.colour

    def rename(self, token: str, name: str) -> None:
        """Give a person another name, which their score follows. It is never somebody else's."""
        record, person = self._record, self._record.people[token]
        old, person.name = person.name, ""
        won = record.wins.pop(old, 0)
        for seat in record.seats.of(token):
            record.seats.chairs[seat].name = ""
        person.name = self._free_name(name, *record.wins)
        for seat in record.seats.of(token):
            record.seats.chairs[seat].name = person.name
        if won:
            record.wins[person.name] = won

    def move(self, old: str, new: str) -> None:
        """Make a person, with their seat and score, answer to another token."""
        record = self._record
        self.forget(new)
        record.people = {new if t == old else t: each for t, each in record.people.items()}
        record.people[new].key = new_key()
        record.people[new].moves += 1
        record.owner = new if record.owner == old else record.owner
        for seat in record.seats.of(old):
            record.seats.chairs[seat].token = new
        if record.last:
            record.last.tokens = [new if token == old else token for token in record.last.tokens]

    def reseat(self) -> None:
        """Set the chairs for a rematch, without those who have gone and with those who came."""
        record, seats = self._record, self._record.seats
        seats.awaited = 0
        for token, person in list(record.people.items()):
            if person.has_left or not person.stays:
                self.forget(token)
        awaited = seats.awaited
        for token in [token for token, person in record.people.items() if person.sits_out]:
            seats.lose_guest(token)
        came = sum(map(self._seat_in_lobby, record.people))
        awaited = min(max(0, awaited - came), seats.free)
        seats.awaited = awaited if len(seats.chairs) + awaited >= MIN_PLAYERS else None

    def _seat_in_lobby(self, token: str) -> bool:
        """Give a chair to somebody who should have one, and say whether they needed it."""
        record, person = self._record, self._record.people[token]
        if is_needed := not (record.match or person.sits_out or token in record.seats.tokens):
            record.seats.add_guest(token, person.name)
        return is_needed

    def _free_name(self, name: str, *others: str) -> str:
        people = (person.name for person in self._record.people.values())
        return unlike(name, [*others, *people, *(each.name for each in self._record.seats.chairs)])
