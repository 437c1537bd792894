"""A copy of the rules that plays many rounds at once. A differential test holds it to `decide`.

Each array has a row for each round, and all the rounds of a batch have as many seats, numbered
among those still in. Everyone is taken to call, so there are no catches.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from pumba_core.card_rules import Action
from pumba_core.cards import SUITS
from pumba_core.rules import MAX_REBUILDS
from pumba_core.search import arrays
from pumba_core.search.arrays import (
    FITS_AFTER,
    IS_PLAYED,
    MOVE_CARD,
    OWN_SUIT_MOVE,
    SAME_NUMBER,
    SAME_SUIT,
    Counts,
    Dice,
    Flags,
    Ints,
)
from pumba_core.search.masks import CARDS, NO_PLAY
from pumba_core.search.rule_arrays import RuleArrays

# By card, and then for playing none.
_PLAIN_MOVE = np.append(OWN_SUIT_MOVE, NO_PLAY)


class Debt(NamedTuple):
    """The cards that a move leaves somebody to draw."""

    seat: Ints
    cards: Ints
    may_block: Flags  # the turn ends after them, which is when a round can be given up


@dataclass
class Rounds:
    """A batch of rounds in play, with every hand known."""

    rule_arrays: RuleArrays  # shared by the whole batch
    rule_set: Ints  # which of them
    points_to_target: Ints  # by seat: the points that it can still take without going out
    rounds_left: Ints  # at most, with this one
    hands: Counts  # by seat
    sizes: Ints  # of the hands
    clues: Counts  # by seat and card: how many of its cards could be that one, as all can tell
    stock: Counts  # it has no order: the dice pick each card
    stock_size: Ints
    drawable: Flags  # what a drawn card could be, as all can tell
    buried: Counts  # the pile, without its top card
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
        points_to_target: Ints,
        rounds_left: Ints,
        mano: Ints,
        dice: Dice,
    ) -> Self:
        """Return rounds that have just been dealt."""
        size, seats = points_to_target.shape
        rounds = cls(
            rule_arrays=rule_arrays,
            rule_set=rule_set,
            points_to_target=points_to_target,
            rounds_left=rounds_left,
            hands=np.zeros((size, seats, len(CARDS)), np.int8),
            sizes=np.zeros_like(points_to_target),
            clues=np.zeros((size, seats, len(CARDS)), np.int8),
            stock=rule_arrays.deck[rule_set],
            stock_size=rule_arrays.deck_size[rule_set],
            drawable=np.ones((size, len(CARDS)), bool),
            buried=np.zeros((size, len(CARDS)), np.int8),
            last=np.full(size, NO_PLAY),
            turn=(mano - 1) % seats,
            direction=np.ones_like(mano),
            stack=np.zeros_like(mano),
            is_extra_card=np.zeros(size, bool),
            has_drawn=np.zeros(size, bool),
            passes=np.zeros_like(mano),
            rebuilds=np.zeros_like(mano),
            is_over=np.zeros(size, bool),
            dice=dice.copy(),
        )
        turns_up, cards = rule_arrays.turns_up[rule_set], rule_arrays.cards_dealt[rule_set]
        rows = np.flatnonzero(turns_up)
        allowed = rounds.stock[rows] * rule_arrays.can_turn_up[rule_set[rows]]
        rounds.last[rows] = OWN_SUIT_MOVE[rounds._take(rows, allowed, allowed.sum(1))]
        for seat in range(seats):
            rounds.draw(np.full(size, seat), cards + (seat == mano) * ~turns_up)
        acting = np.where(rule_arrays.upturn_acts[rule_set], rounds.last, NO_PLAY)
        rounds.draw(*rounds._act_on_next(rule_arrays.action(rule_set, acting)))
        rounds.turn = (rounds.turn + rounds.direction) % seats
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
        return len(self.turn)

    def __getitem__(self, rows: Ints | Flags) -> Self:
        """Return a copy of those rounds."""
        chosen = np.arange(len(self))[rows]
        return type(self)(self.rule_arrays, *(c.take(chosen, 0) for c in self.columns.values()))

    @property
    def seats(self) -> int:
        return self.rule_arrays.seats

    @property
    def hand(self) -> Counts:
        """Return the hand of the seat to move, in each round."""
        return self.hands[np.arange(len(self)), self.turn]

    @property
    def hand_size(self) -> Ints:
        return self.sizes[np.arange(len(self)), self.turn]

    @property
    def order(self) -> Ints:
        """Return the seats in their order of play, from the one to move."""
        steps = np.arange(self.seats) * self.direction[:, None]
        return np.asarray((self.turn[:, None] + steps) % self.seats)

    @property
    def off_the_pile(self) -> Counts:
        """Return the cards that are in a hand or in the stock."""
        deck = self.rule_arrays.deck.take(self.rule_set, 0)
        return np.asarray(deck - self.buried - IS_PLAYED.take(self.last, 0))

    @property
    def cannot_follow(self) -> Flags:
        """Return whether the seat to move can neither match the pile nor answer its stack."""
        fits = np.where(self.stack[:, None] > 0, self._answers(), FITS_AFTER[self.last])
        return np.asarray(~((self.hand > 0) & self._allowed_cards() & fits).any(1))

    def legal_moves(self) -> tuple[Ints, Ints]:
        """Return the legal moves, as rows and moves. Rows are in order, once for each move."""
        rule_arrays, rule_set = self.rule_arrays, self.rule_set
        hand, wanted = (self.hand > 0) & self._allowed_cards(), FITS_AFTER[self.last]
        is_stuck, is_asked = ~(hand & wanted).any(1), (self.stack > 0) | self.is_extra_card
        may_go_wild = is_stuck | rule_arrays.has_free_wilds[rule_set]
        wanted |= rule_arrays.is_wild[rule_set] & may_go_wild[:, None]
        if is_asked.any():
            wanted[self.stack > 0] = self._answers()[self.stack > 0]
            wanted[self.is_extra_card] = SAME_SUIT[self.last[self.is_extra_card]]
        playable = hand & wanted
        is_free = is_stuck | ~rule_arrays.must_follow[rule_set] & (self.last != NO_PLAY)
        has_to_play = rule_arrays.draws_until[rule_set] & ~self._has_cards_to_draw()
        has_to_play[has_to_play] = playable[has_to_play].any(1)
        options = np.column_stack([playable, is_asked | is_free & ~has_to_play])
        rows, cards = arrays.cells_in(options)

        # A card that names a suit is a move for each suit, unless it is the last.
        plain = _PLAIN_MOVE[cards]
        is_naming = rule_arrays.names_suit[rule_set[rows], MOVE_CARD[plain]] & (plain != NO_PLAY)
        is_naming &= self.hand_size[rows] > 1
        ways = np.where(is_naming, len(SUITS), 1)
        first = np.where(is_naming, len(SUITS) * cards, plain) - ways.cumsum() + ways
        return rows.repeat(ways), first.repeat(ways) + np.arange(ways.sum())

    def would_draw(self) -> Flags:
        """Return whether playing nothing means drawing one card, with the turn going on."""
        rule_arrays, rule_set = self.rule_arrays, self.rule_set
        may = rule_arrays.draws_until[rule_set] | rule_arrays.draws_one[rule_set] & ~self.has_drawn
        return np.asarray(may & self._has_cards_to_draw() & (self.stack == 0) & ~self.is_extra_card)

    def play(self, moves: Ints) -> None:
        """Make one move in every round. None of them may be over."""
        self.pay(self.play_without_drawing(moves))

    def pay(self, debt: Debt) -> None:
        """Finish each move by making the draws that it left."""
        self.draw(debt.seat, debt.cards)
        self.is_over |= debt.may_block & (self.rebuilds >= MAX_REBUILDS)

    def play_without_drawing(self, moves: Ints) -> Debt:
        """Make all of each move that owes nothing to chance, and return the draws that are left."""
        rule_arrays, rule_set = self.rule_arrays, self.rule_set
        plays, action = moves != NO_PLAY, rule_arrays.action(rule_set, moves)
        draws = ~plays & self.would_draw()
        passes = ~plays & ~draws & (self.stack == 0) & ~self.is_extra_card
        is_off_suit = plays & (self.stack == 0) & ~FITS_AFTER[self.last, MOVE_CARD[moves]]
        self._show_no_match(
            (draws | passes) & rule_arrays.must_follow[rule_set]
            | passes & rule_arrays.draws_until[rule_set]
            | is_off_suit & ~rule_arrays.has_free_wilds[rule_set]
        )
        self._lay(np.flatnonzero(plays), moves[plays])
        self.is_over = self.hand_size == 0

        taken = ~plays * (self.stack + draws)
        seat, penalty = self._act_on_next(action)
        self.is_extra_card = action.adds_card > 0
        self.has_drawn |= draws
        self.passes = np.where(plays | self.has_drawn, 0, self.passes + passes)
        ends = ~(self.is_over | self.is_extra_card | draws)
        is_lap = self._end_turn(ends, action.repeats_turn > 0)
        return Debt(np.where(is_lap, self.turn, seat), penalty + taken + is_lap, ends & ~is_lap)

    def draw(self, seat: Ints, cards: Ints) -> None:
        """Give a seat as many of `cards` as can be had, in each round."""
        cards = np.minimum(cards, self._cards_to_draw())
        for drawn in range(cards.max(initial=0)):
            rows = np.flatnonzero(cards > drawn)
            self._rebuild(rows[self.stock_size[rows] == 0])
            card, taker = self._take(rows, self.stock[rows], self.stock_size[rows]), seat[rows]
            self.hands[rows, taker, card] += 1
            self.sizes[rows, taker] += 1
            self.clues[rows, taker] += self.drawable[rows]

    def scored(self) -> tuple[Ints, Flags]:
        """Return each seat's points to the target after a finished round, and whether it is in.

        After the last round only the winner is, with any others who tie and did not take it.
        """
        has_won, rule_arrays = self.sizes == 0, self.rule_arrays
        points = rule_arrays.points_in(self.rule_set, self.hands)
        left = self.points_to_target - np.where(
            has_won, rule_arrays.winner_points[self.rule_set, None], points
        )
        is_in = left >= np.minimum(0, left.max(1, keepdims=True))
        rank = 2 * left + has_won
        is_first = rank == rank.max(1, keepdims=True)
        return left, np.where(self.rounds_left[:, None] == 1, is_first, is_in)

    def _act_on_next(self, action: Action[Ints]) -> tuple[Ints, Ints]:
        """Carry out a reverse, a skip or a draw. Return who has to draw, and how many cards."""
        rule_arrays, rule_set = self.rule_arrays, self.rule_set
        attacks, stacks = action.draws > 0, rule_arrays.stacks[rule_set]
        hits = attacks & np.where(self.is_over, rule_arrays.last_card_draws[rule_set], ~stacks)
        victim, total = (self.turn + self.direction * hits) % self.seats, self.stack + action.draws
        self.stack = total * (attacks & stacks)
        self.direction = np.where(action.reverses, -self.direction, self.direction)
        self.turn = self.turn + (hits | action.skips) * self.direction
        return victim, total * hits

    def _end_turn(self, ends: Flags, is_repeated: Flags) -> Flags:
        """Start the next turns. Return where all have passed, so that it begins with a draw."""
        self.turn = (self.turn + (ends & ~is_repeated) * self.direction) % self.seats
        is_lap = ends & (self.passes == self.seats)
        is_blocked = is_lap & ((self.rebuilds >= MAX_REBUILDS) | ~self._has_cards_to_draw())
        self.is_over |= is_blocked
        is_lap &= ~is_blocked
        self.has_drawn = self.has_drawn & ~ends | is_lap
        self.passes[is_lap] = 0
        return np.asarray(is_lap)

    def _answers(self) -> Flags:
        """Return the cards that would meet a stack."""
        return np.asarray(SAME_NUMBER[self.last] | self.rule_arrays.meets_any_stack[self.rule_set])

    def _allowed_cards(self) -> Flags:
        """Return every card or, for a player with only one, those that they may go out with."""
        can_finish = self.rule_arrays.can_finish.take(self.rule_set, 0)
        return np.asarray(can_finish | (self.hand_size > 1)[:, None])

    def _cards_to_draw(self) -> Ints:
        held = np.einsum("rs->r", self.sizes) + (self.last != NO_PLAY)
        return np.asarray(self.rule_arrays.deck_size[self.rule_set] - held)

    def _has_cards_to_draw(self) -> Flags:
        return np.asarray(self._cards_to_draw() > 0)

    def _take(self, rows: Ints, among: Counts, sizes: Ints) -> Ints:
        """Take a card from the stock of each of those rounds, at random among some of its cards."""
        card = self._pick(rows, among, sizes)
        self.stock[rows, card] -= 1
        self.stock_size[rows] -= 1
        return card

    def _pick(self, rows: Ints, among: Counts, sizes: Ints) -> Ints:
        place, self.dice[rows] = arrays.roll(self.dice[rows], sizes)
        return arrays.nth_card(among, place)

    def _rebuild(self, rows: Ints) -> None:
        if len(rows):
            self.clues[rows] *= self.off_the_pile[rows, None] > 0
            self.stock[rows] = buried = self.buried[rows]
            self.stock_size[rows], self.drawable[rows] = buried.sum(1), buried > 0
            self.buried[rows] = 0
            self.rebuilds[rows] += 1

    def _show_no_match(self, has_none: Flags) -> None:
        if len(rows := np.flatnonzero(has_none)):
            lacked = FITS_AFTER[self.last[rows]] & self._allowed_cards()[rows]
            self.clues[rows, self.turn[rows]] *= ~lacked

    def _lay(self, rows: Ints, moves: Ints) -> None:
        seat, card, each = self.turn[rows], MOVE_CARD[moves], np.arange(len(rows))
        self.hands[rows, seat, card] -= 1
        self.sizes[rows, seat] -= 1
        self.buried[rows, MOVE_CARD[self.last[rows]]] += self.last[rows] != NO_PLAY
        self.last[rows] = moves
        # The card is taken to be the one that most was known about, of those that it could be.
        # Cards from before a rebuild and from after it say nothing of each other.
        clues, drawable = self.clues[rows, seat], self.drawable[rows]
        is_as_old = drawable == drawable[each, card, None]
        could_be = clues >= np.maximum(1, clues[each, card, None])
        self.clues[rows, seat] = clues - (could_be & is_as_old)
