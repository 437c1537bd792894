# mypy: disable-error-code="arg-type"
"""What the whole table can work out about each hand, from how the round has gone."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pumba_core import events as ev
from pumba_core.cards import SUITS, Card, Suit
from pumba_core.rules import Rules
from pumba_core.search.masks import BIT, EVERY_CARD, FITS_AFTER, MOVE, SUIT_MASKS, finishing_cards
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
        self._pile, self._top, self._fits = 0, 0, 0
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
        elif isinstance(event, CardsDealt) and event.upturn:
            self._lay(event.upturn, event.upturn.suit)
        elif isinstance(event, StockShuffled):
            # The new stock is the pile, which nobody was holding.
            self.drawable, self._pile = self._pile & ~self._top, self._top
            for seat in range(len(self.slots)):
                self._rule_out(seat, self.drawable)

    def _learn_from_play(self, play: ev.CardPlayed) -> None:
        bit, slots = BIT[play.card], self.slots[play.seat]
        if not bit & self._fits and self._rules.wilds == "last-resort":
            self._was_stuck(play.seat, "wild")
        # Giving up the narrowest slot that fits keeps every deal that is still possible.
        slots.remove(min(slots, key=lambda slot: (not slot & bit, slot.bit_count())))
        self._lay(play.card, play.suit)

    def _lay(self, card: Card, suit: Suit) -> None:
        """Note the card that is now on top of the pile, and the suit in play."""
        self._pile, self._top = self._pile | BIT[card], BIT[card]
        self._fits, self._suit = FITS_AFTER[MOVE[card, suit]], suit

    def _was_stuck(self, seat: int, evidence: Failure) -> None:
        # A last card may match, and be one that nobody can go out with.
        is_last = len(self.slots[seat]) == 1
        self._rule_out(seat, self._fits & (finishing_cards(self._rules) if is_last else EVERY_CARD))
        self._stuck[seat, self._suit] = evidence

    def _rule_out(self, seat: int, cards: int) -> None:
        self.slots[seat][:] = [slot & ~cards for slot in self.slots[seat]]
