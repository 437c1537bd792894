"""Reading the rooms that earlier releases stored."""

from itertools import count
from typing import Any, Literal

import msgspec
from msgspec import Struct

from pumba_core.bots import CAST
from pumba_core.log.format import Header
from pumba_core.rules import Rules
from pumba_tui.match.lineup import seat_players
from pumba_tui.match.messages import COLOURS, FACES
from pumba_tui.match.speed import Speed
from pumba_tui.room.record import (
    LastMatch,
    MemberRecord,
    RoomRecord,
    match_id,
    new_key,
    new_token,
)


class _Version(Struct):
    version: int


class _Version1(Struct):
    """A `host-` file, which was kept only while a match was on."""

    endpoint: tuple[str, int]
    code: str
    tokens: list[str]
    seats: list[int] = []  # by token. Where none are stored, guests sit from seat 1
    wins: dict[str, int] = {}
    turn_time: int | None = None


class _Person(Struct):
    name: str
    face: str
    colour: str
    key: str
    has_left: bool = False
    sits_out: bool = False
    moves: int = 0


class _Chair(Struct):
    name: str  # empty for a bot that had yet to play
    token: str | None
    bot: str | None


class _Seats(Struct):
    chairs: list[_Chair]
    awaited: int | None = None


class _LastMatch(Struct):
    log: bytes
    tokens: list[str | None]


class _Version2(Struct, kw_only=True):
    """A record that knew people by token, and kept wins by name."""

    version: Literal[2] = 2
    code: str
    endpoints: list[tuple[str, int]] = []
    address: str = ""
    public_url: str = ""
    has_tunnel: bool = False
    owner: str
    rules: Rules
    turn_time: int | None = None
    speed: Speed | None = None
    people: dict[str, _Person]
    seats: _Seats
    removed: list[str] = []
    moved: list[str] = []
    wins: dict[str, int] = {}
    seed: int | None = None
    log: bytes | None = None
    match: str | None = None
    is_paused: bool = False
    last: _LastMatch | None = None
    opened_from: str | None = None
    first_log: int = 1


def read_record(content: bytes) -> RoomRecord:
    """Return the record in a `room-` file of any version. Raises `ValueError`."""
    if msgspec.json.decode(content, type=_Version).version == 2:
        record = _from_version_2(msgspec.json.decode(content, type=_Version2))
    else:
        record = msgspec.json.decode(content, type=RoomRecord)
    if not {record.owner, *record.seats} <= {each.id for each in record.members}:
        raise ValueError("a seat or the owner is nobody's")
    return record


def read_host_file(content: bytes, header: Header) -> RoomRecord:
    """Return the room of the match with this header, from its `host-` file. Raises `ValueError`."""
    old, owner = msgspec.json.decode(content, type=_Version1), new_token()
    tokens = dict(zip(old.seats or count(1), old.tokens, strict=False))
    chairs = [
        _Chair(player.name, None if player.bot else tokens.get(seat, owner), player.bot)
        for seat, player in enumerate(header.players)
    ]
    people = {
        chair.token: _Person(chair.name, face, colour, new_key())
        for chair, face, colour in zip(chairs, FACES, COLOURS, strict=False)
        if chair.token
    }
    room = _Version2(
        code=old.code, owner=owner, rules=header.rules, people=people, seats=_Seats(chairs)
    )
    room.endpoints, room.match = [old.endpoint], match_id(header)
    room.wins, room.turn_time = old.wins, old.turn_time
    return _from_version_2(room)


def _from_version_2(old: _Version2) -> RoomRecord:
    if not old.match:  # a lobby kept the chair of somebody who had left until their socket closed
        left = {token for token, person in old.people.items() if person.has_left}
        old.seats.chairs = [chair for chair in old.seats.chairs if chair.token not in left]
    members = _members_of(old)
    ids = {member.token: member.id for member in members}
    bots = (member.id for member in members if member.bot)
    changed = {"version", "owner", "seats", "last"}
    same = set(old.__struct_fields__).intersection(RoomRecord.__struct_fields__) - changed
    won = sum(old.wins.values())
    last = (
        LastMatch(old.last.log, [ids.get(t or "") for t in old.last.tokens]) if old.last else None
    )
    return RoomRecord(
        **{name: getattr(old, name) for name in same},
        members=members,
        last_id=len(members),
        owner=ids[old.owner],
        seats=[
            ids.get(chair.token, 0) if chair.token else next(bots) for chair in old.seats.chairs
        ],
        awaited=old.seats.awaited,
        matches_begun=won + bool(old.match),
        matches_won=won,
        last=last,
    )


def _members_of(old: _Version2) -> list[MemberRecord]:
    """Return the people, the seated bots in order, and then all who had gone."""
    members: list[MemberRecord] = []

    def add(name: str, bot: str | None = None, **fields: object) -> None:
        members.append(msgspec.structs.replace(MemberRecord(len(members) + 1, name, bot), **fields))

    sat = {*(chair.token for chair in old.seats.chairs), *(old.last.tokens if old.last else ())}
    for token, person in old.people.items():
        fields = msgspec.structs.asdict(person)
        add(**fields, token=token, has_come=True, has_sat=token in sat or person.name in old.wins)
    for chair in old.seats.chairs:
        if chair.bot:
            names = [*(each.name for each in members), *(each.name for each in old.seats.chairs)]
            name = chair.name or seat_players(names, [chair.bot])[-1].name
            add(name, chair.bot, has_sat=bool(chair.name))
    look: dict[str, Any] = {"face": FACES[0], "colour": COLOURS[0]}
    if old.owner not in old.people:  # the terminal that is a board, or an owner who had left
        is_served = old.opened_from is not None
        add("", token=old.owner, is_board=not is_served, has_left=is_served, **look)
    bots = {character.name: bot for bot, character in CAST.items()}
    for name, wins in old.wins.items():
        if winner := next((each for each in members if each.name == name), None):
            winner.wins = wins
        elif name in bots:
            add(name, bots[name], wins=wins, has_sat=True)
        else:
            add(name, wins=wins, has_left=True, has_sat=True, **look)
    for token in old.removed:
        add("", token=token, is_removed=True)
    return members
