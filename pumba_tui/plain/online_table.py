"""A match across machines, which goes on while the person listens."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from math import ceil

import msgspec

from pumba_core.analysis.debrief import Debrief
from pumba_core.seen import CardsDealt, SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import News
from pumba_tui.feeds.room import RoomFeed
from pumba_tui.match import messages
from pumba_tui.match.notices import TableChanged
from pumba_tui.plain.console import EndOfInput
from pumba_tui.plain.questions import Action, Question, Words, pick
from pumba_tui.plain.results import offer, tell_debrief, tell_result, tell_review
from pumba_tui.plain.room import Choices, LeftRoom, RoomLines
from pumba_tui.plain.session import Session
from pumba_tui.plain.table import Build, LineTable
from pumba_tui.presenter.offers import stand_ins
from pumba_tui.presenter.table import Online, has_stand_in, way_out
from pumba_tui.system.clock import Timer
from pumba_tui.wording import online, plain, prompts
from pumba_tui.wording.aloud import seconds
from pumba_tui.wording.language import _
from pumba_tui.wording.notices import sentence

_NEXT_DRAW = 0.4  # seconds to wait for the next card of a run of draws
_WARNING = 10  # seconds before the clock runs out, or half its time if that is less
_MOST_MISSED = 12  # moves that are told one by one after a reconnection


class OnlineTable(LineTable):
    def __init__(self, session: Session, feed: RoomFeed, room: RoomLines) -> None:
        super().__init__(session, feed)
        self._room, self._heard = room, feed.position
        self._unready: list[int] | None = None
        self._has_ended = self._has_had_stand_in = self._is_reviewed = False
        self._has_log = self._is_skipping = False
        self._debrief: msgspec.Raw | None = None
        self._deadline: float | None = None
        self._warning: Timer | None = None
        self._notice_said = ""

    async def play(self) -> None:
        """Play until the room goes on to something else."""
        try:
            await self._play_match()
            if self.view.is_over:
                await self.console.until(lambda: self._has_log or self._is_out_of_touch)
                ours = [] if self.view.seat is None else [self.view.seat]
                await tell_result(self.session, self.view, self._feed.saved_at(), ours)
                self.say(self._room.shown.score)
                self._is_reviewed = False
            while not (self._has_ended or self._room.turned_away):
                await self.ask(self._after_the_match)
                await self._room.until_heard()
            if not self._has_ended and self._room.turned_away:
                # The table has gone, but the result is still this person's to go over.
                self.say(sentence(self._room.turned_away))
                await offer(self.session, self._review, dict, self.teller.words())
                raise LeftRoom
        finally:
            self._stop_clock()

    @property
    def _is_out_of_touch(self) -> bool:
        return bool(self._has_ended or self._room.is_cut_off or self._room.turned_away)

    async def _play_match(self) -> None:
        room, view = self._room, self.view
        if room.terms_said == room.shown.terms + room.shown.changes:
            self.say(plain.line_up(place.player for place in view.places))
        else:
            self.say(*plain.introduction(view))
            if turn_time := room.state.turn_time:
                self.say(_("{n} s a move", n=turn_time))
        self.say(room.shown.standing)
        if room.state.claimable and not room.state.is_in_charge:
            self.say(_("To ask for a seat in this match, type table."))
        self.say(_("For the words that you can use, type help."))
        self.teller.tell_position()
        if view.is_over:
            self.say(prompts.situation(view))
        self._feed.open(self)
        while not (self._has_ended or self.view.is_over):
            room.check_is_welcome()
            try:
                await self._step()
            except EndOfInput:
                if self.view.seat is not None or self.console.is_terminal:
                    raise
                # A spectator has nothing to answer, and so hears the match out.
                await self.console.until(
                    lambda: self._has_ended or self.view.is_over or room.turned_away
                )

    async def _step(self) -> None:
        view, position = self.view, self._feed.position
        if view.is_round_over and self.rounds_read < view.round and not view.people_in:
            self.go_on()  # nobody is left in who would
        if self.has_just_drawn and view.is_my_turn:
            await self.session.clock.sleep(_NEXT_DRAW)
            if self._feed.position != position:
                return
        build, notice = self._question(), self._notice()
        is_quiet = build == self._waiting and notice in ("", self._notice_said)
        self._notice_said = notice
        await self.ask(build, is_quiet=is_quiet)

    # Questions.

    def online(self) -> Online:
        return Online(self._room.state, self._unready, self._room.is_cut_off)

    def _question(self) -> Build:
        view, state = self.view, self._room.state
        if view.is_over:
            return self._after_the_match
        if self.sent or self._room.is_cut_off or state.pause or has_stand_in(view):
            return self._waiting
        if self.can_move:
            return self.turn
        if self._is_stopped_to_catch:
            return self.chance_to_catch
        is_reader = view.am_i_in or (view.seat is None and state.is_in_charge)
        if view.is_round_over and self.rounds_read < view.round and is_reader:
            return self.next_round
        return self._waiting

    @property
    def _is_stopped_to_catch(self) -> bool:
        return self.view.am_i_in and self.may_want_to_catch([self.view.seat or 0])

    def subject(self) -> object:
        build, is_leaving = self._question(), self._has_ended or self._room.turned_away
        if build == self._waiting:
            return is_leaving, self._notice(), self.view.is_round_over
        if build == self._after_the_match:
            return is_leaving, list(build().choices)
        return is_leaving, build, super().subject()

    def _notice(self) -> str:
        """Return the presenter's prompt, if it says more than whose turn it is."""
        view, text = self.view, self.offered.prompt.text
        if (ways := self._ways_out()) and not self._room.state.pause:
            return next(iter(ways))
        is_usual = text.endswith(prompts.situation(view)) or self.can_move or view.can_catch
        is_held_up = self._room.state.pause or has_stand_in(view)
        return "" if self._room.is_cut_off or (is_usual and not is_held_up) else text

    def _waiting(self) -> Question[Action]:
        lines, state = [self.offered.prompt.text], self._room.state
        if has_stand_in(self.view):
            take_back = partial(self._room.send, messages.Back())
            return Question(lines, {_("Take my seat back"): take_back})
        if ways := self._ways_out():
            return Question(lines if state.pause else [_("The others play on.")], ways)
        if state.is_in_charge and (state.pause == "owner" or self.view.turn in state.absent):
            lines.append(_("For what you can do about it, type table."))
        return Question(lines, understand=self.understand_card)

    def _ways_out(self) -> Choices:
        """Return what somebody who has been knocked out can go straight to."""
        way = way_out(self.view, self._room.state)
        if way == "skipToResult" and not self._is_skipping:
            return {_("Skip to the result"): self._skip}
        if way == "review" and not self._is_reviewed:
            return {_("Review"): self._review_early}
        return {}

    def _skip(self) -> None:
        self._is_skipping = True
        self._room.send(messages.Skip())

    async def _review_early(self) -> None:
        """Say the host's review, since the log does not come until the match is over."""
        self._debrief = None
        self.say(_("The coach is going over your match…"))
        self._room.send(messages.AskReview())
        await self.console.until(lambda: self._debrief is not None or self._is_out_of_touch)
        with suppress(msgspec.DecodeError):  # which null is, too
            tell_debrief(self.session, msgspec.json.decode(self._debrief or b"", type=Debrief))
            self._is_reviewed = True

    def turn(self) -> Question[Action]:
        question = super().turn()
        turn_time, now = self._room.state.turn_time or 0, self.session.clock.now()
        if self._deadline is not None and self._deadline - now < turn_time - 1:
            question.lines = [*question.lines, self._time_left()]
        return question

    def _after_the_match(self) -> Question[Action]:
        room, choices = self._room, Choices()
        if self._is_reviewed:
            choices[_("Leave")] = room.leave  # in its place, so that no other number changes
        else:
            choices[_("Review")] = partial(room.in_menu, self._review)
        choices |= room.choices_of(room.shown.host_offers)
        choices |= {_("Table"): room.open_menu, _("Leave"): room.leave}
        return Question([room.shown.status], choices)

    async def _review(self) -> None:
        view = self.view
        if log := self._feed.saved_at():
            seats = range(len(view.places)) if view.seat is None else [view.seat]
            await tell_review(self.session, log, seats)
        else:
            self.say(_("It is not saved on this machine."))
        self._is_reviewed = self.view.seat is not None

    def words(self) -> Words:
        def more() -> Choices:
            return self._room.choices_of(stand_ins(self._room.state, self.view))

        words = {**super().words(), **self._room.words(more)}
        if self.view.seat is not None:
            words["say"] = partial(self._room.in_menu, self._talk)
        return words

    def explained(self) -> list[str]:
        if self.view.seat is None:
            return ["players", "scores", "moves", "rules", "table"]
        return [*super().explained(), "table", "say"]

    async def ask(self, build: Build, *, is_quiet: bool = False) -> None:
        menus = self._room.menus_opened
        await super().ask(build, is_quiet=is_quiet)
        if self._room.menus_opened != menus:
            self.ask_again()

    async def _talk(self) -> None:
        def text(phrase: messages.Phrase) -> str:
            return online.phrases()[phrase]

        phrase = await pick(self.console, _("Say something"), messages.PHRASES, text)
        self._room.send(messages.Talk(phrase))

    # What the feed calls.

    def present(self, frames: Sequence[Frame]) -> None:
        self._stop_clock()
        self._unready, self._heard = None, frames[-1].position
        super().present(frames)
        if self._is_stopped_to_catch:
            self._feed.want_time_to_catch(True)
        if self._room.is_in_menu and self.can_move and not self.has_just_drawn:
            self.say(_("It is your turn. To leave this menu, type back."))

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        self._stop_clock()
        missed = [told for told in story or () if told[0] > self._heard]
        if self._is_skipping:
            self.say(prompts.situation(view) if view.is_over else "")
        elif missed and missed[0][0] == self._heard + 1 >= self._feed.position - _MOST_MISSED:
            self.teller.tell_events(missed)
            if view.am_i_in and any(isinstance(event, CardsDealt) for _at, event in missed):
                self.teller.tell_hand()
        elif missed:
            self.teller.start_again()
            self.teller.tell_position()
            self.teller.tell_last_moves()
        self._heard = self._feed.position
        super().jump(view, story)
        if has_stand_in(view):
            self._admit_stand_in()
        if view.is_round_over and self.rounds_read == view.round:
            self._feed.next_round(view.round)  # a host that has restarted has forgotten

    def hear(self, news: News) -> None:
        if self._room.hear(news):
            if self._room.is_cut_off or self._room.state.pause:
                self._stop_clock()
            return
        match news:
            case TableChanged():
                self._has_ended = True
            case messages.Log():
                self._has_log = True
            case messages.Reviewed(debrief):
                self._debrief = debrief
            case messages.Held():
                self.say(_("One moment…"))
            case messages.Waiting():
                self._take_waiting(news)
            case messages.Countdown(seat=seat, seconds=left):
                self._take_countdown(seat, left)
            case messages.Talk(phrase, seat) if self.session.profile.settings.table_talk:
                self.teller.tell_words((seat, online.phrases()[phrase]))
        super().hear(news)

    def _take_waiting(self, waiting: messages.Waiting) -> None:
        self._unready = waiting.seats
        if waiting.seconds and self.view.seat in waiting.seats and self._deadline is None:
            self._deadline = self.session.clock.now() + waiting.seconds
            self.say(_("The next round starts in {time}.", time=seconds(ceil(waiting.seconds))))

    # The clock.

    def _take_countdown(self, seat: int, left: float) -> None:
        self._stop_clock()
        if not left and seat == self.view.seat:
            self.say(_("Your time has run out."))
            self._admit_stand_in()
        elif not left:
            self.say(online.out_of_time(self.view, seat))
        elif seat == self.view.seat:
            clock, warning = self.session.clock, min(_WARNING, left // 2)
            self._deadline = clock.now() + left
            self._warning = clock.call_later(left - warning, lambda: self.say(self._time_left()))

    def _time_left(self) -> str:
        left = round((self._deadline or 0) - self.session.clock.now())
        return _("You have {time} left.", time=seconds(max(1, left)))

    def _stop_clock(self) -> None:
        if self._warning:
            self._warning.cancel()
        self._deadline = self._warning = None

    def _admit_stand_in(self) -> None:
        if not self._has_had_stand_in:
            self._has_had_stand_in = True
            self.say(_("A bot has played for you, so this match is not rated."))
