"""Who sits where in a new match."""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import Annotated

from msgspec import Meta, Struct

from pumba_core.bots import CAST, LEVELS
from pumba_core.bots.names import own_name
from pumba_core.log.format import RulesName
from pumba_core.players import MAX_NAME_LENGTH, Player
from pumba_core.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Rules

# For plain bots. No character has one of these.
BOT_NAMES = ("Paco", "Lucía", "Íñigo", "Sofía", "Tomás", "Carmen", "Chema", "Pilar", "Nacho")


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The players and the rules of a match that is yet to start."""

    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: Rules = CLASSIC
    rules_name: RulesName = ""


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number after it if somebody has it already."""
    folded = {other.casefold() for other in taken}
    options = chain([name], (f"{name[: MAX_NAME_LENGTH - len(f' {n}')]} {n}" for n in count(2)))
    return next(option for option in options if option.casefold() not in folded)


def characters_of(level: str, seats: int) -> list[str]:
    """Return that many characters of a level, with plain bots to make up the number."""
    return [*(bot for bot in CAST if CAST[bot].level == level), *[level] * seats][:seats]


def seat_players(people: Sequence[str], bots: Sequence[str]) -> tuple[Player, ...]:
    """Return the people and then the bots, each with a name of its own."""
    names = list(people)
    for bot in bots:
        names.append(distinct_name(_name_for(bot, names), names))
    return tuple(map(Player, names, [*[None] * len(people), *bots]))


def _name_for(bot: str, taken: Sequence[str]) -> str:
    if bot in CAST:
        return CAST[bot].name
    if bot not in LEVELS:
        return own_name(bot)
    return next((name for name in BOT_NAMES if distinct_name(name, taken) == name), BOT_NAMES[0])
