"""What a player at a table is told, which controls are live, and what each of them does."""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from msgspec import Struct

from pumba_core import refusals
from pumba_core.cards import Card
from pumba_core.commands import Catch, Draw, Pass, Play
from pumba_core.options import NO_OPTIONS, is_call_due, why_unplayable
from pumba_core.view import TableView
from pumba_tui.match.messages import Back, Call, RoomState
from pumba_tui.match.refusals import Paused
from pumba_tui.presenter import room as rooms
from pumba_tui.wording import prompts
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.prompts import Prompt


class Preferences(NamedTuple):
    """What the person at this screen has chosen."""

    has_tip_offs: bool = True
    calls_by_itself: bool = False
    wants_to_call: bool = False  # they have pressed ¡Pumba! for the hand that they hold
    key_for: Callable[[str], str] | None = None  # gives an action's key. A page names none


class Online(NamedTuple):
    """What a table across machines adds to a view."""

    room: RoomState
    unready: Collection[int] | None = None  # the seats that have yet to read a round's scores
    is_cut_off: bool = False


class NameSuit(Struct, frozen=True, tag="name_suit"):
    """The intent to play a card once the player has been asked for a suit."""

    play: Play


Intent = Play | Draw | Pass | Catch | NameSuit | Call | Back


class Control(Struct, frozen=True, omit_defaults=True, gc=False):
    """A card or a button. Pressing it has its `intent` or, with none, shows its `refusal`."""

    intent: Intent | None = None
    refusal: str = ""
    is_live: bool = False
    is_lit: bool = False
    label: str = ""


_MID_MOVE = Control()  # while a move's cards are on their way, nothing is offered or refused


class Presentation(Struct, frozen=True, gc=False):
    prompt: Prompt
    cards: dict[Card, Control]
    draw: Control  # or pass
    call: Control
    catch: Control


def present(
    view: TableView,
    preferences: Preferences,
    online: Online | None = None,
    catcher: int | None = None,
) -> Presentation:
    """Return all that a table offers its viewer.

    `catcher` is another seat at the same keyboard that may catch now.
    """
    catcher = view.seat if view.can_catch else catcher
    barred = _barred(view, online)
    call, catch = _call(view, preferences), _catch(view, preferences, online, catcher)
    cards = dict.fromkeys(view.hand, barred) if barred else _cards(view, call.is_lit)
    draw = barred or _draw(view)
    label = _("Pass") if view.options.can_pass else _("Draw")
    draw = Control(draw.intent, draw.refusal, draw.is_live, label=label)
    prompt = _prompt(view, preferences, online, call.is_lit, catch.is_lit)
    return Presentation(prompt, cards, draw, call, catch)


def has_stand_in(view: TableView) -> bool:
    """Return whether a bot is playing the viewer's own seat."""
    is_taken = view.seat is not None and not view.places[view.seat].player.is_person
    return is_taken and not view.is_over


def way_out(view: TableView, room: RoomState) -> Literal["skipToResult", "review"] | None:
    """Return what somebody who has been knocked out can go straight to, while the match goes on."""
    if view.seat is None or view.am_i_in or view.is_over:
        return None
    has_people = any(not each.bot and each.seat in view.seats_in for each in room.seated)
    return "review" if has_people else "skipToResult"


def _refused(refusal: type[refusals.Refusal], view: TableView) -> Control:
    return Control(refusal=prompts.refused(refusal, view))


def _barred(view: TableView, online: Online | None) -> Control | None:
    """Return what any move comes to while the viewer cannot make one, or None if they can."""
    if online and online.is_cut_off:
        return Control(refusal=_("No connection: that was not sent"))
    if online and has_stand_in(view):
        return Control(Back())
    if online and online.room.pause:
        return _refused(Paused, view)
    if view.turn is None:
        return _refused(refusals.NoRoundInPlay, view)
    if not view.is_my_turn:
        return _refused(refusals.NotYourTurn, view)
    return _MID_MOVE if view.options == NO_OPTIONS else None


def _cards(view: TableView, will_call: bool) -> dict[Card, Control]:
    assert view.seat is not None
    cards = {}
    for card in view.hand:
        if card in view.options.playable:
            play = Play(view.seat, card, None, will_call)
            intent = NameSuit(play) if view.rules.names_suit(card, view.hand) else play
            cards[card] = Control(intent, is_live=True)
        else:
            cards[card] = _refused(why_unplayable(card, view.hand, view.rules, view.phase), view)
    return cards


def _draw(view: TableView) -> Control:
    assert view.seat is not None
    if view.options.can_pass:
        return Control(Pass(view.seat), is_live=True)
    if view.options.can_draw:
        return Control(Draw(view.seat), is_live=True)
    return _refused(refusals.MustPlay, view)


# Without tip-offs, the call and the catch look the same whether or not they would do anything.


def _call(view: TableView, preferences: Preferences) -> Control:
    if not is_call_due(view.hand) or view.is_round_over:
        refusal = _("Call ¡Pumba! when you hold two cards, before you play one")
        return Control(refusal=refusal, is_live=not preferences.has_tip_offs)
    if preferences.calls_by_itself:
        return Control(refusal=_("Automatic ¡Pumba!"), is_live=True, is_lit=True)
    is_lit = preferences.wants_to_call
    return Control(Call(not is_lit), is_live=True, is_lit=is_lit)


def _catch(
    view: TableView, preferences: Preferences, online: Online | None, catcher: int | None
) -> Control:
    if online and (online.is_cut_off or online.room.pause or has_stand_in(view)):
        return _barred(view, online) or Control()
    if catcher is None:
        refusal = prompts.refusal_reason(refusals.NothingToCatch)
        return Control(refusal=refusal, is_live=not preferences.has_tip_offs)
    return Control(Catch(catcher), is_live=True, is_lit=preferences.has_tip_offs)


def _prompt(
    view: TableView,
    preferences: Preferences,
    online: Online | None,
    will_call: bool,
    is_alarmed: bool,
) -> Prompt:
    """Return the most pressing thing to say."""
    if view.is_over:
        return Prompt(prompts.situation(view))
    if online and online.is_cut_off:
        return Prompt(_("The connection is lost. Trying again…"), "alarm")
    if online and online.room.pause:
        return _pause(online.room, preferences)
    turn = prompts.your_turn(view) if view.is_my_turn else ""
    if has_stand_in(view):
        prompt = Prompt(prompts.stand_in(preferences.key_for), "act")
    elif is_alarmed and view.catchable is not None:
        alarm = prompts.missed_call(who(view, view.catchable), preferences.key_for)
        prompt = Prompt(prompts.joined(alarm, turn), "alarm")
    elif online and (waiting := _waiting(view, preferences, online)):
        prompt = waiting
    elif turn:
        prompt = Prompt(prompts.joined(turn, _about_the_call(view, preferences, will_call)), "act")
    else:
        prompt = Prompt(prompts.situation(view), "act" if view.is_my_turn else "calm")
    if online and not view.am_i_in:
        aside = rooms.standing(online.room) if view.seat is None else _("You are out")
        return Prompt(prompts.joined(aside, prompt.text), prompt.urgency)
    return prompt


def _pause(room: RoomState, preferences: Preferences) -> Prompt:
    if room.pause == "disk":
        return Prompt(_("Paused: the server's disk is full. Play goes on when there is room"))
    if room.pause == "empty":
        return Prompt(_("Waiting for the players to come back"))
    if room.is_in_charge and preferences.key_for:
        return Prompt(_("Paused: go on with {key}", key=preferences.key_for("hold")), "act")
    return Prompt(_("The host has paused the match"))


def _waiting(view: TableView, preferences: Preferences, online: Online) -> Prompt | None:
    """Return whom the table is waiting for, if that is somebody absent or still reading."""
    if view.turn is None:
        if not (view.is_round_over and online.unready) or view.seat in online.unready:
            return None
        names = ", ".join(who(view, seat) for seat in online.unready)
        return Prompt(_("Waiting for {names}", names=names))
    mover = online.room.absent.get(view.turn)
    if not (mover and view.places[view.turn].player.is_person):
        return None
    key = preferences.key_for("to_bot") if preferences.key_for and online.room.is_in_charge else ""
    return Prompt(prompts.absent(rooms.absence(mover), key), "act" if key else "calm")


def _about_the_call(view: TableView, preferences: Preferences, will_call: bool) -> str:
    if not (is_call_due(view.hand) and view.options.playable):
        return ""
    if will_call:
        return _("calling ¡Pumba!")
    return prompts.call_first(preferences.key_for) if preferences.has_tip_offs else ""
