"""The rounds that are practised: every table size, kind of rules and stage of a match."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from pumba_core.cards import CLASSIC_NUMBERS
from pumba_core.presets import PRESETS
from pumba_core.rule_settings import (
    TABLE_SETTINGS,
    card_setting,
    setting_values,
    settings_of,
    with_settings,
)
from pumba_core.rules import CLASSIC, ForbiddenRules, Rules
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import RuleArrays

# By width. A wide table also practises a few duels, to know what the last two seats are worth.
_SEATS = {2: {2: 1.0}, 6: {2: 0.06, 3: 0.28, 4: 0.36, 5: 0.15, 6: 0.15}}
# Rounds that no preset gets are shared evenly among this many new tables of each kind.
_NEAR_PRESETS, _AT_RANDOM = 32, 96
_CLASSIC_POINTS = sum(rule.points for rule in CLASSIC.numbers.values())


def random_rules(rng: Random) -> Rules:
    """Return rules with every setting but the target drawn at random."""
    values = setting_values()
    settings = {name: rng.choice(values[name]) for name in TABLE_SETTINGS[1:12]}
    effects, wilds, dearest = rng.uniform(0.15, 0.95), rng.uniform(0, 0.5), rng.choice([0, 15, 50])
    # Five of the nine effects are draws, which no family has so many of.
    kinds: Sequence[object] = [
        *(effect for effect in values["cards.1.effect"] if effect != "extra-turn"),
        *["skip", "reverse", "again"] * rng.randrange(3),
    ]
    for number in CLASSIC_NUMBERS:
        settings[card_setting(number, "effect")] = (
            rng.choice(kinds) if rng.random() < effects else "none"
        )
        settings[card_setting(number, "wild")] = rng.random() < wilds
        if dearest:
            settings[card_setting(number, "points")] = rng.randint(0, dearest)
    try:
        return with_settings(CLASSIC, settings.items())
    except ForbiddenRules:
        return random_rules(rng)


def _near_preset(rng: Random) -> Rules:
    """Return a preset with about a fifth of its settings changed, as a family would change it."""
    other = settings_of(random_rules(rng))
    changes = [change for change in other.items() if rng.random() < 0.2]
    try:
        return with_settings(rng.choice([p for p in PRESETS.values() if p.deck == 40]), changes)
    except ForbiddenRules:
        return _near_preset(rng)


def deal(size: int, width: int, presets: Mapping[str, float], rng: np.random.Generator) -> Rounds:
    """Return freshly dealt rounds, at random tables and scores. `presets` has each one's share."""
    seats = rng.choice(list(_SEATS[width]), size, p=list(_SEATS[width].values()))

    dice = Random(int(rng.integers(2**62)))
    others = [_near_preset(dice) for _ in range(_NEAR_PRESETS)]
    others += [random_rules(dice) for _ in range(_AT_RANDOM)]
    rule_arrays = RuleArrays([*(PRESETS[name] for name in presets), *others])
    shares = [*presets.values(), *[(1 - sum(presets.values())) / len(others)] * len(others)]
    rule_set = rng.choice(len(shares), size, p=shares)

    # A table of dear cards may or may not have raised its target to match.
    scale = rule_arrays.by_number(lambda rule: rule.points).sum(1)[rule_set, None] / _CLASSIC_POINTS
    target = np.where(rng.random(size) < 0.8, 100, 10 * 40 ** rng.random(size))[:, None]
    target = target * np.where(rng.random((size, 1)) < 0.5, scale, 1)
    spent = target * rng.uniform(-0.08, 0.9, (size, 1)).clip(0)
    totals = spent + 3.6 * np.sqrt(spent * scale) * rng.normal(size=(size, width))
    points_to_target = np.abs(target - np.maximum(totals, -0.5 * spent)).astype(np.int64)
    seeds = rng.integers(2**64, size=size, dtype=np.uint64)
    return Rounds.dealt(rule_arrays, rule_set, seats, points_to_target, rng.integers(seats), seeds)
