"""The characters' habits, which narrow the moves that a bot's level then chooses among."""

from collections.abc import Callable
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from pumba_core.bots.protocol import Bot
from pumba_core.card_rules import ATTACKS
from pumba_core.cards import Card
from pumba_core.commands import Play, TurnCommand
from pumba_core.options import Options, is_call_due
from pumba_core.view import SeatView

# How much a bot likes playing a card. Playing none counts as 0.
Leaning = Callable[[SeatView, Card], int]


def hoards_wilds(view: SeatView, card: Card) -> int:
    return -view.is_wild(card)


def spends_wilds(view: SeatView, card: Card) -> int:
    return view.is_wild(card)


def changes_suit(view: SeatView, card: Card) -> int:
    return not view.is_wild(card) and card.suit is not view.suit


def keeps_suit(view: SeatView, card: Card) -> int:
    return card.suit is view.suit


def sheds_points(view: SeatView, card: Card) -> int:
    return 0 if view.is_wild(card) else view.points(card)


def attacks_leader(view: SeatView, card: Card) -> int:
    """Favour a card that attacks the next player, if that is who leads the match."""
    leader = min([*view.rivals, view.seat], key=lambda seat: (view.totals[seat], view.counts[seat]))
    return view.effect(card) in ATTACKS and leader == view.rivals[0]


class Manner(Struct, frozen=True, kw_only=True):
    """A character's habits. The last two are chances, in place of the level's own."""

    leaning: Leaning | None = None
    insistence: float = 1.0  # the chance of giving way to the leaning
    forgets_call: float | None = None
    misses_catch: float | None = None


def favourites(view: SeatView, leaning: Leaning) -> Options:
    """Return the options that a leaning likes best."""
    options = view.options
    likings = {card: leaning(view, card) for card in options.playable}
    most = max(likings.values(), default=0)
    if options.can_draw or options.can_pass:
        most = max(most, 0)
    playable = tuple(card for card, liking in likings.items() if liking == most)
    return replace(options, playable=playable) if most == 0 else Options(playable)


class ManneredBot:
    def __init__(self, level: Bot, manner: Manner) -> None:
        self._level, self._manner = level, manner

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        manner = self._manner
        # No manner is worth passing up the round.
        if manner.leaning and len(view.hand) > 1 and rng.random() < manner.insistence:
            view = replace(view, options=favourites(view, manner.leaning))
        move = self._level.choose(view, rng)
        if isinstance(move, Play) and is_call_due(view.hand) and manner.forgets_call is not None:
            return replace(move, call=rng.random() >= manner.forgets_call)
        return move

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        misses = self._manner.misses_catch
        return self._level.will_catch(view, rng) if misses is None else rng.random() >= misses
