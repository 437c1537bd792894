"""Sentences on what is wrong with a line-up, or with a bot in a series."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pumba_core.bots.custom import SourceLine
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.numbers import decimal
from pumba_tui.wording.text import printable, shorten

if TYPE_CHECKING:
    from pumba_core.simulate import Forfeit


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


def forfeit_notice(
    bot: str, first: "Forfeit", line: SourceLine | None, count: int, move_time: float
) -> str:
    """Return how many matches a bot forfeited, and what it did wrong in the first and where."""
    facts = {
        "match": first.number + 1,
        "method": first.method,
        "detail": shorten(first.fault.detail, 200),
        "seconds": decimal(move_time, "g"),
    }
    what = {
        "raised": _("In match {match}, {method} raised {detail}", **facts),
        "illegal": _("In match {match}, {method} returned the illegal move {detail}", **facts),
        "silent": _("In match {match}, {method} gave no answer in {seconds} s", **facts),
        "exited": _("In match {match}, {method} ended its process", **facts),
    }[first.fault.kind]
    if line:
        what += f" ({line[0]}:{line[1]})"
    lost = ngettext(
        "The bot '{bot}' forfeited {n} match.",
        "The bot '{bot}' forfeited {n} matches.",
        count,
        bot=bot,
    )
    return f"{lost} {what}."
