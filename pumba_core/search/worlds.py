"""Makes rounds for the evaluator to play, from a view and guesses at the hidden hands."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pumba_core.phase import Phase
from pumba_core.rules import MAX_ROUNDS
from pumba_core.scoring import highest_safe_total
from pumba_core.search.arrays import Dice, Ints, counts_of
from pumba_core.search.clues import Clues
from pumba_core.search.masks import MOVE, NO_PLAY, deck_mask, mask_of
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import arrays_for
from pumba_core.view import SeatView


def points_to_target_in(view: SeatView) -> Ints:
    """Return the points that each seat still in can take without going out."""
    return np.array([highest_safe_total(view.rules) - view.totals[seat] for seat in view.seats_in])


def rounds_after(view: SeatView) -> int:
    """Return the most rounds that can follow the one that was last dealt."""
    return view.rules.rounds - view.round if view.rules.rounds else MAX_ROUNDS


def worlds(view: SeatView, clues: Clues, deals: Sequence[Sequence[int]], dice: Dice) -> Rounds:
    """Return a round for each deal, which has the mask of the hand of each seat still in."""
    seats, size = len(view.seats_in), len(deals)

    def each(value: ArrayLike) -> NDArray[Any]:
        return np.asarray(value)[None].repeat(size, 0)

    hands = counts_of([hand for deal in deals for hand in deal]).reshape(size, seats, -1)
    off_the_pile, buried, drawable = counts_of(
        [
            deck_mask(view.rules) ^ mask_of(view.discards),
            mask_of(view.discards[:-1]),
            clues.drawable,
        ]
    )
    sizes = [view.counts[seat] for seat in view.seats_in]
    slots = [(counts_of(clues.slots[seat]) > 0).sum(0, np.int8) for seat in view.seats_in]
    return Rounds(
        rule_arrays=arrays_for(view.rules, seats),
        rule_set=each(0),
        points_to_target=each(points_to_target_in(view)),
        rounds_left=each(rounds_after(view) + 1),
        hands=hands,
        sizes=each(sizes),
        clues=each(slots),
        stock=off_the_pile - hands.sum(1, np.int8),
        stock_size=each(off_the_pile.sum() - sum(sizes)),
        drawable=each(drawable > 0),
        buried=each(buried),
        last=each(MOVE[view.top, view.suit] if view.top and view.suit else NO_PLAY),
        turn=each(view.seats_in.index(view.turn)),
        direction=each(view.direction),
        stack=each(view.stack),
        is_extra_card=np.full(size, view.phase is Phase.EXTRA_CARD),
        has_drawn=np.full(size, view.has_drawn),
        passes=each(view.passes),
        rebuilds=each(view.rebuilds),
        is_over=np.zeros(size, bool),
        dice=dice,
    )
