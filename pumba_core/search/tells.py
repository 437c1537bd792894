"""What the next player's latest choices suggest of their hand.

Clues say what a hand cannot be. Tells say what it is unlikely to be: one with which a good player
would have done something else.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from pumba_core import events as ev
from pumba_core.cards import Cards
from pumba_core.retrace import retrace
from pumba_core.search.arrays import Floats, counts_of
from pumba_core.search.clues import Clues
from pumba_core.search.evaluator import Evaluator, best_in_each
from pumba_core.search.masks import MOVE, NO_PLAY, mask_of
from pumba_core.search.standings import rounded
from pumba_core.search.worlds import worlds
from pumba_core.seen import UnseenCardDrawn
from pumba_core.view import SeatView

_LATEST = 2  # moves. Reading further back gained nothing.
_TEMPERATURE = 0.05  # a move that the policy net puts this far behind is chosen e times less often
_RANDOM_SHARE = 0.1  # the share of choices taken to be made at random, so that no hand is ruled out
_UNLIKELIEST = 0.001


class _Tell(NamedTuple):
    view: SeatView  # just before the move
    clues: Clues
    move: int
    gone: Cards  # the cards that have left the hand since


class Tells:
    """Weighs guesses at the next player's hand by how well they explain that player's moves."""

    def __init__(self, view: SeatView, evaluator: Evaluator) -> None:
        self._evaluator, self._place = evaluator, view.seats_in.index(view.rivals[0])
        self._tells = list(_tells_of(view.rivals[0], view))

    def __bool__(self) -> bool:
        return bool(self._tells)

    def pick(self, deals: Sequence[list[int]], count: int, rng: Random) -> list[list[int]]:
        """Pick some of these deals, each as often as it explains the moves."""
        hands: dict[int, int] = {}
        which = [hands.setdefault(deal[self._place], len(hands)) for deal in deals]
        reach = self.likelihoods(list(hands))[which].cumsum()
        # Evenly spaced picks repeat fewer deals than independent ones would.
        picks = (np.arange(count) + rng.random()) / count * reach[-1]
        return [deals[index] for index in reach.searchsorted(picks)]

    def likelihoods(self, hands: Sequence[int]) -> Floats:
        """Return, for each hand that the player might hold now, the chance of their moves."""
        chances = np.ones(len(hands))
        for tell in self._tells:
            chances *= np.maximum(_UNLIKELIEST, self._chances_of(tell, hands))
        return chances

    def _chances_of(self, tell: _Tell, hands: Sequence[int]) -> Floats:
        # Of the stock and the other hands, the policy net is told only their sizes.
        empty = worlds(
            tell.view, tell.clues, [[0] * len(tell.view.seats_in)], np.zeros(1, np.uint64)
        )
        rounds = empty[np.zeros(len(hands), np.int64)]
        rounds.hands[:, self._place] = counts_of(hands) + counts_of([mask_of(tell.gone)])

        rows, moves = rounds.legal_moves()
        scores = self._evaluator.scores(rounds, rows, moves)
        appeal = rounded(np.exp((scores - scores[best_in_each(rows, scores)][rows]) / _TEMPERATURE))
        chances = (1 - _RANDOM_SHARE) * appeal / np.bincount(rows, appeal)[rows]
        chances += _RANDOM_SHARE / np.bincount(rows)[rows]
        return np.asarray(np.bincount(rows, chances * (moves == tell.move)), float)


def _tells_of(seat: int, view: SeatView) -> Iterator[_Tell]:
    """Yield a seat's moves, latest first, back to a draw: nobody knows which card that added."""
    gone: Cards = ()
    found = 0
    for then, event in reversed(list(retrace(view))):
        if found == _LATEST or (isinstance(event, UnseenCardDrawn) and event.seat == seat):
            return
        if isinstance(event, ev.CardPlayed) and event.seat == seat:
            gone, move = (*gone, event.card), MOVE[event.card, event.suit]
        elif isinstance(event, ev.TurnPassed | ev.ExtraCardDeclined) and event.seat == seat:
            move = NO_PLAY
        else:
            continue
        found += 1
        yield _Tell(then, Clues(then.rules, then.counts, then.history), move, gone)
