"""The part of a table that lets somebody make moves. It draws what the presenter offers."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core import refusals
from pumba_core.cards import Card, Suit
from pumba_core.commands import Play
from pumba_core.options import is_call_due
from pumba_core.view import Frame
from pumba_tui.feeds.seat import Request
from pumba_tui.kit.actions import PLAYING, Button
from pumba_tui.match.messages import Call
from pumba_tui.presenter.table import (
    Control,
    NameSuit,
    Online,
    Preferences,
    Presentation,
    has_stand_in,
    present,
)
from pumba_tui.screens.play.suit_picker import SuitPicker
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Prompt


class PlayPart(TablePart):
    """Passes a player's moves to `send`. `tip_offs` and `auto_call` override their settings."""

    def __init__(
        self,
        send: Callable[[Request], None],
        *,
        tip_offs: bool | None = None,
        auto_call: bool | None = None,
        online: Callable[[], Online] | None = None,
    ) -> None:
        self.send, self._tip_offs, self._auto_call = send, tip_offs, auto_call
        self._online = online
        self.wants_to_call = False
        self.is_watching = False  # nobody here has a move left in this match
        self.is_shared = False  # by several people, so the key catches for whichever may
        self.hinted: Play | None = None
        self._inputs: object = None
        self._offered: Presentation

    @property
    def offered(self) -> Presentation:
        """The presenter's answer for the view on the screen."""
        view, settings = self.view, self.app.settings
        preferences = Preferences(
            settings.tip_offs if self._tip_offs is None else self._tip_offs,
            settings.auto_pumba if self._auto_call is None else self._auto_call,
            self.wants_to_call,
            self.app.keys.sign,
        )
        online = self._online() if self._online else None
        if self._inputs != (view, preferences, online):
            here = view.people_in if self.is_shared else ()
            catcher = next((seat for seat in view.catchers if seat in here), None)
            self._inputs = view, preferences, online
            self._offered = present(view, preferences, online, catcher)
        return self._offered

    def set_up(self) -> None:
        self.screen.board.hand.is_interactive = True

    def actions(self) -> Sequence[str]:
        return (*PLAYING, "hint", "deck", "undo")

    def help_lines(self) -> list[tuple[str, str]]:
        return self.app.keys.explain(*PLAYING)

    def prompt(self, so_far: Prompt) -> Prompt:
        return self.offered.prompt

    def buttons(self) -> list[Button]:
        if self.is_watching:
            return []
        button, offered = self.app.keys.button, self.offered
        play = button("obvious", self._can_play())
        draw = button("draw", offered.draw.is_live, label=offered.draw.label)
        if draw.is_available and not play.is_available:
            play, draw = play._replace(key=""), draw._replace(key=play.key)
        call = button("pumba", offered.call.is_live, is_lit=offered.call.is_lit)
        catch = button("catch", offered.catch.is_live, is_lit=offered.catch.is_lit)
        return [play, draw, call, catch]

    def _can_play(self) -> bool:
        return any(control.is_live for control in self.offered.cards.values())

    def frame_shown(self, frame: Frame) -> None:
        event, view = frame.event, self.view
        is_my_draw = isinstance(event, ev.CardDrawn) and event.seat == view.seat
        if is_my_draw or not is_call_due(view.hand) or view.is_round_over:
            self.wants_to_call = False
        self.hinted = None
        if isinstance(event, ev.TurnStarted) and event.seat == view.seat and self.app.settings.bell:
            self.app.bell()

    def ignores_early_press(self, target: object) -> bool:
        # A move made while cards are still flying was made blind, so it only lands them.
        is_move = isinstance(target, Card) or target in ("obvious", "draw", "deck")
        if not is_move or self.is_watching or has_stand_in(self.view):
            return False
        if not self.view.is_my_turn and self.view.turn is not None:
            self.screen.refuse(refusals.NotYourTurn)
        return True

    def clicked(self, target: object) -> bool:
        if isinstance(target, Card) and (control := self.offered.cards.get(target)):
            self.act(control)
        return isinstance(target, Card)

    def act(self, control: Control) -> None:
        """Carry out a control's intent, or show why it has none."""
        match control.intent:
            case None:
                self.screen.flash(control.refusal)
            case NameSuit(play):
                self._ask_for_suit(play)
            case Call(is_called):
                self.wants_to_call = is_called
                self.send(control.intent)
                self.screen.update_controls()
            case request:
                self.send(request)

    def _ask_for_suit(self, play: Play) -> None:
        def toggle_call() -> bool:
            self.action_pumba()
            return self.offered.call.is_lit

        def named(suit: Suit | None) -> None:
            if suit:
                self.send(replace(play, suit=suit, call=self.offered.call.is_lit))

        rest = list(self.view.hand)
        rest.remove(play.card)
        toggle = toggle_call if is_call_due(self.view.hand) else None
        picker = SuitPicker(tuple(rest), play.call, toggle)
        if self.hinted and self.hinted.card is play.card:
            picker.suits.hover(self.hinted.suit)
        self.app.push_screen(picker, named)

    def action_choose(self, steps: int) -> None:
        self.screen.board.hand.step(steps)

    def action_number(self, digit: int) -> None:
        self.screen.board.hand.cycle_number(digit)

    def action_obvious(self) -> None:
        selected = self.screen.board.hand.selected
        if selected and self._can_play():
            self.act(self.offered.cards[selected])
        else:
            self.action_draw()

    def action_draw(self) -> None:
        if self.view.seat is not None:
            self.act(self.offered.draw)

    def action_pumba(self) -> None:
        self.act(self.offered.call)

    def action_catch(self) -> None:
        self.act(self.offered.catch)

    # A table that has these gives them to a later part.

    def action_hint(self) -> None:
        self.screen.flash(_("There are no hints at this table"))

    action_deck = action_hint

    def action_undo(self) -> None:
        self.screen.flash(_("There is no undo at this table"))
