"""What a hand is likely to cost its player, for playouts that stop before the round does."""

from collections.abc import Sequence

from pumba_core.search.masks import TWOS, WILDS, points_of, suits_in

# Where each table starts in the list of weights.
_SIZE, _SPREAD, _TWOS, _SOTAS, _TO_MOVE, _POINTS, WEIGHT_COUNT = 0, 26, 46, 51, 56, 60, 61


def handicap(weights: Sequence[float], hand: int, fits: int) -> float:
    """In points, beside the other hands. `fits` is 0 for all but the player to move."""
    size = hand.bit_count()
    is_long, has_wild = size > 5, hand & WILDS > 0
    return (
        weights[_SIZE + 2 * (size if size < 12 else 12) + has_wild]
        + weights[_SPREAD + 5 * (3 if is_long else max(0, size - 3)) + suits_in(hand)]
        + weights[_TWOS + (hand & TWOS).bit_count()]
        + weights[_SOTAS + (hand & WILDS & ~TWOS).bit_count()]
        + weights[_TO_MOVE + (0 if not fits else 1 if hand & fits else 2 + has_wild)]
        + weights[_POINTS] * points_of(hand)
    )
