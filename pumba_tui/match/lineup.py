"""Giving names to the seats of a new match."""

import getpass
from collections.abc import Sequence

from pumba_core.players import MAX_NAME_LENGTH, Player
from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS
from pumba_tui.profile.settings import Settings
from pumba_tui.wording.language import _
from pumba_tui.wording.text import printable

BOT_NAMES = ("Paco", "Lucía", "Íñigo", "Sofía", "Tomás", "Carmen", "Chema", "Pilar", "Nacho")


def default_name(settings: Settings) -> str:
    if settings.last_match and not fault_in_names([name := settings.last_match.players[0].name]):
        return name
    try:
        return printable(getpass.getuser()).capitalize()[:MAX_NAME_LENGTH]
    except (KeyError, OSError):
        return _("Player")


def free_names(taken: Sequence[str]) -> list[str]:
    folded = {name.casefold() for name in taken}
    return [name for name in BOT_NAMES if name.casefold() not in folded]


def seat_players(people: Sequence[str], bots: Sequence[str]) -> tuple[Player, ...]:
    """People first, then the bots."""
    return (*map(Player, people), *map(Player, free_names(people), bots))


def fault_in_names(people: Sequence[str]) -> str | None:
    if not all(people):
        return _("Every person needs a name.")
    if any(len(name) > MAX_NAME_LENGTH for name in people):
        return _("A name can have at most {n} characters.", n=MAX_NAME_LENGTH)
    if any(name != printable(name) for name in people):
        return _("A name cannot hold control characters.")
    if len({name.casefold() for name in people}) < len(people):
        return _("Two people cannot have the same name.")
    return None


def fault_in_seats(seats: int) -> str | None:
    if MIN_PLAYERS <= seats <= MAX_PLAYERS:
        return None
    return _("A match needs 2 to 6 players, and this one has {n}.", n=seats)
