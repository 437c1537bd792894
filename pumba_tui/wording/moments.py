"""The events that the table shows with a picture and a caption, such as a call or a catch."""

from msgspec import Struct

from pumba_core import events as ev
from pumba_core.seen import UnseenCardDrawn
from pumba_core.view import Frame, TableView
from pumba_tui.wording.language import _
from pumba_tui.wording.names import a_number, who


class Moment(Struct, frozen=True):
    seat: int
    picture: str  # one of `art.faces.ICONS`, or a suit
    sign: str  # short enough for any seat
    caption: str
    shout: str = ""  # with a "/" where the piles come between its halves


def moment_in(frame: Frame, drawn: int) -> Moment | None:
    """Return the moment that a frame shows, if any. `drawn` counts its move's draws so far."""
    view, event = frame.view, frame.event
    seat = getattr(event, "seat", getattr(event, "winner", view.turn))
    if seat is None or isinstance(event, ev.TurnStarted):
        return None
    name = who(view, seat)
    match event:
        case ev.PumbaCalled():
            caption = _("{name} calls ¡Pumba!", name=name)
            return Moment(seat, "call", "¡PUMBA!", caption, "¡PUM/BA!")
        case ev.PlayerCaught(by=by):
            caption = _("{catcher} catches {name}", catcher=who(view, by), name=name)
            return Moment(seat, "caught", _("oops!"), caption, _("GOT/YOU!"))
        case ev.CardDrawn(reason="two") | UnseenCardDrawn(reason="two"):
            caption = _("{card}! {name} has to draw", card=_top(view).capitalize(), name=name)
            # A draw's frame does not say how big the stack was.
            total = view.rules.card(view.top).draws if view.top and not view.rules.stack_twos else 0
            return Moment(seat, _draw_picture(total), f"+{drawn}", caption)
        case ev.TwosStacked(cards) if _is_upturn(view):
            caption = _("{card} is turned up: {n} to draw", card=_top(view).capitalize(), n=cards)
            return Moment(view.seat_after(seat), _draw_picture(cards), f"+{cards}", caption)
        case ev.TwosStacked(cards):
            caption = _("{name} plays {card}: {n} to draw", name=name, card=_top(view), n=cards)
            return Moment(seat, _draw_picture(cards), f"+{cards}", caption)
        case ev.CardPlayed(card=card) if view.effect(card) == "skip" and view.places[seat].count:
            return _skip(view, view.seat_after(seat))
        case ev.TurnSkipped() if view.top and view.effect(view.top) == "skip" and _is_upturn(view):
            return _skip(view, seat)
        case ev.CardPlayed(card=card) if (
            view.effect(card) == "extra-turn" and view.places[seat].count
        ):
            caption = _("{name} takes another turn", name=name)
            return Moment(seat, "extra-turn", _("+turn"), caption)
        case ev.CardPlayed(card=card, suit=suit) if (
            view.rules.is_naming(card) and view.places[seat].count
        ):
            return Moment(seat, suit, suit, _("{name} names {suit}", name=name, suit=suit))
        case ev.DirectionReversed() if _is_upturn(view):
            caption = _("{card} is turned up: play turns round", card=_top(view).capitalize())
            return Moment(seat, "reversal", "← →", caption)
        case ev.DirectionReversed():
            return Moment(seat, "reversal", "← →", _("{name} turns play round", name=name))
        case ev.RoundEnded():
            return Moment(seat, "out", _("wins!"), _("{name} wins the round", name=name))
        case ev.PlayerEliminated():
            return Moment(seat, "eliminated", _("out"), _("{name} is out of the match", name=name))
    return None


def _skip(view: TableView, victim: int) -> Moment:
    card, name = _top(view).capitalize(), who(view, victim)
    return Moment(victim, "skip", ">>", _("{card}! {name} misses a turn", card=card, name=name))


def _is_upturn(view: TableView) -> bool:
    """Return whether the card that has just acted was turned up, and so covers no other."""
    return view.rules.opening == "turn-up" and not view.under


def _top(view: TableView) -> str:
    return a_number(view.top.number) if view.top else ""


def _draw_picture(cards: int) -> str:
    """Return the picture that says "+2" if that many are to be drawn, or else a plain one."""
    return "two" if cards == 2 else "draw"
