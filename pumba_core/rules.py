"""The settings that a table agrees on before a match."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, inspect, structs

MIN_PLAYERS, MAX_PLAYERS = 2, 6
HAND_SIZE = 4
TWO_PENALTY = 2
WINNER_POINTS = -5
# Two cards can circle between hands and stock for ever, so a round has to give up some time.
MAX_REBUILDS = 40


class Rules(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The target and the house rules of a match. Every default is the classic rule."""

    target: Annotated[int, Meta(ge=10, le=1000)] = 100
    wilds: Literal["last-resort", "anytime"] = "last-resort"
    stuck: Literal["draw-until", "draw-one", "pass"] = "draw-until"
    stack_twos: bool = False
    sevens_reverse: bool = False
    knights_skip: bool = False
    kings_again: bool = False
    out_on_target: bool = False
    last_two_draws: bool = True
    missed_call_cards: Annotated[int, Meta(ge=1, le=7)] = 2


CLASSIC = Rules()
_FOURNIER = Rules(
    wilds="anytime",
    stuck="pass",
    stack_twos=True,
    sevens_reverse=True,
    knights_skip=True,
    kings_again=True,
    out_on_target=True,
)
PRESETS = {
    "classic": CLASSIC,
    "fournier": _FOURNIER,
    "casa": structs.replace(_FOURNIER, stuck="draw-one"),
}
SETTINGS = Rules.__struct_fields__


def _values(kind: inspect.Type) -> Sequence[object]:
    if isinstance(kind, inspect.IntType):
        return range(kind.ge or 0, (kind.le or 0) + 1)
    return kind.values if isinstance(kind, inspect.LiteralType) else (False, True)


@cache
def setting_values() -> dict[str, Sequence[object]]:
    """Return the values that each setting may take."""
    info = inspect.type_info(Rules)
    assert isinstance(info, inspect.StructType)
    return {field.name: _values(field.type) for field in info.fields}


def preset_of(rules: Rules) -> str | None:
    """Return the name of the preset that these rules are, whatever their target, or None."""
    untargeted = structs.replace(rules, target=CLASSIC.target)
    return next((name for name, preset in PRESETS.items() if preset == untargeted), None)
