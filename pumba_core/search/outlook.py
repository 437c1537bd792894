"""Everyone's chance of winning the match, from what one viewer knows."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pumba_core.cards import Cards
from pumba_core.phase import IN_ROUND
from pumba_core.search.arrays import dice_from
from pumba_core.search.evaluator import load_evaluator
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import mask_of
from pumba_core.search.rule_arrays import arrays_for
from pumba_core.search.standings import Standings
from pumba_core.search.worlds import points_to_target_in, rounds_after, worlds
from pumba_core.view import SeatView

_DEALS = 128


def outlook(view: SeatView, hands: Sequence[Cards] | None, rng: Random) -> list[float]:
    """Return each seat's chance: with these `hands`, or averaged over deals that fit the view."""
    evaluator, knowledge = load_evaluator(), Knowledge(view)
    if view.phase not in IN_ROUND:
        rules = arrays_for(view.rules, len(view.seats_in)), np.zeros(1, np.int64)
        score = points_to_target_in(view)[None], np.array([rounds_after(view)])
        chances = evaluator.before_deal(Standings(*rules, *score))
    else:
        if hands:
            deals = [[mask_of(hands[seat]) for seat in view.seats_in]]
        else:
            deals = [knowledge.sample(rng) for _ in range(_DEALS)]
        chances = evaluator.chances(
            worlds(view, knowledge.clues, deals, dice_from(rng, len(deals)))
        )
    own = dict(zip(view.seats_in, chances.mean(0).tolist(), strict=True))
    return [own.get(seat, 0.0) for seat in range(len(view.counts))]
