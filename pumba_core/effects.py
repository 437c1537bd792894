"""What each effect does, once its card is on the pile."""

from pumba_core import events as ev
from pumba_core.card_rules import DRAWS, Effect
from pumba_core.cards import Card
from pumba_core.draft import Draft


def follow_play(draft: Draft, card: Card) -> None:
    """Carry out the card's effect, and hand on the turn or end the round."""
    state, rules = draft.state, draft.state.rules
    effect = rules.effect(card, len(state.seats_in))
    if not state.hands[state.turn]:
        if (draws := DRAWS.get(effect)) and rules.last_two_draws:
            draft.draw(state.next_seat, state.stack + draws, "two")
        return draft.end_round(winner=state.turn)
    if effect == "none":
        return draft.end_turn()
    if effect == "again":
        # Offered even to a player with nothing to add, so that the offer gives nothing away.
        return draft.emit(ev.ExtraCardOffered(state.turn))
    if effect == "extra-turn":
        return draft.end_turn(is_repeated=True)
    _act_on_next(draft, effect)
    return draft.end_turn()


def follow_upturn(draft: Draft, upturn: Card) -> None:
    """Carry out what the upturn does to the order of play, as if the dealer had played it."""
    _act_on_next(draft, draft.state.rules.effect(upturn, len(draft.state.seats_in)))


def _act_on_next(draft: Draft, effect: Effect) -> None:
    """Carry out a reverse, a skip or a draw. Any other effect does nothing here."""
    state, rules = draft.state, draft.state.rules
    if effect == "reverse":
        draft.emit(ev.DirectionReversed())
    elif effect == "skip":
        draft.emit(ev.TurnSkipped(state.next_seat))
    elif effect in DRAWS and rules.stack_twos:
        draft.emit(ev.TwosStacked(state.stack + DRAWS[effect]))
    elif effect in DRAWS:
        _penalise(draft, state.next_seat, DRAWS[effect])


def take_stack(draft: Draft) -> None:
    """Have the player to move draw the whole stack, and lose the turn."""
    seat, cards = draft.state.turn, draft.state.stack
    draft.emit(ev.StackTaken(seat))
    _penalise(draft, seat, cards)
    draft.end_turn()


def _penalise(draft: Draft, seat: int, cards: int) -> None:
    draft.draw(seat, cards, "two")
    draft.emit(ev.TurnSkipped(seat))
