"""What the networks are told: small whole numbers, in which `ONE` stands for 1."""

from functools import cached_property

import numpy as np

from pumba_core.cards import DECK, SUITS
from pumba_core.search import arrays
from pumba_core.search.arrays import MOVE_BIT, WHOLE_SUIT, Bytes, Flags, Floats, Ints
from pumba_core.search.masks import EVERY_CARD, NO_PLAY, TWOS, WILDS, matching
from pumba_core.search.rounds import EFFECT, SWITCHES, Effect, Rounds

ONE = 32
# A player on the very edge still lasts a while: about as long as this many points would give.
_GRACE = 14
# What playing nothing does. They follow on from the effects of cards.
_PASSES, _DRAWS, _TAKES_STACK, _DECLINES = range(len(Effect), len(Effect) + 4)


def _bytes(values: Ints | Floats) -> Bytes:
    return np.clip(values, -127, 127).astype(np.int8)


def _steps(values: Ints, *marks: int) -> Ints:
    return ONE * (values[:, None] >= np.array(marks))


def _lookup(table: Bytes, index: Ints) -> Bytes:
    """Return a table's rows by index. An index past its end gets its last row."""
    return table.take(index, 0, mode="clip")


_UP_TO_40, _NUMBERS = np.arange(len(DECK) + 1), np.arange(arrays.SUIT_SIZE)
_PLAIN = arrays.count(np.arange(WHOLE_SUIT + 1) & ~WILDS)
_HOLDING = _bytes(np.c_[ONE * arrays.HOLDING_CARDS, _steps(_PLAIN, 1, 2, 3)])
_SUIT_RANK = _PLAIN * (WHOLE_SUIT + 1) + np.arange(WHOLE_SUIT + 1)
_HAND_SIZE = _bytes(np.c_[_steps(_UP_TO_40, 1, 2, 3, 4, 5, 7), 4 * _UP_TO_40])
_STOCK_SIZE = _bytes(np.c_[_steps(_UP_TO_40, 1, 3, 8), 2 * _UP_TO_40])
_ONE_OR_TWO = _bytes(_steps(_UP_TO_40, 1, 2))
_NUMBER = _bytes(ONE * np.eye(len(_NUMBERS)))
_EFFECT = _bytes(ONE * np.eye(_DECLINES + 1))
_RULES = _bytes(ONE * (np.arange(1 << SWITCHES)[:, None] >> np.arange(SWITCHES) & 1))
_EDGE = _bytes(ONE * np.maximum(0, 1 - np.arange(161)[:, None] / [10, 20, 40, 80, 160]))
# By the points that a hand is over its player's room, from 20 under.
_OVER = np.arange(-20, 21)
_DANGER = _bytes(np.c_[_steps(_OVER, -9, 1, 10), _OVER + 20])
# Adds up clues by suit, by number, by points and in all.
_CLUE_SUMS = np.c_[
    np.eye(len(SUITS)).repeat(len(_NUMBERS), 0),
    np.tile(np.eye(len(_NUMBERS)), (len(SUITS), 1)),
    [card.is_wild for card in DECK],
    [card.points / ONE for card in DECK],
    np.ones(len(DECK)),
].astype(np.float32)
_MATCHES = arrays.one_by_one(np.array([matching(c, c.suit) for c in DECK])).astype(np.float32)


class Standings:
    """The match score. A player's remaining life varies with the root of their room."""

    def __init__(self, rules: Ints, room: Ints, is_in: Flags) -> None:
        self.rules, self.room, self.is_in = rules, np.maximum(0, room), is_in
        # In 256ths, which add up exactly in any order.
        roots = np.floor(256 * np.sqrt(self.room + _GRACE)) / 256 * is_in
        self.mean_root: Floats = roots.sum(1, keepdims=True) / is_in.sum(1, keepdims=True)
        self.lead: Floats = (roots - self.mean_root) * is_in

    @cached_property
    def by_seat(self) -> Bytes:
        lead = _bytes(np.stack([np.full_like(self.lead, ONE), ONE / 2 * self.lead], -1))
        return np.concatenate([lead, _lookup(_EDGE, self.room)], -1) * self.is_in[..., None]

    @cached_property
    def between_rounds(self) -> Bytes:
        """A row for each seat: its own standing, and then everyone's, from the best."""
        ranked = np.argsort(np.where(self.is_in, -self.room, 1), kind="stable")
        everyone = np.take_along_axis(self.by_seat, ranked[..., None], 1)
        shared = _joined(everyone, _RULES[self.rules]).repeat(self.room.shape[1], 0)
        return _joined(self.by_seat.reshape(len(shared), -1), shared)


class Moves:
    """Positions with a move made, before any card is drawn for it.

    Seats are put in playing order from the mover, and suits from the one in play and then the
    mover's longest, so that what is learned of one position holds for its mirror images.
    """

    def __init__(self, rounds: Rounds, rows: Ints, moves: Ints) -> None:
        self._rounds, self.rows, self.moves = rounds, rows, moves
        plays = moves != NO_PLAY
        declining = np.where(rounds.is_extra_card, _DECLINES, _PASSES + rounds.would_draw())
        declining[rounds.stack > 0] = _TAKES_STACK
        self._effect = np.where(plays, EFFECT[rounds.rules[rows], moves], declining[rows])
        self._top = np.where(plays, moves, rounds.last[rows])
        self._fits = arrays.FITS_AFTER[self._top][:, None]

        place, seats = np.arange(rounds.room.shape[1]), rounds.seats[rows, None]
        direction = rounds.direction[rows] * np.where(self._effect == Effect.REVERSES, -1, 1)
        in_order = (rounds.turn[rows, None] + place * direction[:, None]) % seats
        self.order: Ints = np.where(place < seats, in_order, place)
        self._at = rows[:, None] * len(place) + self.order
        self.standings = Standings(rounds.rules[rows], rounds.room.take(self._at), place < seats)

        # Between two, rounds run long and turn on single cards that the other cannot match.
        self._is_duel = len(place) == 2
        self._hands = rounds.hands.take(self._at)
        self._hands[:, 0] ^= MOVE_BIT[moves]
        self.goes_out: Flags = self._hands[:, 0] == 0
        ranks = _SUIT_RANK[self._hands[:, :1] >> arrays.SUIT_SHIFTS & WHOLE_SUIT]
        ranks[np.arange(len(rows)), arrays.MOVE_SUIT[self._top]] = _SUIT_RANK.max() + 1
        self._suits = np.argsort(-ranks, kind="stable")

    @cached_property
    def with_hands_open(self) -> Bytes:
        rounds = self._rounds
        stock = rounds.stock[self.rows, None]
        return _joined(
            *self._table(),
            *self._cards(self._hands),
            *self._own_cards(self._hands),
            *self._cards(stock),
            self._guesses(self._off_the_pile()[:, None]),
            *(
                self._cards(self._hands & ~_matched_by(self._hands[:, ::-1]))
                if self._is_duel
                else []
            ),
        )

    @cached_property
    def as_the_mover_sees(self) -> Bytes:
        rounds, own = self._rounds, self._hands[:, :1]
        unseen = self._off_the_pile() & ~rounds.hand
        is_mover = np.arange(rounds.room.shape[1]) == rounds.turn[:, None]
        return _joined(
            *self._table(),
            *self._cards(own),
            *self._own_cards(own),
            *self._cards(unseen[self.rows, None]),
            self._guesses(unseen[:, None] | rounds.hand[:, None] * is_mover),
            *(self._rivals_cards(unseen) if self._is_duel else []),
        )

    def _off_the_pile(self) -> Ints:
        return np.asarray(EVERY_CARD & ~self._rounds.buried & ~MOVE_BIT[self._rounds.last])

    def _table(self) -> list[Bytes]:
        rounds, rows = self._rounds, self.rows
        small = np.stack([8 * rounds.stack, ONE * rounds.passes // rounds.seats], -1)
        return [
            _RULES[self.standings.rules],
            _EFFECT[self._effect],
            _NUMBER[arrays.MOVE_CARD[self._top] % len(_NUMBERS)],
            _STOCK_SIZE[arrays.count(rounds.stock)][rows],
            _bytes(small)[rows],
            _lookup(_HAND_SIZE, arrays.count(self._hands)),
            self.standings.by_seat,
        ]

    def _cards(self, cards: Ints) -> list[Bytes]:
        holdings = cards[..., None] >> arrays.SUIT_SIZE * self._suits[:, None] & WHOLE_SUIT
        fitting = arrays.count(cards & self._fits)
        share = 2 * ONE * fitting // np.maximum(1, arrays.count(cards))
        return [_lookup(_HOLDING, holdings), _lookup(_ONE_OR_TWO, fitting), _bytes(share)]

    def _own_cards(self, hands: Ints) -> list[Bytes]:
        points = arrays.points(hands)
        over = points - self.standings.room[:, : hands.shape[1]]
        return [
            _bytes(points),
            _lookup(_DANGER, (over - _OVER[0]) * (hands > 0)),
            _lookup(_ONE_OR_TWO, arrays.count(hands & TWOS)),
            _lookup(_ONE_OR_TWO, arrays.count(hands & WILDS & ~TWOS)),
        ]

    def _guesses(self, hidden: Ints) -> Bytes:
        """What the clues suggest of each hand: its suits, the top number, wilds and points."""
        rounds = self._rounds
        clues = (rounds.clues * arrays.one_by_one(hidden)).reshape(-1, len(DECK))
        sums = clues.astype(np.float32) @ _CLUE_SUMS
        cards = arrays.count(rounds.hands).reshape(-1, 1).astype(np.float32)
        expected = _bytes(ONE * sums * cards / np.maximum(1, sums[:, -1:]))
        number = len(SUITS) + arrays.MOVE_CARD[self._top] % len(_NUMBERS)
        wilds = np.full_like(number, len(SUITS) + len(_NUMBERS))
        columns = np.c_[self._suits, number, wilds, wilds + 1]
        cells: Ints = self._at[..., None] * expected.shape[1] + columns[:, None]
        return expected.take(cells)

    def _rivals_cards(self, unseen: Ints) -> list[Bytes]:
        """The odds of each card being the rival's, and of cards that either could not match."""
        rounds, own = self._rounds, self._hands[:, 0]
        rival = np.arange(len(rounds)), 1 - rounds.turn
        certain = unseen & ~rounds.drawable
        clues = rounds.clues[rival] * arrays.one_by_one(unseen & rounds.drawable).astype(np.int64)
        others = arrays.count(rounds.hands[rival]) - arrays.count(certain)
        held = ONE * clues * others[:, None] // np.maximum(1, clues.sum(1, keepdims=True))
        held = _bytes(np.minimum(ONE, held + ONE * arrays.one_by_one(certain)))
        unmatched = _bytes(np.maximum(0, ONE - held.astype(np.float32) @ _MATCHES / 2))

        held, unmatched = held[self.rows], unmatched[self.rows] * arrays.one_by_one(own)
        traps = ~_matched_by(own)[:, None] & np.c_[self._fits, ~self._fits]
        by_suit = np.arange(len(own))[:, None] * len(SUITS) + self._suits
        return [
            *(cards.reshape(-1, len(_NUMBERS)).take(by_suit, 0) for cards in (held, unmatched)),
            _bytes((held[:, None] * arrays.one_by_one(traps)).sum(2)),
        ]


def _matched_by(hands: Ints) -> Ints:
    """The cards that each hand could follow."""
    holdings = [hands >> shift & WHOLE_SUIT for shift in arrays.SUIT_SHIFTS]
    numbers = holdings[0] | holdings[1] | holdings[2] | holdings[3]
    pairs = zip(holdings, arrays.SUIT_SHIFTS, strict=True)
    return np.asarray(sum((numbers | WHOLE_SUIT * (held > 0)) << shift for held, shift in pairs))


def _joined(*blocks: Bytes) -> Bytes:
    return np.concatenate([block.reshape(len(block), -1) for block in blocks], 1)
