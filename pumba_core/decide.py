"""Works out the events that follow from a command."""

from pumba_core import effects, legal
from pumba_core import events as ev
from pumba_core.cards import Card, Cards
from pumba_core.commands import Catch, Command, Draw, Pass, Play
from pumba_core.draft import Draft
from pumba_core.options import Options
from pumba_core.phase import ANSWER, EXTRA_CARD
from pumba_core.rules import Rules
from pumba_core.shuffle import Shuffler
from pumba_core.state import State


def decide(state: State, command: Command, shuffler: Shuffler) -> ev.Move:
    """Return the command's events. Raises a `Refusal` if the rules do not allow it."""
    return resolve(state, command, shuffler)[0]


def resolve(
    state: State, command: Command, shuffler: Shuffler, allowed: Options | None = None
) -> tuple[ev.Move, State]:
    """Return `decide`'s events and the state after them, which deciding has to compute anyway."""
    legal.check(state, command, allowed)
    draft = Draft(state, shuffler)
    if isinstance(command, Play):
        _play(draft, command)
    elif isinstance(command, Draw):
        _draw(draft, command)
    elif isinstance(command, Pass):
        _pass(draft, command)
    elif isinstance(command, Catch):
        _catch(draft, command)
    else:
        _deal(draft)
    return tuple(draft.events), draft.state


def _deal(draft: Draft) -> None:
    state, seats = draft.state, len(draft.state.hands)
    dealer = (
        state.seat_after(state.dealer, 1) if state.round else draft.shuffler.first_dealer(seats)
    )
    order = state.seats_after(dealer)
    rules, mano = state.rules, order[0]
    size = rules.cards_dealt(len(order))
    stock, upturn = draft.shuffler.deck(rules.all_cards, state.round + 1), None
    if rules.opening == "turn-up":
        stock, upturn = _turn_up(stock, size * len(order), rules)
    hands: list[Cards] = [()] * seats
    for seat in order:
        count = size + 1 if seat == mano and not upturn else size
        hands[seat], stock = stock[:count], stock[count:]
    draft.emit(ev.RoundStarted(state.round + 1, dealer, tuple(hands), stock, upturn))
    if upturn and rules.upturn == "acts":
        effects.follow_upturn(draft, upturn)
    draft.end_turn()


def _turn_up(deck: Cards, dealt: int, rules: Rules) -> tuple[Cards, Card]:
    """Return the deck without the upturn, and the upturn: the first card after the hands that may.

    Cards that may not go under the stock. If only the hands hold one that may, it is exchanged.
    """
    hands, stock = deck[:dealt], deck[dealt:]
    for place, card in enumerate(stock):
        if rules.can_turn_up(card):
            return hands + stock[place + 1 :] + stock[:place], card
    place = max(place for place, card in enumerate(hands) if rules.can_turn_up(card))
    return hands[:place] + stock[:1] + hands[place + 1 :] + stock[1:], hands[place]


def _play(draft: Draft, play: Play) -> None:
    if play.call:
        draft.emit(ev.PumbaCalled(play.seat))
    draft.emit(ev.CardPlayed(play.seat, play.card, play.suit_after(draft.state.suit)))
    effects.follow_play(draft, play.card)


def _draw(draft: Draft, draw: Draw) -> None:
    if draft.state.phase is ANSWER:
        effects.take_stack(draft)
    else:
        draft.draw(draw.seat, 1, "turn")


def _pass(draft: Draft, command: Pass) -> None:
    is_declining = draft.state.phase is EXTRA_CARD
    draft.emit(ev.ExtraCardDeclined(command.seat) if is_declining else ev.TurnPassed(command.seat))
    draft.end_turn()


def _catch(draft: Draft, catch: Catch) -> None:
    forgetful = draft.state.catchable
    assert forgetful is not None
    draft.emit(ev.PlayerCaught(forgetful, by=catch.seat))
    draft.draw(forgetful, draft.state.rules.missed_call_cards, "caught")
