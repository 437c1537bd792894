"""How the three networks are wired. Every card has the same weights, and so has every seat."""

from typing import TypeVar

import numpy as np

from pumba_core.search.features import PolicyInputs, ValueInputs
from pumba_core.search.network import Layers, Repeated
from pumba_core.search.standings import Standings

T = TypeVar("T")

_USUAL_HAND = 4  # cards


def value_net(layers: Layers[T], inputs: ValueInputs) -> T:
    """Return the odds of each seat of each round, in playing order. It sees every hand."""
    seats = len(inputs.seats) // len(inputs.table)
    each = np.full(len(inputs.table), seats)
    cards = layers.dense("value/cards", layers.given(inputs.cards))
    hands = layers.pool(cards, inputs.cards_by_seat, _USUAL_HAND)
    middle = Repeated(layers.given(inputs.table), each)
    own = layers.dense("value/hands", hands, layers.given(inputs.seats), middle)
    own = layers.dense("value/seats", own)
    near = (layers.take(own, slice(place, None, seats)) for place in (0, 1, seats - 1))
    table = layers.dense("value/near", *near, layers.pool(own, each, seats))
    table = layers.dense("value/table", table)
    return layers.output("value/odds", layers.dense("value/head", own, Repeated(table, each)))


def policy_net(layers: Layers[T], inputs: PolicyInputs) -> T:
    """Return a score for each move: a guess at the value net's, from what the mover sees."""
    cards = layers.dense("policy/cards", layers.given(inputs.cards))
    hand = layers.pool(cards, inputs.cards_by_round, _USUAL_HAND)
    table = layers.dense("policy/hand", hand, layers.given(inputs.table))
    shared = Repeated(layers.dense("policy/table", table), inputs.moves_by_round)
    moves = layers.dense("policy/moves", layers.given(inputs.moves), shared)
    return layers.output("policy/score", layers.dense("policy/head", moves))


def score_net(layers: Layers[T], standings: Standings) -> T:
    """Return the odds of each seat that is still in, from the score between two rounds."""
    each = standings.is_in.sum(1)
    own = layers.dense("score/seats", layers.given(standings.between_rounds))
    table = Repeated(layers.pool(own, each, each), each)
    return layers.output("score/odds", layers.dense("score/head", own, table))
