"""A bot that plays by a sensible person's rules of thumb."""

from random import Random

from pumba_core.cards import CABALLO, REY, SOTA, SUITS, TWO, Card, Cards, Suit
from pumba_core.commands import TurnCommand
from pumba_core.view import SeatView


class RegularBot:
    """Sheds points, keeps its long suit, saves wilds and attacks a player who is nearly out."""

    forgets_call = 0.1
    misses_catch = 0.25

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        if not view.options.playable:
            return view.draw_or_pass()
        card = max(view.options.playable, key=lambda card: _appeal(card, view))
        suit = best_suit(_without(view.hand, card))
        return view.play(card, suit, call=rng.random() >= self.forgets_call)

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return rng.random() >= self.misses_catch


def best_suit(hand: Cards) -> Suit:
    """The suit with the most cards to follow with, and then the most points to shed."""
    plain = [card for card in hand if not card.is_wild]
    return max(SUITS, key=lambda suit: sum(20 + c.points for c in plain if c.suit is suit))


def _without(hand: Cards, card: Card) -> Cards:
    return tuple(held for held in hand if held is not card)


def _appeal(card: Card, view: SeatView) -> float:
    rest = _without(view.hand, card)
    suit = best_suit(rest) if card.number == SOTA else card.suit
    followers = sum(held.suit is suit and not held.is_wild for held in rest)
    appeal = card.points + 4.0 * followers

    counts = [view.counts[seat] for seat in view.rivals]
    skips = card.number == TWO or (card.number == CABALLO and view.rules.knights_skip)
    if skips and counts[0] <= 2:
        appeal += 20
    if card.is_wild and min(counts) > 1:
        appeal -= 20
    if card.number == REY and view.rules.kings_again and followers:
        appeal += 10
    return appeal
