"""The table, with what playing across machines adds to it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pumba_core.rule_settings import differences
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import News
from pumba_tui.kit.actions import AT_ANY_TABLE, Button
from pumba_tui.kit.pick import Pick
from pumba_tui.match import messages
from pumba_tui.match.notices import AddressChanged, CutOff, TableChanged, TurnedAway
from pumba_tui.presenter.table import Online, has_stand_in
from pumba_tui.room.seats import replaceable
from pumba_tui.screens import destinations as to
from pumba_tui.screens.changes import Changes
from pumba_tui.screens.company.room_controls import Choices, RoomControls
from pumba_tui.screens.play.endings import EndingsPart, ReviewPreparationPart
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.play.results import MatchEnd, RoundEnd
from pumba_tui.screens.play.suit_picker import SuitPicker
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.table.countdown import SecondsLeft
from pumba_tui.wording import company, prompts
from pumba_tui.wording import people as words
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.prompts import Prompt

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
        self._waiting_for: list[int] = []
        self.play = PlayPart(self._feed.submit, online=self._online)
        self.play.is_watching = self._feed.view().seat is None
        self.endings = EndingsPart(self._feed, self.play, amend=self._amend_result)
        self._pinned_actions = {
            "catch": self.play.action_catch,
            "allow": self.action_allow,
            "hold": self.action_hold,
        }

    def set_up(self) -> None:
        self._room = RoomControls(self.app, self._table.lobby.client)
        self._say = self._room.say
        self._clock = SecondsLeft(self.app.clock, self.screen.update_controls)

    @property
    def _is_owner(self) -> bool:
        return self._room.is_owner

    @property
    def _is_board(self) -> bool:
        return self.view.seat is None and self._is_owner

    @property
    def _is_paused(self) -> bool:
        return bool(self._room.people and self._room.people.is_paused)

    def start(self) -> None:
        self._show_people()
        if greeting := self._table.greeting:
            self.screen.call_later(self.screen.flash, greeting, "act", _ADDRESS_SECONDS)
        if not (self._is_owner or self.play.is_watching or self.view.sheet):
            self._show_house_rules()
        if (people := self._room.people) and people.claimable and not self._is_owner:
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
        members = self._room.people.members if self._room.people else ()
        self.screen.board.show_faces(
            {m.seat: (m.face, m.colour) for m in members if m.face in messages.FACES}
        )
        self.screen.update_controls()

    def _show_result(self) -> None:
        """Bring an open result up to date."""
        for screen in self.app.screen_stack:
            if isinstance(screen, MatchEnd) and self.view.is_over:
                screen.show(self.endings.result())

    def _online(self) -> Online:
        people, key = self._room.people, self.app.keys.sign("hold") if self._is_owner else ""
        return Online(
            is_owner=self._is_owner,
            is_cut_off=self._is_cut_off,
            away=self.screen.board.away,
            has_read_scores=self.endings.rounds_read == self.view.round,
            pause=words.pause(people, key),
            aside="" if self._is_board else words.aside(people, self.view),
            waiting=words.waiting_for(self.view, self._waiting_for),
        )

    def prompt(self, so_far: Prompt) -> Prompt:
        if self._is_adjourned:
            return Prompt(words.adjourned(), "alarm")
        text, urgency = so_far
        if self._room.request and urgency == "calm":
            text, urgency = words.request(self._room.request), "act"
        seconds = self._clock.seconds
        return Prompt(f"{text} · {_('{n} s', n=seconds)}" if seconds else text, urgency)

    def update(self) -> None:
        self.endings.is_scorekeeper = self._is_board
        if self.screen in self.app.screen_stack:
            self.app.pin(self._urgent_news(), self._pinned_actions)

    def _urgent_news(self) -> str:
        """Return what no dialog may hide: the clock, a missed call, a pause and a request."""
        news, sign = [self._online().pause], self.app.keys.sign
        if self._clock.seconds and self._feed.view().is_my_turn:
            news.append(_("Your turn: {n} s left", n=self._clock.seconds))
        if self.play.offered.catch.is_lit and self.view.catchable is not None:
            news.append(prompts.missed_call(who(self.view, self.view.catchable), sign))
        if request := self._room.request:
            news.append(f"{words.request(request)}. {_('Allow it with {key}.', key=sign('allow'))}")
        return prompts.joined(*news)

    def actions(self) -> Sequence[str]:
        return ("talk", "table", *_OWNERS_ACTIONS, *AT_ANY_TABLE)

    def help_lines(self) -> list[tuple[str, str]]:
        own = ["talk"] if self._can_talk() else []
        if self._room.people:
            own.append("table")
        if self._is_owner:
            own += _OWNERS_ACTIONS
        return self.app.keys.explain(*own)

    def buttons(self) -> list[Button]:
        button, buttons = self.app.keys.button, []
        if self._is_owner:
            seats = self._replaceable()
            is_urgent = not self.screen.board.away.isdisjoint(seats)
            buttons.append(button("to_bot", bool(seats), is_lit=is_urgent))
        if self._can_talk():
            buttons.append(button("talk"))
        if self._is_board:
            buttons.append(button("invite"))
        if self._room.request:
            buttons.append(button("allow", is_lit=True))
        if self._is_paused and self._is_owner:
            buttons.append(button("hold", label=_("Run"), is_lit=True))
        if self._room.people:
            buttons.append(button("table"))
        return buttons

    def _can_talk(self) -> bool:
        return self._feed.room is not None and self.view.seat is not None

    def _replaceable(self) -> list[int]:
        return replaceable(self._feed.view(), self.screen.board.away) if self._is_owner else []

    # What the feed tells.

    def hear(self, news: News) -> bool:
        self._room.hear(news)
        match news:
            case messages.People():
                self._show_people()
                self._show_result()
            case messages.Away(seats):
                self._show_away(seats)
            case messages.Waiting(seats=seats, seconds=seconds):
                self._waiting_for = seats
                self._clock.start(seconds or 0)
            case messages.Adjourned():
                self._is_adjourned = True
                if not self.screen.is_active:
                    self.app.announce(words.adjourned())
            case AddressChanged(address):
                self.screen.flash(sentence(news), "act", _ADDRESS_SECONDS)
                if (
                    address and self.screen.is_active
                ):  # it has to be passed on, so it waits to be seen
                    self.action_invite()
            case CutOff():
                self._is_cut_off = True
                self._clock.stop()
                self._show_away(frozenset())
            case TurnedAway() if self._feed.view().is_over:
                self.app.announce(sentence(news))
            case TurnedAway() if self._table.lobby.exits_on_failure:
                self.app.exit(sentence(news))
            case TurnedAway():
                self.app.announce(sentence(news))
                self.screen.go(to.Menu())
            case TableChanged():
                self.app.clear_notifications()
                if self._feed.view().is_over and self._room.people and not self._is_owner:
                    key = self.app.keys.sign("table")
                    self.app.mention(_("The last result is kept: press {key}.", key=key))
                self.screen.go(to.Menu())
                self.screen.go(self._table.lobby)
            case messages.Countdown(seat=seat, seconds=seconds):
                self._clock.start(seconds)
                if not seconds:
                    self.screen.stage.caption(seat, company.out_of_time(self.view, seat))
                    if seat == self.view.seat:
                        self._admit_stand_in()
            case messages.Talk(phrase, seat):
                if self.app.settings.table_talk and (text := company.phrases().get(phrase)):
                    self._show_talk(seat, text)
            case _:
                return False
        return True

    def _show_away(self, seats: frozenset[int]) -> None:
        self.screen.board.show_away(seats)
        self.screen.update_controls()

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
        self._waiting_for = []
        self._close_old_dialogs(frames[-1].view)

    def jumped(self) -> None:
        view = self.view
        self._is_cut_off = self._is_adjourned = False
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
        def hand_over(seat: str | None) -> None:
            if seat:
                self._say(messages.HandToBot(int(seat)))

        seats = {str(seat): self.view.name(seat) for seat in self._replaceable()}
        if len(seats) > 1:
            self.app.push_screen(Pick(_("Whose seat does a bot take?"), seats), hand_over)
        elif seats:
            hand_over(*seats)
        elif self._is_owner:
            self.screen.flash(_("A bot can sit in for a guest who is away, or whose turn it is"))

    def action_invite(self) -> None:
        if self._is_owner:
            from pumba_tui.screens.company.invitation import Invitation

            client, hosting = self._table.lobby.client, self._table.lobby.hosting
            is_open = not hosting or hosting.is_open_to_phones
            self.app.push_screen(Invitation(client.address, is_open_to_phones=is_open))

    def action_table(self) -> None:
        more: Choices = {}
        if self._is_owner and not self.view.is_over:
            more[_("Go on with the match") if self._is_paused else _("Pause the match")] = (
                self.action_hold
            )
        if self._is_owner and self.view.is_over:
            more[_("Back to the lobby")] = partial(self._say, messages.Rematch(True))
        if self._can_talk() and self.view.is_over:
            more[_("Say something")] = self.action_talk
        self._room.open_menu(more)

    def action_allow(self) -> None:
        self._room.allow()

    def action_hold(self) -> None:
        if self._is_owner:
            self._say(messages.Pause(not self._is_paused))

    def action_leave(self) -> None:
        self._room.leave(partial(self.screen.go, to.Menu()))

    def action_faster(self) -> None:
        self._shift_speed(1)

    def action_slower(self) -> None:
        self._shift_speed(-1)

    def _shift_speed(self, steps: int) -> None:
        self.screen.shift_speed(steps)
        if self._is_owner:
            self._say(messages.SetSpeed(self._feed.speed.current))

    def action_talk(self) -> None:
        is_heard = self.app.settings.table_talk

        def say(phrase: str | None) -> None:
            if phrase == _MUTE:
                self.app.remember(table_talk=not is_heard)
            elif phrase:
                self._say(messages.Talk(phrase))

        if self._can_talk():
            mute = _("(Hide friends' messages)") if is_heard else _("(Show friends' messages)")
            self.app.push_screen(Pick(_("Say something"), company.phrases() | {_MUTE: mute}), say)

    def _amend_result(self, result: to.Result) -> to.Result:
        room, is_owner = self._feed.room, self._is_owner
        advice = _("Stay here for a rematch, if the host starts one.")
        return replace(
            result,
            ours=[] if self.view.seat is None else [self.view.seat],
            can_repeat=False,
            rematch=partial(self._say, messages.Rematch()) if is_owner else None,
            leave=self.action_leave if room else None,
            table_menu=self.action_table if self._room.people else None,
            score=company.matches_won(room.wins, self.view) if room else "",
            advice=advice if room and not is_owner else "",
        )
