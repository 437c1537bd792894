"""Fit the search's numbers by self-play. Needs the `bench` extra.

Give `policy`, `handicap` or `curves` to fit one part. The first two are written to the package;
the curves are printed, for `search/chances.py`.
"""

import json
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import count, product
from math import log
from random import Random
from typing import Any

import numpy as np

from pumba_core import scoring
from pumba_core.rules import HAND_SIZE, PRESETS, WINNER_POINTS, Rules
from pumba_core.search import handicap, policy, weights
from pumba_core.search.chances import match_chances
from pumba_core.search.knowledge import shuffler
from pumba_core.search.masks import CARD, EVERY_CARD, NO_SUIT, points_of
from pumba_core.search.model import Policy, Position, play_out

PASSES, SAMPLES = 4, 60_000


def deal(rules: Rules, seats: int, rng: Random) -> tuple[Position, list[int], list[int]]:
    shuffler(rng)(stock := list(CARD))
    mano, hands = int(rng.random() * seats), []
    for seat in range(seats):
        size = HAND_SIZE + (seat == mano)
        hands.append(sum(stock[-size:]))
        del stock[-size:]
    lacks = [NO_SUIT] * seats
    return (
        Position(rules, [], EVERY_CARD, NO_SUIT, mano, 1, 0, False, False, 0, 0, lacks),
        hands,
        stock,
    )


def scores(hands: list[int]) -> list[int]:
    return [points_of(hand) or WINNER_POINTS for hand in hands]


def play_round(rules: Rules, seats: int, player: Policy, rng: Random) -> list[int]:
    start, hands, stock = deal(rules, seats, rng)
    play_out(start, hands, stock, player, shuffler(rng))
    return hands


class Regression:
    """Least squares on differences within groups of trials."""

    def __init__(self, size: int) -> None:
        # A weighted sum of these, in place of the weights, is the vector of features.
        self.units: Any = list(np.eye(size))
        self.gram, self.target = np.zeros((size, size)), np.zeros(size)
        self._rows: list[Any] = []
        self._results: list[float] = []

    def add(self, features: list[Any], results: list[float]) -> None:
        self._rows.append(np.array(features) - np.mean(features, axis=0))
        self._results += results
        if len(self._rows) == 1000:
            rows = np.concatenate(self._rows)
            self.gram += rows.T @ rows
            self.target += rows.T @ np.array(self._results)
            self._rows, self._results = [], []

    def solve(self) -> list[float]:
        ridge = 30 * np.eye(len(self.target))
        return [round(float(w), 2) for w in np.linalg.solve(self.gram + ridge, self.target)]


def try_option(
    rules: Rules, seats: int, player: Policy, units: Any, seed: int, choice: int, option: int
) -> tuple[Any, float] | None:
    """Play a round by the policy but for one choice. Gives the features of the move tried there,
    and the points by which its player beat the others."""
    start, hands, stock = deal(rules, seats, rng := Random(seed))
    asked, tried = count(), []

    def detour(hand: int, playable: int, may_decline: bool, size: int, lacks: int) -> int:
        if next(asked) == choice and hand not in CARD:
            for move in policy.candidates(playable, may_decline)[option : option + 1]:
                tried.append((hands.index(hand), policy.appeal(units, move, hand, size, lacks)))
                return move
        return player(hand, playable, may_decline, size, lacks)

    play_out(start, hands, stock, detour, shuffler(rng))
    for seat, features in tried:
        points = scores(hands)
        return features, (sum(points) - points[seat]) / (seats - 1) - points[seat]
    return None


def fit_policy(rules: Rules, seats: int) -> list[float]:
    """Policy iteration: try every move at sampled choices, and learn which did best."""
    regression, rng = Regression(policy.WEIGHT_COUNT), Random(0)
    for _ in range(PASSES):
        player = policy.weighted_policy(regression.solve())
        # Earlier passes were played by a worse policy, but still say something.
        regression.gram /= 3
        regression.target /= 3
        for _sample in range(SAMPLES):
            which = regression.units, rng.getrandbits(48), int(rng.expovariate(1 / 6))
            trials: list[tuple[Any, float]] = []
            while trial := try_option(rules, seats, player, *which, len(trials)):
                trials.append(trial)
            if len(trials) > 1:
                regression.add([x for x, _ in trials], [margin for _, margin in trials])
    return regression.solve()


def fit_handicap(rules: Rules, seats: int) -> list[float]:
    """Stop rounds where the search would, and learn each hand's points at the end."""
    regression, rng = Regression(handicap.WEIGHT_COUNT), Random(0)
    shuffle = shuffler(rng)
    for _ in range(PASSES * SAMPLES):
        player = policy.tuned_policy(rules, seats)
        start, hands, stock = deal(rules, seats, rng)
        if stop := play_out(start, hands, stock, player, shuffle, horizon=rng.randint(2, 20)):
            features = [
                handicap.handicap(regression.units, hand, stop.fits * (seat == stop.turn))
                for seat, hand in enumerate(hands)
            ]
            play_out(stop, hands, stock, player, shuffle)
            regression.add(features, [*scores(hands)])
    return regression.solve()


def fit_curve(rules: Rules) -> tuple[float, float]:
    """The curve under which the winners of simulated matches were likeliest."""
    rng, standings = Random(0), []
    for size in [2, 2, 3, 4, 6] * 500:
        totals, seen = dict.fromkeys(range(size), 0), []
        while len(totals) > 1:
            hands = play_round(rules, len(totals), policy.tuned_policy(rules, len(totals)), rng)
            after = [total + own for total, own in zip(totals.values(), scores(hands), strict=True)]
            out = scoring.eliminated(after, range(len(after)), rules)
            totals = {seat: after[n] for n, seat in enumerate(totals) if n not in out}
            seen.append(totals)
        (winner,) = totals
        standings += [(list(t.values()), list(t).index(winner)) for t in seen[:-1:2]]

    def likelihood(curve: tuple[float, float]) -> float:
        return sum(log(match_chances(totals, rules, curve)[won]) for totals, won in standings)

    curves = product([step / 20 for step in range(6, 20)], [0.0, 4.0, 8.0, 14.0, 22.0, 32.0])
    return max(curves, key=likelihood)


def store(purpose: weights.Purpose, fit: Callable[[Rules, int], list[float]]) -> None:
    tables = list(product(PRESETS.values(), (2, 4)))
    with ProcessPoolExecutor() as pool:
        fitted = zip(tables, pool.map(fit, *zip(*tables, strict=True)), strict=True)
        lines = [f'"{weights.table_kind(*table)}": {json.dumps(found)}' for table, found in fitted]
    weights.path_for(purpose).write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    parts = sys.argv[1:] or ["policy", "handicap", "curves"]
    if "policy" in parts:
        store("policy", fit_policy)
    if "handicap" in parts:
        store("handicap", fit_handicap)
    if "curves" in parts:
        print({rules.stuck: fit_curve(rules) for rules in PRESETS.values()})
