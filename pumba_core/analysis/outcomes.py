"""What a move leaves behind, as far as its player can see: the hand, the suit and the turn."""

from collections import Counter

from pumba_core import events as ev
from pumba_core.cards import Card, Cards, Suit, without
from pumba_core.commands import Play, TurnCommand
from pumba_core.runs import playable_after, run_after, seat_after
from pumba_core.view import SeatView


class Outcome:
    """The hand, the suit and the next player after one move."""

    def __init__(self, move: TurnCommand, view: SeatView) -> None:
        self.move, self._view = move, view
        self.card = move.card if isinstance(move, Play) else None
        self.suit = move.suit_after(view.suit) if isinstance(move, Play) else view.suit
        self.rest = without(view.hand, self.card) if self.card else view.hand
        self.next = seat_after(self.card, view) if self.card else view.rivals[0]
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
        return playable_after(self.card, self.suit, self.rest, self._view)

    def run(self) -> Cards:
        """Return the rest of the hand, in an order that plays it with no rival's turn, or ()."""
        return run_after(self.card, self.suit, self.rest, self._view) if self.card else ()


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
