"""Checks on a host's messages beyond their types, so that no widget is handed nonsense."""

from collections.abc import Iterable

from pumba_core.cards import Card
from pumba_core.rules import MIN_PLAYERS, Rules
from pumba_core.seen import CardsDealt, SeenEvent
from pumba_core.view import TableView
from pumba_tui.match import messages


def check(message: messages.FromHost, seats: int | None) -> int | None:
    """Return the size of the table, which each snapshot sets. Raises `ValueError`."""
    if isinstance(message, messages.Snapshot):
        seats = len(message.view.places)
        views, events = [message.view], [event for _position, event in message.story]
    elif isinstance(message, messages.Frames):
        views, events = [f.view for f in message.frames], [f.event for f in message.frames]
    elif isinstance(message, messages.LastResult):
        if not (_is_sane_view(message.view, len(message.view.places)) and message.view.is_over):
            raise ValueError("no such result")
        return seats
    elif isinstance(message, messages.Waiting):
        views, events = [], []
        if any(seat >= (seats or 0) for seat in message.seats):
            raise ValueError("no such seat")
    elif isinstance(message, messages.RoomState):
        if not _is_sane_room(message):
            raise ValueError("no such member")
        return None if message.stage is messages.Stage.LOBBY else seats
    elif isinstance(message, messages.Talk | messages.Countdown):
        views, events = [], []
        if message.seat >= (seats or 0):
            raise ValueError("no such seat")
    else:
        return seats
    if not (
        seats
        and all(_is_sane_view(view, seats) for view in views)
        and all(_is_sane_event(event, seats) for event in events)
        and (not events or _are_in_deck(map(_card_in, events), views[0].rules))
    ):
        raise ValueError("no such table")
    return seats


def _is_sane_room(room: messages.RoomState) -> bool:
    named = {room.you, room.owner, room.deputy, room.asked, *room.claimable} - {None}
    named |= {request.member for request in room.requests}
    seats = [each.seat for each in room.seated]
    return named <= {each.id for each in room.members} and seats == list(range(len(seats)))


def _is_sane_view(view: TableView, seats: int) -> bool:
    return (
        MIN_PLAYERS <= len(view.places) == seats <= view.rules.max_players
        and _names_real_seats(view, seats)
        and all(0 <= place.count <= len(view.rules.all_cards) for place in view.places)
        and _are_in_deck(_cards_in(view), view.rules)
        and all(abs(place.total) < 10**6 for place in view.places)
        and all(_is_sane_event(result, seats) for result in view.sheet)
        and not all(place.is_out for place in view.places)
        and (bool(view.sheet) or not (view.is_round_over or view.is_over))
    )


def _cards_in(view: TableView) -> list[Card | None]:
    held = (card for place in view.places for card in place.cards or ())
    return [view.top, *view.under, *view.options.playable, *held]


def _card_in(event: SeenEvent) -> Card | None:
    return event.upturn if isinstance(event, CardsDealt) else getattr(event, "card", None)


def _are_in_deck(cards: Iterable[Card | None], rules: Rules) -> bool:
    return all(card.number in rules.numbers for card in cards if card)


def _is_sane_event(event: SeenEvent, seats: int) -> bool:
    by_seat = ("counts",) if isinstance(event, CardsDealt) else ("points", "totals")
    lengths = (len(getattr(event, field, range(seats))) for field in by_seat)
    return _names_real_seats(event, seats) and all(length == seats for length in lengths)


def _names_real_seats(holder: object, seats: int) -> bool:
    fields = ("seat", "by", "winner", "dealer", "turn", "catchable")
    return all(getattr(holder, field, None) in (None, *range(seats)) for field in fields)
