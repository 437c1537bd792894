"""What one seat knows of the hidden cards, and deals that agree with it."""

from functools import cached_property
from random import Random

from pumba_core.cards import SUITS, Suit
from pumba_core.search.clues import Clues
from pumba_core.search.masks import SUIT_MASKS, bits_of, deck_mask, mask_of
from pumba_core.view import SeatView


class Knowledge:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.clues = Clues(view.rules, view.counts, view.history)
        self.unseen = deck_mask(view.rules) & ~mask_of(view.hand + view.discards)
        self._own = [mask_of(view.hand) if seat == view.seat else 0 for seat in view.seats_in]

    @cached_property
    def _needs(self) -> list[tuple[int, list[int]]]:
        """Return each hidden card's place among the seats in, and the bits that it could be."""
        needs = (
            (self.view.seats_in.index(seat), bits_of(slot & self.unseen))
            for seat in self.view.rivals
            for slot in self.clues.slots[seat]
        )
        # The narrowest choose first, so that wider ones do not take what they need.
        return sorted(needs, key=lambda need: len(need[1]))

    def could_hold(self, seat: int) -> int:
        possible = 0
        for slot in self.clues.slots[seat]:
            possible |= slot
        return possible & self.unseen

    def lacks(self, seat: int) -> list[Suit]:
        possible = self.could_hold(seat)
        return [suit for suit, cards in zip(SUITS, SUIT_MASKS, strict=True) if not possible & cards]

    def chance_of_any(self, seat: int, cards: int) -> float:
        """Return the chance that a seat holds one of these, ignoring clues to other hands."""
        slots = sorted((slot & self.unseen for slot in self.clues.slots[seat]), key=int.bit_count)
        none = 1.0
        for index, slot in enumerate(slots):
            taken = sum(not narrower & ~slot for narrower in slots[:index])
            none *= max(0, (slot & ~cards).bit_count() - taken) / (slot.bit_count() - taken)
        return 1 - none

    def sample(self, rng: Random) -> list[int]:
        """Deal a hand to each seat still in, at random among the deals that fit the clues."""
        taken: dict[int, int] = {}
        needs = self._needs
        for index, (_, cards) in enumerate(needs):
            card = cards[int(rng.random() * len(cards))]
            if card not in taken:
                taken[card] = index
            elif free := [card for card in cards if card not in taken]:
                taken[free[int(rng.random() * len(free))]] = index
            else:
                self._reassign(index, taken, set(), rng)
        hands = self._own[:]
        for card, index in taken.items():
            hands[needs[index][0]] |= card
        return hands

    def _reassign(self, index: int, taken: dict[int, int], tried: set[int], rng: Random) -> bool:
        """Give a slot a card by moving other slots to other cards: an augmenting path."""
        for card in sorted(self._needs[index][1], key=lambda card: (card in taken, rng.random())):
            if card not in tried:
                tried.add(card)
                if card not in taken or self._reassign(taken[card], taken, tried, rng):
                    taken[card] = index
                    return True
        return False
