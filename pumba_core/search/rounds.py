"""A copy of the rules that plays many rounds at once. A differential test holds it to `decide`.

Each array has a row for each round. Seats are numbered among those still in, and padded to the
batch's width. Everyone is taken to call, so there are no catches.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np

from pumba_core.cards import CABALLO, DECK, REY, SEVEN, TWO
from pumba_core.rules import HAND_SIZE, MAX_REBUILDS, TWO_PENALTY, WINNER_POINTS, Rules
from pumba_core.search import arrays
from pumba_core.search.arrays import FITS_AFTER, MOVE_BIT, Bytes, Dice, Flags, Ints
from pumba_core.search.masks import EVERY_CARD, NO_PLAY, PLAYS, SUIT_MASKS, TWOS, WILDS

SWITCHES = 8
FREE_WILDS, DRAW_UNTIL, DRAW_ONE, STACK, REVERSE, SKIP, REPEAT, LAST_TWO = (
    1 << switch for switch in range(SWITCHES)
)


class Effect(IntEnum):
    NONE = 0
    DRAWS = 1
    STACKS = 2
    REVERSES = 3
    SKIPS = 4
    REPEATS = 5


def switches_of(rules: Rules, seats: int) -> int:
    """The rules that matter inside a round, as bits."""
    return (
        FREE_WILDS * (rules.wilds == "anytime")
        | DRAW_UNTIL * (rules.stuck == "draw-until")
        | DRAW_ONE * (rules.stuck == "draw-one")
        | STACK * rules.stack_twos
        | REVERSE * (rules.sevens_reverse and seats > 2)
        | SKIP * rules.knights_skip
        | REPEAT * rules.kings_again
        | LAST_TWO * rules.last_two_draws
    )


def _effects(switches: int) -> list[int]:
    by_number = {
        TWO: Effect.STACKS if switches & STACK else Effect.DRAWS,
        SEVEN: Effect.REVERSES * bool(switches & REVERSE),
        CABALLO: Effect.SKIPS * bool(switches & SKIP),
        REY: Effect.REPEATS * bool(switches & REPEAT),
    }
    return [by_number.get(card.number, Effect.NONE) for card, _ in PLAYS] + [Effect.NONE]


EFFECT = np.array([_effects(switches) for switches in range(1 << SWITCHES)])  # then by move
_SUIT_AFTER = np.array(SUIT_MASKS)[arrays.MOVE_SUIT]


@dataclass
class Rounds:
    rules: Ints
    seats: Ints
    room: Ints  # by seat: the points that it can still take without going out
    hands: Ints  # by seat
    clues: Bytes  # by seat and card: how many of its cards could be that one, as all can tell
    stock: Ints  # it has no order: the dice pick each card
    drawable: Ints  # what a drawn card could be, as all can tell
    buried: Ints  # the pile, without its top card
    last: Ints  # the play on top of the pile
    turn: Ints
    direction: Ints
    stack: Ints
    is_extra_card: Flags
    has_drawn: Flags
    passes: Ints
    rebuilds: Ints
    is_over: Flags
    dice: Dice

    @classmethod
    def dealt(cls, rules: Ints, seats: Ints, room: Ints, mano: Ints, dice: Dice) -> Self:
        size, width = room.shape
        rounds = cls(
            rules=rules,
            seats=seats,
            room=room,
            hands=np.zeros_like(room),
            clues=np.zeros((size, width, len(DECK)), np.int8),
            stock=np.full(size, EVERY_CARD),
            drawable=np.full(size, EVERY_CARD),
            buried=np.zeros_like(seats),
            last=np.full(size, NO_PLAY),
            turn=mano.copy(),
            direction=np.ones_like(seats),
            stack=np.zeros_like(seats),
            is_extra_card=np.zeros(size, bool),
            has_drawn=np.zeros(size, bool),
            passes=np.zeros_like(seats),
            rebuilds=np.zeros_like(seats),
            is_over=np.zeros(size, bool),
            dice=dice.copy(),
        )
        for seat in range(width):
            rounds.draw(np.full(size, seat), (seat < seats) * (HAND_SIZE + (seat == mano)))
        return rounds

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*(vars(b).values() for b in batches), strict=True)))

    def __len__(self) -> int:
        return len(self.seats)

    def __getitem__(self, rows: Ints | Flags) -> Self:
        """A copy of those rounds."""
        return type(self)(*(column[rows] for column in vars(self).values()))

    @property
    def hand(self) -> Ints:
        """Return the hand of the seat to move, in each round."""
        return self.hands[np.arange(len(self)), self.turn]

    @property
    def is_in(self) -> Flags:
        return np.arange(self.room.shape[1]) < self.seats[:, None]

    def legal_moves(self) -> tuple[Ints, Ints]:
        """Return the legal moves, as rows and moves. Rows are in order, once for each move."""
        hand, fits = self.hand, FITS_AFTER[self.last]
        is_stuck, is_asked = hand & fits == 0, (self.stack > 0) | self.is_extra_card
        allowed = np.where(is_stuck | (self.rules & FREE_WILDS > 0), fits | WILDS, fits)
        asked_for = np.where(self.is_extra_card, _SUIT_AFTER[self.last], TWOS)
        playable = hand & np.where(is_asked, asked_for, allowed)
        has_to_play = (playable > 0) & (self.rules & DRAW_UNTIL > 0) & ~self._has_cards_to_draw()
        is_legal = playable[:, None] & MOVE_BIT > 0
        is_legal[:, NO_PLAY] = is_asked | is_stuck & ~has_to_play
        rows, moves = np.nonzero(is_legal)
        return rows, moves

    def would_draw(self) -> Flags:
        """Whether playing nothing means drawing one card, with the turn going on."""
        may = (self.rules & DRAW_UNTIL > 0) | (self.rules & DRAW_ONE > 0) & ~self.has_drawn
        return np.asarray(may & self._has_cards_to_draw() & (self.stack == 0) & ~self.is_extra_card)

    def play(self, moves: Ints) -> None:
        """Make one move in every round. None of them may be over."""
        plays, effect = moves != NO_PLAY, EFFECT[self.rules, moves]
        draws = ~plays & self.would_draw()
        passes = ~plays & ~draws & (self.stack == 0) & ~self.is_extra_card
        is_wild_of_need = plays & (MOVE_BIT[moves] & FITS_AFTER[self.last] == 0)
        self._show_no_match(draws | passes | is_wild_of_need & (self.rules & FREE_WILDS == 0))
        self._lay(np.flatnonzero(plays), moves[plays])
        self.is_over = self.hand == 0

        is_last_two = (MOVE_BIT[moves] & TWOS > 0) & (self.rules & LAST_TWO > 0)
        hits = np.where(self.is_over, is_last_two, effect == Effect.DRAWS)
        owed = np.where(plays, hits * (self.stack + TWO_PENALTY), self.stack + draws)
        self.draw((self.turn + hits * self.direction) % self.seats, owed)

        self.stack = np.where(effect == Effect.STACKS, self.stack + TWO_PENALTY, 0)
        self.direction = np.where(effect == Effect.REVERSES, -self.direction, self.direction)
        self.turn += ((effect == Effect.DRAWS) | (effect == Effect.SKIPS)) * self.direction
        self.is_extra_card = effect == Effect.REPEATS
        self.has_drawn |= draws
        self.passes = np.where(plays | self.has_drawn, 0, self.passes + passes)
        self._end_turn(~(self.is_over | self.is_extra_card | draws))

    def draw(self, seat: Ints, cards: Ints) -> None:
        """Give a seat as many of `cards` as can be had, in each round."""
        for drawn in range(cards.max(initial=0)):
            rows = np.flatnonzero((cards > drawn) & self._has_cards_to_draw())
            self._rebuild(rows[self.stock[rows] == 0])
            card = self._pick(rows)
            self.stock[rows] ^= card
            self.hands[rows, seat[rows]] |= card
            self.clues[rows, seat[rows]] += arrays.one_by_one(self.drawable[rows])

    def scored(self) -> tuple[Ints, Flags]:
        """Score rounds that are over: return each seat's room, and whether it is still in."""
        room = self.room - np.where(self.hands == 0, WINNER_POINTS, arrays.points(self.hands))
        most = room.max(1, where=self.is_in, initial=room.min(initial=0), keepdims=True)
        return room, self.is_in & (room >= np.minimum(0, most))

    def _has_cards_to_draw(self) -> Flags:
        return np.asarray(self.stock | self.buried > 0)

    def _pick(self, rows: Ints) -> Ints:
        place, self.dice[rows] = arrays.roll(self.dice[rows], arrays.count(self.stock[rows]))
        return arrays.nth_card(self.stock[rows], place)

    def _rebuild(self, rows: Ints) -> None:
        if len(rows):
            self.stock[rows] = self.drawable[rows] = self.buried[rows]
            self.clues[rows] *= arrays.one_by_one(~self.buried[rows])[:, None]
            self.buried[rows] = 0
            self.rebuilds[rows] += 1

    def _show_no_match(self, has_none: Flags) -> None:
        rows = np.flatnonzero(has_none)
        self.clues[rows, self.turn[rows]] *= arrays.one_by_one(~FITS_AFTER[self.last[rows]])

    def _lay(self, rows: Ints, moves: Ints) -> None:
        seat = self.turn[rows]
        self.hands[rows, seat] ^= MOVE_BIT[moves]
        self.buried[rows] |= MOVE_BIT[self.last[rows]]
        self.last[rows] = moves
        # The card is taken to be the one that most was known about, of those that it could be.
        clues = self.clues[rows, seat]
        candidates = np.maximum(1, clues[np.arange(len(rows)), arrays.MOVE_CARD[moves]])
        self.clues[rows, seat] = clues - (clues >= candidates[:, None])

    def _end_turn(self, ends: Flags) -> None:
        self.turn = (self.turn + ends * self.direction) % self.seats
        is_lap = ends & (self.passes == self.seats)
        is_blocked = (self.rebuilds >= MAX_REBUILDS) | is_lap & ~self._has_cards_to_draw()
        self.is_over |= ends & is_blocked
        is_lap &= ~is_blocked
        self.draw(self.turn, is_lap.astype(np.int64))
        self.has_drawn = self.has_drawn & ~ends | is_lap
        self.passes[is_lap] = 0
