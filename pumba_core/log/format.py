"""The shape of a log's lines."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pumba_core.events import Event, Note
from pumba_core.players import Player
from pumba_core.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Rules
from pumba_core.shuffle import MAX_SEED

FORMAT = "pumba-log"
VERSION = 1
MAX_RULES_NAME = 100

# What a family calls its rules. Empty for a preset, and for rules that were never saved.
RulesName = Annotated[str, Meta(max_length=MAX_RULES_NAME)]

_encode = msgspec.json.Encoder().encode


class Header(Struct, frozen=True, kw_only=True):
    """A log's first line: who plays, by what rules and from what seed."""

    started: datetime | None = None
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None
    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: Rules = CLASSIC
    rules_name: RulesName = ""
    assisted: bool = False

    def __post_init__(self) -> None:
        self.rules.check_seats(len(self.players))


class Line(Struct):
    """Any later line of a log: one move's events, or one note."""

    events: tuple[Event | Note, ...]


def header_line(header: Header) -> str:
    fields = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(header)}
    fields["rules"] = {"target": header.rules.target, **fields["rules"]}
    for optional in ("rules_name", "assisted"):
        if not fields[optional]:
            del fields[optional]
    return _encode(fields).decode() + "\n"


def events_line(events: Sequence[Event | Note]) -> str:
    return _encode({"events": events}).decode() + "\n"
