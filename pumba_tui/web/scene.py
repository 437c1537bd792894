"""A view as a page draws it: the presenter's answer, and the labels of the table."""

from typing import Literal, Self

from msgspec import Struct

from pumba_core.cards import Card, Cards
from pumba_core.options import is_call_due
from pumba_core.phase import Phase
from pumba_core.rules import Rules
from pumba_core.view import TableView
from pumba_tui.art.faces import listed_face_of
from pumba_tui.match.messages import RoomState
from pumba_tui.presenter.hand import in_order
from pumba_tui.presenter.offers import Offer, stand_ins
from pumba_tui.presenter.room import presence_note
from pumba_tui.presenter.table import (
    Online,
    Preferences,
    Presentation,
    has_stand_in,
    present,
    way_out,
)
from pumba_tui.wording import prompts
from pumba_tui.wording.language import _, per_language
from pumba_tui.wording.names import (
    card_count,
    card_name,
    card_tags,
    play_name,
    points_label,
    round_name,
)
from pumba_tui.wording.rules import rules_title

# The one button that may take the place of the usual three. Each is also the key of its label.
MainButton = Literal[
    "goOn", "takeBack", "seeResult", "score", "join", "askSeat", "skipToResult", "review"
]


class HeldCard(Struct):
    card: Card
    tag: str


class SeatScene(Struct):
    face: str
    count: str
    total: str
    status: str
    is_absent: bool


class Scene(Struct, kw_only=True):
    title: str
    controls: Presentation
    main_button: MainButton | None
    way_out: MainButton | None  # for somebody who has been knocked out
    stand_ins: list[Offer]
    call_key: str
    seats: list[SeatScene]
    pile: str
    is_suit_named: bool
    badge: str
    hand: list[HeldCard]
    worth: str
    is_at_risk: bool
    rounds_played: list[int]  # by seat
    eliminated: list[int]  # the seats that have passed the target
    points: dict[Card, int]  # of the cards that are left, once the round is over
    scores: str  # their heading, once the round is over

    @classmethod
    def of(cls, view: TableView, preferences: Preferences, online: Online | None) -> Self:
        top, rules, room = view.top, view.rules, online.room if online else None
        is_suit_named, is_over = view.is_suit_named, view.is_round_over
        held, worth = _hand(view.hand, rules, len(view.seats_in))
        left = [card for place in view.places for card in place.cards or ()] if is_over else ()
        return cls(
            title=_title(view.round, rules, view.rules_name),
            controls=present(view, preferences, online),
            main_button=_main_button(view, room) if room else None,
            way_out=way_out(view, room) if room else None,
            stand_ins=stand_ins(room, view) if room else [],
            call_key=call_key(view),
            seats=_seats(view, room),
            pile=play_name(top, view.suit) if top and is_suit_named else _top_name(top),
            is_suit_named=is_suit_named,
            badge=_badge(view),
            hand=held,
            worth=worth,
            is_at_risk=view.seat is not None and view.is_at_risk(view.seat),
            rounds_played=list(map(view.rounds_played, range(len(view.places)))),
            eliminated=list(filter(view.eliminated_in, range(len(view.places)))),
            points={card: rules.card(card).points for card in left},
            scores=prompts.round_result(view) if is_over else "",
        )


def call_key(view: TableView) -> str:
    """Return a name for the round and the hand while a call is due, and otherwise nothing."""
    is_due = is_call_due(view.hand) and not view.is_round_over
    return ",".join([str(view.round), *sorted(view.hand)]) if is_due else ""


def _main_button(view: TableView, room: RoomState) -> MainButton | None:
    if room.pause == "owner" and room.is_in_charge:
        return "goOn"
    if has_stand_in(view):
        return "takeBack"
    if view.is_round_over:
        return "seeResult" if view.is_over else "score"
    if view.seat is not None or room.is_removed:
        return way_out(view, room)
    if room.you is None:
        return "join"
    return "askSeat" if room.claimable else None


def _seats(view: TableView, room: RoomState | None) -> list[SeatScene]:
    absent, seats = room.absent if room else {}, []
    for seat, place in enumerate(view.places):
        if place.is_out:
            status = "out"
        elif place.has_called:
            status = "called"
        else:
            status = "dealer" if view.round and view.dealer == seat else ""
        note = presence_note(absent[seat]) if seat in absent else ""
        seats.append(
            _seat(listed_face_of(place.player, seat), place.count, place.total, status, note)
        )
    return seats


@per_language
def _seat(face: str, count: int, total: int, status: str, absence: str) -> SeatScene:
    urgent = {"out": _("out"), "called": _("¡Pumba!")}.get(status)
    label = urgent or absence or (_("dealer") if status else "")
    points = points_label(total).replace("-", "−")
    return SeatScene(face, card_count(count), points, label, bool(absence))


@per_language
def _title(round: int, rules: Rules, name: str) -> str:
    return prompts.joined(round_name(max(1, round), rules), rules_title(rules, name))


@per_language
def _hand(hand: Cards, rules: Rules, seats_in: int) -> tuple[list[HeldCard], str]:
    """Return a hand's cards in order, and what they are worth."""
    tags = card_tags(rules, seats_in, False)
    held = [HeldCard(card, tags[card]) for card in in_order(hand)]
    return held, _("worth {n}", n=rules.points(hand)) if hand else ""


@per_language
def _top_name(top: Card | None) -> str:
    return card_name(top) if top else _("no card yet")


def _badge(view: TableView) -> str:
    if view.stack:
        return _("draw {n}", n=view.stack)
    return _("+1 card") if view.phase is Phase.EXTRA_CARD else ""
