"""A bot that plays as `regular` does, but often at random, and often forgets to call."""

from random import Random

from pumba_core.bots.regular import RegularBot, best_suit
from pumba_core.commands import TurnCommand
from pumba_core.view import SeatView


class NoviceBot(RegularBot):
    forgets_call = 0.3
    misses_catch = 0.5
    is_careless = 0.3

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        playable = view.options.playable
        if not playable or rng.random() >= self.is_careless:
            return super().choose(view, rng)
        card = playable[int(rng.random() * len(playable))]
        return view.play(card, best_suit(view.hand, view), call=rng.random() >= self.forgets_call)
