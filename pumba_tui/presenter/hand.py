"""The order in which a hand is shown."""

from collections.abc import Iterable

from pumba_core.cards import Card, Cards
from pumba_core.rules import CLASSIC, Rules
from pumba_tui.wording.preferences import Sorting

_PLACE_IN_DECK = {card: place for place, card in enumerate(Card)}


def in_order(hand: Iterable[Card], sorting: Sorting = "suit", rules: Rules = CLASSIC) -> Cards:
    by_suit = sorted(hand, key=_PLACE_IN_DECK.__getitem__)
    if sorting != "suit":
        by_suit.sort(
            key=lambda card: card.number if sorting == "number" else rules.card(card).points
        )
    return tuple(by_suit)
