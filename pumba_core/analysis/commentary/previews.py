"""Looks ahead from one view of the table: who can go out, and who can stop them."""

from collections.abc import Iterator

from msgspec.structs import replace

from pumba_core import legal
from pumba_core.analysis.commentary.comment import Comment, Kind
from pumba_core.card_rules import ATTACKS, REPEATS
from pumba_core.cards import CLASSIC_DECK, SUITS, Card, Cards
from pumba_core.commands import Play
from pumba_core.decide import resolve
from pumba_core.phase import ANSWER, TURN
from pumba_core.search.clues import Clues
from pumba_core.shuffle import SeededShuffler
from pumba_core.state import State
from pumba_core.view import TableView

_FACE_DOWN = CLASSIC_DECK[:1]  # stands in for any card that the viewer cannot see
_SHORT_HAND = 3  # cards: few enough for a trap to matter
_TALL_STACK = 4


def playable(view: TableView) -> Cards:
    """Return the cards that the seat to move may play, or none if that hand is hidden."""
    if view.turn is None or view.places[view.turn].cards is None:
        return ()
    return _playable(_imagined(view))


def previews(view: TableView, clues: Clues) -> Iterator[Comment]:
    """Yield what there is to look out for in a round, the most pressing first."""
    assert view.turn is not None
    mover, rival = view.turn, view.seat_after(view.turn)
    if view.places[mover].count == 1:
        yield from _last_card(view, mover, clues)
    if view.phase is ANSWER:
        yield from _stack(view, mover, rival)
    elif view.phase is TURN and view.top and view.places[mover].count > 1:
        if view.places[rival].count == 1:
            yield from _threat(view, mover, rival)
        elif view.places[rival].count <= _SHORT_HAND:
            yield from _trap(view, mover, rival)
    yield from _dangers(view)


def _last_card(view: TableView, mover: int, clues: Clues) -> Iterator[Comment]:
    hand = view.places[mover].cards
    if playable(view):
        yield _going_out(view, mover, playable(view)[0])
    elif view.phase is not TURN or not view.suit:
        return
    elif hand is None:
        is_known = clues.evidence(mover, view.suit)
        kind = Kind.LAST_CARD_LACKS if is_known else Kind.LAST_CARD_HIDDEN
        yield Comment(kind, mover, suit=view.suit)
    else:
        kind = Kind.LAST_CARD_STUCK if view.rules.can_finish(hand[0]) else Kind.LAST_CARD_BARRED
        yield Comment(kind, mover, card=hand[0], suit=view.suit)


def _going_out(view: TableView, mover: int, card: Card) -> Comment:
    """Return that the mover can go out, and what that would do to the match if it is certain."""
    is_open = all(place.cards is not None for place in view.places)
    if is_open and not view.rules.card(card).draws:
        left = _after(view, Play(mover, card)).seats_in
        if left == (mover,):
            return Comment(Kind.CAN_WIN_MATCH, mover, card=card)
        if mover in left and (out := tuple(seat for seat in view.seats_in if seat not in left)):
            return Comment(Kind.CAN_KNOCK_OUT, mover, out, card)
    return Comment(Kind.CAN_GO_OUT, mover, card=card)


def _stack(view: TableView, mover: int, rival: int) -> Iterator[Comment]:
    if view.places[mover].cards is None:
        if view.stack >= _TALL_STACK:
            yield Comment(Kind.STACK_BUILDS, mover, number=view.stack)
    elif answers := playable(view):
        yield Comment(Kind.CAN_ANSWER, mover, (rival,), answers[0], number=view.stack)
    elif view.stack >= _TALL_STACK:
        yield Comment(Kind.CANNOT_ANSWER, mover, number=view.stack)


def _threat(view: TableView, mover: int, rival: int) -> Iterator[Comment]:
    """Yield what the mover can do about a next player who has one card."""
    last = view.places[rival].cards
    if last is None or view.places[mover].cards is None:
        attacks = [card for card in playable(view) if view.effect(card) in ATTACKS]
        if attacks:
            yield Comment(Kind.CAN_ATTACK, mover, (rival,), attacks[0])
        else:
            yield Comment(Kind.LAST_CARD_NEXT, mover, (rival,))
        return
    outcomes = _outcomes(view)
    stops = [play for play, after in outcomes.items() if not _can_play(after, rival)]
    fits_now = _can_play(replace(_imagined(view), turn=rival), rival)
    if stops and (fits_now or len(stops) < len(outcomes)):
        play = max(stops, key=lambda play: view.effect(play.card) in ATTACKS)
        yield Comment(Kind.CAN_STOP, mover, (rival,), play.card, play.suit, last[0])
    elif outcomes and not stops:
        yield Comment(Kind.CANNOT_STOP, mover, (rival,), other_card=last[0])
    elif fits_now and not playable(view):
        yield Comment(Kind.NOTHING_TO_STOP_WITH, mover, (rival,), other_card=last[0])


def _trap(view: TableView, mover: int, rival: int) -> Iterator[Comment]:
    """Yield a play that leaves the next player stuck, if another would not."""
    if view.places[rival].cards is None:
        return
    quiet = {
        play: after
        for play, after in _outcomes(view).items()
        if after.turn == rival and after.phase is TURN
    }
    traps = [play for play, after in quiet.items() if not _playable(after)]
    if 0 < len(traps) < len(quiet):
        yield Comment(Kind.CAN_TRAP, mover, (rival,), traps[0].card, traps[0].suit)


def _dangers(view: TableView) -> Iterator[Comment]:
    counts = {seat: view.places[seat].count for seat in view.seats_in}
    for seat in filter(view.is_at_risk, counts):
        place = view.places[seat]
        if place.cards and any(count <= 2 for other, count in counts.items() if other != seat):
            points = view.rules.points(place.cards)
            yield Comment(Kind.AT_RISK, seat, points=points, total=place.total)
    racing = [seat for seat, count in counts.items() if count == 1]
    if len(racing) > 1:
        yield Comment(Kind.RACE, racing[0], tuple(racing[1:]))


def _outcomes(view: TableView) -> dict[Play, State]:
    """Return the table after each of the mover's plays, or nothing if one would go on."""
    assert view.turn is not None
    hand, cards = view.places[view.turn].cards or (), playable(view)
    if any(view.effect(card) in REPEATS for card in cards):
        return {}
    plays = (
        Play(view.turn, card, suit)
        for card in cards
        for suit in (SUITS if view.rules.names_suit(card, hand) else (None,))
    )
    return {play: _after(view, play) for play in plays}


def _can_play(state: State, seat: int) -> bool:
    return state.turn == seat and bool(_playable(state))


def _playable(state: State) -> Cards:
    return legal.options(state, state.turn).playable


def _after(view: TableView, play: Play) -> State:
    return resolve(_imagined(view), play, SeededShuffler(0))[1]


def _imagined(view: TableView) -> State:
    """Return a state that fits a view, so that the rules can be asked about it."""
    return replace(
        State.before_match(len(view.places), view.rules),
        phase=view.phase,
        round=view.round,
        dealer=view.dealer,
        seats_in=tuple(view.seats_in),
        totals=tuple(place.total for place in view.places),
        hands=tuple(place.cards or _FACE_DOWN * place.count for place in view.places),
        stock=_FACE_DOWN * view.stock_size,
        discards=(view.top,) if view.top else (),
        suit=view.suit,
        turn=view.turn,
        direction=view.direction,
        stack=view.stack,
    )
