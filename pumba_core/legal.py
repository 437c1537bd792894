"""The one source of legal moves, and of the reason when a move is not one."""

from pumba_core import refusals
from pumba_core.cards import Cards
from pumba_core.commands import Catch, Command, Draw, Pass, Play
from pumba_core.options import NO_OPTIONS, Options, catchers, is_call_due, why_unplayable
from pumba_core.phase import ANSWER, DEAL, EXTRA_CARD, IN_ROUND, TURN
from pumba_core.state import State


def options(state: State, seat: int) -> Options:
    """Return what a seat may do now."""
    if seat != state.turn:
        return NO_OPTIONS
    hand = state.hands[seat]
    if len(hand) == 1 and not state.rules.can_finish(hand[0]):
        hand = ()
    elif state.rules.has_twins:
        hand = tuple(dict.fromkeys(hand))
    if state.phase is TURN:
        return _turn_options(state, hand) if state.discards else Options(hand)
    if state.phase is ANSWER:
        return _answer_options(state, hand)
    return _extra_card_options(state, hand) if state.phase is EXTRA_CARD else NO_OPTIONS


def _answer_options(state: State, hand: Cards) -> Options:
    rules, top = state.rules, state.discards[-1]
    return Options(tuple(card for card in hand if rules.meets_stack(card, top)), can_draw=True)


def _extra_card_options(state: State, hand: Cards) -> Options:
    return Options(tuple(card for card in hand if card.suit is state.suit), can_pass=True)


def _turn_options(state: State, hand: Cards) -> Options:
    rules, suit, number = state.rules, state.suit, state.discards[-1].number
    numbers = rules.numbers
    matching: Cards = ()
    with_wilds: Cards = ()
    for card in hand:  # one pass, as this is the hottest loop of `simulate`
        if card.suit is suit or card.number == number:
            matching += (card,)
            with_wilds += (card,)
        elif numbers[card.number].wild:
            with_wilds += (card,)
    playable = matching if matching and rules.wilds == "last-resort" else with_wilds
    if matching and rules.must_follow:
        return Options(playable)

    can_draw = state.has_cards_to_draw
    if rules.stuck == "draw-until":
        return Options(playable, can_draw, not can_draw and not playable)
    can_draw = can_draw and rules.stuck == "draw-one" and not state.has_drawn
    return Options(playable, can_draw, not can_draw)


def only_answer(state: State) -> Draw | Pass | None:
    """Return the forced move of a player who cannot meet a stack or add a card, or else None."""
    if state.phase not in (ANSWER, EXTRA_CARD) or options(state, state.turn).playable:
        return None
    return Draw(state.turn) if state.phase is ANSWER else Pass(state.turn)


def check(state: State, command: Command, allowed: Options | None = None) -> None:
    """Raise the `Refusal` that fits, unless the command is legal.

    `allowed` is the options of the seat to move, for a caller who has them already.
    """
    if isinstance(command, Play):
        _check_play(state, command, _open_to(state, command.seat, allowed))
    elif isinstance(command, Draw):
        allowed = _open_to(state, command.seat, allowed)
        if not allowed.can_draw:
            raise refusals.CannotDraw if allowed.can_pass else refusals.MustPlay
    elif isinstance(command, Pass):
        allowed = _open_to(state, command.seat, allowed)
        if not allowed.can_pass:
            raise refusals.MustDraw if allowed.can_draw else refusals.MustPlay
    elif isinstance(command, Catch):
        _check_in_round(state, command.seat)
        if command.seat not in catchers(state.catchable, state.seats_in):
            raise refusals.NothingToCatch
    elif state.phase is not DEAL:
        raise refusals.CannotDeal


def _open_to(state: State, seat: int, allowed: Options | None) -> Options:
    """Return a seat's options, or raise a `Refusal` if it is not that seat's turn."""
    if seat == state.turn and state.phase in IN_ROUND:
        return allowed or options(state, seat)
    _check_in_round(state, seat)
    raise refusals.NotYourTurn


def _check_in_round(state: State, seat: int) -> None:
    if state.phase not in IN_ROUND:
        raise refusals.NoRoundInPlay
    if seat not in state.seats_in:
        raise refusals.NotInMatch


def _check_play(state: State, play: Play, allowed: Options) -> None:
    hand = state.hands[play.seat]
    if play.card not in allowed.playable:
        raise why_unplayable(play.card, hand, state.rules, state.phase)
    if state.rules.names_suit(play.card, hand):
        if play.suit is None:
            raise refusals.SuitRequired
    elif play.suit is not None:
        raise refusals.SuitNotAllowed
    if play.call and not is_call_due(hand):
        raise refusals.WrongCall
