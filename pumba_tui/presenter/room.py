"""What a client is told of its room: who is there, and what the table is waiting for."""

from msgspec import Struct

from pumba_core.rules import MAX_PLAYERS_ONE_DECK
from pumba_tui.match.messages import Member, RoomState, Stage
from pumba_tui.presenter import offers
from pumba_tui.presenter.offers import Offer, label_of
from pumba_tui.wording import online
from pumba_tui.wording.bots import level_name
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import match_limits
from pumba_tui.wording.prompts import joined
from pumba_tui.wording.rules import rules_title

_MOST_IN_SCORE = 8


class Row(Struct, frozen=True):
    """A line in the list of who is at the table."""

    member: Member
    note: str
    removal: list[Offer]  # the ways in which this client may take their seat away


class RequestRow(Struct, frozen=True):
    text: str
    allow: Offer
    refuse: Offer


class RoomPresentation(Struct, frozen=True, kw_only=True):
    terms: str  # the rules, the target and the clock
    host: str
    changes: str  # from the classic rules
    rows: list[Row]  # those with a seat in its order, and then the rest
    score: str
    welcome: str  # for somebody who has yet to give a name
    standing: str  # why this client has no seat, if it has none
    status: str  # what the lobby or the result is waiting for
    own_request: str  # how this client's request for a seat stands
    requests: list[RequestRow]
    claims: list[Offer]
    likely_claim: Offer | None  # for the seat of an absent namesake
    own_offers: list[Offer]
    host_offers: list[Offer]
    owner_offers: list[Offer]
    is_in_charge: bool
    has_free_seat: bool
    needs_two_decks: bool  # for those who have a seat
    second_deck: Offer | None  # for more seats, if none is free


def present_room(room: RoomState) -> RoomPresentation:
    """Return all that a lobby, a menu or a result says and offers of the room."""
    unseated = [m for m in room.members if m.seat is None and m.presence in ("here", "away")]
    listed = [each for each in (*room.seated, *unseated) if not each.is_board]
    clock = _("{n} s a move", n=room.turn_time) if room.turn_time else _("no clock")
    return RoomPresentation(
        terms=joined(rules_title(room.rules, room.rules_name), match_limits(room.rules), clock),
        host=_host(room),
        changes=online.house_rules(room.rules),
        rows=[Row(each, _note(room, each), offers.removal(room, each)) for each in listed],
        score=score(room),
        welcome=_welcome(room),
        standing=standing(room),
        status=_status(room),
        own_request=own_request(room),
        requests=[
            RequestRow(_request(room, each.asker, each.member), *offers.answers(each))
            for each in room.requests
        ],
        claims=offers.claims(room),
        likely_claim=offers.likely_claim(room),
        own_offers=offers.for_oneself(room),
        host_offers=offers.for_the_host(room),
        owner_offers=offers.for_the_owner(room),
        is_in_charge=room.is_in_charge,
        has_free_seat=len(room.seated) < room.rules.max_players,
        needs_two_decks=len(room.seated) > MAX_PLAYERS_ONE_DECK,
        second_deck=offers.second_deck(room),
    )


def who_is_here(shown: RoomPresentation) -> str:
    """Return the people and the bots in one sentence."""
    named = (
        f"{label_of(row.member)} ({row.note})" if row.note else label_of(row.member)
        for row in shown.rows
    )
    return _("Here: {names}", names=", ".join(named)) if shown.rows else ""


def score(room: RoomState) -> str:
    """Return the matches won. The brackets keep a count apart from a namesake's number."""
    winners = sorted((each for each in room.members if each.wins), key=lambda each: -each.wins)
    counts = " · ".join(f"{label_of(each)} ({each.wins})" for each in winners[:_MOST_IN_SCORE])
    return _("Matches won: {score}", score=counts) if winners else ""


def standing(room: RoomState) -> str:
    """Return why this client has no seat, or nothing if it has one or is a board."""
    if (me := room.me) is None:
        if room.is_removed:
            return _("The host has taken your seat away, so you are watching")
        return _("You are watching")
    if me.seat is not None or me.is_board:
        return ""
    if me.sits_out:
        return _("You are sitting out")
    if me.is_waiting and room.rules.decks == 1:
        return _("The table is full, so you are watching. With a second deck, eight could play")
    if me.is_waiting:
        return _("The table is full, so you are watching")
    if room.stage is Stage.MATCH:
        return _("A match is on; you are in the next one")
    return _("You are in the next match")


def absence(member: Member) -> str:
    if member.presence == "removed":
        return _("{name} has been removed", name=label_of(member))
    if member.presence == "left":
        return _("{name} has left", name=label_of(member))
    return _("{name} is away", name=label_of(member))


def own_request(room: RoomState) -> str:
    if room.asked is not None:
        name = label_of(room.member(room.asked))
        return _("You have asked the host for the seat of {name}…", name=name)
    return _("The host has said no.") if room.is_declined else ""


def presence_note(member: Member) -> str:
    return {"away": _("away"), "left": _("has left")}.get(member.presence, "")


def _host(room: RoomState) -> str:
    owner = label_of(room.member(room.owner))
    if room.deputy is None:
        return _("Host: {name}", name=owner)
    deputy = label_of(room.member(room.deputy))
    return _("Host: {name}, with {deputy} filling in", name=owner, deputy=deputy)


def _welcome(room: RoomState) -> str:
    if room.is_removed:
        return _("The host has taken your seat away.")
    if room.is_full and room.rules.decks == 1:
        return _("Six are playing. Come in, and the host can add a second deck")
    if room.is_full:
        return _("The table is full: eight people are playing")
    if room.stage is Stage.MATCH:
        return _("A match is on; you can play in the next one")
    return _("There is a seat for you")


def _note(room: RoomState, member: Member) -> str:
    if member.bot:
        return f"{_('bot')}, {level_name(member.bot)}"
    if member.presence != "here":
        return presence_note(member)
    if member.is_reading:
        return _("reading")
    if member.seat is not None:
        return _("you") if member.id == room.you else ""
    if member.sits_out:
        return _("sitting out")
    return _("no seat free") if member.is_waiting else _("next match")


def _status(room: RoomState) -> str:
    if room.stage is not Stage.LOBBY:
        return "" if room.is_in_charge else _("Stay here for a rematch, if the host starts one.")
    if room.awaited:
        waiting = ngettext("Waiting for {n} guest…", "Waiting for {n} guests…", room.awaited)
        return f"{waiting} {_('If you start now, bots fill in.')}" if room.is_in_charge else waiting
    if room.awaited == 0:
        if absent := ", ".join(map(label_of, room.absent.values())):
            return _("Waiting for {names}", names=absent) + "…"
        readers = sum(each.is_reading for each in room.members)
        return ngettext(
            "{n} guest is reading the rules…", "{n} guests are reading the rules…", readers
        )
    if room.waiting and offers.second_deck(room):
        return _(
            "{name} has no seat, unless you add a second deck.", name=label_of(room.waiting[0])
        )
    if room.is_in_charge:
        if len(room.seated) < 2:
            return f"{_('Start when everyone is here.')} {_('If you start now, bots fill in.')}"
        return _("Start when everyone is here.")
    host = room.member(room.owner if room.deputy is None else room.deputy)
    if host.presence != "here":
        return _("Waiting for {name} to come back and start…", name=label_of(host))
    return _("Waiting for {name} to start…", name=label_of(host))


def _request(room: RoomState, asker: str, member: int) -> str:
    name = label_of(room.member(member))
    return _("{asker} asks for the seat of {name}", asker=offers.asker_label(asker), name=name)
