"""The rounds that are practised: every deck, table size, kind of rules and stage of a match."""

from random import Random

import numpy as np

from pumba_core.cards import JOKER
from pumba_core.presets import PRESETS
from pumba_core.rule_settings import (
    TABLE_SETTINGS,
    card_setting,
    setting_values,
    settings_of,
    with_settings,
)
from pumba_core.rules import CLASSIC, MAX_PLAYERS_ONE_DECK, MAX_ROUNDS, ForbiddenRules, Rules
from pumba_core.search.rounds import Rounds
from pumba_core.search.rule_arrays import RuleArrays
from pumba_core.search.rule_features import features_of

Tables = list[tuple[Rules, float]]  # each with its share of the rounds

# What came after version 1.1, whose networks know nothing of it.
_NEW_SETTINGS = {"deck", "decks", "stack_any", "reverse_skips", "upturn", "rounds"}
_NEW_EFFECTS = {"extra-turn"}
_NEW_PRESETS = ("club-48", "jodete-50")
_NEAR_PRESETS, _AT_RANDOM = 12, 18


def random_rules(rng: Random, *, is_old: bool = False) -> Rules:
    """Return rules with every setting but the target drawn at random, or every one of 1.1's."""
    values = setting_values()
    left_out = {"target", *(_NEW_SETTINGS if is_old else ["rounds"] if rng.random() < 0.7 else [])}
    settings = {name: rng.choice(values[name]) for name in TABLE_SETTINGS if name not in left_out}
    effects, wilds, dearest = rng.uniform(0.15, 0.95), rng.uniform(0, 0.5), rng.choice([0, 15, 50])
    # Five of the effects are draws, which no family has so many of.
    extra = ["skip", "reverse", "again", "extra-turn"] * rng.randrange(3)
    kinds = [
        kind
        for kind in (*values["cards.1.effect"], *extra)
        if not (is_old and kind in _NEW_EFFECTS)
    ]
    for number in with_settings(CLASSIC, settings.items()).numbers:
        effect = rng.choice(kinds) if rng.random() < effects else "none"
        settings[card_setting(number, "effect")] = effect
        if number != JOKER:
            settings[card_setting(number, "wild")] = rng.random() < wilds
        if dearest:
            settings[card_setting(number, "points")] = rng.randint(0, dearest)
    try:
        return with_settings(CLASSIC, settings.items())
    except ForbiddenRules:
        return random_rules(rng, is_old=is_old)


def _near_preset(rng: Random, *, is_old: bool) -> Rules:
    """Return a preset with about a fifth of its settings changed, as a family would change it."""
    names = [name for name in PRESETS if not (is_old and name in _NEW_PRESETS)]
    other, preset = random_rules(rng, is_old=is_old), PRESETS[rng.choice(names)]
    preset = with_settings(preset, [("deck", other.deck)])
    changes = [change for change in settings_of(other).items() if rng.random() < 0.2]
    try:
        return with_settings(preset, changes)
    except ForbiddenRules:
        return _near_preset(rng, is_old=is_old)


def _made_up(share: float, rng: np.random.Generator, *, is_old: bool) -> Tables:
    dice = Random(int(rng.integers(2**62)))
    tables = [_near_preset(dice, is_old=is_old) for _ in range(_NEAR_PRESETS)]
    tables += [random_rules(dice, is_old=is_old) for _ in range(_AT_RANDOM)]
    return [(rules, share / len(tables)) for rules in tables]


def first_tables(_rng: np.random.Generator) -> Tables:
    """Return the presets of version 1.0."""
    return [(CLASSIC, 0.8), (PRESETS["fournier"], 0.1), (PRESETS["casa"], 0.1)]


def forty_card_tables(rng: np.random.Generator) -> Tables:
    """Return the presets that version 1.1 added, and made-up tables that it could play."""
    presets = [(PRESETS[name], 0.1) for name in ("club", "chupate-dos", "jodete")]
    return [*presets, *_made_up(0.7, rng, is_old=True)]


def any_tables(rng: np.random.Generator) -> Tables:
    """Return the later presets, classic with two decks, and made-up tables of any deck."""
    presets = [(PRESETS[name], 0.12) for name in _NEW_PRESETS]
    return [*presets, (Rules(decks=2), 0.2), *_made_up(0.56, rng, is_old=False)]


def deal(size: int, seats: int, tables: Tables, rng: np.random.Generator) -> Rounds:
    """Return freshly dealt rounds, at random scores."""
    rule_sets, shares = zip(*tables, strict=True)
    if seats > MAX_PLAYERS_ONE_DECK:
        rule_sets = tuple(with_settings(rules, [("decks", 2)]) for rules in rule_sets)
    rule_arrays = RuleArrays(rule_sets, seats)
    rule_set = rng.choice(len(shares), size, p=np.divide(shares, sum(shares)))

    # A table of dear cards may or may not have raised its target to match.
    scale = 1 / features_of(rule_arrays).point_scale[rule_set, None]
    target = np.where(rng.random(size) < 0.8, 100, 10 * 40 ** rng.random(size))[:, None]
    target = target * np.where(rng.random((size, 1)) < 0.5, scale, 1)
    spent = target * rng.uniform(-0.08, 0.9, (size, 1)).clip(0)
    totals = spent + 3.6 * np.sqrt(spent * scale) * rng.normal(size=(size, seats))
    points_to_target = np.abs(target - np.maximum(totals, -0.5 * spent)).astype(np.int64)
    limit = rule_arrays.by_table(lambda rules: rules.rounds)[rule_set]
    rounds_left = np.where(limit, 1 + (limit * rng.random(size) ** 2).astype(np.int64), MAX_ROUNDS)
    mano, seeds = rng.integers(seats, size=size), rng.integers(2**64, size=size, dtype=np.uint64)
    return Rounds.dealt(rule_arrays, rule_set, points_to_target, rounds_left, mano, seeds)
