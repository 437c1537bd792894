"""What a seat can work out about the hidden cards, and deals that agree with it."""

from random import Random

from pumba_core import events as ev
from pumba_core.cards import SUITS, Suit
from pumba_core.phase import Phase
from pumba_core.search.masks import (
    BIT,
    EVERY_CARD,
    FITS_AFTER,
    MOVE,
    NO_SUIT,
    TWOS,
    bits_of,
    mask_of,
)
from pumba_core.search.model import Position, Shuffle
from pumba_core.seen import CardsDealt, SeenEvent, StockShuffled, UnseenCardDrawn
from pumba_core.view import SeatView


def shuffler(rng: Random) -> Shuffle:
    random = rng.random
    return lambda cards: cards.sort(key=lambda _: random())


class Knowledge:
    """Each card in a hidden hand is a slot, with a mask of the cards that it could be."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.unseen = EVERY_CARD & ~mask_of(view.hand + view.discards)
        self.slots: list[list[int]] = [[EVERY_CARD] * count for count in view.counts]
        self.drew_on: list[set[Suit]] = [set() for _ in view.counts]
        self._lacks = [NO_SUIT] * len(view.counts)
        self._drawable, self._pile, self._top = EVERY_CARD, 0, 0
        self._fits, self._suit = EVERY_CARD, NO_SUIT
        for event in view.history:
            self._learn(event)

        self._cards = bits_of(self.unseen)
        hidden = [seat for seat in view.seats_in if seat != view.seat]
        # The narrowest choose first, so that wider ones do not take what they need.
        self._needs = sorted(
            (
                (view.seats_in.index(s), slot & self.unseen)
                for s in hidden
                for slot in self.slots[s]
            ),
            key=lambda need: need[1].bit_count(),
        )
        self._own = [mask_of(view.hand) if seat == view.seat else 0 for seat in view.seats_in]

    def could_hold(self, seat: int) -> int:
        possible = 0
        for slot in self.slots[seat]:
            possible |= slot
        return possible & self.unseen

    def position(self) -> Position:
        view = self.view
        top, suit = view.top, view.suit
        return Position(
            view.rules,
            pile=[BIT[card] for card in view.discards],
            fits=FITS_AFTER[MOVE[top, suit]] if top and suit else EVERY_CARD,
            suit=SUITS.index(suit) if suit else NO_SUIT,
            turn=view.seats_in.index(view.turn),
            direction=view.direction,
            stack=view.stack,
            is_extra_card=view.phase is Phase.EXTRA_CARD,
            has_drawn=view.has_drawn,
            passes=view.passes,
            rebuilds=view.rebuilds,
            lacks=[self._lacks[seat] for seat in view.seats_in],
        )

    def sample(self, shuffle: Shuffle) -> tuple[list[int], list[int]]:
        """The hands of the seats still in, and a stock."""
        cards = self._cards[:]
        shuffle(cards)
        taken: dict[int, int] = {}
        for index, (_, slot) in enumerate(self._needs):
            card = next((card for card in cards if card & slot and card not in taken), 0)
            if card:
                taken[card] = index
            else:
                self._make_room(index, cards, taken, set())
        hands = self._own[:]
        for card, index in taken.items():
            hands[self._needs[index][0]] |= card
        stock = [card for card in cards if card not in taken]
        shuffle(stock)  # the cards that were passed over are bunched at one end
        return hands, stock

    def _make_room(
        self, index: int, cards: list[int], taken: dict[int, int], tried: set[int]
    ) -> bool:
        """Find a slot a card by moving other slots to other cards: an augmenting path."""
        for card in cards:
            if card & self._needs[index][1] and card not in tried:
                tried.add(card)
                if card not in taken or self._make_room(taken[card], cards, taken, tried):
                    taken[card] = index
                    return True
        return False

    def _learn(self, event: SeenEvent) -> None:
        if isinstance(event, ev.CardPlayed):
            self._learn_from_play(event)
        elif isinstance(event, UnseenCardDrawn | ev.CardDrawn):
            if event.reason == "turn":
                self._was_stuck(event.seat)
                self.drew_on[event.seat].update(SUITS[self._suit : self._suit + 1])
            self.slots[event.seat].append(self._drawable)
        elif isinstance(event, ev.TurnPassed):
            self._was_stuck(event.seat)
        elif isinstance(event, StockShuffled):
            # The new stock is the pile, which nobody was holding.
            self._drawable, self._pile = self._pile & ~self._top, self._top
            for seat in range(len(self.slots)):
                self._rule_out(seat, self._drawable)
        elif isinstance(event, CardsDealt):
            self.slots = [[EVERY_CARD] * count for count in event.counts]
        elif isinstance(event, ev.TurnSkipped) and self._top & TWOS:
            self._lacks[event.seat] = NO_SUIT

    def _learn_from_play(self, play: ev.CardPlayed) -> None:
        bit, slots = BIT[play.card], self.slots[play.seat]
        if not bit & self._fits and self.view.rules.wilds == "last-resort":
            self._rule_out(play.seat, self._fits)
        # Giving up the narrowest slot that fits keeps every deal that is still possible.
        slots.remove(min(slots, key=lambda slot: (not slot & bit, slot.bit_count())))
        self._pile, self._top = self._pile | bit, bit
        self._fits, self._suit = FITS_AFTER[MOVE[play.card, play.suit]], SUITS.index(play.suit)

    def _was_stuck(self, seat: int) -> None:
        self._rule_out(seat, self._fits)
        self._lacks[seat] = self._suit

    def _rule_out(self, seat: int, cards: int) -> None:
        self.slots[seat][:] = [slot & ~cards for slot in self.slots[seat]]
