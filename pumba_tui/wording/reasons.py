"""The arithmetic behind a reason: what differed when both moves were played out."""

from collections.abc import Sequence

from pumba_core.analysis.reasons import Cause, Reason
from pumba_core.commands import Draw, Play, TurnCommand
from pumba_tui.wording.language import _
from pumba_tui.wording.names import play_name
from pumba_tui.wording.numbers import decimal
from pumba_tui.wording.text import capital, shorten

_WIDE_GAP = 0.15  # between two shares, for tenths to show it fairly


def difference(reason: Reason, other: TurnCommand, names: Sequence[str]) -> str:
    """Return a sentence with what was measured after the better move, and after the other."""
    name = None if reason.rival is None else shorten(names[reason.rival], 12)
    if event := _event(reason.cause, name or _("a rival")):
        shares = reason.figure, reason.instead
        seems_certain = any(round(10 * share) in (0, 10) and 0 < share < 1 for share in shares)
        total = 100 if seems_certain or abs(shares[0] - shares[1]) < _WIDE_GAP else 10
        figure, instead = (round(total * share) for share in shares)
        what = _("{event} in {n} of {total} deals", event=event, n=figure, total=total)
        return _against(what, str(instead), other)
    return _against(
        _amount(reason.cause, decimal(reason.figure), name), decimal(reason.instead), other
    )


def _against(what: str, instead: str, other: TurnCommand) -> str:
    if isinstance(other, Play):
        otherwise = _("with {card}", card=play_name(other.card, other.suit))
    else:
        otherwise = _("if you draw") if isinstance(other, Draw) else _("if you pass")
    told = _(
        "{what}, against {instead} {otherwise}.", what=what, instead=instead, otherwise=otherwise
    )
    return capital(told)


def _event(cause: Cause, name: str) -> str | None:
    return {
        Cause.RIVAL_GOES_OUT: _("{name} goes out before your next turn", name=name),
        Cause.GOES_OUT: _("you go out by your next turn"),
        Cause.RIVAL_IS_STUCK: _("{name} cannot follow", name=name),
        Cause.FOLLOWS: _("you can follow on your next turn"),
        Cause.WINS_ROUND: _("you win the round"),
        Cause.IS_PUT_OUT: _("this round puts you out of the match"),
        Cause.RIVAL_IS_PUT_OUT: _("this round puts {name} out of the match", name=name),
    }.get(cause)


def _amount(cause: Cause, n: str, name: str | None) -> str:
    match cause:
        case Cause.DRAWS:
            return _("on average you go on to draw {n} cards", n=n)
        case Cause.POINTS:
            return _("on average you end the round with {n} points", n=n)
        case Cause.RIVALS_DRAW if name:
            return _("on average {name} goes on to draw {n} cards", name=name, n=n)
        case Cause.RIVALS_DRAW:
            return _("on average the others go on to draw {n} cards", n=n)
    if name:
        return _("on average {name} ends the round with {n} points", name=name, n=n)
    return _("on average the others end the round with {n} points", n=n)
