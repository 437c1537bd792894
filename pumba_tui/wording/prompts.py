"""The line that says what can be done now, and why something cannot."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pumba_core import refusals
from pumba_core.phase import Phase
from pumba_core.view import TableView
from pumba_tui.match.refusals import Paused
from pumba_tui.wording.language import _, per_language, template
from pumba_tui.wording.names import a_number, who

Urgency = Literal["calm", "act", "alarm"]


def what_fits(view: TableView) -> str:
    if view.top is None:
        return _("any card")
    if view.phase is Phase.ANSWER:
        return _("a draw card") if view.rules.stack_any else a_number(view.top.number)
    if view.phase is Phase.EXTRA_CARD:
        return str(view.suit)
    return _("{suit} or {card}", suit=view.suit, card=a_number(view.top.number))


def situation(view: TableView) -> str:
    """Return what is going on, for someone who is only looking."""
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


def round_result(view: TableView) -> str:
    if (winner := view.sheet[-1].winner) is None:
        return _("Round {n} is blocked: everyone counts their hand", n=view.round)
    name = who(view, winner)
    if last := view.rules.rounds:
        return _("{name} wins round {n} of {last}", name=name, n=view.round, last=last)
    return _("{name} wins round {n}", name=name, n=view.round)


class Prompt(NamedTuple):
    text: str
    urgency: Urgency = "calm"


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def stand_in(key_for: Callable[[str], str] | None) -> str:
    if key_for:
        return _("A bot is playing for you: take over with {key}", key=key_for("obvious"))
    return _("A bot is playing for you")


def missed_call(name: str, key_for: Callable[[str], str] | None) -> str:
    if key_for:
        return _("{name} didn't call! Catch with {key}", name=name, key=key_for("catch"))
    return _("{name} didn't call!", name=name)


def absent(absence: str, key: str) -> str:
    """Return why the player to move is not there and, given its key, the offer of a bot."""
    if key:
        return _("{absence}: wait, or let a bot play with {key}", absence=absence, key=key)
    return absence


def call_first(key_for: Callable[[str], str] | None) -> str:
    return _("call first, with {key}", key=key_for("pumba")) if key_for else _("call ¡Pumba! first")


def your_turn(view: TableView) -> str:
    """Return what the player to move may do, or nothing in the middle of a move."""
    options, fits = view.options, what_fits(view)
    if len(view.hand) == 1 and not view.rules.can_finish(view.hand[0]):
        way_on = _("pass") if options.can_pass else _("draw {n}", n=view.stack or 1)
        return (
            f"{refusal_reason(refusals.CannotFinish)}: {way_on}"
            if options.can_pass or options.can_draw
            else ""
        )
    if view.phase is Phase.ANSWER and options.can_draw:
        if options.playable:
            return _("Your turn: answer with {card}, or draw {n}", card=fits, n=view.stack)
        return _("Your turn: you need {card} to answer, so draw {n}", card=fits, n=view.stack)
    if view.phase is Phase.EXTRA_CARD and options.can_pass:
        if options.playable:
            return _("You may add a card of {suit}, or pass", suit=fits)
        return _("No {suit} to add: pass", suit=fits)
    can_follow = any(view.matches(card) for card in options.playable)
    if options.can_draw:
        if can_follow:
            return _("Your turn: play {fits}, or draw", fits=fits)
        if options.playable:
            return _("You need {fits}: draw, or play a wild", fits=fits)
        return _("You need {fits}: draw", fits=fits)
    if options.can_pass:
        if can_follow:
            return _("Your turn: play {fits}, or pass", fits=fits)
        if options.playable:
            return _("You need {fits}: pass, or play a wild", fits=fits)
        return _("You need {fits}: pass", fits=fits)
    if not options.playable:
        return ""
    if view.top is None:
        return _("Your turn: open with any card")
    return _("Your turn: play {fits}", fits=fits)


_REFUSALS: dict[type[refusals.Refusal], str] = {
    refusals.NoRoundInPlay: template("No round is in play"),
    refusals.CannotDeal: template("It is not time to deal"),
    refusals.NotInMatch: template("That seat is not in the match"),
    refusals.NotYourTurn: template("It is not that player's turn"),
    refusals.CardNotHeld: template("That card is not in the hand"),
    refusals.DoesNotMatch: template("That card doesn't fit"),
    refusals.WildIsLastResort: template("No wilds while you can follow"),
    refusals.CannotFinish: template("You can't go out with that card"),
    refusals.SuitRequired: template("That card has to name a suit"),
    refusals.SuitNotAllowed: template("That card names no suit"),
    refusals.WrongCall: template("¡Pumba! goes with the play that leaves one card"),
    refusals.MustPlay: template("A card that fits has to be played"),
    refusals.MustDraw: template("No passing while there is a card to draw"),
    refusals.CannotDraw: template("There is no card to draw now"),
    refusals.NothingToCatch: template("Nobody can be caught now"),
}


@per_language
def refusal_reason(refusal: type[refusals.Refusal]) -> str:
    return _(_REFUSALS.get(refusal, template("That move came too late")))


def refused(refusal: type[refusals.Refusal], view: TableView) -> str:
    """Return why a person's move was refused, and what would do instead."""
    if refusal is Paused:
        return _("The match is paused")
    if refusal is refusals.NotYourTurn and view.turn is not None and not view.is_my_turn:
        return _("Wait: it is {name}'s turn", name=who(view, view.turn))
    if refusal in (refusals.DoesNotMatch, refusals.WildIsLastResort, refusals.MustPlay):
        reason = refusal_reason(refusal)
        return _("{reason}: you need {fits}", reason=reason, fits=what_fits(view))
    return refusal_reason(refusal)
