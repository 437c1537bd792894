"""Who sits where in a new match."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from pumba_core.players import Player
from pumba_core.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Rules

BOT_NAMES = ("Paco", "Lucía", "Íñigo", "Sofía", "Tomás", "Carmen", "Chema", "Pilar", "Nacho")


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: Rules = CLASSIC


def free_names(taken: Sequence[str]) -> list[str]:
    folded = {name.casefold() for name in taken}
    return [name for name in BOT_NAMES if name.casefold() not in folded]


def seat_players(people: Sequence[str], bots: Sequence[str]) -> tuple[Player, ...]:
    """People first, then the bots."""
    return (*map(Player, people), *map(Player, free_names(people), bots))
