"""What the whole table can work out about each hand, from how the round has gone."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pumba_core import events as ev
from pumba_core.cards import SUITS, Card, Cards, Suit
from pumba_core.rules import Rules
from pumba_core.search.masks import (
    COPIES,
    EVERY_CARD,
    SUIT_MASKS,
    cards_of,
    copies_of,
    deck_mask,
    finishing_cards,
    mask_of,
    matching,
)
from pumba_core.seen import CardsDealt, SeenEvent, StockShuffled, UnseenCardDrawn

Failure = Literal["drew", "passed", "wild"]


class Clues:
    """What each hand could hold. Each card in it is a slot: a mask of the cards it could be."""

    def __init__(self, rules: Rules, counts: Sequence[int], history: Sequence[SeenEvent]) -> None:
        """Learn from a history, which may start mid-round. `counts` are the hand sizes after it."""
        gained = Counter(e.seat for e in history if isinstance(e, UnseenCardDrawn | ev.CardDrawn))
        gained.subtract(e.seat for e in history if isinstance(e, ev.CardPlayed))
        self._rules = rules
        self.slots: list[list[int]] = [
            [EVERY_CARD] * (n - gained[seat]) for seat, n in enumerate(counts)
        ]
        self._stuck: dict[tuple[int, Suit | None], Failure] = {}
        self.drawable = EVERY_CARD
        self._pile: Cards = ()
        self._fits, self._is_stacked = 0, False
        self._suit: Suit | None = None
        for event in history:
            self.learn(event)

    def __copy__(self) -> "Clues":
        twin = object.__new__(Clues)
        vars(twin).update(vars(self))
        twin.slots, twin._stuck = [slots[:] for slots in self.slots], dict(self._stuck)
        return twin

    def evidence(self, seat: int, suit: Suit) -> Failure | None:
        """Return what a seat did on that suit, if it still shows that they have none."""
        cards = SUIT_MASKS[SUITS.index(suit)]
        cards &= deck_mask(self._rules)
        return None if any(s & cards for s in self.slots[seat]) else self._stuck.get((seat, suit))

    def learn(self, event: SeenEvent) -> None:
        if isinstance(event, ev.CardPlayed):
            self._learn_from_play(event)
        elif isinstance(event, UnseenCardDrawn | ev.CardDrawn):
            if event.reason == "turn" and self._rules.must_follow:
                self._was_stuck(event.seat, "drew")
            self.slots[event.seat].append(self.drawable)
        elif isinstance(event, ev.TurnPassed):
            if self._rules.must_follow or self._rules.stuck == "draw-until":
                self._was_stuck(event.seat, "passed")
        elif isinstance(event, ev.TwosStacked | ev.StackTaken):
            self._is_stacked = isinstance(event, ev.TwosStacked)
        elif isinstance(event, CardsDealt) and event.upturn and event.upturn.suit:
            self._lay(event.upturn, event.upturn.suit)
        elif isinstance(event, StockShuffled):
            # The new stock is the pile, which nobody was holding. Somebody may hold a twin.
            elsewhere = copies_of(cards_of(deck_mask(self._rules) & ~mask_of(self._pile)))
            self.drawable, self._pile = copies_of(self._pile[:-1]), self._pile[-1:]
            for seat in range(len(self.slots)):
                self._rule_out(seat, self.drawable & ~elsewhere)

    def _learn_from_play(self, play: ev.CardPlayed) -> None:
        card, slots = COPIES[play.card], self.slots[play.seat]
        if not (card & self._fits or self._is_stacked) and self._rules.wilds == "last-resort":
            self._was_stuck(play.seat, "wild")
        # Any slot that fits may have been the one. The narrowest is given up, and the others widen
        # to include it, which keeps every deal that is still possible.
        played = min(slots, key=lambda slot: (not slot & card, slot.bit_count()))
        slots.remove(played)
        slots[:] = [slot | played if slot & card else slot for slot in slots]
        self._lay(play.card, play.suit)

    def _lay(self, card: Card, suit: Suit) -> None:
        """Note the card that is now on top of the pile, and the suit in play."""
        self._pile += (card,)
        self._fits, self._suit = matching(card, suit), suit

    def _was_stuck(self, seat: int, evidence: Failure) -> None:
        # A last card may match, and be one that nobody can go out with.
        is_last = len(self.slots[seat]) == 1
        self._rule_out(seat, self._fits & (finishing_cards(self._rules) if is_last else EVERY_CARD))
        self._stuck[seat, self._suit] = evidence

    def _rule_out(self, seat: int, cards: int) -> None:
        self.slots[seat][:] = [slot & ~cards for slot in self.slots[seat]]
