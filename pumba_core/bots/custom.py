"""Other people's bots, kept from harming the match."""

import inspect
from collections.abc import Callable
from importlib import import_module
from random import Random
from traceback import format_exception_only, walk_tb
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from pumba_core.bots.protocol import Bot
from pumba_core.bots.regular import RegularBot
from pumba_core.cards import SOTA, SUITS, Card, Suit
from pumba_core.commands import Play, TurnCommand
from pumba_core.view import SeatView

T = TypeVar("T")

Method = Literal["import", "__init__", "choose", "will_catch"]
FaultKind = Literal["raised", "illegal", "silent", "exited"]
SourceLine = tuple[str, int]  # a file, and a line's number in it


class Fault(NamedTuple):
    """What a bot did wrong. A `silent` one gave no answer in time."""

    kind: FaultKind
    detail: str = ""  # the error, the move, or what a program said
    stack: tuple[SourceLine, ...] = ()  # the outermost call first
    asked: str = ""  # the line that a program was to answer

    @classmethod
    def raised(cls, error: BaseException) -> "Fault":
        """Return the fault of raising that error."""
        calls = walk_tb(error.__traceback__)
        stack = tuple((frame.f_code.co_filename, line) for frame, line in calls)
        return cls("raised", " ".join("".join(format_exception_only(error)).split()), stack)


class Faulted(Exception):
    """A bot has done something wrong that is not an error in Python code."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def load(name: str) -> Callable[[], Bot]:
    """Import `module:Class`. That runs code, so the name must come from the user, never a log."""
    module, _, attribute = name.partition(":")
    factory: Callable[[], Bot] = getattr(import_module(module), attribute)
    return factory


def line_at_fault(name: str, method: Method, fault: Fault) -> SourceLine | None:
    """Return the last line of its own file that a bot had reached, or else its method's first."""
    factory = load(name)
    own_file = getattr(inspect.getmodule(factory), "__file__", None)
    for file, line in reversed(fault.stack):
        if file == own_file:
            return file, line
    code = getattr(inspect.unwrap(getattr(factory, method)), "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else None


class Guarded:
    """A custom bot for which `regular` answers whenever it raises or moves illegally."""

    def __init__(
        self,
        load: Callable[[], Callable[[], Bot]],
        on_fault: Callable[[Method, Fault], None],
        on_call: Callable[[Method | None], None] = lambda _method: None,
    ) -> None:
        """Load and make the bot. `on_call` is told of each call's method, and None as it ends."""
        self._on_fault, self._on_call = on_fault, on_call
        self._stand_in = RegularBot()
        make: Callable[[], Bot] = self._call("import", load, lambda: RegularBot)
        self._bot: Bot = self._call("__init__", make, RegularBot)

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        """Return the bot's move if it is legal, or else `regular`'s."""
        return self._call(
            "choose",
            lambda: _checked(self._bot.choose(view, rng), view),
            lambda: self._stand_in.choose(view, rng),
        )

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        """Return whether the bot catches a missed call or, if it fails, whether `regular` does."""
        return self._call(
            "will_catch",
            lambda: bool(self._bot.will_catch(view, rng)),
            lambda: self._stand_in.will_catch(view, rng),
        )

    def _call(self, method: Method, ask: Callable[[], T], fall_back: Callable[[], T]) -> T:
        self._on_call(method)
        try:
            return ask()
        except Faulted as error:
            fault = error.fault
        except BaseException as error:  # bots run in workers, which get no Ctrl+C from a person
            fault = Fault.raised(error)
        finally:
            self._on_call(None)
        self._on_fault(method, fault)
        return fall_back()


def _checked(wish: object, view: SeatView) -> TurnCommand:
    """Return the legal move that a bot's answer stands for. Raises `Faulted`."""
    # The answer is the view's own move: a look-alike could hold "7c" for a card.
    options = view.options
    if isinstance(wish, Play) and wish.card in options.playable:
        card = Card(wish.card)
        suit = Suit(wish.suit) if wish.suit in SUITS else None
        play = view.play(card, suit, call=bool(wish.call))
        # A bot that takes sotas, and only sotas, to name a suit has that mended.
        if play == wish or (
            _names_suit_unusually(card, view) and play == replace(wish, suit=play.suit)
        ):
            return play
    elif (options.can_draw or options.can_pass) and (move := view.draw_or_pass()) == wish:
        return move
    raise Faulted(Fault("illegal", repr(wish)))


def _names_suit_unusually(card: Card, view: SeatView) -> bool:
    return view.rules.names_suit(card, view.hand) != (card.number == SOTA and len(view.hand) > 1)
