"""What a client can do in its room now."""

import re
from typing import NamedTuple

from msgspec import Struct

from pumba_core.view import TableView
from pumba_tui.match import messages
from pumba_tui.match.messages import Member, RoomState, Stage
from pumba_tui.wording import rule_settings
from pumba_tui.wording.language import _
from pumba_tui.wording.text import short_name

_NAME_WIDTH = 20


class Confirmation(Struct, frozen=True):
    heading: str
    text: str
    yes: str


class Offer(Struct, frozen=True, omit_defaults=True):
    """A button. Pressing it sends its `intent`, after its `confirmation` if it has one."""

    label: str
    intent: messages.GuestCommand | messages.OwnerCommand
    confirmation: Confirmation | None = None


class Leaving(NamedTuple):
    """The question before leaving a room. Each answer has what it sends, or None if it stays."""

    heading: str
    text: str
    answers: dict[str, list[messages.FromGuest] | None]


def label_of(member: Member) -> str:
    """Return what to call a member in a sentence."""
    if member.is_board:
        return _("the board")
    return short_name(member.name, _NAME_WIDTH) or _("Somebody")


def asker_label(name: str) -> str:
    return short_name(name, _NAME_WIDTH) or _("Somebody")


def answers(request: messages.Request) -> tuple[Offer, Offer]:
    return (
        Offer(_("Allow"), messages.Answer(request.id, True)),
        Offer(_("Refuse"), messages.Answer(request.id, False)),
    )


def claims(room: RoomState) -> list[Offer]:
    """Return the seats that may be asked for or, once one has been, the way to stop asking."""
    if room.asked is not None:
        return [Offer(_("Stop asking"), messages.AskSeat(None))]
    return [_claim(room.member(id_)) for id_ in room.claimable]


def likely_claim(room: RoomState) -> Offer | None:
    """Return the claim of somebody who has been numbered as the namesake of an absent person."""
    if not (me := room.me) or me.wins or room.asked is not None or room.is_declined:
        return None
    stem = re.sub(r" \d+$", "", me.name).casefold()
    people = (member for member in map(room.member, room.claimable) if not member.bot)
    return next((_claim(each) for each in people if each.name.casefold() == stem), None)


def _claim(member: Member) -> Offer:
    name = label_of(member)
    label = _("Take over from {name}", name=name) if member.bot else _("I am {name}", name=name)
    return Offer(label, messages.AskSeat(member.id))


def for_oneself(room: RoomState) -> list[Offer]:
    if not (me := room.me):
        return []
    found = []
    if not me.is_board:
        label = _("Play next match") if me.sits_out else _("Sit out next match")
        found.append(Offer(label, messages.SitOut(not me.sits_out)))
    if room.is_served or me.id != room.owner:
        label = _("Change screen") if me.is_board else _("Change phone")
        found.append(Offer(label, messages.AskLink()))
    return found


def for_the_host(room: RoomState) -> list[Offer]:
    """Return the ways to move on that the owner or the deputy has. The usual one is first."""
    if not room.is_in_charge:
        return []
    if room.stage is Stage.LOBBY:
        start, deck = Offer(_("Start now"), messages.Start()), second_deck(room)
        return [start, deck] if deck and room.waiting else [start]
    if room.stage is Stage.RESULT:
        return [
            Offer(_("Rematch"), messages.Rematch()),
            Offer(_("Back to the lobby"), messages.Rematch(stops_in_lobby=True)),
        ]
    is_paused = room.pause == "owner"
    means = _("It counts for nobody. The table, its people and its score stay.")
    return [
        Offer(
            _("Go on with the match") if is_paused else _("Pause the match"),
            messages.Pause(not is_paused),
        ),
        Offer(
            _("Abandon the match"),
            messages.Abandon(),
            Confirmation(_("Abandon the match?"), means, _("Abandon")),
        ),
    ]


def second_deck(room: RoomState) -> Offer | None:
    """Return the way to two more seats, for whoever is in charge of a full lobby with one deck."""
    is_full = len(room.seated) >= room.rules.max_players
    if not (room.is_in_charge and room.stage is Stage.LOBBY and is_full and room.rules.decks == 1):
        return None
    question = Confirmation(*rule_settings.second_deck())
    return Offer(question.yes, messages.SetRule("decks", 2), question)


def stand_ins(room: RoomState, view: TableView) -> list[Offer]:
    return [
        Offer(_("A bot for {name}", name=label_of(each)), messages.HandToBot(each.id))
        for each in room.replaceable(view)
    ]


def for_the_owner(room: RoomState) -> list[Offer]:
    """Return the ways to give up a server's table."""
    if room.you != room.owner or not room.is_served:
        return []
    others = (m for m in room.members if m.presence == "here" and not m.bot and m.id != room.you)
    means = _("Everyone is sent away, and nobody can open the table or its score again.")
    closing = Confirmation(_("Close the table?"), means, _("Close for good"))
    return [*map(_hand_on, others), Offer(_("Close for good"), messages.Close(), closing)]


def _hand_on(heir: Member) -> Offer:
    name = label_of(heir)
    means = _("The table becomes theirs. Only they can give it back, or close it.")
    question = Confirmation(_("Make {name} the host?", name=name), means, _("Hand it on"))
    return Offer(_("Make {name} the host", name=name), messages.HandOn(heir.id), question)


def leaving(room: RoomState) -> Leaving:
    """Return the ways to leave which, for the owner, include closing the table for good."""
    if room.you != room.owner:
        text = _("The others are told, and play on. Join again to come back.")
        return Leaving(
            _("Leave the table?"), text, {_("Leave"): [messages.Goodbye()], _("Stay"): None}
        )
    if room.is_served:
        return Leaving(
            _("Leave the table?"),
            _("It stays open without you, unless you close it for good, with its score."),
            {
                _("Stay"): None,
                _("Leave"): [messages.Goodbye()],
                _("Close for good"): [messages.Close()],
            },
        )
    return Leaving(
        _("Close the table?"),
        _(
            "For now, your guests wait, and Continue brings everything back. "
            "For good, they are sent away and the evening's score is lost."
        ),
        {_("Stay"): None, _("For now"): [], _("For good"): [messages.Close()]},
    )


def removal(room: RoomState, member: Member) -> list[Offer]:
    """Return the ways to take a member out of the lobby."""
    is_other = member.id not in (room.owner, room.deputy)
    if not (room.is_in_charge and room.stage is Stage.LOBBY and is_other):
        return []
    if member.bot:
        return [Offer(_("Remove"), messages.FreeSeat(member.id))]
    name = label_of(member)
    question = Confirmation(
        _("Remove {name}?", name=name), _("They will only be able to watch."), _("Remove")
    )
    remove = Offer(_("Remove from the table"), messages.Remove(member.id), question)
    found = [remove] if room.you == room.owner else []
    if member.seat is not None:
        found.insert(0, Offer(_("Sit them out for now"), messages.FreeSeat(member.id)))
    return found
