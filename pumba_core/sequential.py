"""A test of whether one bot is better than another, which may be looked at after every set.

It bets on each set's margin. A fair bet makes a stake 80 times larger at most once in 80 runs,
however long they are (Ville's inequality). With a bet on either bot, equals are called different
at most 2.5% of the time, which leaves room under the 5% that is promised.
"""

from math import exp, log
from typing import Literal

from pumba_core.tally import Tally

Verdict = Literal["better", "worse", "unclear"]

CLOSE_POINTS = 10  # a gap in Elo points that is not worth playing on for

_CLOSE_MARGIN = 2 / (1 + 10 ** (-CLOSE_POINTS / 400)) - 1
_ENOUGH = 80
_SHARES = (0.8, 0.4, 0.2, 0.1, 0.05)  # of a purse, bet on each set: bold finds a wide gap soonest


def verdict(tally: Tally) -> Verdict | None:
    """Return what whole sets between two bots show of the first, or None if it needs more."""
    margins = [
        ((winners.count(0) - winners.count(1)) / 2, count)
        for (_group, winners), count in tally.sets.items()
    ]
    opposite = [(-margin, count) for margin, count in margins]
    if _is_mean_above(0, margins):
        return "better"
    if _is_mean_above(0, opposite):
        return "worse"
    if _is_mean_above(-_CLOSE_MARGIN, margins) and _is_mean_above(-_CLOSE_MARGIN, opposite):
        return "unclear"
    return None


def _is_mean_above(level: float, margins: list[tuple[float, int]]) -> bool:
    """Return whether betting on margins above a level has won enough, with a purse per share."""
    growths = [
        sum(count * log(1 + share * (margin - level)) for margin, count in margins)
        for share in _SHARES
    ]
    return sum(exp(min(growth, 100)) for growth in growths) >= _ENOUGH * len(_SHARES)
