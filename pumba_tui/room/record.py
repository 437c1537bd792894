"""All that a room has to remember, besides the log of its match."""

import os
import secrets
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, Self

from msgspec import Struct, field

from pumba_core.log.format import Header, header_line
from pumba_core.rules import Rules
from pumba_tui.match.speed import Speed
from pumba_tui.room.seats import Chair, Seats


class Plan(NamedTuple):
    """The first match of a new room."""

    host: str | None  # None takes no seat
    guests: int | None  # None waits for the owner to start
    bots: Sequence[str]
    rules: Rules
    seed: int | None = None
    log: Path | None = None
    turn_time: int | None = None


class RoomRecord(Struct, kw_only=True):
    version: Literal[2] = 2
    code: str
    endpoints: list[tuple[str, int]] = []  # where it is served. The last is the one to pass on
    owner: str = field(default_factory=lambda: secrets.token_hex(16))  # a token
    rules: Rules
    turn_time: int | None = None
    speed: Speed | None = None
    seats: Seats = field(default_factory=lambda: Seats([]))
    staying: set[str] = set()  # the tokens whose seat is kept while they are not connected
    removed: set[str] = set()
    wins: dict[str, int] = {}  # in the earlier matches, by name
    seed: int | None = None  # of the next match
    log: bytes | None = None  # its path, which need not be text
    match: str | None = None  # the `match_id` of the one that has begun; None in the lobby

    @classmethod
    def of(cls, plan: Plan, code: str) -> Self:
        record = cls(code=code, rules=plan.rules, turn_time=plan.turn_time, seed=plan.seed)
        host = [Chair(plan.host, record.owner)] if plan.host else []
        record.seats = Seats([*host, *(Chair(bot=bot) for bot in plan.bots)], plan.guests)
        record.log = os.fsencode(plan.log) if plan.log else None
        return record

    def seat(self, header: Header, tokens: dict[int, str]) -> None:
        """Take the seats from a match. A person with none of these tokens is the owner."""
        self.seats.chairs = [
            Chair(player.name, None if player.bot else tokens.get(seat, self.owner), player.bot)
            for seat, player in enumerate(header.players)
        ]


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]


def match_id(header: Header) -> str:
    return digest(header_line(header))
