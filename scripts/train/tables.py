"""The rounds that are practised: every table size, mix of rules and stage of a match."""

import numpy as np

from pumba_core.rules import PRESETS
from pumba_core.search import rounds as model
from pumba_core.search.rounds import Rounds, switches_of

# By width. A wide table also practises a few duels, to know what the last two seats are worth.
_SEATS = {2: {2: 1.0}, 6: {2: 0.06, 3: 0.28, 4: 0.36, 5: 0.15, 6: 0.15}}
_PRESETS = {"classic": 0.45, "fournier": 0.14, "casa": 0.14}  # the rest are mixed at random


def deal(size: int, width: int, rng: np.random.Generator) -> Rounds:
    seats = rng.choice(list(_SEATS[width]), size, p=list(_SEATS[width].values()))

    stuck = rng.choice([model.DRAW_UNTIL, model.DRAW_ONE, 0], size)
    mixed = rng.integers(1 << model.SWITCHES, size=size) & ~(model.DRAW_UNTIL | model.DRAW_ONE)
    presets = [switches_of(PRESETS[name], width) for name in _PRESETS]
    rules = rng.choice([*presets, -1], size, p=[*_PRESETS.values(), 1 - sum(_PRESETS.values())])
    rules = np.where(rules < 0, mixed | stuck, rules) & ~(model.REVERSE * (seats == 2))

    target = np.where(rng.random(size) < 0.8, 100, 10 * 40 ** rng.random(size))[:, None]
    spent = target * rng.uniform(-0.08, 0.9, (size, 1)).clip(0)
    totals = spent + 3.6 * np.sqrt(spent) * rng.normal(size=(size, width))
    room = np.abs(target - np.maximum(totals, -0.5 * spent)).astype(np.int64)
    dice = rng.integers(2**64, size=size, dtype=np.uint64)
    return Rounds.dealt(rules, seats, room, rng.integers(seats), dice)
