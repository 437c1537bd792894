"""Array types, and the masks of `masks` as arrays."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from pumba_core.cards import CLASSIC_DECK, SUITS
from pumba_core.search import masks

Ints = NDArray[np.int64]
Bytes = NDArray[np.int8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.floating]
Dice = NDArray[np.uint64]  # the state of a random generator for each row

# By move. For `NO_PLAY`, they describe the empty pile of a round's first turn.
MOVE_BIT = np.array([masks.BIT[card] for card, _ in masks.PLAYS] + [0])
MOVE_CARD = np.array([CLASSIC_DECK.index(card) for card, _ in masks.PLAYS] + [0])
MOVE_SUIT = np.array([SUITS.index(suit) for _, suit in masks.PLAYS] + [0])
FITS_AFTER = np.array([*masks.FITS_AFTER, masks.EVERY_CARD])

# A holding is the ten bits of one suit.
SUIT_SIZE, WHOLE_SUIT = 10, 1023
SUIT_SHIFTS = np.arange(len(SUITS)) * SUIT_SIZE
HOLDING_CARDS = np.arange(WHOLE_SUIT + 1)[:, None] >> np.arange(SUIT_SIZE) & 1
ONE_OF_EACH_SUIT = sum(1 << int(shift) for shift in SUIT_SHIFTS)
MOVE_NUMBER = MOVE_CARD % SUIT_SIZE  # as its place in a suit
SAME_NUMBER = ONE_OF_EACH_SUIT << MOVE_NUMBER
_NTH_IN_HOLDING = np.argsort(-HOLDING_CARDS, kind="stable")


def count(cards: Ints) -> Ints:
    """Return the number of cards in each mask."""
    return np.bitwise_count(cards).astype(np.int64)


def unpack(cards: Ints, bits: int = len(CLASSIC_DECK)) -> Bytes:
    """Return each mask as an array of noughts and ones."""
    octets = np.ascontiguousarray(cards, "<i8")[..., None].view(np.uint8)
    return np.unpackbits(octets, -1, bits, "little").view(np.int8)


def nth_card(cards: Ints, place: Ints) -> Ints:
    """Return the bit of each mask's card at that place, counting from nought."""
    shift = sum(SUIT_SIZE * (count(cards & (1 << s) - 1) <= place) for s in SUIT_SHIFTS[1:])
    before = count(cards & (1 << shift) - 1)
    return np.asarray(1 << shift + _NTH_IN_HOLDING[cards >> shift & WHOLE_SUIT, place - before])


def dice_from(rng: Random, rows: int) -> Dice:
    """Return generator states, spread evenly so that a first draw meets each card as often."""
    start = int(rng.random() * 2**53) << 11
    return np.array([(start + (row << 64) // rows) % 2**64 for row in range(rows)], np.uint64)


def roll(dice: Dice, sides: Ints) -> tuple[Ints, Dice]:
    """Return a random number below `sides` for each row, and the generators' next states.

    It uses only whole numbers, so it is alike on any machine.
    """
    shown = (dice >> np.uint64(32)).astype(np.int64) * sides >> 32
    mixed = (dice ^ dice >> np.uint64(29)) * np.uint64(6364136223846793005)
    return shown, mixed + np.uint64(1442695040888963407)
