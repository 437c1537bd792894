"""A seat's view as a vector, and its moves as numbers, for learners.

The layout is the same under all rules and for any number of players. Entries for cards and
seats that a table lacks are 0, and so are those that are kept for more settings.
"""

from abc import ABC, abstractmethod
from array import array
from functools import lru_cache
from itertools import accumulate
from math import copysign
from random import Random
from struct import Struct
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from pumba_core.card_rules import MAX_CARD_POINTS
from pumba_core.cards import SUITS, Card, Cards
from pumba_core.commands import Draw, Pass, TurnCommand
from pumba_core.options import is_call_due
from pumba_core.phase import ANSWER, EXTRA_CARD
from pumba_core.rules import MAX_REBUILDS, Rules
from pumba_core.view import SeatView

CARDS = 49  # four suits of each number from 1 to 12, and then the joker
SEATS = 8
LARGEST = 4.0  # no entry of an observation is further from 0

# Action `4 * card + suit` plays a card, where the suit is the one that it leaves in play.
DRAW, PASS, CALL, CATCH, WAIT = range(4 * CARDS, 4 * CARDS + 5)
ACTIONS = WAIT + 1

_EFFECTS = (
    *("none", "draw-1", "draw-2", "draw-3", "draw-4", "draw-5"),
    *("skip", "reverse", "again", "name-suit", "extra-turn"),
)
_PER_NUMBER = len(_EFFECTS) + 2  # and whether it is wild, and its points
_PER_SEAT = 5
_SIZES = {
    "hand": CARDS,  # how many of each card
    "discards": CARDS,
    "top": CARDS,
    "suit": len(SUITS),
    # From one's own seat on: is in, cards / 25, total / target, is to move, can be caught.
    "seats": SEATS * _PER_SEAT,
    "table": 10,  # as `Encoder.observation` lists them
    "numbers": 13 * _PER_NUMBER,
    "settings": 24,  # as `_settings` lists them, and in the last entry the round over `rounds`
}
LAYOUT = {
    name: slice(stop - size, stop)
    for (name, size), stop in zip(_SIZES.items(), accumulate(_SIZES.values()), strict=True)
}
SIZE = sum(_SIZES.values())

_HAND, _DISCARDS, _TOP, _SUIT, _SEATS, _TABLE, _NUMBERS, _SETTINGS = (
    part.start for part in LAYOUT.values()
)
_LAST = SIZE - 1
_FLOAT32, _INT8 = np.dtype(np.float32), np.dtype(np.int8)
_BYTES = _FLOAT32.itemsize
_SEAT_ENTRIES, _TABLE_ENTRIES = Struct(f"{_PER_SEAT}f"), Struct(f"{_SIZES['table']}f")
_SUIT_INDEX = {suit: index for index, suit in enumerate(SUITS)}
_CARD_INDEX = {c: 4 * (c.number - 1) + (_SUIT_INDEX[c.suit] if c.suit else 0) for c in Card}
_CARD_AT = {index: card for card, index in _CARD_INDEX.items()}


class Observation(TypedDict):
    """What a learner is shown: `SIZE` numbers, and a 1 for each action that is legal."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


def legal_actions(
    view: SeatView, *, has_called: bool = False, may_catch: bool = False
) -> list[int]:
    """Return a seat's actions. `CALL` is a step of its own, after which a card must be played."""
    if may_catch:
        return [CATCH, WAIT]
    options = view.options
    actions: list[int] = []
    for card in options.playable:
        first = 4 * _CARD_INDEX[card]
        if view.rules.names_suit(card, view.hand):
            actions += range(first, first + 4)
        else:
            actions.append(first + _SUIT_INDEX[card.suit or view.suit or SUITS[0]])
    if has_called:
        return actions
    if actions and is_call_due(view.hand):
        actions.append(CALL)
    if options.can_draw:
        actions.append(DRAW)
    if options.can_pass:
        actions.append(PASS)
    return actions


def command(view: SeatView, action: int, *, has_called: bool = False) -> TurnCommand:
    """Return the command of a legal action that plays, draws or passes."""
    if action == DRAW:
        return Draw(view.seat)
    if action == PASS:
        return Pass(view.seat)
    return view.play(_CARD_AT[action // 4], SUITS[action % 4], call=has_called)


class Encoder:
    """Turns the views of one set of rules into observations.

    numpy is slow at a few entries at a time, so they are set in bytes that it then takes over.
    """

    def __init__(self, rules: Rules) -> None:
        self._blank = _blank(rules)
        self._discards: Cards = ()
        self._with_discards = bytearray(self._blank)  # kept, since a move adds one at most

    def observation(
        self, view: SeatView, actions: list[int], *, has_called: bool = False
    ) -> Observation:
        """Return a view and its legal actions as arrays."""
        if view.discards is not self._discards:
            self._count(view.discards)
        data = self._with_discards.copy()
        vector = memoryview(data).cast("f")
        for card in view.hand:
            vector[_HAND + _CARD_INDEX[card]] += 1.0
        if view.discards:
            vector[_TOP + _CARD_INDEX[view.discards[-1]]] = 1.0
        if view.suit:
            vector[_SUIT + _SUIT_INDEX[view.suit]] = 1.0
        if view.rules.rounds:
            vector[_LAST] = view.round / view.rules.rounds
        players = len(view.counts)
        for seat in view.seats_in:
            total = view.totals[seat] / view.rules.target
            _SEAT_ENTRIES.pack_into(
                data,
                _BYTES * (_SEATS + _PER_SEAT * ((seat - view.seat) % players)),
                1.0,
                view.counts[seat] / 25,
                total if -LARGEST < total < LARGEST else copysign(LARGEST, total),
                seat == view.turn,
                seat == view.catchable,
            )
        _TABLE_ENTRIES.pack_into(
            data,
            _BYTES * _TABLE,
            view.stock_size / 100,
            view.direction,
            view.stack / (view.stack + 10),
            view.has_drawn,
            view.passes / SEATS,
            view.rebuilds / MAX_REBUILDS,
            view.phase is ANSWER,
            view.phase is EXTRA_CARD,
            has_called,
            players / SEATS,
        )
        mask = bytearray(ACTIONS)
        for action in actions:
            mask[action] = 1
        return {
            "observation": np.frombuffer(data, _FLOAT32),
            "action_mask": np.frombuffer(mask, _INT8),
        }

    def _count(self, discards: Cards) -> None:
        new = discards[-1:]
        if discards[:-1] != self._discards:
            new, self._with_discards = discards, bytearray(self._blank)
        vector = memoryview(self._with_discards).cast("f")
        for card in new:
            vector[_DISCARDS + _CARD_INDEX[card]] += 1.0
        self._discards = discards


@lru_cache(maxsize=64)
def _blank(rules: Rules) -> bytes:
    """Return an observation that holds only the rules."""
    vector = array("f", [0] * SIZE)
    for number, rule in rules.numbers.items():
        first = _NUMBERS + _PER_NUMBER * (number - 1)
        vector[first + _EFFECTS.index(rule.effect)] = 1
        vector[first + len(_EFFECTS)] = rule.wild
        vector[first + len(_EFFECTS) + 1] = rule.points / MAX_CARD_POINTS
    for index, value in enumerate(_settings(rules), _SETTINGS):
        vector[index] = value
    return vector.tobytes()


def _settings(rules: Rules) -> list[float]:
    """Return the settings that are not about one card. A new one goes last, and is 0 if classic."""
    return [
        rules.target / 1000,
        rules.wilds == "anytime",
        rules.stuck == "draw-one",
        rules.stuck == "pass",
        rules.stack_twos,
        rules.out_on_target,
        rules.last_two_draws,
        rules.missed_call_cards / 7,
        rules.hand_size / 7,
        rules.opening == "turn-up",
        rules.must_follow,
        rules.special_finish,
        rules.winner_points / 10,
        rules.deck >= 48,
        rules.deck == 50,
        rules.decks - 1,
        rules.stack_any,
        rules.reverse_skips,
        rules.upturn == "plain",
        rules.upturn == "acts",
        rules.rounds / 20,
    ]


class PolicyBot(ABC):
    """A bot that sees and acts as an agent of the environment does. Give it an `act`."""

    @abstractmethod
    def act(self, seen: Observation, rng: Random) -> int:
        """Return one of the actions that the mask allows."""

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        action = self._action(view, legal_actions(view), rng)
        if has_called := action == CALL:
            action = self._action(view, legal_actions(view, has_called=True), rng, has_called=True)
        return command(view, action, has_called=has_called)

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return self._action(view, legal_actions(view, may_catch=True), rng) == CATCH

    def _action(
        self, view: SeatView, actions: list[int], rng: Random, *, has_called: bool = False
    ) -> int:
        action = self.act(
            Encoder(view.rules).observation(view, actions, has_called=has_called), rng
        )
        return checked(action, actions)


def checked(action: Any, actions: list[int]) -> int:
    """Return an action as an `int`. Raises `ValueError` unless it is one of the legal ones."""
    if action not in actions:
        raise ValueError(f"{action!r} is not a legal action: the mask allows {actions}")
    return int(action)
