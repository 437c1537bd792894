"""How everyone plays inside a playout: the move whose features weigh most."""

from collections.abc import Sequence
from random import Random

from pumba_core.cards import CABALLO, DECK, REY, SOTA, SUITS, TWO
from pumba_core.rules import Rules
from pumba_core.search.masks import (
    BIT,
    MOVES_WITH,
    NO_PLAY,
    PLAIN_CARDS,
    PLAYS,
    WILDS,
    mask_of,
    suits_in,
)
from pumba_core.search.model import Policy
from pumba_core.search.weights import tuned

_PLAIN, _TWO, _SOTA, _NONE = range(4)

# Where each table starts in the list of weights.
_TIMING, _FOLLOW, _SPREAD, _TWINS, _POINTS, WEIGHT_COUNT = 0, 128, 256, 276, 292, 296


def _describe(move: int) -> tuple[int, int, int, int, int, int, int]:
    """A move's card, kind, suit, followers, twins, points and court figure."""
    if move == NO_PLAY:
        return 0, _NONE, -1, 0, 0, 0, 0
    card, suit = PLAYS[move]
    index = SUITS.index(suit)
    kind = {TWO: _TWO, SOTA: _SOTA}.get(card.number, _PLAIN)
    twins = mask_of(other for other in DECK if other.number == card.number) & ~WILDS
    court = {CABALLO: 1, REY: 2}.get(card.number, 0)
    return BIT[card], kind, index, PLAIN_CARDS[index], twins, card.points, court


_MOVES = [_describe(move) for move in range(NO_PLAY + 1)]
_UP_TO_3 = [max(0, min(n, 3)) for n in range(-2, 41)]
# By a card's bit length: its moves, and the cards that are no better to play than it is.
_DEAREST: list[tuple[list[int], int]] = [([], 0)] + [
    (MOVES_WITH[bit], bit if card.is_wild else PLAIN_CARDS[SUITS.index(card.suit)])
    for card, bit in BIT.items()
]


def appeal(weights: Sequence[float], move: int, hand: int, rival_count: int, lacks: int) -> float:
    bit, kind, suit, followers, twins, points, court = _MOVES[move]
    rest = hand ^ bit
    size, danger = _UP_TO_3[hand.bit_count()], _UP_TO_3[rival_count + 1]
    following = _UP_TO_3[(rest & followers).bit_count() + 2]
    return (
        weights[_TIMING + kind * 32 + size * 8 + danger * 2 + (rest & WILDS > 0)]
        + weights[_FOLLOW + kind * 32 + following * 8 + danger * 2 + (suit == lacks)]
        + weights[_SPREAD + size * 5 + suits_in(rest)]
        + weights[_TWINS + court * 4 + (following > 0) * 2 + (rest & twins > 0)]
        + weights[_POINTS + danger] * points
    )


def candidates(playable: int, may_decline: bool) -> list[int]:
    """Of each suit's plain cards, only the dearest is worth weighing."""
    moves = [NO_PLAY] if may_decline else []
    while playable:
        own_moves, outdone = _DEAREST[playable.bit_length()]
        moves += own_moves
        playable &= ~outdone
    return moves


def weighted_policy(weights: Sequence[float]) -> Policy:
    """It remembers its answers, so make one for each search."""
    answers: dict[tuple[int, int, bool, int, int], int] = {}

    def policy(hand: int, playable: int, may_decline: bool, count: int, lacks: int) -> int:
        question = hand, playable, may_decline, count, lacks
        if (best := answers.get(question)) is None:
            # Going out beats anything.
            moves = (
                MOVES_WITH[hand][:1] if hand in MOVES_WITH else candidates(playable, may_decline)
            )
            best, heaviest = moves[0], -1e9
            for move in moves if len(moves) > 1 else ():
                if (weight := appeal(weights, move, hand, count, lacks)) > heaviest:
                    best, heaviest = move, weight
            answers[question] = best
        return best

    return policy


def tuned_policy(rules: Rules, seats: int) -> Policy:
    return weighted_policy(tuned("policy", rules, seats))


def random_policy(rng: Random) -> Policy:
    """Plays as the `random` bot does."""
    random = rng.random

    def policy(hand: int, playable: int, may_decline: bool, count: int, lacks: int) -> int:
        skipped = random() * playable.bit_count()
        while skipped >= 1:
            playable &= playable - 1
            skipped -= 1
        moves = MOVES_WITH[playable & -playable]
        return moves[int(skipped * len(moves))]

    return policy
