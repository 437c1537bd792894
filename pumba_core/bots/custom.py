"""Other people's bots, named as `module:Class`, and kept from harming the match."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from pumba_core.bots import BUILT_IN
from pumba_core.bots.protocol import Bot
from pumba_core.bots.regular import RegularBot
from pumba_core.cards import Card
from pumba_core.commands import Play, TurnCommand
from pumba_core.rules import CLASSIC
from pumba_core.view import SeatView


class Fault(NamedTuple):
    kind: Literal["raised", "illegal", "silent"]
    detail: str = ""

    @classmethod
    def raised(cls, error: BaseException) -> "Fault":
        return cls("raised", f"{type(error).__name__}: {error}")


def load(name: str) -> Callable[[], Bot]:
    """Import a bot's class. That runs code, so the name must come from the user, never a log."""
    module, _, attribute = name.partition(":")
    factory: Callable[[], Bot] = getattr(import_module(module), attribute)
    return factory


def make(name: str) -> Bot:
    return BUILT_IN[name]() if name in BUILT_IN else Guarded(name)


def take_faults(bot: Bot) -> list[Fault]:
    """Return what has gone wrong with a bot since the last time of asking."""
    if not isinstance(bot, Guarded):
        return []
    faults, bot.faults = bot.faults, []
    return faults


def _with_suit_as_due(play: Play, view: SeatView) -> Play:
    """Return a play mended for a bot that takes sotas, and only sotas, to name a suit."""
    card = Card(play.card)
    if view.rules.names_suit(card, view.hand) == CLASSIC.names_suit(card, view.hand):
        return play
    return replace(play, suit=view.play(card, play.suit).suit)


class Guarded:
    """A custom bot for which `regular` answers whenever it raises or moves illegally."""

    def __init__(self, name: str) -> None:
        self.faults: list[Fault] = []
        self._stand_in = RegularBot()
        try:
            self._bot = load(name)()
        except (Exception, SystemExit) as error:
            self.faults.append(Fault.raised(error))
            self._bot = self._stand_in

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        try:
            wish = self._bot.choose(view, rng)
            if isinstance(wish, Play) and wish.card in view.options.playable:
                wish = _with_suit_as_due(wish, view)
            # The answer is the view's own move: a look-alike could hold "7c" for a card.
            for move in view.legal_moves():
                for legal in (move, replace(move, call=False) if isinstance(move, Play) else move):
                    if legal == wish:
                        return legal
            self.faults.append(Fault("illegal", repr(wish)))
        except (Exception, SystemExit) as error:
            self.faults.append(Fault.raised(error))
        return self._stand_in.choose(view, rng)

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        try:
            return bool(self._bot.will_catch(view, rng))
        except (Exception, SystemExit) as error:
            self.faults.append(Fault.raised(error))
            return self._stand_in.will_catch(view, rng)
