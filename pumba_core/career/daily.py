"""The daily match. Its seed encodes its date, so a log needs no other mark."""

from collections.abc import Collection
from datetime import date
from itertools import groupby
from typing import NamedTuple

from pumba_core.bots import BUILT_IN, CAST
from pumba_core.career.challenge import Challenge
from pumba_core.log.format import Header
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_core.simulate import play_to_end
from pumba_core.table import Table

# Saved games are recognised by these three, so they can never change.
_SEEDS = 8 * 10**15
_RULES = Rules(target=40)
_RIVALS = ("lola", "pepin", "fermin", "amparo", "manolo", "curro", "remedios", "severo")

FIRST_DAY = date(1970, 1, 1)


class Streak(NamedTuple):
    current: int
    best: int


def challenge_on(day: date) -> Challenge:
    return Challenge((_RIVALS[day.toordinal() % len(_RIVALS)],), _RULES)


def seed_on(day: date) -> int:
    return _SEEDS + day.toordinal()


def day_of(header: Header) -> date | None:
    """Return the day whose match a log is, or None if it is not a daily match."""
    number = (header.seed or 0) - _SEEDS
    if not (header.started and FIRST_DAY.toordinal() <= number <= header.started.toordinal()):
        return None
    day = date.fromordinal(number)
    return day if challenge_on(day).is_table_of(header) else None


def streak(days: Collection[date], today: date) -> Streak:
    """Count the current and best runs of days played. Yesterday's is alive until today is over."""
    numbers = sorted(day.toordinal() for day in days if day <= today)
    runs = [len(list(run)) for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    is_alive = bool(numbers) and today.toordinal() - numbers[-1] <= 1
    return Streak(runs[-1] if is_alive else 0, max(runs, default=0))


def as_expert_plays(day: date, name: str) -> Timeline:
    """Play the day's deals with `expert` in the person's seat, and return the match."""
    rival = challenge_on(day).rival
    players = Player(name, "expert"), Player(CAST[rival].name, rival)
    table = Table.start(players, _RULES, seed=seed_on(day))
    play_to_end(table, [BUILT_IN["expert"](), BUILT_IN[rival]()])
    return table.timeline
