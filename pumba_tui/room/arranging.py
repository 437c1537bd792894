"""The owner's changes to a lobby. After any of them, it is for the owner to start the match."""

from pumba_core.bots import BUILT_IN
from pumba_tui.match import messages
from pumba_tui.room.record import REMEMBERED, RoomRecord
from pumba_tui.room.roster import Roster
from pumba_tui.room.seats import Chair
from pumba_tui.room.sessions import Sessions


def arrange(command: messages.Arranging, record: RoomRecord, sessions: Sessions) -> None:
    """Carry out a command, unless it makes no sense. Only a built-in bot can be named."""
    seats = record.seats
    places = {player.name: seat for seat, player in enumerate(record.players())}
    match command:
        case messages.AddBot(bot) if bot in BUILT_IN and seats.free:
            seats.chairs.append(Chair(bot=bot))
        case messages.SetRules(rules):
            record.rules = rules
            _turn_away_outdated(record, sessions)
        case messages.SetClock(turn_time):
            record.turn_time = turn_time
        case messages.MoveSeat(name, to) if name in places:
            seats.chairs.insert(to, seats.chairs.pop(places[name]))
        case messages.RemoveSeat(name) if name in places and places[name] not in seats.of(
            record.owner
        ):
            if token := seats.chairs.pop(places[name]).token:
                _remove(token, record, sessions)
        case _:
            return
    seats.awaited = None


def _turn_away_outdated(record: RoomRecord, sessions: Sessions) -> None:
    """Send away the guests who cannot read the rules, and tell the owner of each."""
    for session in [each for each in sessions.values() if not each.can_follow(record.rules)]:
        del sessions[session.connection]
        session.reject("version")
        person = record.people.get(session.token or "")
        sessions.tell(record.owner, messages.Outdated((person or session.hello).name))
        if session.token and person:
            Roster(record).forget(session.token)


def _remove(token: str, record: RoomRecord, sessions: Sessions) -> None:
    """Send somebody away for good or, if they have just not come this time, sit them out."""
    if sessions.send_away(token, "removed"):
        record.removed = [*record.removed, token][-REMEMBERED:]
        Roster(record).forget(token)
    else:
        record.people[token].sits_out = True
