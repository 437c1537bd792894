"""Cards as bits and moves as small numbers."""

from collections.abc import Iterable

from pumba_core.cards import DECK, SOTA, SUITS, TWO, Card, Suit
from pumba_core.commands import Play, TurnCommand

BIT = {card: 1 << index for index, card in enumerate(DECK)}


def mask_of(cards: Iterable[Card]) -> int:
    return sum([BIT[card] for card in cards])


def bits_of(mask: int) -> list[int]:
    return [bit for bit in BIT.values() if bit & mask]


def matching(card: Card, suit: Suit) -> int:
    return mask_of(other for other in DECK if other.suit is suit or other.number == card.number)


EVERY_CARD = mask_of(DECK)
WILDS = mask_of(card for card in DECK if card.is_wild)
TWOS = mask_of(card for card in DECK if card.number == TWO)
SUIT_MASKS = [mask_of(card for card in DECK if card.suit is suit) for suit in SUITS]

# A move is a card and the suit that it leaves in play, as an index into this list.
PLAYS = [(card, suit) for card in DECK for suit in (SUITS if card.number == SOTA else [card.suit])]
NO_PLAY = len(PLAYS)  # whichever of drawing and passing is allowed
MOVE = {play: move for move, play in enumerate(PLAYS)}
FITS_AFTER = [matching(card, suit) for card, suit in PLAYS]


def move_of(command: TurnCommand) -> int:
    if isinstance(command, Play):
        return MOVE[command.card, command.suit or command.card.suit]
    return NO_PLAY
