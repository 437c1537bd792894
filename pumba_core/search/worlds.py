"""Makes rounds for the evaluator to play, from a view and guesses at the hidden hands."""

from collections.abc import Sequence

import numpy as np

from pumba_core.phase import Phase
from pumba_core.scoring import highest_safe_total
from pumba_core.search.arrays import Dice, Ints, unpack
from pumba_core.search.clues import Clues
from pumba_core.search.evaluator import width_for
from pumba_core.search.masks import EVERY_CARD, MOVE, NO_PLAY, mask_of
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import arrays_for
from pumba_core.view import SeatView


def points_to_target_in(view: SeatView) -> Ints:
    """Return the points that each seat still in can take without going out, padded to the width."""
    points_to_target = [
        highest_safe_total(view.rules) - view.totals[seat] for seat in view.seats_in
    ]
    return np.array(
        points_to_target + [0] * (width_for(len(points_to_target)) - len(points_to_target))
    )


def worlds(view: SeatView, clues: Clues, deals: Sequence[Sequence[int]], dice: Dice) -> Rounds:
    """Return a round for each deal, which lists the hands of the seats still in."""
    seats, size = len(view.seats_in), len(deals)
    width = width_for(seats)

    def each(value: int) -> Ints:
        return np.full(size, value)

    hands = np.zeros((size, width), np.int64)
    hands[:, :seats] = deals
    slots = np.zeros((width, max(map(len, clues.slots))), np.int64)
    for place, seat in enumerate(view.seats_in):
        slots[place, : len(clues.slots[seat])] = clues.slots[seat]
    return Rounds(
        rule_arrays=arrays_for(view.rules),
        rule_set=each(0),
        seats=each(seats),
        points_to_target=points_to_target_in(view)[None].repeat(size, 0),
        hands=hands,
        clues=unpack(slots).sum(1, np.int8)[None].repeat(size, 0),
        stock=EVERY_CARD - mask_of(view.discards) - hands.sum(1),
        drawable=each(clues.drawable),
        buried=each(mask_of(view.discards[:-1])),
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
