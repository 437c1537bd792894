"""How a person has done against each opponent, and their personal bests."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from pumba_core.career.rating import Rating
from pumba_core.career.records import Record, Rival, statistics

SETTLED = 10  # matches, before which a high rating is mostly luck


class Opponent(Struct, frozen=True):
    name: str
    bot: str | None
    matches: int
    ahead: int  # times that the person finished ahead of them
    behind: int


class Bests(Struct, frozen=True):
    """A person's bests in unassisted matches. Each is None while there is nothing to tell."""

    rating: int | None
    wins_in_a_row: int | None
    rounds_in_a_row: int | None
    comeback: int | None  # points behind the leader, in a match that was won
    catches: int | None


def person_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def opponents(records: Sequence[Record]) -> list[Opponent]:
    """Return a person's opponents, the most played first. A bot is the same one under any name."""
    met = defaultdict[tuple[str | None, str], list[tuple[Rival, int]]](list)
    for record in records:
        for rival in record.rivals:
            key = rival.bot, "" if rival.bot else person_key(rival.name)
            met[key].append((rival, rival.placing - record.placing))
    found = (
        Opponent(
            name=bot or meetings[-1][0].name,
            bot=bot,
            matches=len(meetings),
            ahead=sum(lead > 0 for _, lead in meetings),
            behind=sum(lead < 0 for _, lead in meetings),
        )
        for (bot, _), meetings in met.items()
    )
    return sorted(found, key=lambda opponent: -opponent.matches)


def bests(records: Sequence[Record], ratings: Sequence[Rating]) -> Bests:
    own = [record for record in records if not record.is_assisted]
    return Bests(
        rating=max((round(r.value) for r in ratings if r.matches >= SETTLED), default=None),
        wins_in_a_row=statistics(own).best_streak or None,
        rounds_in_a_row=max((record.rounds_in_a_row for record in own), default=0) or None,
        comeback=max((record.furthest_behind for record in own if record.has_won), default=0)
        or None,
        catches=max((record.catches for record in own), default=0) or None,
    )
