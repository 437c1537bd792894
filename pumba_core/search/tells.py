"""What the next player's latest choices suggest of their hand.

Clues say what a hand cannot be. Tells say what it is unlikely to be: one with which a good player
would have done something else.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from random import Random
from typing import NamedTuple

import numpy as np

from pumba_core import events as ev
from pumba_core.retrace import retrace
from pumba_core.search import arrays
from pumba_core.search.arrays import IS_PLAYED, Counts, Floats, Ints, counts_of
from pumba_core.search.clues import Clues
from pumba_core.search.evaluator import Evaluator, best_in_each
from pumba_core.search.masks import MOVE, NO_PLAY
from pumba_core.search.rounds import Rounds
from pumba_core.search.standings import rounded
from pumba_core.search.worlds import worlds
from pumba_core.seen import UnseenCardDrawn
from pumba_core.view import SeatView

_LATEST = 4  # choices. Reading further back gained nothing.
_TEMPERATURE = 0.1  # a move that the policy net puts this far behind is chosen e times less often
_RANDOM_SHARE = 0.2  # of players, who are taken to choose at random, so that no hand is ruled out
_UNLIKELIEST = 1e-9  # for a hand in which the drawn cards were guessed so badly that no move fits

_Step = ev.CardPlayed | ev.TurnPassed | ev.ExtraCardDeclined | ev.StackTaken | UnseenCardDrawn


class _Choice(NamedTuple):
    round: Rounds  # just before it, with every hand empty
    move: int


class _Draw(NamedTuple):
    # By card: how many of the cards held before could be it. The lowest is taken as the one drawn.
    ages: Ints


class Tells:
    """Weighs guesses at the next player's hand by how well they explain that player's moves."""

    def __init__(self, view: SeatView, evaluator: Evaluator) -> None:
        self._evaluator, self._place = evaluator, view.seats_in.index(view.rivals[0])
        self._steps = list(_latest_steps(view.rivals[0], view))
        self._choices = [step for step in self._steps if isinstance(step, _Choice)]

    def __bool__(self) -> bool:
        return bool(self._choices)

    def pick(self, deals: Sequence[list[int]], count: int, rng: Random) -> list[list[int]]:
        """Pick some of these deals, each as often as it explains the moves."""
        hands: dict[int, int] = {}
        which = [hands.setdefault(deal[self._place], len(hands)) for deal in deals]
        reach = self.likelihoods(list(hands), rng)[which].cumsum()
        # Evenly spaced picks repeat fewer deals than independent ones would.
        picks = (np.arange(count) + rng.random()) / count * reach[-1]
        return [deals[index] for index in reach.searchsorted(picks)]

    def likelihoods(self, hands: Sequence[int], rng: Random) -> Floats:
        """Return, for each hand that the player might hold now, the chance of their moves."""
        which = np.arange(len(self._choices)).repeat(len(hands))
        rounds = Rounds.joined([choice.round for choice in self._choices])[which]
        earlier = np.concatenate(list(self._earlier(counts_of(hands), rng)))
        # A wrong guess can leave in a hand a card that was then on the pile, before a rebuild.
        rounds.hands[:, self._place] = np.minimum(earlier, rounds.off_the_pile)
        made = np.array([choice.move for choice in self._choices])[which]

        rows, moves = rounds.legal_moves()
        scores = self._evaluator.scores(rounds, rows, moves)
        appeal = rounded(np.exp((scores - scores[best_in_each(rows, scores)][rows]) / _TEMPERATURE))

        def chances(weights: Floats) -> Floats:
            each = np.bincount(rows, weights * (moves == made[rows])) / np.bincount(rows, weights)
            return np.asarray(each.reshape(-1, len(hands)).prod(0))

        at_random = _RANDOM_SHARE * chances(np.ones_like(appeal))
        return np.maximum(_UNLIKELIEST, (1 - _RANDOM_SHARE) * chances(appeal) + at_random)

    def _earlier(self, hands: Counts, rng: Random) -> Iterator[Counts]:
        """Yield what these hands were before each choice, by guessing which cards were drawn."""
        dice, each = arrays.dice_from(rng, len(hands)), np.arange(len(hands))
        for step in self._steps:
            if isinstance(step, _Choice):
                hands = hands + IS_PLAYED[step.move]
                yield hands.copy()
            else:
                ages = np.where(hands > 0, step.ages, np.inf)
                newest = hands * (ages == ages.min(1, keepdims=True))
                place, dice = arrays.roll(dice, newest.sum(1))
                hands[each, arrays.nth_card(newest, place)] -= 1


def _latest_steps(seat: int, view: SeatView) -> Iterator[_Choice | _Draw]:
    """Yield a seat's draws and choices, latest first, until there are enough choices."""
    found = 0
    for then, event, clues in reversed(list(_steps_of(seat, view))):
        if found == _LATEST:
            return
        if isinstance(event, UnseenCardDrawn):
            (after := copy(clues)).learn(event)
            *older, drawn = counts_of(after.slots[seat]) > 0
            yield _Draw(np.where(drawn, sum(older), len(older) + 1))
        if (move := _move_in(event, then)) is not None:
            found += 1
            # Of the stock and the other hands, the policy net is told only their sizes.
            empty = [[0] * len(then.seats_in)]
            yield _Choice(worlds(then, clues, empty, np.zeros(1, np.uint64)), move)


def _steps_of(seat: int, view: SeatView) -> Iterator[tuple[SeatView, _Step, Clues]]:
    """Yield each of a seat's steps in the round, with the table and the clues just before it."""
    clues = None
    for then, event in retrace(view):
        clues = clues or Clues(then.rules, then.counts, then.history)
        if isinstance(event, _Step) and event.seat == seat:
            yield then, event, copy(clues)
        clues.learn(event)


def _move_in(event: _Step, view: SeatView) -> int | None:
    """Return the move that an event shows, unless the player had no say in it."""
    match event:
        case ev.CardPlayed():
            return MOVE[event.card, event.suit]
        case ev.ExtraCardDeclined() | ev.StackTaken():
            return NO_PLAY
        case ev.TurnPassed() | UnseenCardDrawn(reason="turn") if not view.rules.must_follow:
            return NO_PLAY
    return None
