"""How long a broadcast dwells on a position."""

from msgspec.structs import astuple

from pumba_core import legal
from pumba_core.log.timeline import Timeline
from pumba_core.phase import IN_ROUND
from pumba_core.view import Viewer

DRAWING, FORCED, CHOICE, THREAT, CLIMAX = 0.35, 0.8, 1.7, 3.0, 4.0


def pace(timeline: Timeline, position: int, viewer: Viewer) -> float:
    """Return the wait before the move from a position, as a multiple of a bot's usual turn.

    It depends on no hand that the viewer cannot see, since a long wait would give that away.
    """
    state = timeline.states[position]
    if state.phase not in IN_ROUND:
        return 1
    hand = state.hands[state.turn]
    is_next_on_last_card = len(state.hands[state.next_seat]) == 1
    if state.turn not in viewer.open_seats(len(state.hands)):
        if state.has_drawn:
            return DRAWING
        return THREAT if len(hand) == 1 or is_next_on_last_card else 1
    playable, can_draw, can_pass = astuple(legal.options(state, state.turn))
    if state.has_drawn and not playable:
        return DRAWING
    if playable and len(hand) == 1:
        return CLIMAX
    if playable and is_next_on_last_card:
        return THREAT
    names_suit = any(state.rules.names_suit(card, hand) for card in playable)
    return CHOICE if names_suit or len(playable) + can_draw + can_pass > 1 else FORCED
