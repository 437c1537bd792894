"""Array types, tables by card and by move, and dice.

A set of cards is a row of counts, with a column for each of `CARDS`.
"""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from pumba_core.cards import SUITS, Card, Cards
from pumba_core.search.masks import CARDS, EVERY_CARD, MOVE, PLAYS, matching

Ints = NDArray[np.int64]
Counts = NDArray[np.int8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.floating]
Dice = NDArray[np.uint64]  # the state of a random generator for each row

JOKER = CARDS.index(Card.JOKER)
_MASK_BYTES = -(-EVERY_CARD.bit_length() // 8)


def counts_of(masks: Sequence[int]) -> Counts:
    """Return each mask as a row of counts."""
    octets = np.frombuffer(b"".join([m.to_bytes(_MASK_BYTES, "little") for m in masks]), np.uint8)
    bits = np.unpackbits(octets, bitorder="little").view(np.int8).reshape(-1, 8 * _MASK_BYTES)
    pairs = bits[:, ::2] + bits[:, 1::2]
    pairs[:, JOKER] += pairs[:, JOKER + 1]
    return np.ascontiguousarray(pairs[:, : len(CARDS)])


def cards_in(counts: Counts) -> Cards:
    """Return the cards in one row of counts."""
    return tuple(CARDS[index] for index in np.arange(len(CARDS)).repeat(counts))


# By card. The joker's suit is a fifth.
SUIT = np.array([SUITS.index(card.suit) if card.suit else len(SUITS) for card in CARDS])
NUMBER = np.array([card.number - 1 for card in CARDS])
BY_SUIT, BY_NUMBER = (np.eye(ids.max() + 1, dtype=np.float32)[ids] for ids in (SUIT, NUMBER))
OWN_SUIT_MOVE = np.array([MOVE[card, card.suit or SUITS[0]] for card in CARDS])

# By move. For `NO_PLAY`, they describe the empty pile of a round's first turn.
MOVE_CARD = np.array([CARDS.index(card) for card, _ in PLAYS] + [JOKER])
MOVE_SUIT = np.array([SUITS.index(suit) for _, suit in PLAYS] + [len(SUITS)])

# By move and card.
IS_PLAYED = (MOVE_CARD[:, None] == np.arange(len(CARDS))).astype(np.int8)
IS_PLAYED[-1] = 0
FITS_AFTER = counts_of([matching(*play) for play in PLAYS] + [EVERY_CARD]) > 0
SAME_NUMBER = NUMBER[MOVE_CARD, None] == NUMBER
SAME_SUIT = MOVE_SUIT[:, None] == SUIT


def cells_in(values: Counts | Flags) -> tuple[Ints, Ints]:
    """Return the row and the column of each value that is not nought. `np.nonzero` is slower."""
    cells, width = np.flatnonzero(values.astype(bool, copy=False)), values.shape[-1]
    rows = cells // width
    return rows, cells - rows * width


def nth_card(counts: Counts, place: Ints) -> Ints:
    """Return each row's card at that place, counting from nought."""
    return np.asarray((counts.cumsum(1, np.int8) > place.astype(np.int8)[:, None]).argmax(1))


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
