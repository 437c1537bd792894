"""What a room does for each command, and who may give it. Each function raises `CommandError`."""

from typing import TYPE_CHECKING

from pumba_core.bots import BUILT_IN
from pumba_core.rule_line import NamedRules
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.messages import Stage
from pumba_tui.room.errors import CommandError
from pumba_tui.room.record import MemberRecord
from pumba_tui.room.rule_changes import rules_after
from pumba_tui.room.sessions import Session

if TYPE_CHECKING:
    from pumba_tui.room.room import Room


def use_link(room: "Room", hello: messages.Hello) -> MemberRecord:
    """Move the person whose private link a hello brings to its token, and return them."""
    record = room.record
    person, own = _linked(room, hello.key), record.with_token(hello.token)
    if own is person:
        return person
    if own and (not own.has_left or own.id in (record.owner, *record.seats)):
        raise CommandError("seated", "This token is somebody else's. Use the link with a new one.")
    move(room, person, hello.token)
    return person


def from_guest(room: "Room", session: Session, command: messages.GuestCommand) -> None:
    record, person = room.record, session.member
    match command:
        case messages.AskSeat(member):
            is_open = member is None or member in room.states().claimable(session)
            _require(is_open, "That member is not among the claimable.")
            session.asked, session.is_declined = member, False
        case messages.RulesRead():
            session.is_reading = False
        case messages.CheckLink(key):
            own = record.with_token(session.hello.token)
            session.send(messages.LinkChecked(_linked(room, key).id, own.id if own else None))
        case messages.AskReview():
            room.reviews.ask(session, *room.series.latest_result(person))
        case messages.SitOut(False) if not person and session.hello.name:
            welcomed = room.welcome(session.hello)
            if isinstance(welcomed, str):
                raise CommandError("full" if welcomed == "full" else "not_allowed", welcomed)
            room.enter(session, welcomed)
        case _ if not person:
            raise CommandError("not_allowed", "A spectator cannot do that.")
        case messages.SitOut(sits_out):
            _require(not person.is_board, "A board never plays.")
            record.sit_out(person, sits_out)
        case messages.SetProfile(name, face, colour):
            record.set_profile(person, name, face, colour)
            room.series.show_names()
        case _ if person.id == record.owner and not record.is_served:
            raise CommandError("not_allowed", "The table lives in its owner's terminal.")
        case messages.AskLink():
            session.send(messages.Link(person.key))
        case messages.Goodbye():
            record.leave(person)
            room.send_away(person, "left")


def from_owner(room: "Room", session: Session, command: messages.OwnerCommand) -> None:
    """Carry out a command of the owner's, or of the deputy's."""
    record, match = room.record, room.match
    _require(room.is_in_charge(session), "Only the owner or the deputy can do that.")
    if isinstance(command, messages.Remove | messages.HandOn | messages.Close):
        _require(room.deputy is None, "Only the owner can do that.")
    if isinstance(command, messages.LobbyCommand):
        _require_stage(room, Stage.LOBBY)
        _arrange(room, session, command)
        return
    match command:
        case messages.SetSpeed(speed):
            record.set_speed(speed)
            if match:
                match.speed.current = speed
        case messages.HandToBot(member):
            _require_stage(room, Stage.MATCH)
            _hand_to_bot(room, session, member)
        case messages.Pause(is_paused):
            _require_stage(room, Stage.MATCH)
            record.set_paused(is_paused)
        case messages.Abandon():
            _require_stage(room, Stage.MATCH)
            room.end_match(starts_next=False)
        case messages.Rematch(stops_in_lobby):
            _require_stage(room, Stage.RESULT)
            room.end_match(starts_next=not stops_in_lobby)
        case messages.Answer():
            _answer(room, session, command)
        case messages.HandOn(member):
            heir = room.sessions.of(member)
            _require(record.is_served, "The table lives in its owner's terminal.")
            if not (heir and heir.member):
                raise CommandError("not_found", "No person with that id is connected.")
            record.hand_on(heir.member)
        case messages.Close():
            room.close(for_good=True)


def _arrange(room: "Room", session: Session, command: messages.LobbyCommand) -> None:
    record = room.record
    match command:
        case messages.AddBot(bot):
            if bot not in BUILT_IN:
                raise CommandError("not_found", "Only a built-in bot can be added.")
            if len(record.seats) >= record.rules.max_players:
                raise CommandError("full", "Every seat is taken.")
            record.add_bot(bot)
        case messages.MoveSeat(member, to):
            record.move_seat(_among(record.seated, member), to)
        case messages.FreeSeat(member) | messages.Remove(member):
            is_other = member not in (record.owner, room.deputy)
            _require(is_other, "Nobody can take the seat of the owner or the deputy.")
            _take_seat_away(room, command)
        case messages.SetClock(turn_time):
            record.set_clock(turn_time)
        case messages.TryRules():
            room.trials.ask(session, record.rules, len(record.seats))
        case messages.Start():
            room.start_match()
        case _:
            before = NamedRules(record.rules, record.rules_name)
            record.set_rules(*rules_after(command, before, len(record.seats)))
            room.trials.stop()


def _take_seat_away(room: "Room", command: messages.FreeSeat | messages.Remove) -> None:
    record = room.record
    if isinstance(command, messages.Remove):
        person = _among([each for each in record.members if not each.bot], command.member)
        room.send_away(person, "removed")
        record.remove(person)
    elif (member := _among(record.seated, command.member)).bot:
        record.free_seat(member)
    else:
        record.sit_out(member, True)


def _hand_to_bot(room: "Room", session: Session, member: int) -> None:
    assert room.match
    timeline = room.match.timeline
    view = timeline.view(timeline.end, Viewer(room.record.seat_of(session.member)))
    seats = {each.id: each.seat for each in room.states().seen_by(session).replaceable(view)}
    if (seat := seats.get(member)) is None:
        raise CommandError(
            "not_allowed", "A bot takes over only from the absent, or on their turn."
        )
    room.match.hand_to_bot(seat)


def _answer(room: "Room", session: Session, answer: messages.Answer) -> None:
    record, requests = room.record, room.states().seen_by(session).requests
    if not (request := next((each for each in requests if each.id == answer.request), None)):
        raise CommandError("not_found", "You have no request with that id to answer.")
    asker = next(each for each in room.sessions.values() if each.number == request.id)
    asker.asked, asker.is_declined = None, not answer.is_allowed
    if not answer.is_allowed:
        return
    if (wanted := record.member(request.member)).bot:
        assert asker.member
        record.take_over(wanted, asker.member)
        wanted = asker.member
    else:
        asker.member = None
        # A deputy could be asking from another window, so the person's own phone can undo this.
        move(room, wanted, asker.hello.token, may_be_undone=room.deputy is not None)
    del room.sessions[asker.connection]  # so that it does not replace itself
    room.enter(asker, wanted)


def move(room: "Room", person: MemberRecord, token: str, *, may_be_undone: bool = False) -> None:
    """Make a person answer to another token, and hang up on every window of the old one."""
    for session in [each for each in room.sessions.values() if each.hello.token == person.token]:
        room.hang_up(session, "moved")
    if former := room.record.with_token(token):
        room.send_away(former, "replaced")
    room.record.move_to_token(person, token, may_be_undone=may_be_undone)


def _linked(room: "Room", key: str) -> MemberRecord:
    if person := room.record.with_key(key):
        return person
    raise CommandError("spent_link", "That private link no longer works.")


def _among(members: list[MemberRecord], id_: int) -> MemberRecord:
    if member := next((each for each in members if each.id == id_), None):
        return member
    raise CommandError("not_found", "That command applies to no member with that id.")


def _require(is_allowed: bool, detail: str) -> None:
    if not is_allowed:
        raise CommandError("not_allowed", detail)


def _require_stage(room: "Room", stage: Stage) -> None:
    if room.series.stage is not stage:
        raise CommandError("wrong_stage", f"That needs the stage '{stage}'.")
