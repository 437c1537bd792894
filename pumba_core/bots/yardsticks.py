"""Bots to measure others against. They always call, always catch, and must never change."""

from random import Random

from pumba_core.cards import SUITS
from pumba_core.commands import TurnCommand
from pumba_core.view import SeatView


class RandomBot:
    """Plays any card that it may, and draws only when there is none."""

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        playable = view.options.playable
        if not playable:
            return view.draw_or_pass()
        card = playable[int(rng.random() * len(playable))]
        names_suit = view.rules.is_naming(card)
        return view.play(card, SUITS[int(rng.random() * 4)] if names_suit else None)

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return True


class GreedyBot:
    """Plays its highest-point card. Ties, and the suit that it names, go to its longest suit."""

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        if not view.options.playable:
            return view.draw_or_pass()
        suits = [card.suit for card in view.hand]
        card = max(view.options.playable, key=lambda c: (view.points(c), suits.count(c.suit)))
        suits.remove(card.suit)
        return view.play(card, max(SUITS, key=suits.count))

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return True
