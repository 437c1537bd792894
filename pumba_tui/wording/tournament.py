"""What is said of a series or a tournament between bots."""

from collections.abc import Sequence
from math import comb
from typing import TYPE_CHECKING

from pumba_core.bots.names import is_program, own_name
from pumba_core.sequential import CLOSE_POINTS
from pumba_core.tally import Tally
from pumba_core.tournament import MAX_BOTS, MAX_GROUPS, Tournament
from pumba_tui.wording.language import _
from pumba_tui.wording.numbers import decimal

if TYPE_CHECKING:
    from pumba_core.ratings import Lead

_LONGEST_COMMAND = 32  # that a table shows in full


def fault_in_entry(bots: int, seats: int) -> str | None:
    """Return why that many bots cannot play a tournament at that many seats, if they cannot."""
    if bots < seats:
        return _(
            "Tables of {seats} need at least {seats} bots. A bot may be entered more than once.",
            seats=seats,
        )
    if bots > MAX_BOTS:
        return _("A tournament has at most {n} bots.", n=MAX_BOTS)
    if comb(bots, seats) > MAX_GROUPS:
        return _(
            "That makes {groups} different tables, and a tournament has at most {n}.",
            groups=comb(bots, seats),
            n=MAX_GROUPS,
        )
    return None


def labels(bots: Sequence[str]) -> list[str]:
    """Return a name for each bot in a printed table. Namesakes are numbered in the order given."""
    names = [
        own_name(bot) if is_program(bot) and len(bot) > _LONGEST_COMMAND else bot for bot in bots
    ]
    return [
        f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]


def points_text(points: float) -> str:
    """Return whole Elo points, with their sign."""
    return decimal(round(points), "+d") if round(points) else "0"


def interval_text(low: float | None, high: float | None) -> str:
    """Return a rating's interval, either end of which may be open."""
    if low is None:
        return _("unknown") if high is None else _("at most {high}", high=points_text(high))
    if high is None:
        return _("at least {low}", low=points_text(low))
    return _("{low} to {high}", low=points_text(low), high=points_text(high))


def totals_sentence(tally: Tally, seconds: float, seed: int) -> str:
    return _(
        "{matches} matches and {moves} moves in {seconds} s, with seed {seed}.",
        matches=tally.matches,
        moves=tally.moves,
        seconds=decimal(seconds),
        seed=seed,
    )


def lead_sentence(lead: "Lead", names: Sequence[str]) -> str:
    both = {"leader": names[lead.leader], "second": names[lead.second]}
    if lead.is_clear:
        return _("The lead of {leader} over {second} is clear.", **both)
    return _("The lead is not clear: {leader} and {second} are too close to tell.", **both)


def verdict_sentence(event: Tournament, names: Sequence[str]) -> str:
    """Return what the sequential test has found of the first bot."""
    both = {"first": names[0], "second": names[1]}
    if event.verdict == "better":
        return _("It is clear: {first} is better than {second}.", **both)
    if event.verdict == "worse":
        return _("It is clear: {first} is worse than {second}.", **both)
    if event.verdict and event.tally.matches < event.terms.matches:
        return _(
            "{first} and {second} are too close to tell: they are within {n} points.",
            n=CLOSE_POINTS,
            **both,
        )
    return _("So far, {first} and {second} are too close to tell.", **both)
