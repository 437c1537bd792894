"""One set of rules, or many, as arrays with a row for each."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pumba_core.card_rules import ACTIONS, Action
from pumba_core.cards import SUITS, Card
from pumba_core.rules import Rules
from pumba_core.search.arrays import MOVE_CARD, NUMBER, Counts, Ints, counts_of
from pumba_core.search.masks import CARDS, NO_PLAY, deck_mask

# Rules are by number, so one card of each speaks for the rest.
_ONE_OF_EACH = [card for card in CARDS if card.suit in (SUITS[0], None)]


class RuleArrays:
    """Sets of rules for one number of seats. A `rule_set` argument picks a row for each round."""

    def __init__(self, rule_sets: Sequence[Rules], seats: int) -> None:
        self.rules, self.seats = rule_sets, seats
        self.has_free_wilds = self.by_table(lambda rules: rules.wilds == "anytime")
        self.draws_until = self.by_table(lambda rules: rules.stuck == "draw-until")
        self.draws_one = self.by_table(lambda rules: rules.stuck == "draw-one")
        self.stacks = self.by_table(lambda rules: rules.stack_twos)
        self.stacks_any = self.by_table(lambda rules: rules.stack_twos and rules.stack_any)
        self.last_card_draws = self.by_table(lambda rules: rules.last_two_draws)
        self.must_follow = self.by_table(lambda rules: rules.must_follow)
        self.turns_up = self.by_table(lambda rules: rules.opening == "turn-up")
        self.upturn_acts = self.turns_up & self.by_table(lambda rules: rules.upturn == "acts")
        self.winner_points = self.by_table(lambda rules: rules.winner_points)
        self.cards_dealt = self.by_table(lambda rules: rules.cards_dealt(seats))

        self.deck: Counts = counts_of(list(map(deck_mask, rule_sets)))
        self.deck_size: Ints = self.deck.sum(1)
        self.is_wild = self.by_card(lambda rules, card: rules.card(card).wild)
        self.points = self.by_card(lambda rules, card: rules.card(card).points)
        self.can_finish = self.by_card(Rules.can_finish)
        self.can_turn_up = self.by_card(Rules.can_turn_up)
        self.names_suit = self.by_card(lambda rules, card: rules.names_suit(card, (card, card)))
        actions = self.by_card(lambda rules, card: ACTIONS[rules.effect(card, seats)])
        self.actions = Action(*np.moveaxis(actions, -1, 0))
        self.meets_any_stack = (self.actions.draws > 0) & self.stacks_any[:, None]

        self._by_move = actions[:, MOVE_CARD]
        self._by_move[:, NO_PLAY] = 0

    def by_table(self, value: Callable[[Rules], object]) -> NDArray[Any]:
        """Return a value for each set of rules."""
        return np.array(list(map(value, self.rules)))

    def by_card(self, value: Callable[[Rules, Card], object]) -> NDArray[Any]:
        """Return a value for each set of rules and card. One not in the deck gets the ace's."""
        by_number = [
            [
                value(rules, card if card.number in rules.numbers else CARDS[0])
                for card in _ONE_OF_EACH
            ]
            for rules in self.rules
        ]
        return np.ascontiguousarray(np.array(by_number)[:, NUMBER])

    def action(self, rule_set: Ints, moves: Ints) -> Action[Ints]:
        """Return what each move does, as an `Action` of arrays."""
        return Action(*self._by_move[rule_set, moves].T)

    def points_in(self, rule_set: Ints, hands: Counts) -> Ints:
        """Return the points in each hand. `hands` has a row for each of `rule_set`."""
        return np.asarray(np.einsum("rsc,rc->rs", hands, self.points[rule_set]))


@lru_cache(32)
def arrays_for(rules: Rules, seats: int) -> RuleArrays:
    """Return the arrays for a batch of rounds that all have the same rules."""
    return RuleArrays([rules], seats)
