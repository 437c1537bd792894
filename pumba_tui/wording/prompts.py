"""The line that says what can be done now, and why something cannot."""

from pumba_core import refusals
from pumba_core.options import is_call_due
from pumba_core.phase import Phase
from pumba_core.view import TableView
from pumba_tui.wording.language import _
from pumba_tui.wording.names import COURTS, who


def what_fits(view: TableView) -> str:
    if view.phase is Phase.ANSWER:
        return _("a 2")
    if view.phase is Phase.EXTRA_CARD:
        return str(view.suit)
    if view.top is None:
        return _("any card")
    number = view.top.number
    if COURTS.get(number) == "sota":
        return _("{suit} or a sota", suit=view.suit)
    return _("{suit} or a {number}", suit=view.suit, number=COURTS.get(number, number))


def situation(view: TableView) -> str:
    """What is going on, for someone who is only looking."""
    if view.is_over:
        winner = next(seat for seat, place in enumerate(view.places) if not place.is_out)
        return _("{name} wins the match", name=who(view, winner))
    if view.is_round_over:
        if (out := view.sheet[-1].winner) is None:
            return _("The round is blocked")
        return _("{name} wins the round", name=who(view, out))
    if view.turn is None:
        return _("Waiting for the deal")
    return _("{name}'s turn", name=who(view, view.turn))


def prompt(
    view: TableView, *, can_catch: bool, is_armed: bool, call_key: str, catch_key: str
) -> str:
    if can_catch and view.catchable is not None:
        name = who(view, view.catchable)
        if view.is_my_turn:
            return _("{name} didn't call! Catch with {key}, or play on", name=name, key=catch_key)
        return _("{name} didn't call! Catch with {key}", name=name, key=catch_key)
    if not view.is_my_turn or not (turn := _turn_prompt(view)):
        return situation(view)
    if is_call_due(view.hand) and view.options.playable:
        call = _("¡Pumba! is armed") if is_armed else _("first {key}: ¡Pumba!", key=call_key)
        return f"{turn} · {call}"
    return turn


def _turn_prompt(view: TableView) -> str | None:
    options, fits = view.options, what_fits(view)
    if view.phase is Phase.ANSWER and options.can_draw:
        if options.playable:
            return _("Your turn: answer with a 2, or draw {n}", n=view.stack)
        return _("Your turn: no 2 to answer with, so draw {n}", n=view.stack)
    if view.phase is Phase.EXTRA_CARD and options.can_pass:
        if options.playable:
            return _("Your rey lets you add a card of {suit}, or end your turn", suit=fits)
        return _("No {suit} to add to your rey: end your turn", suit=fits)
    if options.can_draw:
        if options.playable:
            return _("You need {fits}: draw, or play a wild", fits=fits)
        return _("You need {fits}: draw", fits=fits)
    if options.can_pass:
        if options.playable:
            return _("You need {fits}: pass, or play a wild", fits=fits)
        return _("You need {fits}: pass", fits=fits)
    if not options.playable:
        return None
    if view.top is None:
        return _("Your turn: open with any card")
    return _("Your turn: play {fits}", fits=fits)


def refusal_reason(refusal: type[refusals.Refusal]) -> str:
    return {
        refusals.NoRoundInPlay: _("No round is in play"),
        refusals.CannotDeal: _("It is not time to deal"),
        refusals.NotInMatch: _("That seat is not in the match"),
        refusals.NotYourTurn: _("That move is out of turn"),
        refusals.CardNotHeld: _("That card is not in the hand"),
        refusals.DoesNotMatch: _("That card doesn't fit"),
        refusals.WildIsLastResort: _("A wild must wait while a card matches"),
        refusals.SuitRequired: _("A sota has to name a suit"),
        refusals.SuitNotAllowed: _("That card names no suit"),
        refusals.WrongCall: _("¡Pumba! goes with the play that leaves one card"),
        refusals.MustPlay: _("A card that fits has to be played"),
        refusals.MustDraw: _("No passing while there is a card to draw"),
        refusals.CannotDraw: _("There is no card to draw now"),
        refusals.NothingToCatch: _("Nobody can be caught now"),
    }.get(refusal) or _("That move came too late")


def refused(refusal: type[refusals.Refusal], view: TableView) -> str:
    """Why a person's move was refused, and what would do instead."""
    if refusal is refusals.NotYourTurn and view.turn is not None and not view.is_my_turn:
        return _("Wait: it is {name}'s turn", name=who(view, view.turn))
    if refusal in (refusals.DoesNotMatch, refusals.WildIsLastResort, refusals.MustPlay):
        reason = refusal_reason(refusal)
        return _("{reason}: you need {fits}", reason=reason, fits=what_fits(view))
    return refusal_reason(refusal)
