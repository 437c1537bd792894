"""The table, with what playing across machines adds to it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pumba_core.cards import Card
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import News
from pumba_tui.kit.actions import Button
from pumba_tui.kit.page import bind
from pumba_tui.kit.pick import Pick
from pumba_tui.match.messages import Away, Countdown, RoomInfo, Talk
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.screens import destinations as to
from pumba_tui.screens.company.invitation import Invitation
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.play.screen import PlayScreen
from pumba_tui.screens.play.suit_picker import SuitPicker
from pumba_tui.table.bars import Urgency
from pumba_tui.table.countdown import SecondsLeft
from pumba_tui.wording import company
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.notices import sentence

_MUTE = "mute"
_MOVES = ("obvious", "draw")


class NetworkedScreen(PlayScreen):
    BINDINGS = [*bind("to_bot", "talk", "invite")]

    def __init__(self, table: to.SharedTable) -> None:
        super().__init__(table.feed, is_communal=table.feed.view().seat is None)
        self._table = table
        self._is_cut_off = self._has_had_stand_in = False
        self._clock = SecondsLeft(self.app.clock, self.update_controls)
        self.is_watching = self.view.seat is None

    @property
    def _is_board(self) -> bool:
        return self.view.seat is None and self.feed.hosting is not None

    @property
    def _has_stand_in(self) -> bool:
        view = self.view
        is_taken = view.seat is not None and not view.places[view.seat].player.is_person
        return is_taken and not view.is_over

    @property
    def reads_scores(self) -> bool:
        return not self.view.is_over if self._is_board else super().reads_scores

    def leaving(self) -> None:
        super().leaving()
        self._clock.stop()

    def prompt(self) -> tuple[str, Urgency]:
        text, urgency = self._untimed_prompt()
        seconds = self._clock.seconds
        return f"{text} · {_('{n} s', n=seconds)}" if seconds else text, urgency

    def _untimed_prompt(self) -> tuple[str, Urgency]:
        view, sign = self.view, self.app.keys.sign
        if view.is_over:
            return super().prompt()
        if self._is_cut_off:
            return _("The connection is lost. Trying again…"), "alarm"
        if self._has_stand_in:
            return _("A bot is playing for you: take over with {key}", key=sign("obvious")), "act"
        if view.turn is not None and view.turn in self.board.away.intersection(view.people_in):
            name, key = who(view, view.turn), sign("to_bot")
            if self.feed.hosting:
                away = _("{name} is away: wait, or let a bot play with {key}", name=name, key=key)
                return away, "act"
            return _("{name} is away", name=name), "calm"
        if view.is_round_over and self.rounds_read == view.round:
            return _("Waiting for the others"), "calm"
        return super().prompt()

    def controls(self) -> list[Button]:
        button, replaceable = self.app.keys.button, self._replaceable()
        is_urgent = not self.board.away.isdisjoint(replaceable)
        return [
            *super().controls(),
            *[button("to_bot", bool(replaceable), is_lit=is_urgent)] * bool(self.feed.hosting),
            *[button("talk")] * self._can_talk(),
            *[button("invite")] * self._is_board,
        ]

    def keys_explained(self) -> list[tuple[str, str]]:
        own = ["talk"] * self._can_talk() + ["to_bot", "invite"] * bool(self.feed.hosting)
        return [*super().keys_explained(), *self.app.keys.explain(*own)]

    def _can_talk(self) -> bool:
        return self.feed.evening is not None and self.view.seat is not None

    def _replaceable(self) -> list[int]:
        return self.feed.hosting.replaceable() if self.feed.hosting else []

    # What the feed asks for.

    def hear(self, news: News) -> None:
        match news:
            case CutOff():
                self._is_cut_off = True
                self._clock.stop()
                super().hear(Away(frozenset()))
            case TurnedAway() if self.feed.view().is_over:
                self.app.announce(sentence(news))
            case TurnedAway() if self._table.exits_on_failure:
                self.app.exit(sentence(news))
            case TurnedAway():
                super().hear(news)
                self.go(to.Menu())
            case RoomInfo():
                self.go(to.Menu())
                self.go(self._table.lobby)
            case Countdown(seat=seat, seconds=seconds):
                self._clock.start(seconds)
                if not seconds:
                    self.stage.caption(seat, company.out_of_time(self.view, seat))
                    if seat == self.view.seat:
                        self._admit_stand_in()
            case Talk(phrase, seat):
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
        self._close_old_dialogs(frames[-1].view)
        super().present(frames)

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        self._is_cut_off = False
        self._clock.stop()
        self._close_old_dialogs(view)
        super().jump(view, story)
        if self._has_stand_in:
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
        if self._has_stand_in and self.feed.evening and (wish in _MOVES or isinstance(wish, Card)):
            self.feed.evening.take_seat_back()
            return False
        return super().interrupt(wish)

    def action_to_bot(self) -> None:
        def hand_over(seat: str | None) -> None:
            if seat and self.feed.hosting and int(seat) in self._replaceable():
                self.feed.hosting.hand_to_bot(int(seat))

        seats = {str(seat): self.view.name(seat) for seat in self._replaceable()}
        if len(seats) > 1:
            self.app.push_screen(Pick(_("Whose seat does a bot take?"), seats), hand_over)
        elif seats:
            hand_over(*seats)
        elif self.feed.hosting:
            self.remark(_("A bot can sit in for a guest who is away, or whose turn it is"))

    def action_invite(self) -> None:
        if hosting := self.feed.hosting:
            self.app.push_screen(
                Invitation(hosting.address, is_open_to_phones=hosting.is_open_to_phones)
            )

    def action_talk(self) -> None:
        is_heard = self.app.settings.table_talk

        def say(phrase: str | None) -> None:
            if phrase == _MUTE:
                self.app.remember(table_talk=not is_heard)
            elif phrase and self.feed.evening:
                self.feed.evening.talk(phrase)

        if self._can_talk():
            mute = _("(Hide friends' messages)") if is_heard else _("(Show friends' messages)")
            self.app.push_screen(Pick(_("Say something"), company.phrases() | {_MUTE: mute}), say)

    # Endings.

    def ways_on(self) -> list[tuple[str, str]]:
        if self.view.is_over:
            return super().ways_on()
        return [("deal", _("Next round")), ("leave", _("Leave"))]

    def result(self) -> to.Result:
        evening, hosting = self.feed.evening, self.feed.hosting
        return replace(
            super().result(),
            rematch=hosting.rematch if hosting else None,
            score=company.matches_won(evening.wins, self.view) if evening else "",
            advice=_("Stay here for a rematch, if the host starts one.")
            * bool(evening and not hosting),
        )

    def leaving_means(self) -> str:
        if not self.feed.hosting:
            return _("The others play on. Join again to come back.")
        if self.feed.saved_at():
            return _("It is saved. Your guests will wait for you to resume it.")
        return super().leaving_means()
