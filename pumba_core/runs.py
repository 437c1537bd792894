"""Runs: cards that a player can put down one after another, with no rival's turn in between."""

from collections.abc import Iterator

from pumba_core.cards import SUITS, Card, Cards, Suit, without
from pumba_core.view import SeatView

_LONGEST_RUN = 6  # cards. Nobody works out a longer one, and the ways to order them explode


def run_after(card: Card, suit: Suit | None, rest: Cards, view: SeatView) -> Cards:
    """Return the rest of a hand in an order that makes it a run after this card, or ()."""
    return next(_runs(card, suit, rest, view), ()) if len(rest) <= _LONGEST_RUN else ()


def seat_after(card: Card, view: SeatView) -> int:
    """Return the seat that moves next if the viewer plays this card."""
    effect, around = view.effect(card), [*view.rivals, view.seat]
    if effect in ("again", "extra-turn"):
        return view.seat
    if effect == "reverse":
        return view.rivals[-1]
    if effect == "skip" or (view.rules.card(card).draws and not view.rules.stack_twos):
        return around[1]
    return around[0]


def playable_after(top: Card, suit: Suit | None, hand: Cards, view: SeatView) -> list[Card]:
    """Return the cards that could be played on the viewer's own card, if the turn is theirs."""
    if len(hand) == 1 and not view.rules.can_finish(hand[0]):
        return []
    if view.effect(top) == "again":
        return [card for card in hand if card.suit is suit]
    matching = [card for card in hand if follows(card, top, suit)]
    if matching and view.rules.wilds == "last-resort":
        return matching
    return [card for card in hand if card in matching or view.is_wild(card)]


def follows(card: Card, top: Card, suit: Suit | None) -> bool:
    """Return whether a card has the suit in play or the top card's number."""
    return card.suit is suit or card.number == top.number


def _runs(top: Card, suit: Suit | None, hand: Cards, view: SeatView) -> Iterator[Cards]:
    if seat_after(top, view) != view.seat:
        return
    for card in dict.fromkeys(playable_after(top, suit, hand, view)):
        if not (rest := without(hand, card)):
            yield (card,)
            return
        for left in SUITS if view.rules.names_suit(card, hand) else (card.suit,):
            yield from ((card, *run) for run in _runs(card, left, rest, view))
