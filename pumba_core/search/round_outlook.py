"""Everyone's chance of taking the round, from what one viewer knows."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pumba_core.cards import Cards
from pumba_core.search import arrays
from pumba_core.search.arrays import Ints
from pumba_core.search.evaluator import best_in_each, evaluator_for
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import NO_PLAY, SUIT_MASKS, mask_of
from pumba_core.search.rounds import Rounds
from pumba_core.search.worlds import worlds
from pumba_core.view import SeatView

_PLAYOUTS = 256
# The policy net is too dear to play whole rounds after every move of a match, and the next few
# moves are the ones that a viewer can see for themselves.
_CAREFUL_MOVES = 3
_LONGEST = 40  # moves. A round that is still going is shared by the smallest hands.
_SUIT_AFTER = np.array(SUIT_MASKS)[arrays.MOVE_SUIT]


def round_outlook(view: SeatView, hands: Sequence[Cards] | None, rng: Random) -> list[float]:
    """Return the share of playouts that each seat wins: with these `hands`, or deals that fit."""
    evaluator, knowledge = evaluator_for(len(view.seats_in)), Knowledge(view)
    if hands:
        deals = [[mask_of(hands[seat]) for seat in view.seats_in]] * _PLAYOUTS
    else:
        deals = [knowledge.sample(rng) for _ in range(_PLAYOUTS)]
    rounds = worlds(view, knowledge.clues, deals, arrays.dice_from(rng, _PLAYOUTS))
    wins = np.zeros(len(view.seats_in))
    for made in range(_LONGEST):
        rounds.play(evaluator.choose(rounds) if made < _CAREFUL_MOVES else _quick_moves(rounds))
        if rounds.is_over.any():
            wins += (rounds.hands[rounds.is_over, : len(wins)] == 0).sum(0)
            rounds = rounds[~rounds.is_over]
        if not len(rounds):
            break
    sizes = arrays.count(rounds.hands[:, : len(wins)])
    is_smallest = sizes == sizes.min(1, keepdims=True)
    wins += (is_smallest / is_smallest.sum(1, keepdims=True)).sum(0)
    own = dict(zip(view.seats_in, (wins / _PLAYOUTS).tolist(), strict=True))
    return [own.get(seat, 0.0) for seat in range(len(view.counts))]


def _quick_moves(rounds: Rounds) -> Ints:
    """Return a move in each round: a play if there is one, into the mover's longest suit."""
    rows, moves = rounds.legal_moves()
    kept = rounds.hand[rows] & ~arrays.MOVE_BIT[moves]
    scores = np.where(moves == NO_PLAY, -1.0, arrays.count(kept & _SUIT_AFTER[moves]))
    return moves[best_in_each(rows, scores)]
