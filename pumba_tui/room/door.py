"""Who a hello turns out to be: a person that the room knows, a newcomer, or a spectator."""

from pumba_tui.match import messages
from pumba_tui.room.record import RoomRecord
from pumba_tui.room.roster import Roster
from pumba_tui.room.sessions import Session, Sessions, is_among

MAX_SPECTATORS = 16
MAX_PEOPLE = 20  # with those who sit out


def admit(session: Session, record: RoomRecord, sessions: Sessions) -> messages.Reason | None:
    """Give a session its token if it is a person's, adding the person if need be.

    Returns why it cannot come in, if it cannot.
    """
    hello, roster = session.hello, Roster(record)
    if not session.can_follow(record.rules):
        return "version"
    if is_among(hello.token, record.moved):
        record.moved.remove(hello.token)
        return "moved"
    # The screen that hosts a table is known to it even with no name.
    is_known = is_among(hello.token, [*record.people, *[record.owner] * (not record.is_served)])
    person = record.people.get(hello.token) if is_known else None
    # A page asks to watch until it has been given a name, which another tab may have done.
    if hello.watch and not (session.knows_people and person and not person.has_left):
        spectators = sum(not each.token for each in sessions.values())
        return "full" if spectators >= MAX_SPECTATORS else None
    if is_among(hello.token, record.removed):
        return "removed"
    if not is_known:
        # A guest who cannot follow a rematch has nothing to wait for.
        if (record.match and not session.knows_evening) or (
            roster.is_full and not session.knows_people
        ):
            return "full"
        if not make_room(record, sessions):
            return "full"
        roster.add(hello.token, hello.name)
        roster.dress(hello.token, hello.face, hello.colour)
    session.token = hello.token
    if session.knows_people and messages.READING in hello.understands:
        session.is_reading = not (record.match and hello.token in record.seats.tokens)
    return None


def make_room(record: RoomRecord, sessions: Sessions) -> bool:
    """Say whether one more person fits, forgetting one with no seat and no session if need be."""
    if len(record.people) >= MAX_PEOPLE:
        kept = {record.owner, *record.seats.tokens, *(each.token for each in sessions.values())}
        for token in [token for token in record.people if token not in kept][:1]:
            del record.people[token]
    return len(record.people) < MAX_PEOPLE
