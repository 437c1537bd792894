"""The one measure of value: the chance of winning the match, between equal players."""

from collections.abc import Sequence
from math import exp, sqrt

from pumba_core import scoring
from pumba_core.rules import WINNER_POINTS, Rules
from pumba_core.search.handicap import handicap
from pumba_core.search.masks import points_of
from pumba_core.search.model import Position
from pumba_core.search.weights import tuned

# By what stuck players do, which sets the size of a round's scores: how much a lead counts,
# and the points that a player on the very edge can still expect to last. From `benchmarks.tune`.
CURVES = {"draw-until": (0.45, 14.0), "draw-one": (0.5, 14.0), "pass": (0.45, 4.0)}


def match_chances(
    totals: Sequence[int], rules: Rules, curve: tuple[float, float] | None = None
) -> list[float]:
    """For the totals of the players who were in during the round that has just ended.

    A match is a race to last longest. The spread of a player's remaining life grows with the
    root of the room that they have left, so that root is what is compared.
    """
    steepness, grace = curve or CURVES[rules.stuck]
    limit = scoring.highest_safe_total(rules)
    out = scoring.eliminated(totals, range(len(totals)), rules)
    strengths = [
        0.0 if seat in out else exp(steepness * sqrt(max(0, limit - total) + grace))
        for seat, total in enumerate(totals)
    ]
    whole = sum(strengths)
    return [strength / whole for strength in strengths]


class Outcomes:
    """Match chances by how a round ends, remembered because playouts end alike."""

    def __init__(self, totals: Sequence[int], rules: Rules) -> None:
        self._totals, self._rules = totals, rules
        self._weights = tuned("handicap", rules, len(totals))
        self._known: dict[tuple[int, ...], list[float]] = {}

    def of(self, hands: list[int], stop: Position | None = None) -> list[float]:
        """`stop` is where a playout stopped short, if it did."""
        return self._expected(hands, stop) if stop else self._final(hands)

    def _expected(self, hands: list[int], stop: Position) -> list[float]:
        """As before a fresh deal, but with each total moved by its hand's handicap."""
        steepness, grace = CURVES[self._rules.stuck]
        costs = [
            handicap(self._weights, hand, stop.fits if seat == stop.turn else 0)
            for seat, hand in enumerate(hands)
        ]
        room = scoring.highest_safe_total(self._rules) + grace + sum(costs) / len(costs)
        strengths = [
            exp(steepness * sqrt(max(0.0, room - total - cost)))
            for total, cost in zip(self._totals, costs, strict=True)
        ]
        whole = sum(strengths)
        return [strength / whole for strength in strengths]

    def _final(self, hands: list[int]) -> list[float]:
        points = tuple(map(points_of, hands))
        if (chances := self._known.get(points)) is None:
            totals = [t + (p or WINNER_POINTS) for t, p in zip(self._totals, points, strict=True)]
            chances = self._known[points] = match_chances(totals, self._rules)
        return chances
