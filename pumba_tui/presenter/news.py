"""What has changed in a room, in sentences."""

from collections.abc import Iterator

from pumba_tui.match.messages import Member, RoomState, Stage
from pumba_tui.presenter.offers import label_of
from pumba_tui.presenter.room import absence, own_request
from pumba_tui.wording.language import _


def news(before: RoomState | None, after: RoomState, *, has_list: bool = False) -> list[str]:
    """Return a sentence for each change. Where the screen `has_list` of who is there, not that."""
    if before is None:
        return []
    told = list(_about_the_table(before, after))
    earlier = {each.id: each for each in before.members}
    moved = [m for m in after.members if m.id in earlier and m.moves > earlier[m.id].moves]
    for member in after.members:
        was = earlier.get(member.id)
        if member.id == after.you:
            if was and was.is_waiting and not (member.is_waiting or member.sits_out):
                told.append(_("A seat is free, and it is yours"))
        elif member in moved:
            told.append(_("The seat of {name} is now on another phone", name=label_of(member)))
        elif not (has_list or moved or member.bot or member.is_board):
            told += _about(was, member)
    return told


def _about_the_table(before: RoomState, after: RoomState) -> Iterator[str]:
    if before.owner != after.owner:
        if after.owner == after.you:
            yield _("You are now the host")
        else:
            yield _("{name} is now the host", name=label_of(after.member(after.owner)))
    if after.deputy is not None and before.deputy != after.deputy:
        if after.deputy == after.you:
            yield _("You run the table until the host is back")
        else:
            name = label_of(after.member(after.deputy))
            yield _("{name} runs the table until the host is back", name=name)
    if (before.stage, after.stage, before.match) == (Stage.MATCH, Stage.LOBBY, after.match):
        was_won = sum(m.wins for m in after.members) > sum(m.wins for m in before.members)
        if not was_won:
            yield _("The match has been abandoned")
    if after.is_declined and not before.is_declined:
        yield own_request(after)


def _about(was: Member | None, now: Member) -> Iterator[str]:
    name = label_of(now)
    if was and was.name != now.name:
        yield _("{old} is now called {new}", old=label_of(was), new=name)
    if now.presence == (was.presence if was else "left"):
        return
    if now.presence == "here":
        yield _("{name} is back", name=name) if was else _("{name} has come", name=name)
    elif now.presence == "away":
        yield _("{name} has lost the connection", name=name)
    else:
        yield absence(now)
