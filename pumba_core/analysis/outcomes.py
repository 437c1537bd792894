"""What a move leaves behind, as far as its player can see: the hand, the suit and the turn."""

from collections import Counter
from collections.abc import Iterator

from pumba_core import events as ev
from pumba_core.cards import SUITS, Card, Cards, Suit, without
from pumba_core.commands import Play, TurnCommand
from pumba_core.view import SeatView

_LONGEST_RUN = 6  # cards. Nobody works out a longer one, and the ways to order them explode


class Outcome:
    """The hand, the suit and the next player after one move."""

    def __init__(self, move: TurnCommand, view: SeatView) -> None:
        self.move, self._view = move, view
        self.card = move.card if isinstance(move, Play) else None
        self.suit = move.suit_after(view.suit) if isinstance(move, Play) else view.suit
        self.rest = without(view.hand, self.card) if self.card else view.hand
        self.next = _seat_after(self.card, view) if self.card else view.rivals[0]
        self.is_wild = self.card is not None and view.is_wild(self.card)
        self.draws = view.rules.card(self.card).draws if self.card else 0
        self.skips = self.card is not None and view.effect(self.card) == "skip"
        self.keeps_turn = self.next == view.seat
        # Whether it is then for a rival to follow the suit or the number.
        self.is_open = not self.keeps_turn and not (self.draws and view.rules.stack_twos)
        self.in_suit = [card for card in self.rest if card.suit is self.suit]
        self.followers = [card for card in self.in_suit if not view.is_wild(card)]

    def next_cards(self) -> list[Card]:
        """Return the cards that could be played at once, if the turn stays with the player."""
        if not (self.card and self.keeps_turn):
            return []
        return _playable(self.rest, self.card, self.suit, self._view)

    def run(self) -> Cards:
        """Return the rest of the hand, in an order that plays it with no rival's turn, or ()."""
        if not self.card or len(self.rest) > _LONGEST_RUN:
            return ()
        return next(_runs(self.rest, self.card, self.suit, self._view), ())


def _seat_after(card: Card, view: SeatView) -> int:
    effect, around = view.effect(card), [*view.rivals, view.seat]
    if effect in ("again", "extra-turn"):
        return view.seat
    if effect == "reverse":
        return view.rivals[-1]
    if effect == "skip" or (view.rules.card(card).draws and not view.rules.stack_twos):
        return around[1]
    return around[0]


def _playable(hand: Cards, top: Card, suit: Suit | None, view: SeatView) -> list[Card]:
    if len(hand) == 1 and not view.rules.can_finish(hand[0]):
        return []
    if view.effect(top) == "again":
        return [card for card in hand if card.suit is suit]
    matching = [card for card in hand if follows(card, top, suit)]
    if matching and view.rules.wilds == "last-resort":
        return matching
    return [card for card in hand if card in matching or view.is_wild(card)]


def _runs(hand: Cards, top: Card, suit: Suit | None, view: SeatView) -> Iterator[Cards]:
    if _seat_after(top, view) != view.seat:
        return
    for card in _playable(hand, top, suit, view):
        if not (rest := without(hand, card)):
            yield (card,)
            return
        for left in SUITS if view.rules.names_suit(card, hand) else (card.suit,):
            yield from ((card, *run) for run in _runs(rest, card, left, view))


def follows(card: Card, top: Card, suit: Suit | None) -> bool:
    """Return whether a card has the suit in play or the top card's number."""
    return card.suit is suit or card.number == top.number


def unseen_cards(view: SeatView) -> list[Card]:
    """Return the cards that are neither in a seat's hand nor on the pile."""
    return list((Counter(view.rules.all_cards) - Counter(view.hand + view.discards)).elements())


def suit_asked_for(view: SeatView, seat: int) -> Suit | None:
    """Return the suit that a rival named with their latest card, if it is still in play."""
    plays = [event for event in view.history if isinstance(event, ev.CardPlayed)]
    for play in reversed(plays):
        if play.suit is not view.suit:
            break
        if play.seat == seat:
            is_naming = play.card.suit is None or view.effect(play.card) == "name-suit"
            return play.suit if is_naming else None
    return None
