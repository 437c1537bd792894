"""Makes views from the state. It is the only way there, so what it does not copy cannot leak."""

from collections.abc import Sequence

from pumba_core import legal, scoring
from pumba_core.options import NO_OPTIONS, Options
from pumba_core.phase import IN_ROUND
from pumba_core.players import Player
from pumba_core.seen import SeenEvent
from pumba_core.state import State
from pumba_core.view import Place, SeatView, TableView, Viewer


def seat_view(
    state: State, seat: int, history: tuple[SeenEvent, ...], options: Options | None = None
) -> SeatView:
    """Return what a seat knows of a state."""
    return SeatView(
        seat,
        state.hands[seat],
        options or legal.options(state, seat),
        history,
        state.rules,
        state.phase,
        state.turn,
        (*map(len, state.hands),),  # `tuple` would allocate too much, and then shrink it
        state.totals,
        state.seats_in,
        state.discards,
        state.suit,
        len(state.stock),
        state.direction,
        state.stack,
        state.has_drawn,
        state.passes,
        state.rebuilds,
        state.catchable,
        state.round,
    )


def table_view(
    state: State,
    players: Sequence[Player],
    viewer: Viewer,
    rules_name: str = "",
    *,
    is_mid_move: bool = False,
) -> TableView:
    """Return the table as a viewer sees it. Mid-move it is nobody's turn, so nothing is offered."""
    in_round = state.phase in IN_ROUND
    open_seats = viewer.open_seats(len(players))
    placings = scoring.placings(state.totals, state.out_in_round)
    hands, totals, seats_in, called = state.hands, state.totals, state.seats_in, state.called
    places = [
        Place(
            player,
            len(hands[seat]),
            hands[seat] if seat in open_seats or not in_round else None,
            totals[seat],
            seat not in seats_in,
            seat in called,
            placings[seat],
        )
        for seat, player in enumerate(players)
    ]
    seat = viewer.seat
    return TableView(
        seat=seat,
        places=tuple(places),
        options=NO_OPTIONS if seat is None or is_mid_move else legal.options(state, seat),
        rules=state.rules,
        phase=state.phase,
        round=state.round,
        dealer=state.dealer,
        turn=state.turn if in_round else None,
        top=state.discards[-1] if state.discards else None,
        suit=state.suit,
        stock_size=len(state.stock),
        direction=state.direction,
        stack=state.stack,
        catchable=state.catchable,
        sheet=state.sheet,
        under=state.discards[-4:-1],
        rules_name=rules_name,
    )
