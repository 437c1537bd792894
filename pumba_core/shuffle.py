"""The shuffles. `decide` is handed a shuffler, so that it stays a pure function."""

from random import Random, SystemRandom
from typing import Protocol

from pumba_core.cards import Cards

MAX_SEED = 2**53 - 1


class Shuffler(Protocol):
    def first_dealer(self, seats: int) -> int: ...

    def deck(self, cards: Cards, round: int) -> Cards: ...

    def restock(self, cards: Cards, round: int, rebuilds: int) -> Cards: ...


def fresh_seed() -> int:
    return SystemRandom().randint(0, MAX_SEED)


def stream(seed: int, *purpose: object) -> Random:
    """Return a random generator for one purpose, independent of those for any other."""
    return Random("/".join(map(str, (seed, *purpose))))


class SeededShuffler:
    """Gives each round the same deck for a seed, whatever was played before it."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def first_dealer(self, seats: int) -> int:
        return int(stream(self._seed, "dealer").random() * seats)

    def deck(self, cards: Cards, round: int) -> Cards:
        return self._shuffled(cards, "deck", round)

    def restock(self, cards: Cards, round: int, rebuilds: int) -> Cards:
        return self._shuffled(cards, "restock", round, rebuilds)

    def _shuffled(self, cards: Cards, *purpose: object) -> Cards:
        # Python promises the same `random()` in every version, but not the same `shuffle()`.
        random = stream(self._seed, *purpose).random
        return tuple(sorted(cards, key=lambda _: random()))
