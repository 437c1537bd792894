"""A bot that plays by a sensible person's rules of thumb."""

from random import Random

from pumba_core.card_rules import ATTACKS, REPEATS
from pumba_core.cards import SUITS, Card, Cards, Suit, without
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
        suit = best_suit(without(view.hand, card), view)
        return view.play(card, suit, call=rng.random() >= self.forgets_call)

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return rng.random() >= self.misses_catch


def best_suit(hand: Cards, view: SeatView) -> Suit:
    """Return the suit with the most cards to follow with, and then the most points to shed."""
    plain = [card for card in hand if not view.is_wild(card)]
    return max(SUITS, key=lambda suit: sum(20 + view.points(c) for c in plain if c.suit is suit))


def _appeal(card: Card, view: SeatView) -> float:
    rest, rule = without(view.hand, card), view.rules.card(card)
    suit = best_suit(rest, view) if view.rules.is_naming(card) else card.suit
    followers = sum(held.suit is suit and not view.is_wild(held) for held in rest)
    appeal = rule.points + 4.0 * followers

    counts = [view.counts[seat] for seat in view.rivals]
    if counts[0] <= 2 and view.effect(card) in ATTACKS:
        appeal += 20
    if rule.wild and min(counts) > 1:
        appeal -= 20
    if rule.effect in REPEATS and followers:
        appeal += 10
    if not any(map(view.rules.can_finish, rest)) and rest:
        appeal -= 50
    return appeal
