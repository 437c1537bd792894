"""The table, with what playing across machines adds to it."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from pumba_core.cards import Card
from pumba_core.rule_settings import differences
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import News
from pumba_tui.kit.actions import Button
from pumba_tui.kit.page import bind
from pumba_tui.kit.pick import Pick
from pumba_tui.match import messages
from pumba_tui.match.notices import AddressChanged, CutOff, TableChanged, TurnedAway
from pumba_tui.room.seats import replaceable
from pumba_tui.screens import destinations as to
from pumba_tui.screens.changes import Changes
from pumba_tui.screens.company.room_controls import Choices, RoomControls
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.play.screen import PlayScreen
from pumba_tui.screens.play.suit_picker import SuitPicker
from pumba_tui.table.countdown import SecondsLeft
from pumba_tui.wording import company, prompts
from pumba_tui.wording import people as words
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.prompts import Urgency

_ADDRESS_SECONDS = 8
_REMINDERS = (15, 10, 5)  # seconds left for a move
_MUTE = "mute"
_MOVES = ("obvious", "draw")


class NetworkedScreen(PlayScreen):
    BINDINGS = [*bind("to_bot", "talk", "invite", "table", "allow", "hold")]

    def __init__(self, table: to.SharedTable) -> None:
        super().__init__(table.feed, is_communal=table.feed.view().seat is None)
        self._table, self._room = table, RoomControls(self.app, table.lobby.client)
        self._say = self._room.say
        self._is_cut_off = self._is_adjourned = self._has_had_stand_in = False
        self._waiting_for: list[int] = []
        self._clock = SecondsLeft(self.app.clock, self._show_clock)
        self.is_watching = self.view.seat is None

    @property
    def _is_owner(self) -> bool:
        return self._room.is_owner

    @property
    def _is_board(self) -> bool:
        return self.view.seat is None and self._is_owner

    @property
    def reads_scores(self) -> bool:
        return not self.view.is_over if self._is_board else super().reads_scores

    @property
    def _is_paused(self) -> bool:
        return bool(self._room.people and self._room.people.is_paused)

    def on_mount(self) -> None:
        self._show_people()
        if self._table.greeting:
            self.call_later(self.remark, self._table.greeting, "act", _ADDRESS_SECONDS)
        if not (self._is_owner or self.is_watching or self.view.sheet):
            self._show_house_rules()
        if (people := self._room.people) and people.claimable and not self._is_owner:
            key = self.app.keys.sign("table")
            self.app.announce(_("To ask for a seat in this match, press {key}.", key=key))

    def _show_house_rules(self) -> None:
        """Say what differs from classic, to a guest who was dealt in before they could read it."""
        lobby, rules = self._table.lobby, self.view.rules
        if rules != lobby.rules_shown and differences(rules):
            lobby.rules_shown = rules
            self.app.push_screen(Changes(rules))

    def _show_people(self) -> None:
        members = self._room.people.members if self._room.people else ()
        self.board.show_faces(
            {m.seat: (m.face, m.colour) for m in members if m.face in messages.FACES}
        )
        self.update_controls()

    def _show_clock(self) -> None:
        """Update the seconds left, and remind the player to move if a dialog is hiding them."""
        self.update_controls()
        seconds = self._clock.seconds
        if seconds in _REMINDERS and not self.is_active and self.feed.view().is_my_turn:
            self.app.mention(_("Your turn: {n} s left", n=seconds))

    def leaving(self) -> None:
        super().leaving()
        self._clock.stop()

    def prompt(self) -> tuple[str, Urgency]:
        if self._is_adjourned:
            return words.adjourned(), "alarm"
        text, urgency = super().prompt()
        if self._room.request and urgency == "calm":
            text, urgency = words.request(self._room.request), "act"
        seconds = self._clock.seconds
        return f"{text} · {_('{n} s', n=seconds)}" if seconds else text, urgency

    def facts(self) -> prompts.Facts:
        facts = super().facts()
        return facts._replace(
            is_owner=self._is_owner,
            is_cut_off=self._is_cut_off,
            is_mover_away=self.view.turn in self.board.away,
            has_read_scores=self.rounds_read == self.view.round,
            pause=words.pause(self._room.people, self.app.keys.sign("hold") * self._is_owner),
            aside="" if self._is_board else words.aside(self._room.people, self.view),
            waiting=words.waiting_for(self.view, self._waiting_for),
        )

    def controls(self) -> list[Button]:
        button, seats = self.app.keys.button, self._replaceable()
        is_urgent = not self.board.away.isdisjoint(seats)
        return [
            *super().controls(),
            *[button("to_bot", bool(seats), is_lit=is_urgent)] * self._is_owner,
            *[button("talk")] * self._can_talk(),
            *[button("invite")] * self._is_board,
            *[button("allow", is_lit=True)] * bool(self._room.request),
            *[button("hold", label=_("Run"), is_lit=True)] * (self._is_paused and self._is_owner),
            *[button("table")] * bool(self._room.people),
        ]

    def keys_explained(self) -> list[tuple[str, str]]:
        own = ["talk"] * self._can_talk() + ["table"] * bool(self._room.people)
        own += ["to_bot", "invite", "allow", "hold"] * self._is_owner
        return [*super().keys_explained(), *self.app.keys.explain(*own)]

    def _can_talk(self) -> bool:
        return self._table.feed.room is not None and self.view.seat is not None

    def _replaceable(self) -> list[int]:
        return replaceable(self.feed.view(), self.board.away) if self._is_owner else []

    # What the feed asks for.

    def hear(self, news: News) -> None:
        self._room.hear(news)
        match news:
            case messages.People():
                self._show_people()
            case messages.Waiting(seats=seats, seconds=seconds):
                self._waiting_for = seats
                self._clock.start(seconds or 0)
            case messages.Adjourned():
                self._is_adjourned = True
                if not self.is_active:
                    self.app.announce(words.adjourned())
            case AddressChanged(address):
                self.remark(sentence(news), "act", _ADDRESS_SECONDS)
                if address and self.is_active:  # it has to be passed on, so it waits to be seen
                    self.action_invite()
            case CutOff():
                self._is_cut_off = True
                self._clock.stop()
                super().hear(messages.Away(frozenset()))
            case TurnedAway() if self.feed.view().is_over:
                self.app.announce(sentence(news))
            case TurnedAway() if self._table.lobby.exits_on_failure:
                self.app.exit(sentence(news))
            case TurnedAway():
                super().hear(news)
                self.go(to.Menu())
            case TableChanged():
                self.app.clear_notifications()
                if self.feed.view().is_over and self._room.people and not self._is_owner:
                    key = self.app.keys.sign("table")
                    self.app.mention(_("The last result is kept: press {key}.", key=key))
                self.go(to.Menu())
                self.go(self._table.lobby)
            case messages.Countdown(seat=seat, seconds=seconds):
                self._clock.start(seconds)
                if not seconds:
                    self.stage.caption(seat, company.out_of_time(self.view, seat))
                    if seat == self.view.seat:
                        self._admit_stand_in()
            case messages.Talk(phrase, seat):
                if self.app.settings.table_talk and (text := company.phrases().get(phrase)):
                    self._show_talk(seat, text)
            case _:
                super().hear(news)

    def _admit_stand_in(self) -> None:
        if not self._has_had_stand_in:
            self._has_had_stand_in = True
            self.app.mention(_("A bot has played for you, so this match is not rated."))

    def _show_talk(self, seat: int, text: str) -> None:
        if self.is_active:
            self.stage.say(seat, text)
        else:
            self.app.mention(f"{who(self.view, seat)}: {text}")

    def present(self, frames: Sequence[Frame]) -> None:
        self._clock.stop()
        self._waiting_for = []
        self._close_old_dialogs(frames[-1].view)
        super().present(frames)

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        self._is_cut_off = self._is_adjourned = False
        self._clock.stop()
        self._close_old_dialogs(view)
        super().jump(view, story)
        if prompts.has_stand_in(self.view):
            self._admit_stand_in()
        if view.is_round_over and self.rounds_read == view.round:
            self.feed.next_round(view.round)  # a host that has restarted has forgotten

    def _close_old_dialogs(self, view: TableView) -> None:
        front = self.app.screen
        if isinstance(front, RoundEnd) and front.view.round != view.round:
            front.close("deal")
        elif isinstance(front, SuitPicker) and not view.is_my_turn:
            front.close()

    # Input.

    def interrupt(self, wish: object) -> bool:
        if (
            prompts.has_stand_in(self.view)
            and self._can_talk()
            and (wish in _MOVES or isinstance(wish, Card))
        ):
            self._say(messages.Back())
            return False
        return super().interrupt(wish)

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
            self.remark(_("A bot can sit in for a guest who is away, or whose turn it is"))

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
        self._room.leave(partial(self.go, to.Menu()))

    def _shift_speed(self, steps: int) -> None:
        super()._shift_speed(steps)
        if self._is_owner:
            self._say(messages.SetSpeed(self.feed.speed.current))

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

    # Endings.

    def ways_on(self) -> list[tuple[str, str]]:
        if self.view.is_over:
            return super().ways_on()
        return [("deal", _("Next round")), ("leave", _("Leave"))]

    def result(self) -> to.Result:
        room, people, is_owner = self._table.feed.room, self._room.people, self._is_owner
        score = company.matches_won(room.wins, self.view) if room else ""
        return replace(
            super().result(),
            rematch=partial(self._say, messages.Rematch()) if is_owner else None,
            leave=self.action_leave if room else None,
            table_menu=self.action_table if people else None,
            allow=self._room.allow,
            score=score,
            advice=_("Stay here for a rematch, if the host starts one.")
            * bool(room and not is_owner),
        )
