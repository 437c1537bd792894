# mypy: disable-error-code="index"
"""Cards as bits and moves as small numbers."""

from collections.abc import Iterable
from functools import lru_cache

from pumba_core.cards import CLASSIC_DECK, SUITS, Card, Cards, Suit
from pumba_core.commands import Play, TurnCommand
from pumba_core.rules import Rules

BIT = {card: 1 << index for index, card in enumerate(CLASSIC_DECK)}


def mask_of(cards: Iterable[Card]) -> int:
    return sum([BIT[card] for card in cards])


def bits_of(mask: int) -> list[int]:
    return [bit for bit in BIT.values() if bit & mask]


def cards_of(mask: int) -> Cards:
    return tuple(card for card, bit in BIT.items() if bit & mask)


def matching(card: Card, suit: Suit) -> int:
    return mask_of(
        other for other in CLASSIC_DECK if other.suit is suit or other.number == card.number
    )


EVERY_CARD = mask_of(CLASSIC_DECK)
SUIT_MASKS = [mask_of(card for card in CLASSIC_DECK if card.suit is suit) for suit in SUITS]

# A move is a card and the suit that it leaves in play, as an index into this list.
PLAYS = [(card, suit) for card in CLASSIC_DECK for suit in SUITS]
NO_PLAY = len(PLAYS)  # whichever of drawing and passing is allowed
MOVE = {play: move for move, play in enumerate(PLAYS)}
FITS_AFTER = [matching(card, suit) for card, suit in PLAYS]


@lru_cache(64)
def finishing_cards(rules: Rules) -> int:
    """Return the cards that a player may go out with."""
    return mask_of(filter(rules.can_finish, CLASSIC_DECK))


def move_of(command: TurnCommand) -> int:
    if isinstance(command, Play):
        return MOVE[command.card, command.suit or command.card.suit]
    return NO_PLAY
