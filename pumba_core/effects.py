"""What each effect does, once its card is on the pile."""

from pumba_core import events as ev
from pumba_core.card_rules import ACTIONS, Action
from pumba_core.cards import Card
from pumba_core.draft import Draft


def follow_play(draft: Draft, card: Card) -> None:
    """Carry out the card's effect, and hand on the turn or end the round."""
    state, rules = draft.state, draft.state.rules
    action = ACTIONS[rules.effect(card, len(state.seats_in))]
    if not state.hands[state.turn]:
        if action.draws and rules.last_two_draws:
            draft.draw(state.next_seat, state.stack + action.draws, "two")
        return draft.end_round(winner=state.turn)
    if not any(action):
        return draft.end_turn()
    if action.adds_card:
        # Offered even to a player with nothing to add, so that the offer gives nothing away.
        return draft.emit(ev.ExtraCardOffered(state.turn))
    _act_on_next(draft, action)
    return draft.end_turn(is_repeated=bool(action.repeats_turn))


def follow_upturn(draft: Draft, upturn: Card) -> None:
    """Carry out what the upturn does to the order of play, as if the dealer had played it."""
    _act_on_next(draft, ACTIONS[draft.state.rules.effect(upturn, len(draft.state.seats_in))])


def _act_on_next(draft: Draft, action: Action[int]) -> None:
    """Carry out a reverse, a skip or a draw. Any other effect does nothing here."""
    state = draft.state
    if action.reverses:
        draft.emit(ev.DirectionReversed())
    elif action.skips:
        draft.emit(ev.TurnSkipped(state.next_seat))
    elif action.draws and state.rules.stack_twos:
        draft.emit(ev.TwosStacked(state.stack + action.draws))
    elif action.draws:
        _penalise(draft, state.next_seat, action.draws)


def take_stack(draft: Draft) -> None:
    """Have the player to move draw the whole stack, and lose the turn."""
    seat, cards = draft.state.turn, draft.state.stack
    draft.emit(ev.StackTaken(seat))
    _penalise(draft, seat, cards)
    draft.end_turn()


def _penalise(draft: Draft, seat: int, cards: int) -> None:
    draft.draw(seat, cards, "two")
    draft.emit(ev.TurnSkipped(seat))
