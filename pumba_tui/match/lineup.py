"""Who sits where in a new match."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from pumba_core.bots import CAST
from pumba_core.players import MAX_NAME_LENGTH, Player
from pumba_core.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Rules

# For plain bots. No character has one of these.
BOT_NAMES = ("Paco", "Lucía", "Íñigo", "Sofía", "Tomás", "Carmen", "Chema", "Pilar", "Nacho")


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: Rules = CLASSIC


def unlike(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if somebody has it already."""
    folded = {other.casefold() for other in taken}
    options = (name, *(f"{name[: MAX_NAME_LENGTH - 2]} {number}" for number in range(2, 9)))
    return next(option for option in options if option.casefold() not in folded)


def characters_of(level: str, count: int) -> list[str]:
    """Plain bots make up the number."""
    return [*(bot for bot in CAST if CAST[bot].level == level), *[level] * count][:count]


def seat_players(people: Sequence[str], bots: Sequence[str]) -> tuple[Player, ...]:
    """People first, then the bots."""
    names = list(people)
    for bot in bots:
        free = (name for name in BOT_NAMES if unlike(name, names) == name)
        names.append(unlike(CAST[bot].name, names) if bot in CAST else next(free))
    return tuple(map(Player, names, [*[None] * len(people), *bots]))
