"""All that a room has to remember, besides the log of its match."""

import os
import secrets
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, Self

from msgspec import Struct, field

from pumba_core.log.format import Header, header_line
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_tui.match.messages import COLOURS, FACES
from pumba_tui.match.speed import Speed
from pumba_tui.room.seats import Chair, Seats

REMEMBERED = 50  # of the tokens that have been removed, and of those that have moved


class Plan(NamedTuple):
    """The first match of a new room."""

    host: str | None  # None takes no seat
    guests: int | None  # None waits for the owner to start
    bots: Sequence[str]
    rules: Rules
    seed: int | None = None
    log: Path | None = None
    turn_time: int | None = None
    public_url: str = ""
    has_tunnel: bool = False


def new_key() -> str:
    """Return 64 random bits, which leave a link short enough for a QR code at 80×24."""
    return secrets.token_hex(8)


class Person(Struct):
    name: str
    face: str
    colour: str
    key: str = field(default_factory=new_key)  # of their private link
    stays: bool = True  # false if their client cannot say goodbye, and so leaves by hanging up
    has_left: bool = False
    sits_out: bool = False
    moves: int = 0


class LastMatch(Struct):
    log: bytes
    tokens: list[str | None]  # by seat


class RoomRecord(Struct, kw_only=True):
    """Paths are bytes, since a file's name need not be text."""

    version: Literal[2] = 2
    code: str
    endpoints: list[tuple[str, int]] = []  # where it is served
    address: str = ""  # the one that is passed on
    public_url: str = ""  # of a proxy in front of it
    has_tunnel: bool = False
    owner: str = field(default_factory=lambda: secrets.token_hex(16))  # a token
    rules: Rules
    turn_time: int | None = None
    speed: Speed | None = None
    people: dict[str, Person] = {}  # by token, in the order in which they came
    seats: Seats = field(default_factory=lambda: Seats([]))
    removed: list[str] = []
    moved: list[str] = []  # the old tokens of people who have changed phones, until they hear
    wins: dict[str, int] = {}  # in the earlier matches, by name
    seed: int | None = None  # of the next match
    log: bytes | None = None  # of the match that has begun, or else of the next
    match: str | None = None  # the `match_id` of the one that has begun; None in the lobby
    is_paused: bool = False
    last: LastMatch | None = None
    opened_from: str | None = None  # on a server, the digest of whose address opened it
    first_log: int = 1  # the number of the oldest match whose log a server has kept

    @property
    def is_served(self) -> bool:
        return self.opened_from is not None

    @classmethod
    def of(cls, plan: Plan, code: str) -> Self:
        record = cls(code=code, rules=plan.rules, turn_time=plan.turn_time, seed=plan.seed)
        record.seats = Seats([Chair(bot=bot) for bot in plan.bots], plan.guests)
        record.log = os.fsencode(plan.log.absolute()) if plan.log else None
        record.public_url, record.has_tunnel = plan.public_url, plan.has_tunnel
        if plan.host:
            record.add_person(record.owner, plan.host)
            record.seats.chairs.insert(0, Chair(plan.host, record.owner))
        return record

    def add_person(self, token: str, name: str) -> Person:
        """Add somebody with no seat yet, and give them the least used face and colour."""
        faces = [person.face for person in self.people.values()]
        colours = [person.colour for person in self.people.values()]
        face, worn = min(FACES, key=faces.count), list(zip(faces, colours, strict=True))
        colour = min(COLOURS, key=lambda each: (worn.count((face, each)), colours.count(each)))
        return self.people.setdefault(token, Person(name, face, colour))

    def players(self) -> tuple[Player, ...]:
        return self.seats.players([person.name for person in self.people.values()])

    def seat(self, header: Header, tokens: dict[int, str]) -> None:
        """Take the seats from a match. A person with none of these tokens is the owner."""
        self.seats.chairs = [
            Chair(player.name, None if player.bot else tokens.get(seat, self.owner), player.bot)
            for seat, player in enumerate(header.players)
        ]
        for chair in self.seats.chairs:
            if chair.token:
                self.add_person(chair.token, chair.name)


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]


def match_id(header: Header) -> str:
    return digest(header_line(header))
