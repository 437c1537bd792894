"""A copy of the rules that plays many rounds at once. A differential test holds it to `decide`.

Each array has a row for each round. Seats are numbered among those still in, and padded to the
batch's width. Everyone is taken to call, so there are no catches.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from pumba_core.cards import CLASSIC_DECK, SUITS
from pumba_core.rules import MAX_REBUILDS
from pumba_core.search import arrays
from pumba_core.search.arrays import FITS_AFTER, MOVE_BIT, SAME_NUMBER, Bytes, Dice, Flags, Ints
from pumba_core.search.masks import EVERY_CARD, NO_PLAY, SUIT_MASKS
from pumba_core.search.rule_arrays import Action, RuleArrays

# By card, and then for playing none: the move that leaves the card's own suit in play.
_PLAIN_MOVE = np.array(
    [len(SUITS) * n + SUITS.index(c.suit) for n, c in enumerate(CLASSIC_DECK)] + [NO_PLAY]
)
_NO_CARD = 1 << len(CLASSIC_DECK)
_SUIT_AFTER = np.array(SUIT_MASKS)[arrays.MOVE_SUIT]


@dataclass
class Rounds:
    """A batch of rounds in play, with every hand known."""

    rule_arrays: RuleArrays  # shared by the whole batch
    rule_set: Ints  # which of them
    seats: Ints
    points_to_target: Ints  # by seat: the points that it can still take without going out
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
    def dealt(
        cls,
        rule_arrays: RuleArrays,
        rule_set: Ints,
        seats: Ints,
        points_to_target: Ints,
        mano: Ints,
        dice: Dice,
    ) -> Self:
        size, width = points_to_target.shape
        rounds = cls(
            rule_arrays=rule_arrays,
            rule_set=rule_set,
            seats=seats,
            points_to_target=points_to_target,
            hands=np.zeros_like(points_to_target),
            clues=np.zeros((size, width, len(CLASSIC_DECK)), np.int8),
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
        turns_up, cards = rule_arrays.turns_up[rule_set], rule_arrays.cards_dealt(rule_set, seats)
        for seat in range(width):
            rounds.draw(np.full(size, seat), (seat < seats) * (cards + (seat == mano) * ~turns_up))
        rows = np.flatnonzero(turns_up)
        upturn = rounds._pick(rows)
        rounds.stock[rows] ^= upturn
        rounds.last[rows] = _PLAIN_MOVE[arrays.count(upturn - 1)]
        return rounds

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self:
        """Return one batch of the rounds in several, which share their `rule_arrays`."""
        columns = zip(*(batch.columns.values() for batch in batches), strict=True)
        return cls(batches[0].rule_arrays, *map(np.concatenate, columns))

    @property
    def columns(self) -> dict[str, NDArray[Any]]:
        """Return the arrays that have a row for each round, by name."""
        return {name: column for name, column in vars(self).items() if name != "rule_arrays"}

    def __len__(self) -> int:
        return len(self.seats)

    def __getitem__(self, rows: Ints | Flags) -> Self:
        """Return a copy of those rounds."""
        return type(self)(self.rule_arrays, *(column[rows] for column in self.columns.values()))

    @property
    def hand(self) -> Ints:
        """Return the hand of the seat to move, in each round."""
        return self.hands[np.arange(len(self)), self.turn]

    @property
    def is_in(self) -> Flags:
        return np.arange(self.points_to_target.shape[1]) < self.seats[:, None]

    @property
    def cannot_follow(self) -> Flags:
        """Return whether the seat to move can neither match the pile nor answer its stack."""
        fits = np.where(self.stack > 0, SAME_NUMBER[self.last], FITS_AFTER[self.last])
        return np.asarray(self.hand & self._allowed_cards() & fits == 0)

    def legal_moves(self) -> tuple[Ints, Ints]:
        """Return the legal moves, as rows and moves. Rows are in order, once for each move."""
        rule_arrays, rule_set = self.rule_arrays, self.rule_set
        hand, fits = self.hand & self._allowed_cards(), FITS_AFTER[self.last]
        is_stuck, is_asked = hand & fits == 0, (self.stack > 0) | self.is_extra_card
        wilds = rule_arrays.wilds[rule_set] * (is_stuck | rule_arrays.has_free_wilds[rule_set])
        asked_for = np.where(self.is_extra_card, _SUIT_AFTER[self.last], SAME_NUMBER[self.last])
        playable = hand & np.where(is_asked, asked_for, fits | wilds)
        is_free = is_stuck | ~rule_arrays.must_follow[rule_set] & (self.last != NO_PLAY)
        has_to_play = (
            (playable > 0) & rule_arrays.draws_until[rule_set] & ~self._has_cards_to_draw()
        )
        options = playable | _NO_CARD * (is_asked | is_free & ~has_to_play)
        rows, cards = np.nonzero(arrays.unpack(options, len(_PLAIN_MOVE)).view(bool))

        # A card that names a suit is a move for each suit, unless it is the last.
        names = rule_arrays.naming[rule_set] * (hand & hand - 1 > 0)
        is_naming = names[rows] >> cards & 1 > 0
        ways = np.where(is_naming, len(SUITS), 1)
        first = np.where(is_naming, len(SUITS) * cards, _PLAIN_MOVE[cards]) - ways.cumsum() + ways
        return rows.repeat(ways), first.repeat(ways) + np.arange(ways.sum())

    def would_draw(self) -> Flags:
        """Return whether playing nothing means drawing one card, with the turn going on."""
        rule_arrays, rule_set = self.rule_arrays, self.rule_set
        may = rule_arrays.draws_until[rule_set] | rule_arrays.draws_one[rule_set] & ~self.has_drawn
        return np.asarray(may & self._has_cards_to_draw() & (self.stack == 0) & ~self.is_extra_card)

    def play(self, moves: Ints) -> None:
        """Make one move in every round. None of them may be over."""
        rule_arrays, rule_set = self.rule_arrays, self.rule_set
        plays, action = moves != NO_PLAY, rule_arrays.action(rule_set, self.seats, moves)
        draws = ~plays & self.would_draw()
        passes = ~plays & ~draws & (self.stack == 0) & ~self.is_extra_card
        is_off_suit = plays & (MOVE_BIT[moves] & FITS_AFTER[self.last] == 0)
        self._show_no_match(
            (draws | passes) & rule_arrays.must_follow[rule_set]
            | passes & rule_arrays.draws_until[rule_set]
            | is_off_suit & ~rule_arrays.has_free_wilds[rule_set]
        )
        self._lay(np.flatnonzero(plays), moves[plays])
        self.is_over = self.hand == 0

        penalty = rule_arrays.draws[rule_set, moves]
        is_last_attack = (penalty > 0) & rule_arrays.last_card_draws[rule_set]
        hits = np.where(self.is_over, is_last_attack, action == Action.DRAWS)
        owed = np.where(plays, (self.stack + penalty) * hits, self.stack + draws)
        self.draw((self.turn + self.direction * hits) % self.seats, owed)

        self.stack = np.where(action == Action.STACKS, self.stack + penalty, 0)
        self.direction = np.where(action == Action.REVERSES, -self.direction, self.direction)
        self.turn += ((action == Action.DRAWS) | (action == Action.SKIPS)) * self.direction
        self.is_extra_card = action == Action.REPEATS
        self.has_drawn |= draws
        self.passes = np.where(plays | self.has_drawn, 0, self.passes + passes)
        self._end_turn(~(self.is_over | self.is_extra_card | draws))

    def draw(self, seat: Ints, cards: Ints) -> None:
        """Give a seat as many of `cards` as can be had, in each round."""
        for drawn in range(cards.max(initial=0)):
            rows = np.flatnonzero((cards > drawn) & self._has_cards_to_draw())
            if not len(rows):
                break
            self._rebuild(rows[self.stock[rows] == 0])
            card = self._pick(rows)
            self.stock[rows] ^= card
            self.hands[rows, seat[rows]] |= card
            self.clues[rows, seat[rows]] += arrays.unpack(self.drawable[rows])

    def scored(self) -> tuple[Ints, Flags]:
        """Return each seat's points to the target after a finished round, and whether it is in."""
        prize = self.rule_arrays.winner_points[self.rule_set, None]
        points_to_target = self.points_to_target - np.where(
            self.hands, self.rule_arrays.points(self.rule_set, self.hands), prize
        )
        most = points_to_target.max(
            1, where=self.is_in, initial=points_to_target.min(initial=0), keepdims=True
        )
        return points_to_target, self.is_in & (points_to_target >= np.minimum(0, most))

    def _has_cards_to_draw(self) -> Flags:
        return np.asarray(self.stock | self.buried > 0)

    def _pick(self, rows: Ints) -> Ints:
        place, self.dice[rows] = arrays.roll(self.dice[rows], arrays.count(self.stock[rows]))
        return arrays.nth_card(self.stock[rows], place)

    def _rebuild(self, rows: Ints) -> None:
        if len(rows):
            self.stock[rows] = self.drawable[rows] = self.buried[rows]
            self.clues[rows] *= arrays.unpack(~self.buried[rows])[:, None]
            self.buried[rows] = 0
            self.rebuilds[rows] += 1

    def _show_no_match(self, has_none: Flags) -> None:
        rows = np.flatnonzero(has_none)
        lacked = FITS_AFTER[self.last[rows]] & self._allowed_cards()[rows]
        self.clues[rows, self.turn[rows]] *= arrays.unpack(~lacked)

    def _allowed_cards(self) -> Ints:
        """Return every card or, for a player with only one, those that they may go out with."""
        hand = self.hand
        return np.where(hand & hand - 1, EVERY_CARD, self.rule_arrays.finishing[self.rule_set])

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
