"""The Spanish cards, and the decks of 40, 48 and 50 that are made of them."""

from enum import StrEnum
from functools import cache
from typing import Self

TWO, SEVEN, SOTA, CABALLO, REY, JOKER = 2, 7, 10, 11, 12, 13
ALL_NUMBERS = tuple(range(1, JOKER + 1))
CLASSIC_NUMBERS = (1, TWO, 3, 4, 5, 6, SEVEN, SOTA, CABALLO, REY)

_POINTS = {TWO: 10, SOTA: 10, CABALLO: 9, REY: 10, JOKER: 50}


class _AnyCase(StrEnum):
    """An enum that reads "7C" as "7c", because logs get edited by hand."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((member for member in cls if member == str(value).lower()), None)


class Suit(_AnyCase):
    """One of the four suits, written as its Spanish name: `Suit("copas")`."""

    OROS = "oros"
    COPAS = "copas"
    ESPADAS = "espadas"
    BASTOS = "bastos"


SUITS = tuple(Suit)


class Card(_AnyCase):
    """A card, written as its number and its suit's initial: `Card("7c")`.

    `Card("joker")` has the number `JOKER`, and its `suit` is None.
    Its `points` and `is_wild` are the classic ones. `Rules.card` gives those of any table.
    """

    __slots__ = ("is_wild", "number", "points", "suit")  # quicker to read than a member's dict

    def __init__(self, code: str) -> None:
        self.number = JOKER if code == "joker" else int(code[:-1])
        self.suit = next((suit for suit in SUITS if suit.startswith(code[-1])), None)
        self.points = _POINTS.get(self.number, self.number)
        self.is_wild = self.number in (TWO, SOTA, JOKER)

    AS_DE_OROS = "1o"
    DOS_DE_OROS = "2o"
    TRES_DE_OROS = "3o"
    CUATRO_DE_OROS = "4o"
    CINCO_DE_OROS = "5o"
    SEIS_DE_OROS = "6o"
    SIETE_DE_OROS = "7o"
    OCHO_DE_OROS = "8o"
    NUEVE_DE_OROS = "9o"
    SOTA_DE_OROS = "10o"
    CABALLO_DE_OROS = "11o"
    REY_DE_OROS = "12o"
    AS_DE_COPAS = "1c"
    DOS_DE_COPAS = "2c"
    TRES_DE_COPAS = "3c"
    CUATRO_DE_COPAS = "4c"
    CINCO_DE_COPAS = "5c"
    SEIS_DE_COPAS = "6c"
    SIETE_DE_COPAS = "7c"
    OCHO_DE_COPAS = "8c"
    NUEVE_DE_COPAS = "9c"
    SOTA_DE_COPAS = "10c"
    CABALLO_DE_COPAS = "11c"
    REY_DE_COPAS = "12c"
    AS_DE_ESPADAS = "1e"
    DOS_DE_ESPADAS = "2e"
    TRES_DE_ESPADAS = "3e"
    CUATRO_DE_ESPADAS = "4e"
    CINCO_DE_ESPADAS = "5e"
    SEIS_DE_ESPADAS = "6e"
    SIETE_DE_ESPADAS = "7e"
    OCHO_DE_ESPADAS = "8e"
    NUEVE_DE_ESPADAS = "9e"
    SOTA_DE_ESPADAS = "10e"
    CABALLO_DE_ESPADAS = "11e"
    REY_DE_ESPADAS = "12e"
    AS_DE_BASTOS = "1b"
    DOS_DE_BASTOS = "2b"
    TRES_DE_BASTOS = "3b"
    CUATRO_DE_BASTOS = "4b"
    CINCO_DE_BASTOS = "5b"
    SEIS_DE_BASTOS = "6b"
    SIETE_DE_BASTOS = "7b"
    OCHO_DE_BASTOS = "8b"
    NUEVE_DE_BASTOS = "9b"
    SOTA_DE_BASTOS = "10b"
    CABALLO_DE_BASTOS = "11b"
    REY_DE_BASTOS = "12b"
    JOKER = "joker"


Cards = tuple[Card, ...]

# A seed shuffles a deck from this order, so changing it would change every seed's deals.
CLASSIC_DECK: Cards = tuple(card for card in Card if card.number in CLASSIC_NUMBERS)
_SUITED: Cards = tuple(card for card in Card if card.suit)
DECKS: dict[int, Cards] = {40: CLASSIC_DECK, 48: _SUITED, 50: (*_SUITED, Card.JOKER, Card.JOKER)}


@cache
def numbers_in(deck: int) -> tuple[int, ...]:
    """Return the numbers that a deck of that size has, in order."""
    return tuple(sorted({card.number for card in DECKS[deck]}))


def number_code(number: int) -> str:
    """Return a number as settings and logs write it: "7", or "joker"."""
    return Card.JOKER.value if number == JOKER else str(number)


def without(cards: Cards, card: Card) -> Cards:
    """Return the cards less one copy of a card, which leaves its twin among them."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
