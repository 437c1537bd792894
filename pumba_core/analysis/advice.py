"""The best move for a seat, and a reason that is true of its position."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from pumba_core.cards import SUITS, TWO, Card, Suit
from pumba_core.commands import Play, TurnCommand
from pumba_core.phase import Phase
from pumba_core.search.masks import SUIT_MASKS
from pumba_core.search.model import has_effect
from pumba_core.search.valuation import Search
from pumba_core.view import SeatView

_DEALS = 600
_CLEAR = 2  # standard errors


class Why(Enum):
    ONLY_MOVE = auto()
    GOES_OUT = auto()
    DREW_ON_SUIT = auto()
    HAS_NO_SUIT = auto()
    SLOWS_LEADER = auto()
    TURN_COMES_BACK = auto()
    KEEPS_WILD = auto()
    KEEPS_CARD = auto()
    KEEPS_SUIT = auto()
    SHEDS_POINTS = auto()
    WINS_MOST = auto()


class Reason(NamedTuple):
    why: Why
    rival: int = 0
    suit: Suit | None = None
    amount: int = 0


class Advice(NamedTuple):
    move: TurnCommand
    reason: Reason
    is_close: bool = False  # the next best move cannot be told from it


def search_for(view: SeatView) -> Search:
    """Seeded by the position alone, so that a hint and a review of it agree."""
    return Search(view, Random(" ".join([*view.hand, "/", *view.discards, str(len(view.history))])))


def advise(view: SeatView) -> Advice:
    search = search_for(view)
    best, *others = search.ranking()
    if not others:
        return Advice(best, Reason(Why.ONLY_MOVE))
    lead = search.gap(best, others[0], _DEALS)
    return Advice(best, reason_for(best, search), lead.mean <= _CLEAR * lead.error)


def reason_for(move: TurnCommand, search: Search) -> Reason:
    view = search.view
    if not isinstance(move, Play):
        return Reason(Why.KEEPS_CARD if view.phase is Phase.EXTRA_CARD else Why.KEEPS_WILD)
    if len(view.hand) == 1:
        return Reason(Why.GOES_OUT)
    suit = move.suit or move.card.suit
    return _against_rival(move.card, suit, search) or _for_hand(move.card, suit, view)


def _against_rival(card: Card, suit: Suit, search: Search) -> Reason | None:
    view, knowledge = search.view, search.knowledge
    rival = view.rivals[0]
    if card.number == TWO:
        if view.counts[rival] <= 2:
            return Reason(Why.SLOWS_LEADER, rival, amount=view.counts[rival])
        if len(view.rivals) == 1 and not view.rules.stack_twos:
            return Reason(Why.TURN_COMES_BACK, rival)
    index = SUITS.index(suit)
    # A card with an effect changes who plays on it.
    if has_effect(card, view.rules, len(view.seats_in)):
        return None
    if knowledge.could_hold(rival) & SUIT_MASKS[index]:
        return None
    drew = suit in knowledge.drew_on[rival]
    return Reason(Why.DREW_ON_SUIT if drew else Why.HAS_NO_SUIT, rival, suit)


def _for_hand(card: Card, suit: Suit, view: SeatView) -> Reason:
    rest = [held.suit for held in view.hand if held is not card]
    others = [other for other in view.options.playable if other is not card]
    changes_suit = not others or any(other.suit is not suit for other in others)
    if changes_suit and rest.count(suit) == max(map(rest.count, SUITS)):
        return Reason(Why.KEEPS_SUIT, suit=suit, amount=rest.count(suit))
    if not card.is_wild and any(other.is_wild for other in others):
        return Reason(Why.KEEPS_WILD)
    if all(card.points > other.points for other in others):
        return Reason(Why.SHEDS_POINTS, amount=card.points)
    return Reason(Why.WINS_MOST)
