"""Follows a round with every hand known, though not the order of the stock.

Luck is what the deal and each draw did to a player's chance, beside the other deals and draws
that could have come. Nobody chooses those, so luck averages zero however well anyone plays.
"""

from collections.abc import Sequence
from random import Random

import numpy as np
from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core import observe
from pumba_core.commands import Catch, TurnCommand
from pumba_core.log.verify import command_behind
from pumba_core.phase import IN_ROUND
from pumba_core.search.arrays import Floats, dice_from
from pumba_core.search.clues import Clues
from pumba_core.search.evaluator import load_evaluator
from pumba_core.search.masks import mask_of, move_of
from pumba_core.search.rounds import Rounds
from pumba_core.search.worlds import worlds
from pumba_core.seen import CardsDealt, as_seen
from pumba_core.state import State

_OTHER_DEALS, _OTHER_DRAWS = 96, 16


class Oracle:
    def __init__(self, states: Sequence[State], moves: Sequence[ev.Move]) -> None:
        """Judge a round's states, from the deal on. `moves[n]` leads on from `states[n]`."""
        self._states, self._moves = states, moves
        self._first = first = states[0]
        self._rng = Random(" ".join(first.stock))
        self._evaluator = load_evaluator()
        deal = CardsDealt(first.round, first.dealer, tuple(map(len, first.hands)), *first.discards)
        clues, positions = Clues(first.rules, deal.counts, [deal]), []
        for state, move in zip(states, [(), *moves], strict=True):
            for event in move:
                clues.learn(as_seen(event, ()))
            positions.append(self._as_it_was(state, clues))
        self._positions = Rounds.joined(positions)
        self._chances = self._evaluator.chances(self._positions)

    def chances(self) -> list[list[float]]:
        """Return each seat's chance of winning the match, for each state.

        Strong players catch, so a missed call is taken to be caught for as long as it can be.
        """
        chances = self._chances.copy()
        for n, state in enumerate(self._states):
            if state.catchable is not None:
                caught = self._positions[np.full(_OTHER_DRAWS, n)]
                caught.dice = dice_from(Random(n), _OTHER_DRAWS)
                self._penalise(caught, [state.catchable])
                chances[n] = self._evaluator.chances(caught).mean(0)
        return list(map(self._by_seat, chances))

    def luck(self) -> list[float]:
        luck = self._chances[0] - self._evaluator.chances(self._other_deals()).mean(0)
        draws = [n for n, move in enumerate(self._moves) if ev.CardDrawn in map(type, move)]
        if draws:
            others = self._evaluator.chances(self._other_draws(draws))
            luck += self._chances[np.add(draws, 1)].sum(0) - others.sum(0) / _OTHER_DRAWS
        return self._by_seat(luck)

    def _as_it_was(self, state: State, clues: Clues) -> Rounds:
        """Return a state as a round, with the opening score, to which the model adds the hands."""
        first = self._first
        view = observe.seat_view(state, state.turn, ())
        view = replace(view, totals=first.totals, seats_in=first.seats_in)
        hands = [mask_of(state.hands[seat]) for seat in first.seats_in]
        position = worlds(view, clues, [hands], dice_from(self._rng, 1))
        position.is_over[:] = state.phase not in IN_ROUND
        return position

    def _other_deals(self) -> Rounds:
        start = self._positions[np.zeros(_OTHER_DEALS, np.int64)]
        dice = dice_from(self._rng, _OTHER_DEALS)
        first = self._first
        mano = np.full(_OTHER_DEALS, first.seats_in.index(first.seat_after(first.dealer, 1)))
        score = start.points_to_target, start.rounds_left
        return Rounds.dealt(start.rule_arrays, start.rule_set, *score, mano, dice)

    def _other_draws(self, draws: list[int]) -> Rounds:
        """Make each of those moves again and again, with other cards coming off the stock."""
        commands = [command_behind(self._states[n], self._moves[n]) for n in draws]
        before = self._positions[np.repeat(draws, _OTHER_DRAWS)]
        before.dice = np.concatenate([dice_from(self._rng, _OTHER_DRAWS) for _ in draws])
        is_catch = np.repeat([isinstance(command, Catch) for command in commands], _OTHER_DRAWS)
        played, caught = before[~is_catch], before[is_catch]

        turns = [move_of(command) for command in commands if isinstance(command, TurnCommand)]
        played.play(np.array(turns, np.int64).repeat(_OTHER_DRAWS))
        catches = [e for n in draws for e in self._moves[n] if isinstance(e, ev.PlayerCaught)]
        self._penalise(caught, [catch.seat for catch in catches])
        return Rounds.joined([played, caught])

    def _penalise(self, rounds: Rounds, seats: list[int]) -> None:
        """Have each of these seats draw for a missed call, in its run of the rounds."""
        places = np.array(list(map(self._first.seats_in.index, seats)), np.int64)
        penalty = np.full(len(rounds), self._first.rules.missed_call_cards)
        rounds.draw(places.repeat(_OTHER_DRAWS), penalty)

    def _by_seat(self, values: Floats) -> list[float]:
        own = dict(zip(self._first.seats_in, values.tolist(), strict=True))
        return [own.get(seat, 0.0) for seat in range(len(self._first.hands))]
