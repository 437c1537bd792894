"""Cards as bits and moves as small numbers, for a search that makes millions of moves."""

from collections.abc import Iterable

from pumba_core.cards import DECK, SOTA, SUITS, TWO, Card, Suit
from pumba_core.commands import Play, TurnCommand

BIT = {card: 1 << index for index, card in enumerate(DECK)}
CARD = {bit: card for card, bit in BIT.items()}


def mask_of(cards: Iterable[Card]) -> int:
    return sum([BIT[card] for card in cards])


def bits_of(mask: int) -> list[int]:
    return [bit for bit in CARD if bit & mask]


def matching(card: Card, suit: Suit) -> int:
    return mask_of(other for other in DECK if other.suit is suit or other.number == card.number)


EVERY_CARD = mask_of(DECK)
WILDS = mask_of(card for card in DECK if card.is_wild)
TWOS = mask_of(card for card in DECK if card.number == TWO)
SUIT_MASKS = [mask_of(card for card in DECK if card.suit is suit) for suit in SUITS]
_OROS, _COPAS, _ESPADAS, _BASTOS = PLAIN_CARDS = [mask & ~WILDS for mask in SUIT_MASKS]
NO_SUIT = len(SUITS)

# A move is a card and the suit that it leaves in play, as an index into this list.
PLAYS = [(card, suit) for card in DECK for suit in (SUITS if card.number == SOTA else [card.suit])]
NO_PLAY = len(PLAYS)  # whichever of drawing and passing is allowed
MOVE = {play: move for move, play in enumerate(PLAYS)}
MOVES_WITH = {BIT[card]: [MOVE[play] for play in PLAYS if play[0] is card] for card in DECK}
FITS_AFTER = [matching(card, suit) for card, suit in PLAYS]

_SUIT_POINTS = [
    sum(card.points for index, card in enumerate(DECK[:10]) if held >> index & 1)
    for held in range(1024)
]


def points_of(hand: int) -> int:
    points = _SUIT_POINTS
    return (
        points[hand & 1023]
        + points[hand >> 10 & 1023]
        + points[hand >> 20 & 1023]
        + points[hand >> 30]
    )


def suits_in(hand: int) -> int:
    """How many suits the hand can follow without a wild."""
    return (hand & _OROS > 0) + (hand & _COPAS > 0) + (hand & _ESPADAS > 0) + (hand & _BASTOS > 0)


def move_of(command: TurnCommand) -> int:
    if isinstance(command, Play):
        return MOVE[command.card, command.suit or command.card.suit]
    return NO_PLAY
