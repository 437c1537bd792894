"""The networks' inputs for a set of rules, and for cards by what they do under it.

Points are scaled to the classic deck's, so that what is learned at one table holds at another.
"""

from functools import lru_cache

import numpy as np

from pumba_core.cards import CLASSIC_DECK
from pumba_core.search.arrays import BY_SUIT, NUMBER, Floats, Ints
from pumba_core.search.rule_arrays import RuleArrays

_CLASSIC_MEAN = sum(card.points for card in CLASSIC_DECK) / len(CLASSIC_DECK)
_ONE_OF_EACH = np.unique(NUMBER, return_index=True)[1]


class RuleFeatures:
    """Arrays with a row for each set of rules. A new input goes last, as training expects."""

    def __init__(self, rules: RuleArrays) -> None:
        mean_points = (rules.points * rules.deck).sum(1) / rules.deck_size
        self.point_scale: Floats = _CLASSIC_MEAN / mean_points
        is_attack = (rules.actions.draws > 0) | (rules.actions.skips > 0)
        # By card: whether it is an attack of each suit, and whether it is a wild of it.
        special = np.stack([is_attack, rules.is_wild], -1)[:, :, None] * BY_SUIT[..., None]
        self.special_by_suit: Floats = special.reshape(*is_attack.shape, -1)

        # By card and trait.
        traits = np.stack(
            [
                np.rint(rules.points * self.point_scale[:, None]) / 8,
                ~rules.can_finish,
                rules.is_wild,
                rules.names_suit,
                rules.actions.draws > 0,
                *rules.actions,
            ],
            -1,
            dtype=np.float32,
        )
        self._traits: Floats = np.ascontiguousarray(traits.reshape(-1, traits.shape[-1]).T)
        # Exact points come first. They are too large for an input, and decide who goes out.
        with_points = np.concatenate([rules.points[..., None], traits[..., 1:]], -1)
        self.by_number: Floats = with_points[:, _ONE_OF_EACH].astype(np.float32)

        shares = np.einsum("rc,rct->rt", rules.deck, traits[..., 1:]) / rules.deck_size[:, None]
        self.table: Floats = np.column_stack(
            [
                rules.has_free_wilds,
                rules.draws_until,
                rules.draws_one,
                rules.stacks,
                rules.stacks_any,
                ~rules.last_card_draws,
                ~rules.must_follow,
                rules.turns_up,
                rules.upturn_acts,
                rules.by_table(lambda table: table.decks > 1),
                rules.by_table(lambda table: table.deck / 8 - 5),
                rules.cards_dealt / 2 - 2,
                rules.winner_points * self.point_scale / 8,
                3 * shares,
            ]
        ).astype(np.float32)

    def traits_of(self, rule_set: Ints, cards: Ints) -> Floats:
        """Return what cards do, with a row for each trait."""
        return np.asarray(self._traits.take(rule_set * len(NUMBER) + cards, 1))


@lru_cache(32)
def features_of(rule_arrays: RuleArrays) -> RuleFeatures:
    """Return the features of some sets of rules."""
    return RuleFeatures(rule_arrays)
