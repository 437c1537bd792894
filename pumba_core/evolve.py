"""Applies an event to a state, and returns the next state. It checks no rule."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.phase import ANSWER, DEAL, EXTRA_CARD, OVER, TURN
from pumba_core.state import State


def evolve(state: State, event: ev.Event) -> State:
    """Return the state after an event."""
    return EVOLVERS[type(event)](state, event)


def _round_started(state: State, event: ev.RoundStarted) -> State:
    return State(
        rules=state.rules,
        phase=TURN,
        seats_in=state.seats_in,
        totals=state.totals,
        out_in_round=state.out_in_round,
        sheet=state.sheet,
        actions=state.actions,
        round=event.round,
        dealer=event.dealer,
        turn=event.dealer,
        hands=event.hands,
        stock=event.stock,
        discards=(event.upturn,) if event.upturn else (),
        suit=event.upturn.suit if event.upturn else None,
    )


def _turn_started(state: State, event: ev.TurnStarted) -> State:
    phase = ANSWER if state.stack else TURN
    return replace(state, phase=phase, turn=event.seat, has_drawn=False)


def _turn_skipped(state: State, event: ev.TurnSkipped) -> State:
    return replace(state, turn=event.seat)


def _turn_passed(state: State, event: ev.TurnPassed) -> State:
    passes = 0 if state.has_drawn else state.passes + 1
    return replace(state, actions=state.actions + 1, passes=passes, catchable=None)


def _pumba_called(state: State, event: ev.PumbaCalled) -> State:
    return replace(state, called=state.called | {event.seat})


def _card_played(state: State, event: ev.CardPlayed) -> State:
    seat, hands, discards = event.seat, list(state.hands), state.discards
    hand = list(hands[seat])
    hand.remove(event.card)
    hands[seat] = tuple(hand)
    discards += (event.card,)
    return replace(
        state,
        actions=state.actions + 1,
        hands=tuple(hands),
        discards=discards,
        suit=event.suit,
        passes=0,
        catchable=seat if len(hand) == 1 and seat not in state.called else None,
    )


def _card_drawn(state: State, event: ev.CardDrawn) -> State:
    by_seat = list(state.hands)
    by_seat[event.seat] += (event.card,)
    hands, stock = tuple(by_seat), state.stock[1:]
    called = state.called - {event.seat} if state.called else state.called
    actions = state.actions + 1
    if event.reason in ("two", "caught"):
        return replace(state, actions=actions, hands=hands, stock=stock, called=called)
    return replace(
        state,
        actions=actions,
        hands=hands,
        stock=stock,
        called=called,
        has_drawn=True,
        passes=0,
        catchable=None,
    )


def _stock_rebuilt(state: State, event: ev.StockRebuilt) -> State:
    return replace(
        state, stock=event.stock, discards=state.discards[-1:], rebuilds=state.rebuilds + 1
    )


def _round_ended(state: State, event: ev.RoundEnded) -> State:
    return replace(
        state,
        phase=DEAL,
        totals=event.totals,
        sheet=(*state.sheet, event),
        stack=0,
        called=frozenset(),
        catchable=None,
    )


def _player_eliminated(state: State, event: ev.PlayerEliminated) -> State:
    out_in_round = list(state.out_in_round)
    out_in_round[event.seat] = state.round
    return replace(
        state,
        seats_in=tuple(seat for seat in state.seats_in if seat != event.seat),
        out_in_round=tuple(out_in_round),
    )


def _match_ended(state: State, event: ev.MatchEnded) -> State:
    # Only a match that reaches its last round has anybody else still in.
    for seat in set(state.seats_in) - {event.winner}:
        state = _player_eliminated(state, ev.PlayerEliminated(seat))
    return replace(state, phase=OVER)


EVOLVERS: dict[type[ev.Event], Callable[[State, Any], State]] = {
    ev.RoundStarted: _round_started,
    ev.TurnStarted: _turn_started,
    ev.TurnSkipped: _turn_skipped,
    ev.TurnPassed: _turn_passed,
    ev.PumbaCalled: _pumba_called,
    ev.CardPlayed: _card_played,
    ev.CardDrawn: _card_drawn,
    ev.StockRebuilt: _stock_rebuilt,
    ev.PlayerCaught: lambda state, _: replace(state, catchable=None),
    ev.RoundEnded: _round_ended,
    ev.PlayerEliminated: _player_eliminated,
    ev.MatchEnded: _match_ended,
    ev.TwosStacked: lambda state, event: replace(state, stack=event.cards),
    ev.StackTaken: lambda state, _: replace(state, stack=0),
    ev.DirectionReversed: lambda state, _: replace(state, direction=-state.direction),
    ev.ExtraCardOffered: lambda state, _: replace(state, phase=EXTRA_CARD),
    ev.ExtraCardDeclined: lambda state, _: replace(state, phase=TURN),
}
