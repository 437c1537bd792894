"""Events as one viewer sees them: the three that hold secrets are replaced by ones that do not."""

from collections.abc import Container

from pumba_core import events as ev
from pumba_core.cards import Card


class CardsDealt(ev.Fact, frozen=True, omit_defaults=True, tag="cards_dealt"):
    round: int
    dealer: int
    counts: tuple[int, ...]
    upturn: Card | None = None


class UnseenCardDrawn(ev.Fact, frozen=True, tag="unseen_card_drawn"):
    seat: int
    reason: ev.DrawReason


class StockShuffled(ev.Fact, frozen=True, tag="stock_shuffled"):
    size: int


SeenEvent = ev.PublicEvent | ev.CardDrawn | CardsDealt | UnseenCardDrawn | StockShuffled

SECRET_TYPES = frozenset({ev.RoundStarted, ev.CardDrawn, ev.StockRebuilt})


def as_seen(event: ev.Event, open_seats: Container[int]) -> SeenEvent:
    """Return the event as it looks to a viewer who sees the hands of `open_seats`."""
    if isinstance(event, ev.CardDrawn):
        return event if event.seat in open_seats else UnseenCardDrawn(event.seat, event.reason)
    if isinstance(event, ev.RoundStarted):
        return CardsDealt(event.round, event.dealer, tuple(map(len, event.hands)), event.upturn)
    if isinstance(event, ev.StockRebuilt):
        return StockShuffled(len(event.stock))
    return event
