"""What the whole table can work out about each hand, from how the round has gone."""

from collections.abc import Iterable, Sequence

from pumba_core import events as ev
from pumba_core.cards import Suit
from pumba_core.rules import Rules
from pumba_core.search.masks import BIT, EVERY_CARD, FITS_AFTER, MOVE
from pumba_core.seen import CardsDealt, SeenEvent, StockShuffled, UnseenCardDrawn


class Clues:
    """Each card in a hand is a slot, with a mask of the cards that it could be."""

    def __init__(self, rules: Rules, counts: Sequence[int], history: Iterable[SeenEvent]) -> None:
        """`counts` stands in for the deal, in a history that does not go back to one."""
        self._rules = rules
        self.slots: list[list[int]] = [[EVERY_CARD] * count for count in counts]
        self.drew_on: list[set[Suit]] = [set() for _ in counts]
        self.drawable = EVERY_CARD
        self._pile, self._top, self._fits = 0, 0, EVERY_CARD
        self._suit: Suit | None = None
        for event in history:
            self.learn(event)

    def learn(self, event: SeenEvent) -> None:
        if isinstance(event, ev.CardPlayed):
            self._learn_from_play(event)
        elif isinstance(event, UnseenCardDrawn | ev.CardDrawn):
            if event.reason == "turn" and self._suit:
                self._rule_out(event.seat, self._fits)
                self.drew_on[event.seat].add(self._suit)
            self.slots[event.seat].append(self.drawable)
        elif isinstance(event, ev.TurnPassed):
            self._rule_out(event.seat, self._fits)
        elif isinstance(event, StockShuffled):
            # The new stock is the pile, which nobody was holding.
            self.drawable, self._pile = self._pile & ~self._top, self._top
            for seat in range(len(self.slots)):
                self._rule_out(seat, self.drawable)
        elif isinstance(event, CardsDealt):
            self.slots = [[EVERY_CARD] * count for count in event.counts]

    def _learn_from_play(self, play: ev.CardPlayed) -> None:
        bit, slots = BIT[play.card], self.slots[play.seat]
        if not bit & self._fits and self._rules.wilds == "last-resort":
            self._rule_out(play.seat, self._fits)
        # Giving up the narrowest slot that fits keeps every deal that is still possible.
        slots.remove(min(slots, key=lambda slot: (not slot & bit, slot.bit_count())))
        self._pile, self._top = self._pile | bit, bit
        self._fits, self._suit = FITS_AFTER[MOVE[play.card, play.suit]], play.suit

    def _rule_out(self, seat: int, cards: int) -> None:
        self.slots[seat][:] = [slot & ~cards for slot in self.slots[seat]]
