"""The table for someone who is playing."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pumba_core import events as ev
from pumba_core import refusals
from pumba_core.cards import Card, Suit
from pumba_core.commands import Catch, Draw, Pass, Play, SeatCommand
from pumba_core.options import is_call_due
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.kit.actions import AIDS, PLAYING, Button
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.page import bind
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.aids import Aids
from pumba_tui.screens.play.curtain import Curtain
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.play.suit_picker import SuitPicker
from pumba_tui.screens.table import TableScreen
from pumba_tui.system.worker import WorkerDied
from pumba_tui.wording import prompts
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.prompts import Urgency

_REST_SECONDS = 2.0  # between two spells of preparing the review


class PlayScreen(TableScreen[SeatFeed]):
    BINDINGS = [*bind(*PLAYING, *AIDS, "why", "deck")]

    def __init__(self, feed: SeatFeed, *, is_communal: bool = False) -> None:
        super().__init__(feed, is_communal=is_communal)
        self.board.hand.is_interactive = True
        self._wants_to_call = False
        self._aids = Aids(self, self._call_as_hinted)
        self.rounds_read = 0
        self.is_watching = not self.view.people_in
        self.board.piles.offers_deck = feed.view_to_count is not None
        self._has_moved = asyncio.Event()
        self.board.title_bar.remark = _("assisted") * feed.is_assisted

    @property
    def will_call(self) -> bool:
        return is_call_due(self.view.hand) and (self._wants_to_call or self.calls_by_itself)

    @property
    def calls_by_itself(self) -> bool:
        return self.app.settings.auto_pumba

    @property
    def has_tip_offs(self) -> bool:
        return self.app.settings.tip_offs

    @property
    def is_alarmed(self) -> bool:
        return self.has_tip_offs and self.feed.catcher(self.view) is not None

    def facts(self) -> prompts.Facts:
        return prompts.Facts(self.app.keys.sign, self.has_tip_offs, self.is_alarmed, self.will_call)

    def prompt(self) -> tuple[str, Urgency]:
        return prompts.prompt(self.view, self.facts())

    def controls(self) -> list[Button]:
        keys, view, options = self.app.keys, self.view, self.view.options
        if self.is_watching:
            skip = keys.button("obvious", label=_("Skip to the result"))
            return [skip] if self.feed.playback else []
        is_stuck = options.can_draw or options.can_pass
        play = keys.button("obvious", bool(options.playable))
        draw = keys.button("draw", is_stuck, label=_("Pass") if options.can_pass else None)
        if is_stuck and not options.playable:
            play, draw = play._replace(key=""), draw._replace(key=play.key)
        # Without tip-offs, these two look the same whether or not they would do anything.
        is_quiet = not self.has_tip_offs
        return [
            play,
            draw,
            keys.button("pumba", is_quiet or is_call_due(view.hand), is_lit=self.will_call),
            keys.button("catch", is_quiet or self.is_alarmed, is_lit=self.is_alarmed),
            *(keys.button(aid, aid == "undo" or view.is_my_turn) for aid in self._aids.offered()),
        ]

    def keys_explained(self) -> list[tuple[str, str]]:
        deck = ["deck"] * bool(self.feed.view_to_count)
        return self.app.keys.explain(*PLAYING, *self._aids.offered(), *deck)

    def frame_shown(self, frame: Frame) -> None:
        is_my_draw = isinstance(frame.event, ev.CardDrawn) and frame.event.seat == self.view.seat
        if is_my_draw or not is_call_due(self.view.hand) or self.view.is_round_over:
            self._wants_to_call = False
        self._aids.hint = None
        is_my_turn = isinstance(frame.event, ev.TurnStarted) and frame.event.seat == self.view.seat
        if is_my_turn and self.app.settings.bell:
            self.app.bell()
        super().frame_shown(frame)

    def update_controls(self) -> None:
        super().update_controls()
        if self.aside is None:
            self.board.show_hint(None)

    def on_mount(self) -> None:
        if self.app.profile.prepares_reviews:
            self.run_worker(self._prepare_review(), group="preparation")

    async def _prepare_review(self) -> None:
        """Work on the review as the match goes on, so that it is ready at the end."""
        with suppress(WorkerDied):  # the review will then do the work itself
            while await self._has_moved.wait():
                await self.app.clock.sleep(0 if self.feed.view().is_round_over else _REST_SECONDS)
                self._has_moved.clear()
                if log := self.feed.saved_at():
                    await self.app.coach.prepare(log)

    def present(self, frames: Sequence[Frame]) -> None:
        super().present(frames)
        self._has_moved.set()

    # Input.

    def interrupt(self, wish: object) -> bool:
        # A move made while cards are still flying was made blind, so it only lands them.
        is_move = isinstance(wish, Card) or wish in ("obvious", "draw", "deck")
        is_blind = is_move and self.director.is_busy and not self.is_watching
        super().interrupt(wish)
        if is_blind and not self.view.is_my_turn and self.view.turn is not None:
            self.refuse(refusals.NotYourTurn)
        return not is_blind

    async def act_on(self, target: object) -> None:
        if isinstance(target, Card):
            self.play(target)
        elif target == "deck" and self._aids.deck_would_unrate():
            self._aids.confirm_deck()
        else:
            await super().act_on(target)

    def send(self, command: SeatCommand) -> None:
        self.feed.submit(command)

    def action_choose(self, steps: int) -> None:
        self.board.hand.step(steps)

    def action_number(self, digit: int) -> None:
        self.board.hand.cycle_number(digit)

    def action_obvious(self) -> None:
        selected = self.board.hand.selected
        if self.is_watching:
            self._skip_to_result()
        elif selected and self.view.options.playable:
            self.play(selected)
        else:
            self.action_draw()

    def action_draw(self) -> None:
        if (seat := self.view.seat) is not None:
            self.send(Pass(seat) if self.view.options.can_pass else Draw(seat))

    def action_catch(self) -> None:
        catcher = self.feed.catcher(self.view)
        if (seat := self.view.seat if catcher is None else catcher) is not None:
            self.send(Catch(seat))

    def action_pumba(self) -> None:
        if is_call_due(self.view.hand):
            self._toggle_call()
        else:
            self.remark(_("Call ¡Pumba! when you hold two cards, before you play one"))

    def action_hint(self) -> None:
        self._aids.ask_for_hint()

    def _call_as_hinted(self, play: Play) -> None:
        self._wants_to_call |= play.call

    def action_why(self) -> None:
        self._aids.explain_hint()

    def action_deck(self) -> None:
        self._aids.show_deck()

    def action_undo(self) -> None:
        self._aids.undo(self._after_undo)

    def _after_undo(self) -> None:
        self._wants_to_call = self.is_watching = False
        self.rounds_read = self.view.round - 1

    def _skip_to_result(self) -> None:
        if self.feed.playback:
            self.feed.playback.rush()

    def _toggle_call(self) -> bool:
        self._wants_to_call = not self._wants_to_call
        self.feed.amend_call(self.will_call)
        self.update_controls()
        return self.will_call

    def play(self, card: Card) -> None:
        view = self.view
        if (seat := view.seat) is None:
            return

        def submit(suit: Suit | None) -> None:
            self.send(Play(seat, card, suit, self.will_call))

        if card in view.options.playable and view.rules.names_suit(card, view.hand):
            rest = tuple(held for held in view.hand if held is not card)
            toggle = self._toggle_call if is_call_due(view.hand) else None
            picker = SuitPicker(rest, self.will_call, toggle)
            if (hint := self._aids.hint) and hint.play and hint.play.card is card:
                picker.suits.hover(hint.play.suit)
            self.app.push_screen(picker, lambda suit: submit(suit) if suit else None)
        else:
            submit(None)

    # Endings.

    def at_rest(self) -> None:
        view = self.view
        if not view.is_round_over:
            self._change_hands()
        elif self.rounds_read < view.round and self.reads_scores:
            remark = self.stage.remark
            said = f"{who(view, remark.seat)}: {remark.text}" if remark else ""
            scores = RoundEnd(view, self.ways_on(), said)
            self.app.push_screen(scores, partial(self._after_round, view))
        elif view.is_over:
            self.go(self.result())

    @property
    def reads_scores(self) -> bool:
        return not self.is_watching

    def result(self) -> to.Result:
        view, is_local = self.view, self.feed.playback is not None
        people = [n for n, place in enumerate(view.places) if place.player.is_person]
        ours = people if is_local else [n for n in range(len(view.places)) if n == view.seat]
        return to.Result(view, self.feed.saved_at(), ours, is_local)

    def _change_hands(self) -> None:
        keyboard = self.feed.keyboard
        if not keyboard or (seat := keyboard.hide_for_next_person(self.view)) is None:
            return
        self._wants_to_call = False

        def lifted(is_ready: bool | None) -> None:
            if is_ready:
                keyboard.hand_over(seat)
            else:
                self.action_leave()

        self.app.push_screen(Curtain(self.feed, seat), lifted)

    def ways_on(self) -> list[tuple[str, str]]:
        if self.view.is_over:
            return [("result", _("See the result"))]
        undo = [("undo", _("Undo"))] * bool(self.feed.undo)
        if self.view.people_in:
            return [("deal", _("Next round")), *undo, ("leave", _("Leave"))]
        return [("skip", _("Skip to the result")), ("watch", _("Watch the rest")), *undo]

    def _after_round(self, view: TableView, way_on: str | None) -> None:
        if way_on == "undo":
            self.action_undo()
        elif way_on == "leave" or (way_on is None and not view.is_over):
            self.action_leave()
        else:
            self.rounds_read = view.round
            self.is_watching |= way_on in ("skip", "watch")
            if way_on == "skip":
                self._skip_to_result()
            elif not view.is_over:
                self.feed.next_round(view.round)

    def leaving_means(self) -> str:
        if self.feed.saved_at() is None:
            return _("It is not saved on this machine.")
        if self.view.seat is not None and not self.view.am_i_in:
            return _("You are out, so it counts as a loss whether you stay or not.")
        return _("It is saved, move by move, and has no result until you come back to it.")

    def action_leave(self) -> None:
        question = Question(_("Leave the match?"), self.leaving_means(), _("Leave"), _("Stay"))
        self.app.push_screen(question, lambda answer: self.go(to.Menu()) if answer == 0 else None)
