"""A tournament: what was asked for, how far it has got, and the form in which that is saved."""

import json
from collections import Counter
from math import comb
from typing import Literal, Self

import msgspec
from msgspec import Struct, field

from pumba_core import sequential
from pumba_core.rules import Rules
from pumba_core.sequential import Verdict
from pumba_core.tally import NOBODY, Forfeit, Result, SetResult, Tally

MAX_BOTS = 64
MAX_GROUPS = 5000
USUAL_DEALS = 100
MOST_DEALS_UNTIL_CLEAR = 20_000


class Terms(Struct, frozen=True):
    """All that decides the results of a tournament."""

    bots: tuple[str, ...]
    seats: int
    deals: int  # sets for each group
    until_clear: bool
    rules: Rules
    move_time: float
    seed: int

    @property
    def groups(self) -> int:
        """Return the number of different groups of bots."""
        return comb(len(self.bots), self.seats)

    @property
    def matches(self) -> int:
        """Return the most matches that are played."""
        return self.groups * self.deals * self.seats


class Tournament(Struct):
    """A tournament and its results so far."""

    terms: Terms
    tally: Tally = field(default_factory=Tally)
    verdict: Verdict | None = None  # of the sequential test, once it has stopped

    @property
    def matches_left(self) -> range:
        """Return the numbers of the matches that may still be played."""
        return range(self.tally.matches, self.tally.matches if self.verdict else self.terms.matches)

    def add(self, result: Result) -> None:
        """Count the next match, unless the tournament is over."""
        if self.verdict:
            return
        self.tally.add(result)
        if self.terms.until_clear and self.tally.matches % self.terms.seats == 0:
            self.verdict = sequential.verdict(self.tally)
            if not (self.verdict or self.matches_left):
                self.verdict = "unclear"

    def encode(self) -> bytes:
        """Return the tournament as JSON."""
        tally = self.tally
        forfeits = [(tally.forfeits[place], first) for place, first in tally.first_forfeits.items()]
        sets = sorted(tally.sets.items())
        saved = _Saved(1, self.terms, self.verdict, tally.moves, sets, tally.last_set, forfeits)
        # Unlike msgspec's, this encoder takes any text that a bot's error may hold.
        return json.dumps(msgspec.to_builtins(saved)).encode() + b"\n"

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Return the tournament that `encode` wrote. Raises `ValueError`."""
        saved = msgspec.convert(json.loads(data), _Saved)
        tally = Tally(
            matches=sum(count * len(each.winners) for each, count in saved.sets),
            moves=saved.moves,
            sets=Counter(dict(saved.sets)),
            last_set=saved.last_set,
            forfeits=Counter({first.place: count for count, first in saved.forfeits}),
            first_forfeits={first.place: first for _count, first in saved.forfeits},
        )
        places = set(range(len(saved.terms.bots)))
        is_sound = places.issuperset(tally.forfeits) and all(
            count > 0 and group and places.issuperset(group) and {*group, NOBODY} >= {*winners}
            for (group, winners), count in saved.sets
        )
        if not is_sound or (tally.last_set not in tally.sets and tally.matches):
            raise ValueError("the results do not fit the tournament")
        return cls(saved.terms, tally, saved.verdict)


class _Saved(Struct):
    version: Literal[1]
    terms: Terms
    verdict: Verdict | None
    moves: int
    sets: list[tuple[SetResult, int]]
    last_set: SetResult | None
    forfeits: list[tuple[int, Forfeit]]  # how many each bot has, and its first
