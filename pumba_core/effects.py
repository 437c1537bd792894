"""What the special cards do once they are on the pile: one function each."""

from collections.abc import Callable

from pumba_core import events as ev
from pumba_core.cards import CABALLO, REY, SEVEN, TWO, Card
from pumba_core.draft import Draft
from pumba_core.rules import TWO_PENALTY


def follow_play(draft: Draft, card: Card) -> None:
    """Carry out the card's effect, and hand on the turn or end the round."""
    state = draft.state
    if state.hands[state.turn]:
        _EFFECTS.get(card.number, Draft.end_turn)(draft)
        return
    if card.number == TWO and state.rules.last_two_draws:
        draft.draw(state.next_seat, state.stack + TWO_PENALTY, "two")
    draft.end_round(winner=state.turn)


def take_stack(draft: Draft) -> None:
    seat, cards = draft.state.turn, draft.state.stack
    draft.emit(ev.StackTaken(seat))
    _penalise(draft, seat, cards)


def _penalise(draft: Draft, seat: int, cards: int) -> None:
    draft.draw(seat, cards, "two")
    draft.emit(ev.TurnSkipped(seat))
    draft.end_turn()


def _two(draft: Draft) -> None:
    state = draft.state
    if state.rules.stack_twos:
        draft.emit(ev.TwosStacked(state.stack + TWO_PENALTY))
        draft.end_turn()
    else:
        _penalise(draft, state.next_seat, TWO_PENALTY)


def _seven(draft: Draft) -> None:
    if draft.state.rules.sevens_reverse and len(draft.state.seats_in) > 2:
        draft.emit(ev.DirectionReversed())
    draft.end_turn()


def _caballo(draft: Draft) -> None:
    if draft.state.rules.knights_skip:
        draft.emit(ev.TurnSkipped(draft.state.next_seat))
    draft.end_turn()


def _rey(draft: Draft) -> None:
    # Offered even to a player with nothing to add, so that the offer gives nothing away.
    if draft.state.rules.kings_again:
        draft.emit(ev.ExtraCardOffered(draft.state.turn))
    else:
        draft.end_turn()


_EFFECTS: dict[int, Callable[[Draft], None]] = {
    TWO: _two,
    SEVEN: _seven,
    CABALLO: _caballo,
    REY: _rey,
}
