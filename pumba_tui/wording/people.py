"""What is said of the people in a room, alike on terminals and phones."""

from pumba_core.view import TableView
from pumba_tui.match.messages import COLOURS, FACES, Member, People, Request
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.text import short_name


def welcome(people: People) -> str:
    """Return what somebody who has yet to give a name can expect."""
    if people.is_full:
        return _("The table is full: six people are playing")
    if people.stage == "match":
        return _("A match is on; you can play in the next one")
    return _("There is a seat for you")


def standing(people: People) -> str:
    """Return why this client has no seat, or nothing if it has one."""
    if (me := people.me) is None:
        return _("You are watching")
    if me.seat is not None:
        return ""
    if me.sits_out:
        return (
            _("The table is full, so you are watching")
            if people.is_full
            else _("You are sitting out")
        )
    if people.stage == "match":
        return _("A match is on; you are in the next one")
    return _("You are in the next match")


def note(member: Member) -> str:
    if member.presence != "here":
        return _("away") if member.presence == "away" else _("has left")
    if member.sits_out:
        return _("sitting out")
    return _("next match") if member.seat is None else ""


def claim(people: People, name: str) -> str:
    """Return the label for asking for a seat, which may be a person's or a bot's."""
    if any(member.name == name for member in people.members):
        return _("I am {name}", name=short_name(name, 20))
    return _("Take over from {name}", name=short_name(name, 20))


def own_request(people: People) -> str:
    if people.asked:
        return _(
            "You have asked the host for the seat of {name}…", name=short_name(people.asked, 20)
        )
    return _("The host has said no.") * people.is_declined


def request(asking: Request) -> str:
    asker, seat = short_name(asking.asker, 14) or _("Somebody"), short_name(asking.seat, 14)
    return _("{asker} asks for the seat of {name}", asker=asker, name=seat)


def news(before: People | None, after: People) -> list[str]:
    """Return a sentence for each other person who has come, left or been cut off."""
    if before is None:
        return []
    was, now = ({m.name: m.presence for m in each.members} for each in (before, after))
    gone, come = [n for n in was if n not in now], [n for n in now if n not in was]
    if len(gone) == len(come) == 1 and list(was).index(gone[0]) == list(now).index(come[0]):
        old, new = short_name(gone[0], 14), short_name(come[0], 14)
        return [_("{old} is now called {new}", old=old, new=new)] * (come[0] != after.own)
    told = []
    if after.owner and before.owner != after.owner:
        now_host = _("{name} is now the host", name=short_name(after.owner, 14))
        told.append(_("You are now the host") if after.owner == after.own else now_host)
    moves = {member.name: member.moves for member in before.members}
    for member in after.members:
        if member.moves > moves.get(member.name, member.moves) and member.name != after.own:
            told.append(
                _("The seat of {name} is now on another phone", name=short_name(member.name, 14))
            )
            was[member.name] = member.presence  # which says enough
    for name in {**was, **now}:
        change, shown = (was.get(name), now.get(name, "left")), short_name(name, 14)
        if name in (before.own, after.own) or change[0] == change[1]:
            continue
        if change[1] == "here":
            told.append(
                _("{name} is back", name=shown) if change[0] else _("{name} has come", name=shown)
            )
        elif change[1] == "away":
            told.append(_("{name} has lost the connection", name=shown))
        elif name in now or change[0] == "here":
            told.append(_("{name} has left", name=shown))
    return told


def aside(people: People | None, view: TableView) -> str:
    """Return why the viewer is only looking on, to go before the prompt."""
    if view.seat is not None:
        return _("You are out") * (not view.am_i_in)
    return standing(people) if people else _("You are watching")


def waiting_for(view: TableView, seats: list[int]) -> str:
    names = ", ".join(who(view, seat) for seat in seats if seat != view.seat)
    return _("Waiting for {names}", names=names) if names else ""


def adjourned() -> str:
    return _("The host has closed the table for now. Your seat is kept until it opens again.")


def who_is_here(people: People) -> str:
    named = (short_name(m.name, 14) + f" ({note(m)})" * bool(note(m)) for m in people.members)
    return _("Here: {names}", names=", ".join(named)) if people.members else ""


def face_name(face: str) -> str:
    names = _("short hair"), _("long hair"), _("curls"), _("beard"), _("bun"), _("cap")
    return names[FACES.index(face)]


def colour_name(colour: str) -> str:
    names = _("red"), _("blue"), _("yellow"), _("green"), _("purple"), _("white")
    return names[COLOURS.index(colour)]


def pause(people: People | None, key: str = "") -> str:
    """Return why the table is paused, if it is. `key` is the one that would make it go on."""
    if people and people.is_stalled:
        return _("Paused: the server's disk is full. Play goes on when there is room")
    if not (people and people.is_paused):
        return ""
    return _("Paused: go on with {key}", key=key) if key else _("The host has paused the match")


def declined(reason: str) -> str:
    if reason == "disk":
        return _("The server's disk is full.")
    if reason == "slow_bots":
        return _("This server has all the expert bots that it can carry. Choose another level.")
    return _("The match has grown too long for this server, and has been stopped.")


def outdated(name: str) -> str:
    return _(
        "{name} was turned away: their Pumba is too old for these rules. "
        "They can update it, or use a browser.",
        name=short_name(name, 14) or _("Somebody"),
    )
