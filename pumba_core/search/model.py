"""A compact copy of a round's rules. A differential test holds it to `decide`, move for move.

Everyone is taken to call, so there are no catches. Seats are numbered among those still in.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pumba_core.cards import CABALLO, SEVEN, SUITS, TWO, Card
from pumba_core.rules import MAX_REBUILDS, TWO_PENALTY, Rules
from pumba_core.search.masks import (
    BIT,
    FITS_AFTER,
    MOVES_WITH,
    NO_PLAY,
    NO_SUIT,
    PLAYS,
    SUIT_MASKS,
    TWOS,
    WILDS,
)
from pumba_core.specials import special_of

# From a hand, its playable cards, whether it may play none of them, the size of the next
# player's hand and the suit that they last lacked, to a move.
Policy = Callable[[int, int, bool, int, int], int]
Shuffle = Callable[[list[int]], None]

NO_HORIZON = 10**9
_CLOSE_TO_OUT = 2
_ONLY_MOVE = {bit: moves[0] for bit, moves in MOVES_WITH.items() if len(moves) == 1}


class Position(NamedTuple):
    """The public part of a round in play."""

    rules: Rules
    pile: list[int]  # top card last
    fits: int
    suit: int
    turn: int
    direction: int
    stack: int
    is_extra_card: bool
    has_drawn: bool
    passes: int
    rebuilds: int
    lacks: list[int]  # by seat: the suit on which it was last stuck, until a two fills its hand


def has_effect(card: Card, rules: Rules, seats: int) -> bool:
    """Whether the card changes who plays next."""
    return special_of(card, rules, seats) not in (None, "names")


@lru_cache(maxsize=16)
def _plays(rules: Rules, seats: int) -> list[tuple[int, int, int, int]]:
    """By move: the card's bit, what fits on it, the suit, and its number if that has an effect."""
    return [
        (BIT[card], fits, SUITS.index(suit), card.number * has_effect(card, rules, seats))
        for (card, suit), fits in zip(PLAYS, FITS_AFTER, strict=True)
    ]


def draw(
    hands: list[int], seat: int, count: int, stock: list[int], pile: list[int], shuffle: Shuffle
) -> int:
    """Returns how many times the stock was rebuilt."""
    rebuilds = 0
    for _ in range(count):
        if not stock:
            if len(pile) < 2:
                break
            stock += pile[:-1]
            del pile[:-1]
            shuffle(stock)
            rebuilds += 1
        hands[seat] |= stock.pop()
    return rebuilds


def play_out(
    position: Position,
    hands: list[int],
    stock: list[int],
    policy: Policy,
    shuffle: Shuffle,
    first: int | None = None,
    horizon: int = NO_HORIZON,
) -> Position | None:
    """Play the round on, in `hands` and `stock` (top card last), and give None at its end.

    After `horizon` turns it stops as soon as nobody is close to going out, and gives the position.

    One loop over local variables: a call for each step would halve the speed.
    """
    rules, pile, fits, suit, turn, step, stack, is_extra, has_drawn, passes, rebuilds, lacks = (
        position
    )
    pile, lacks, seats = pile[:], lacks[:], len(hands)
    plays, only_move = _plays(rules, seats), _ONLY_MOVE.get
    free_wilds = WILDS if rules.wilds == "anytime" else 0
    draws_until, draws_one = rules.stuck == "draw-until", rules.stuck == "draw-one"

    while True:
        hand = hands[turn]
        if stack or is_extra:
            playable, may_decline = hand & (TWOS if stack else SUIT_MASKS[suit]), True
        elif hand & fits:
            playable, may_decline = hand & (fits | free_wilds), False
        else:
            playable = hand & WILDS
            may_decline = bool(stock) or len(pile) > 1 or not draws_until

        if first is not None:
            move, first = first, None
        elif not playable:
            move = NO_PLAY
        elif may_decline or (move := only_move(playable, -1)) < 0:
            rival = (turn + step) % seats
            move = policy(hand, playable, may_decline, hands[rival].bit_count(), lacks[rival])

        if move != NO_PLAY:
            bit, fits, suit, effect = plays[move]
            hands[turn] = hand ^ bit
            pile.append(bit)
            passes, is_extra = 0, False
            if hand == bit:
                if effect == TWO and rules.last_two_draws:
                    draw(hands, (turn + step) % seats, stack + TWO_PENALTY, stock, pile, shuffle)
                return None
            if not effect:
                pass
            elif effect == TWO and rules.stack_twos:
                stack += TWO_PENALTY
            elif effect == TWO:
                turn = (turn + step) % seats
                rebuilds += draw(hands, turn, TWO_PENALTY, stock, pile, shuffle)
                lacks[turn] = NO_SUIT
            elif effect == SEVEN:
                step = -step
            elif effect == CABALLO:
                turn += step
            else:
                is_extra = True
                continue
        elif stack:
            rebuilds += draw(hands, turn, stack, stock, pile, shuffle)
            stack, lacks[turn] = 0, NO_SUIT
        elif is_extra:
            is_extra = False
        else:
            lacks[turn] = suit
            if (draws_until or (draws_one and not has_drawn)) and (stock or len(pile) > 1):
                if stock:
                    hands[turn] = hand | stock.pop()
                else:
                    rebuilds += draw(hands, turn, 1, stock, pile, shuffle)
                has_drawn, passes = True, 0
                continue
            passes = 0 if has_drawn else passes + 1

        if rebuilds >= MAX_REBUILDS:
            return None
        turn, has_drawn = (turn + step) % seats, False
        if passes == seats:
            if not stock and len(pile) < 2:
                return None
            rebuilds += draw(hands, turn, 1, stock, pile, shuffle)
            has_drawn, passes = True, 0
        horizon -= 1
        if horizon <= 0 and not stack and min(map(int.bit_count, hands)) > _CLOSE_TO_OUT:
            return Position(
                rules, pile, fits, suit, turn, step, 0, False, has_drawn, passes, rebuilds, lacks
            )
