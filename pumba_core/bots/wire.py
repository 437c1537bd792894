"""The JSON lines that a bot in another program is sent. They are made from its view alone."""

from random import Random

import msgspec

from pumba_core.cards import number_code
from pumba_core.commands import Play, TurnCommand
from pumba_core.view import SeatView

JsonObject = dict[str, object]

VERSION = 1
CATCH: JsonObject = {"type": "catch"}
WAIT: JsonObject = {"type": "wait"}

# The rules are sent once a match, and `legal` says all that the options do.
_VIEW_MEMBERS = [
    *(name for name in SeatView.__struct_fields__ if name not in ("rules", "options")),
    "top",
    "rivals",
]
_encode = msgspec.json.Encoder().encode


def start_line(view: SeatView, rng: Random) -> bytes:
    """Return the line that comes before the first question of a match."""
    cards = {number_code(number): rule for number, rule in view.rules.numbers.items()}
    message = {
        "type": "start",
        "version": VERSION,
        "seat": view.seat,
        "players": len(view.counts),
        "seed": int(rng.random() * 2**31),
        "rules": msgspec.structs.asdict(view.rules) | {"cards": cards},
    }
    return _encode(message) + b"\n"


def question_line(kind: str, legal: list[JsonObject], view: SeatView) -> bytes:
    """Return a line that asks for one of the `legal` answers."""
    members = {name: getattr(view, name) for name in _VIEW_MEMBERS}
    return _encode({"type": kind, "legal": legal, "view": members}) + b"\n"


def move_object(move: TurnCommand) -> JsonObject:
    """Return a move as it is listed under `legal`."""
    if not isinstance(move, Play):
        return {"type": move.__struct_config__.tag}
    if move.suit:
        return {"type": "play", "card": move.card, "suit": move.suit}
    return {"type": "play", "card": move.card}
