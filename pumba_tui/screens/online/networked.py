"""The table, with what playing across machines adds to it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from pumba_core.rule_settings import differences
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import News
from pumba_tui.kit.actions import AT_ANY_TABLE, Button
from pumba_tui.kit.pick import Pick
from pumba_tui.match import messages
from pumba_tui.match.notices import AddressChanged, CutOff, TableChanged, TurnedAway
from pumba_tui.presenter.offers import stand_ins
from pumba_tui.presenter.table import Online, has_stand_in, way_out
from pumba_tui.screens import destinations as to
from pumba_tui.screens.changes import Changes
from pumba_tui.screens.online.room_controls import RoomControls
from pumba_tui.screens.play.endings import EndingsPart, ReviewPreparationPart
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.play.results import MatchEnd, RoundEnd
from pumba_tui.screens.play.suit_picker import SuitPicker
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.table.countdown import SecondsLeft
from pumba_tui.wording import online, prompts
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.prompts import Prompt

if TYPE_CHECKING:
    from pumba_core.analysis.debrief import Debrief

_ADDRESS_SECONDS = 8
_MUTE = "mute"
_OWNERS_ACTIONS = ("to_bot", "invite", "allow", "hold")


def networked_table(table: to.SharedTable) -> TableScreen:
    feed, part = table.feed, NetworkedPart(table)
    parts = part.play, part.endings, ReviewPreparationPart(feed), part
    return TableScreen(feed, *parts, is_communal=feed.view().seat is None)


class NetworkedPart(TablePart):
    """Adds the room to a table: its people, clock, talk and requests, and the owner's commands."""

    def __init__(self, table: to.SharedTable) -> None:
        self._table, self._feed = table, table.feed
        self._is_cut_off = self._is_adjourned = self._has_had_stand_in = False
        self._unready: list[int] | None = None
        self.play = PlayPart(self._feed.submit, online=self._online)
        self.play.is_watching = self._feed.view().seat is None
        self.endings = EndingsPart(
            self._feed,
            self.play,
            amend=self._amend_result,
            skip=lambda: self._say(messages.Skip()),
            debriefs=self._ask_for_review,
        )
        self.endings.way_out = lambda: way_out(self.view, self._room.state)
        self._reviews = asyncio.Queue[messages.Reviewed]()
        self._pinned_actions = {
            "catch": self.play.action_catch,
            "allow": self.action_allow,
            "hold": self.action_hold,
        }

    def set_up(self) -> None:
        self._room = RoomControls(self.app, self._table.lobby)
        self._say = self._room.say
        self._clock = SecondsLeft(self.app.clock, self.screen.update_controls)

    @property
    def _is_in_charge(self) -> bool:
        return self._room.state.is_in_charge

    @property
    def _is_board(self) -> bool:
        return self.view.seat is None and self._is_in_charge

    @property
    def _is_paused(self) -> bool:
        return self._room.state.pause == "owner"

    def start(self) -> None:
        self._show_people()
        if greeting := self._table.greeting:
            self.screen.call_later(self.screen.flash, greeting, "act", _ADDRESS_SECONDS)
        if not (self._is_in_charge or self.play.is_watching or self.view.sheet):
            self._show_house_rules()
        if self._room.state.claimable and not self._is_in_charge:
            key = self.app.keys.sign("table")
            self.app.announce(_("To ask for a seat in this match, press {key}.", key=key))

    def stop(self) -> None:
        self._clock.stop()
        if self.app.pinned.actions is self._pinned_actions:  # or else the next table has pinned
            self.app.pin("")

    def _show_house_rules(self) -> None:
        """Say what differs from classic, to a guest who was dealt in before they could read it."""
        lobby, rules = self._table.lobby, self.view.rules
        if rules != lobby.rules_shown and differences(rules):
            lobby.rules_shown = rules
            self.app.push_screen(Changes(rules))

    def _show_people(self) -> None:
        room, board = self._room.state, self.screen.board
        people = [each for each in room.seated if each.face in messages.FACES]
        board.show_faces({each.seat: (each.face, each.colour) for each in people})
        board.show_away(frozenset(() if self._is_cut_off else room.absent))
        self.screen.update_controls()

    def _show_result(self) -> None:
        """Bring an open result up to date."""
        for screen in self.app.screen_stack:
            if isinstance(screen, MatchEnd) and self.view.is_over:
                screen.show(self.endings.result())

    def _online(self) -> Online:
        return Online(self._room.state, self._unready, self._is_cut_off)

    def prompt(self, so_far: Prompt) -> Prompt:
        if self._is_adjourned:
            return Prompt(online.adjourned(), "alarm")
        text, urgency = so_far
        if self._room.request and urgency == "calm":
            text, urgency = self._room.request.text, "act"
        seconds = self._clock.seconds
        return Prompt(f"{text} · {_('{n} s', n=seconds)}" if seconds else text, urgency)

    def update(self) -> None:
        self.endings.is_scorekeeper = self._is_board
        if self.screen in self.app.screen_stack:
            self.app.pin(self._urgent_news(), self._pinned_actions)

    def _urgent_news(self) -> str:
        """Return what no dialog may hide: the clock, a missed call, a pause and a request."""
        news, sign = [], self.app.keys.sign
        if self._room.state.pause:
            news.append(self.play.offered.prompt.text)
        if self._clock.seconds and self._feed.view().is_my_turn:
            news.append(_("Your turn: {n} s left", n=self._clock.seconds))
        if self.play.offered.catch.is_lit and self.view.catchable is not None:
            news.append(prompts.missed_call(who(self.view, self.view.catchable), sign))
        if request := self._room.request:
            news.append(f"{request.text}. {_('Allow it with {key}.', key=sign('allow'))}")
        return prompts.joined(*news)

    def actions(self) -> Sequence[str]:
        return ("talk", "table", *_OWNERS_ACTIONS, *AT_ANY_TABLE)

    def help_lines(self) -> list[tuple[str, str]]:
        own = ["talk", "table"] if self._can_talk() else ["table"]
        if self._is_in_charge:
            own += _OWNERS_ACTIONS
        return self.app.keys.explain(*own)

    def buttons(self) -> list[Button]:
        button, buttons = self.app.keys.button, []
        if self._is_in_charge:
            people = self._room.state.replaceable(self._feed.view())
            is_urgent = any(each.presence != "here" for each in people)
            buttons.append(button("to_bot", bool(people), is_lit=is_urgent))
        if self._can_talk():
            buttons.append(button("talk"))
        if self._is_board:
            buttons.append(button("invite"))
        if self._room.request:
            buttons.append(button("allow", is_lit=True))
        if self._is_paused and self._is_in_charge:
            buttons.append(button("hold", label=_("Run"), is_lit=True))
        return [*buttons, button("table")]

    def _can_talk(self) -> bool:
        return self.view.seat is not None

    # What the feed tells.

    def hear(self, news: News) -> bool:
        self._room.hear(news)
        match news:
            case messages.RoomState(pause=pause):
                self._is_cut_off = self._is_adjourned = False
                if pause:
                    self._clock.stop()
                self._show_people()
                self._show_result()
            case messages.Waiting(seats=seats, seconds=seconds):
                self._unready = seats
                self._clock.start(seconds or 0)
            case messages.Adjourned():
                self._is_adjourned = True
                if not self.screen.is_active:
                    self.app.announce(online.adjourned())
            case AddressChanged(address):
                self.screen.flash(sentence(news), "act", _ADDRESS_SECONDS)
                # It has to be passed on, so it waits to be seen.
                if address and self.screen.is_active:
                    self.action_invite()
            case CutOff():
                self._is_cut_off = True
                self._clock.stop()
                self._show_people()
            case TurnedAway() if self._feed.view().is_over:
                self.app.announce(sentence(news))
            case TurnedAway() if self._table.lobby.exits_on_failure:
                self.app.exit(sentence(news))
            case TurnedAway():
                self.app.announce(sentence(news))
                self.screen.go(to.Menu())
            case TableChanged():
                self.app.clear_notifications()
                if self._feed.view().is_over and not self._is_in_charge:
                    key = self.app.keys.sign("table")
                    self.app.mention(_("The last result is kept: press {key}.", key=key))
                self.screen.go(to.Menu())
                self.screen.go(self._table.lobby)
            case messages.Countdown(seat=seat, seconds=seconds):
                self._clock.start(seconds)
                if not seconds:
                    self.screen.stage.caption(seat, online.out_of_time(self.view, seat))
                    if seat == self.view.seat:
                        self._admit_stand_in()
            case messages.Reviewed():
                self._reviews.put_nowait(news)
            case messages.Talk(phrase, seat):
                if self.app.settings.table_talk and (text := online.phrases().get(phrase)):
                    self._show_talk(seat, text)
            case _:
                return False
        return True

    async def _ask_for_review(self) -> "list[Debrief]":
        from pumba_core.analysis.debrief import Debrief

        self._say(messages.AskReview())
        with suppress(msgspec.DecodeError):  # which null is, too
            return [msgspec.json.decode((await self._reviews.get()).debrief, type=Debrief)]
        return []

    def _admit_stand_in(self) -> None:
        if not self._has_had_stand_in:
            self._has_had_stand_in = True
            self.app.mention(_("A bot has played for you, so this match is not rated."))

    def _show_talk(self, seat: int, text: str) -> None:
        if self.screen.is_active:
            self.screen.stage.say(seat, text)
        else:
            self.app.mention(f"{who(self.view, seat)}: {text}")

    def frames_arrived(self, frames: Sequence[Frame]) -> None:
        self._clock.stop()
        self._unready = None
        self._close_old_dialogs(frames[-1].view)

    def jumped(self) -> None:
        view = self.view
        self._clock.stop()
        self._close_old_dialogs(view)
        self._show_result()
        if has_stand_in(view):
            self._admit_stand_in()
        if view.is_round_over and self.endings.rounds_read == view.round:
            self._feed.next_round(view.round)  # a host that has restarted has forgotten

    def _close_old_dialogs(self, view: TableView) -> None:
        front = self.app.screen
        if isinstance(front, RoundEnd) and front.view.round != view.round:
            front.close("deal")
        elif isinstance(front, SuitPicker) and not view.is_my_turn:
            front.close()

    # Input.

    def action_to_bot(self) -> None:
        if offers := stand_ins(self._room.state, self._feed.view()):
            self._room.choose(_("Whose seat does a bot take?"), offers)
        elif self._is_in_charge:
            self.screen.flash(_("A bot can sit in for a guest who is away, or whose turn it is"))

    def action_invite(self) -> None:
        if self._is_in_charge:
            from pumba_tui.screens.online.invitation import Invitation

            client, hosting = self._table.lobby.client, self._table.lobby.hosting
            is_open = not hosting or hosting.is_open_to_phones
            self.app.push_screen(Invitation(client.address, is_open_to_phones=is_open))

    def action_table(self) -> None:
        is_talk_hidden = self._can_talk() and self.view.is_over  # behind the result
        self._room.open_menu({_("Say something"): self.action_talk} if is_talk_hidden else None)

    def action_allow(self) -> None:
        self._room.allow()

    def action_hold(self) -> None:
        if self._is_in_charge:
            self._say(messages.Pause(not self._is_paused))

    def action_leave(self) -> None:
        self._room.leave(partial(self.screen.go, to.Menu()))

    def action_faster(self) -> None:
        self._shift_speed(1)

    def action_slower(self) -> None:
        self._shift_speed(-1)

    def _shift_speed(self, steps: int) -> None:
        self.screen.shift_speed(steps)
        if self._is_in_charge:
            self._say(messages.SetSpeed(self._feed.speed.current))

    def action_talk(self) -> None:
        is_heard = self.app.settings.table_talk

        def say(phrase: str | None) -> None:
            if phrase == _MUTE:
                self.app.remember(table_talk=not is_heard)
            elif phrase in messages.PHRASES:
                self._say(messages.Talk(phrase))

        if self._can_talk():
            mute = _("(Hide friends' messages)") if is_heard else _("(Show friends' messages)")
            self.app.push_screen(Pick(_("Say something"), online.phrases() | {_MUTE: mute}), say)

    def _amend_result(self, result: to.Result) -> to.Result:
        shown = self._room.shown
        return replace(
            result,
            ours=[] if self.view.seat is None else [self.view.seat],
            can_repeat=False,
            rematch=partial(self._say, messages.Rematch()) if shown.is_in_charge else None,
            leave=self.action_leave,
            table_menu=self.action_table,
            score=shown.score,
            advice=shown.status,
        )
