"""What is wrong with a line-up, if anything is."""

from collections.abc import Sequence

from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS
from pumba_tui.wording.language import _
from pumba_tui.wording.text import printable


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
