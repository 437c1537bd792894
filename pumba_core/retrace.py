"""Works out, from one seat's view, how the table stood at each earlier move of the round."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.cards import CLASSIC_DECK
from pumba_core.evolve import evolve
from pumba_core.observe import seat_view
from pumba_core.options import NO_OPTIONS
from pumba_core.seen import CardsDealt, SeenEvent, StockShuffled, UnseenCardDrawn
from pumba_core.state import State
from pumba_core.view import SeatView

# The fold only counts the cards that are face down, so any card can stand in for them.
_FACE_DOWN = CLASSIC_DECK[:1]


class EarlierTable(NamedTuple):
    view: SeatView  # with no hand in it: what everyone could see
    event: SeenEvent  # what happened next


def retrace(view: SeatView) -> Iterator[EarlierTable]:
    """Yield the table before each event after the deal. A history that has no deal gives none."""
    if not view.history or not isinstance(view.history[0], CardsDealt):
        return
    state = State.before_match(len(view.counts), view.rules)
    state = _after(replace(state, seats_in=view.seats_in, totals=view.totals), view.history[0])
    for count, event in enumerate(view.history[1:], start=1):
        then = seat_view(state, view.seat, view.history[:count], NO_OPTIONS)
        yield EarlierTable(replace(then, hand=()), event)
        state = _after(state, event)


def _after(state: State, event: SeenEvent) -> State:
    if isinstance(event, CardsDealt):
        hands = tuple(_FACE_DOWN * count for count in event.counts)
        stock = _FACE_DOWN * (len(state.rules.all_cards) - sum(event.counts) - bool(event.upturn))
        return evolve(state, ev.RoundStarted(event.round, event.dealer, hands, stock, event.upturn))
    if isinstance(event, UnseenCardDrawn):
        return evolve(state, ev.CardDrawn(event.seat, _FACE_DOWN[0], event.reason))
    if isinstance(event, StockShuffled):
        return evolve(state, ev.StockRebuilt(_FACE_DOWN * event.size))
    if isinstance(event, ev.CardPlayed):
        turned_up = list(state.hands)
        turned_up[event.seat] = (event.card, *turned_up[event.seat][1:])
        state = replace(state, hands=tuple(turned_up))
    return evolve(state, event)
