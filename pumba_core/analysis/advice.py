"""The best move for a seat, and a reason that is true of its position."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from pumba_core.cards import SUITS, TWO, Suit
from pumba_core.commands import Play, TurnCommand
from pumba_core.phase import Phase
from pumba_core.search.budget import CHOICE, CLOSE_LOOK, Budget
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import SUIT_MASKS
from pumba_core.specials import special_of
from pumba_core.view import SeatView

if TYPE_CHECKING:
    from pumba_core.search.valuation import Search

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


def search_for(view: SeatView) -> "Search":
    """Seeded by the position alone, so that a hint and a review of it agree."""
    # Only a process that thinks should wait for numpy.
    from pumba_core.search.valuation import Search

    return Search(view, Random(" ".join([*view.hand, "/", *view.discards, str(len(view.history))])))


def advise(view: SeatView, budget: Budget = CHOICE) -> Advice:
    search = search_for(view)
    best, *others = search.ranking(budget)
    if not others:
        return Advice(best, Reason(Why.ONLY_MOVE))
    lead = search.gap(best, others[0], CLOSE_LOOK)
    reason = reason_for(best, search.knowledge, others[0])
    return Advice(best, reason, lead.mean <= _CLEAR * lead.error)


def reason_for(move: TurnCommand, knowledge: Knowledge, instead_of: TurnCommand) -> Reason:
    """Something that is true of the move, and not of the one that it beats."""
    view = knowledge.view
    if not isinstance(move, Play):
        return Reason(Why.KEEPS_CARD if view.phase is Phase.EXTRA_CARD else Why.KEEPS_WILD)
    if len(view.hand) == 1:
        return Reason(Why.GOES_OUT)
    beaten = _reasons(instead_of, knowledge) if isinstance(instead_of, Play) else []
    taken = {(reason.why, reason.suit) for reason in beaten}
    own = (r for r in _reasons(move, knowledge) if (r.why, r.suit) not in taken)
    return next(own, Reason(Why.WINS_MOST))


def _reasons(play: Play, knowledge: Knowledge) -> Iterator[Reason]:
    """All that speaks for a play, the most telling first."""
    view = knowledge.view
    card, suit, rival = play.card, play.suit or play.card.suit, view.rivals[0]
    if card.number == TWO and view.counts[rival] <= 2:
        yield Reason(Why.SLOWS_LEADER, rival, amount=view.counts[rival])
    if card.number == TWO and len(view.rivals) == 1 and not view.rules.stack_twos:
        yield Reason(Why.TURN_COMES_BACK, rival)

    is_rival_next = special_of(card, view.rules, len(view.seats_in)) in (None, "names")
    if is_rival_next and not knowledge.could_hold(rival) & SUIT_MASKS[SUITS.index(suit)]:
        drew = suit in knowledge.clues.drew_on[rival]
        yield Reason(Why.DREW_ON_SUIT if drew else Why.HAS_NO_SUIT, rival, suit)

    rest = [held.suit for held in view.hand if held is not card]
    others = [other for other in view.options.playable if other is not card]
    if rest.count(suit) == max(map(rest.count, SUITS)):
        yield Reason(Why.KEEPS_SUIT, suit=suit, amount=rest.count(suit))
    if not card.is_wild and any(other.is_wild for other in others):
        yield Reason(Why.KEEPS_WILD)
    if all(card.points > other.points for other in others):
        yield Reason(Why.SHEDS_POINTS, amount=card.points)
