"""The results of matches between bots, counted in a space that does not grow with the matches."""

from collections import Counter
from itertools import product
from math import sqrt
from typing import NamedTuple

from msgspec import Struct, field

from pumba_core.bots.custom import Fault, Method

Z_95 = 1.96
NOBODY = -1  # the winner of a match that every bot forfeited


class Forfeit(NamedTuple):
    """A match that a bot lost by a fault in one of its methods."""

    number: int
    place: int
    method: Method
    fault: Fault


class Result(NamedTuple):
    """How one match ended. `group` has the places of its bots, in rising order."""

    number: int
    group: tuple[int, ...]
    winner: int
    moves: int = 0
    forfeits: tuple[Forfeit, ...] = ()


class SetResult(NamedTuple):
    """The winners, in rising order, of the matches that a group played on one set of deals.

    Those matches share their luck, so it is sets that are independent, and not matches.
    """

    group: tuple[int, ...]
    winners: tuple[int, ...]


class Tally(Struct):
    """The results of a run of matches, by place."""

    matches: int = 0
    moves: int = 0
    sets: Counter[SetResult] = field(default_factory=Counter)  # the last may be unfinished
    last_set: SetResult | None = None
    forfeits: Counter[int] = field(default_factory=Counter)
    first_forfeits: dict[int, Forfeit] = {}

    def add(self, result: Result) -> None:
        """Count a match. Matches have to be added in order."""
        self.matches += 1
        self.moves += result.moves
        winners = [result.winner]
        if self.last_set and result.number % len(result.group):
            winners += self.last_set.winners
            self.sets[self.last_set] -= 1
            if not self.sets[self.last_set]:
                del self.sets[self.last_set]
        self.last_set = SetResult(result.group, tuple(sorted(winners)))
        self.sets[self.last_set] += 1
        for forfeit in result.forfeits:
            self.forfeits[forfeit.place] += 1
            self.first_forfeits.setdefault(forfeit.place, forfeit)

    def wins(self, place: int) -> int:
        """Return how many matches a bot won."""
        return sum(count * winners.count(place) for (_, winners), count in self.sets.items())

    def cross_table(self, bots: int) -> list[list[int]]:
        """Return how many matches each bot, by row, won with each other one at the table."""
        wins = [[0] * bots for _ in range(bots)]
        for (group, winners), count in self.sets.items():
            for winner, rival in product(winners, group):
                if winner not in (NOBODY, rival):
                    wins[winner][rival] += count
        return wins

    def played(self, place: int) -> int:
        """Return how many matches a bot played."""
        sets = self.sets.items()
        return sum(count * len(winners) for (group, winners), count in sets if place in group)

    def win_rate(self, place: int) -> float:
        """Return the share of its matches that a bot won."""
        return self.wins(place) / max(1, self.played(place))

    def interval(self, place: int) -> tuple[float, float]:
        """Return a 95% interval for a bot's win rate, with a set of deals as the unit.

        It is Wilson's, for as many independent matches as would vary as much as the sets do.
        """
        rate = self.win_rate(place)
        own = [
            (winners.count(place), len(winners), count)
            for (group, winners), count in self.sets.items()
            if place in group
        ]
        if not own:
            return 0.0, 1.0
        # Half a set won and half a set lost keep a few like results from passing for certainty.
        size = max(matches for _, matches, _ in own)
        sets = [*own, (0, size, 0.5), (size, size, 0.5)]
        by_set = sum(count * (wins - rate * matches) ** 2 for wins, matches, count in sets)
        by_match = sum(
            count * (wins * (1 - rate) ** 2 + (matches - wins) * rate**2)
            for wins, matches, count in sets
        )
        count = sum(count for _, _, count in sets)
        bessel = count / (count - 1)
        return _wilson(rate, self.played(place) * by_match / (by_set * bessel))


def _wilson(rate: float, trials: float) -> tuple[float, float]:
    padded = trials + Z_95**2
    centre = (rate * trials + Z_95**2 / 2) / padded
    spread = Z_95 * sqrt(rate * (1 - rate) * trials + Z_95**2 / 4) / padded
    return max(0.0, min(rate, centre - spread)), min(1.0, max(rate, centre + spread))
