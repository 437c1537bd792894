"""Cards as bits and moves as small numbers.

A mask has a bit for each copy of a card, so twins are counted. Cards that somebody has fill the
lowest copies' bits. A mask of what a card could be has those of every copy.
"""

from collections.abc import Iterable
from functools import lru_cache

from pumba_core.cards import SUITS, Card, Cards, Suit
from pumba_core.commands import Play, TurnCommand
from pumba_core.rules import Rules

CARDS: Cards = tuple(Card)
# Two bits for each card, and four for the joker, which is last.
_FIRST_COPY = {card: 1 << 2 * index for index, card in enumerate(CARDS)}
COPIES = {card: bit * (0b1111 if card is Card.JOKER else 0b11) for card, bit in _FIRST_COPY.items()}
EVERY_CARD = sum(COPIES.values())
_CARD_AT = {
    1 << place: card
    for card, copies in COPIES.items()
    for place in range(copies.bit_length())
    if copies >> place & 1
}


def mask_of(cards: Iterable[Card]) -> int:
    """Return a mask with one bit for each of these cards."""
    mask = 0
    for card in cards:
        mask |= (mask & COPIES[card]) + _FIRST_COPY[card]
    return mask


def copies_of(cards: Iterable[Card]) -> int:
    """Return the mask of every copy of these cards."""
    return sum([COPIES[card] for card in set(cards)])


def bits_of(mask: int) -> list[int]:
    return [bit for bit in _CARD_AT if bit & mask]


def cards_of(mask: int) -> Cards:
    return tuple(card for bit, card in _CARD_AT.items() if bit & mask)


SUIT_MASKS = [copies_of(card for card in CARDS if card.suit is suit) for suit in SUITS]
_NUMBER_MASKS = {
    number: copies_of(card for card in CARDS if card.number == number)
    for number in {card.number for card in CARDS}
}


def matching(card: Card, suit: Suit) -> int:
    """Return the mask of the cards that follow this one, with that suit in play."""
    return SUIT_MASKS[SUITS.index(suit)] | _NUMBER_MASKS[card.number]


@lru_cache(64)
def deck_mask(rules: Rules) -> int:
    """Return the mask of all the cards at a table."""
    return mask_of(rules.all_cards)


@lru_cache(64)
def finishing_cards(rules: Rules) -> int:
    """Return the mask of the cards that a player may go out with."""
    return copies_of(filter(rules.can_finish, rules.all_cards))


# A move is a card and the suit that it leaves in play, as an index into this list.
PLAYS = [(card, suit) for card in CARDS for suit in SUITS]
NO_PLAY = len(PLAYS)  # whichever of drawing and passing is allowed
MOVE = {play: move for move, play in enumerate(PLAYS)}


def move_of(command: TurnCommand) -> int:
    """Return a command's move. A joker played last names no suit, and is given the first."""
    if isinstance(command, Play):
        return MOVE[command.card, command.suit_after(SUITS[0])]
    return NO_PLAY
