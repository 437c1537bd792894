"""Everyone's chance of taking the round, from what one viewer knows."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pumba_core.cards import Cards
from pumba_core.search import arrays
from pumba_core.search.arrays import Ints
from pumba_core.search.evaluator import best_in_each, load_evaluator
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import NO_PLAY, mask_of
from pumba_core.search.rounds import Rounds
from pumba_core.search.worlds import worlds
from pumba_core.view import SeatView

_PLAYOUTS = 256
# The policy net is too dear to play whole rounds after every move of a match, and the next few
# moves are the ones that a viewer can see for themselves.
_CAREFUL_MOVES = 3
# With open hands, players who never varied would make a near certainty of too many rounds.
_CARE = 0.5  # the share of those moves that the net makes
_WHIM = 2.5  # cards of a suit, by which a quick move may go against the longest
_LONGEST = 40  # moves. A round that is still going is shared by the smallest hands.


def round_outlook(view: SeatView, hands: Sequence[Cards] | None, rng: Random) -> list[float]:
    """Return the share of playouts that each seat wins: with these `hands`, or deals that fit."""
    evaluator, knowledge = load_evaluator(), Knowledge(view)
    if hands:
        deals = [[mask_of(hands[seat]) for seat in view.seats_in]] * _PLAYOUTS
    else:
        deals = [knowledge.sample(rng) for _ in range(_PLAYOUTS)]
    rounds = worlds(view, knowledge.clues, deals, arrays.dice_from(rng, _PLAYOUTS))
    wins, noise = np.zeros(len(view.seats_in)), np.random.default_rng(rng.getrandbits(64))
    for made in range(_LONGEST):
        moves = _quick_moves(rounds, noise)
        if made < _CAREFUL_MOVES:
            moves = np.where(noise.random(len(rounds)) < _CARE, evaluator.choose(rounds), moves)
        rounds.play(moves)
        if rounds.is_over.any():
            wins += (rounds.sizes[rounds.is_over] == 0).sum(0)
            rounds = rounds[~rounds.is_over]
        if not len(rounds):
            break
    is_smallest = rounds.sizes == rounds.sizes.min(1, keepdims=True)
    wins += (is_smallest / is_smallest.sum(1, keepdims=True)).sum(0)
    own = dict(zip(view.seats_in, (wins / _PLAYOUTS).tolist(), strict=True))
    return [own.get(seat, 0.0) for seat in range(len(view.counts))]


def _quick_moves(rounds: Rounds, noise: np.random.Generator) -> Ints:
    """Return a move in each round: a play if there is one, mostly into the mover's longest suit."""
    rows, moves = rounds.legal_moves()
    kept = rounds.hand[rows] - arrays.IS_PLAYED[moves]
    liking = np.einsum("mc,mc->m", kept, arrays.SAME_SUIT[moves]) + _WHIM * noise.random(len(moves))
    scores = np.where(moves == NO_PLAY, -1.0, liking)
    return moves[best_in_each(rows, scores)]
