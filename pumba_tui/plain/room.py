"""A client's room: its news, its menu, and leaving it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pumba_core.bots import CAST, LEVELS
from pumba_core.rule_line import NamedRules
from pumba_tui.feeds.room import RoomClient, last_log
from pumba_tui.match import messages
from pumba_tui.match.messages import Member, RoomState, Stage
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.match.speed import SPEEDS
from pumba_tui.net.address import private_link
from pumba_tui.plain import setup
from pumba_tui.plain.console import Outdated
from pumba_tui.plain.questions import (
    Action,
    Cancelled,
    Question,
    Words,
    ask,
    ask_text,
    perform,
    pick,
)
from pumba_tui.plain.results import tell_result, tell_review
from pumba_tui.plain.session import CannotGoOn, Session
from pumba_tui.presenter import offers
from pumba_tui.presenter.news import news
from pumba_tui.presenter.offers import Offer, label_of
from pumba_tui.presenter.room import RoomPresentation, present_room, who_is_here
from pumba_tui.wording import online, prompts
from pumba_tui.wording.bots import bot_name, level_name
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.preferences import choice_name

T = TypeVar("T")
Choices = dict[str, Action]


class LeftRoom(Exception):
    """The person has left, or closed the table."""


class RoomLines:
    def __init__(self, session: Session, client: RoomClient) -> None:
        self._session, self._console, self._say = session, session.console, session.say
        self.client, self.send = client, client.say
        self.latest: RoomState | None = None
        self.is_cut_off = self.is_in_menu = False
        self.terms_said = ""  # in the lobby, so that the match need not begin with them
        self.turned_away: TurnedAway | None = None
        self._beats = self.menus_opened = 0

    @property
    def state(self) -> RoomState:
        assert self.latest
        return self.latest

    @property
    def shown(self) -> RoomPresentation:
        return present_room(self.state)

    def check_is_welcome(self) -> None:
        if self.turned_away:
            raise CannotGoOn(sentence(self.turned_away))

    async def until_heard(self) -> None:
        """Wait for the room to have answered all that was sent, so as not to ask the same again."""
        self._beats += 1
        self.send(beat := messages.Beat(self._beats))
        await self._console.until(
            lambda: (
                self.client.inbox.latest(messages.Beat) == beat
                or self.is_cut_off
                or self.turned_away
                or not self.client.inbox.is_listened_to
            )
        )

    def words(self, more: Callable[[], Choices] = dict) -> Words:
        return {
            "table": partial(self.open_menu, more),
            "allow": partial(self._answer, is_allowed=True),
            "refuse": partial(self._answer, is_allowed=False),
            "leave": self.leave,
        }

    # News.

    def hear(self, post: object) -> bool:
        """Say what a post means for the room, and return whether that was all there is to it."""
        match post:
            case RoomState():
                self._take_room(post)
            case messages.LastResult(view) if view.seat is not None:
                last_log(self.client, post, self._session.profile.games, self._say)
            case messages.Error():
                self._say(online.error_sentence(post))
            case messages.Link(key):
                self._say(_("Whoever opens this link gets your seat. It works once."))
                self._console.write(private_link(self.client.address, key))
            case messages.Adjourned():
                self.is_cut_off = True
                self._say(online.adjourned())
            case CutOff() if not (self.is_cut_off or self.turned_away):
                self.is_cut_off = True
                self._say(_("The connection is lost. Trying again…"))
            case TurnedAway():
                self.turned_away = post
            case _:
                return False
        self._console.wake()
        return True

    def _take_room(self, room: RoomState) -> None:
        before, self.latest = self.latest, room
        if self.is_cut_off:
            self.is_cut_off = False
            self._say(_("The connection is back."))
        self._say(*news(before, room))
        for request, row in zip(room.requests, self.shown.requests, strict=True):
            if not before or request not in before.requests:
                self._say(row.text, _("Type allow, or refuse."))

    # The menu.

    async def open_menu(self, more: Callable[[], Choices] = dict) -> None:
        def build() -> Question[Action]:
            shown = self.shown
            lines = [shown.terms, shown.host, who_is_here(shown), shown.score, shown.own_request]
            return Question(lines, {**self._choices(more), _("Back"): lambda: None})

        if self.latest:
            await self.in_menu(lambda: self.choose(build))

    async def in_menu(self, action: Action) -> None:
        """Ask side questions, which going back ends, and then raise `Outdated`."""
        self.is_in_menu, self.menus_opened = True, self.menus_opened + 1
        try:
            with suppress(Cancelled):
                await perform(action)
        finally:
            self.is_in_menu = False
        raise Outdated  # whatever was being asked before may have changed

    async def choose(self, build: Callable[[], Question[Action]]) -> None:
        await perform(await self._ask(build))

    async def _ask(self, build: Callable[[], Question[T]]) -> T:
        """Ask again whenever the choices change, so that a number means what was said."""
        while not self.turned_away:
            labels = list(build().choices)

            def is_outdated(labels: list[str] = labels) -> bool:
                return bool(self.turned_away) or list(build().choices) != labels

            with suppress(Outdated):
                return await ask(self._console, build, None, is_outdated)
        raise Cancelled

    def _choices(self, more: Callable[[], Choices]) -> Choices:
        shown, state, choices = self.shown, self.state, Choices()
        for request in shown.requests:
            for offer in (request.allow, request.refuse):
                choices.setdefault(f"{offer.label}: {request.text}", partial(self.take_up, offer))
        choices |= self.choices_of(shown.host_offers) | more() | self.choices_of(shown.claims)
        if state.is_in_charge:
            choices |= self.lobby_choices() if state.stage is Stage.LOBBY else {}
            choices[_("Speed")] = self._change_speed
            choices[_("Invite")] = self.tell_address
        if state.me and not state.me.is_board:
            choices[_("Your name")] = self._change_name
        elif not (state.me or state.is_removed):
            choices[_("Play next match")] = partial(self.send, messages.SitOut(False))
        if last := self.client.inbox.latest(messages.LastResult):
            choices[_("The last result")] = partial(self._tell_last_result, last)
        return choices | self.choices_of([*shown.own_offers, *shown.owner_offers])

    def lobby_choices(self) -> Choices:
        return {
            _("Add a bot"): self._add_bot,
            _("Seats"): self._change_seats,
            _("Rules"): self._change_rules,
            _("Time for a move"): self._change_clock,
        }

    def choices_of(self, offered: Iterable[Offer]) -> Choices:
        return {offer.label: partial(self.take_up, offer) for offer in offered}

    async def take_up(self, offer: Offer) -> None:
        if asked := offer.confirmation:
            lines = [asked.heading, asked.text]
            if not await self._ask(lambda: Question(lines, {_("No"): False, _("Yes"): True})):
                return
        self.send(offer.intent)
        if isinstance(offer.intent, messages.Close):
            raise LeftRoom

    def _answer(self, *, is_allowed: bool) -> None:
        if self.latest and self.state.requests:
            self.send(messages.Answer(self.state.requests[0].id, is_allowed))
        else:
            self._say(_("Nobody is asking for a seat."))

    async def leave(self) -> None:
        def build() -> Question[list[messages.FromGuest] | None]:
            heading, text, answers = offers.leaving(self.state)
            return Question([heading, text], answers)

        async def confirm() -> None:
            if (way := await self._ask(build) if self.latest else []) is not None:
                for message in way:
                    self.send(message)
                raise LeftRoom

        await self.in_menu(confirm)

    def tell_address(self) -> None:
        if address := self.client.address:
            self._console.write(_("Your guests join at {address}", address=address))

    async def _add_bot(self) -> None:
        def name(bot: str) -> str:
            return f"{bot_name(bot)}, {level_name(bot)}" if bot in CAST else bot_name(bot)

        seated = [member.bot for member in self.state.seated]
        free = [*(bot for bot in CAST if bot not in seated), *LEVELS]
        self.send(messages.AddBot(await pick(self._console, _("Add a bot"), free, name)))

    async def _change_seats(self) -> None:
        def whose() -> Question[Member]:
            return Question([_("Seats")], {label_of(r.member): r.member for r in self.shown.rows})

        def what() -> Question[Action]:
            choices = self.choices_of(offers.removal(self.state, member))
            if member.seat:
                up = messages.MoveSeat(member.id, member.seat - 1)
                choices[_("Move {name} up", name=label_of(member))] = partial(self.send, up)
            return Question([], {**choices, _("Back"): lambda: None})

        member = await self._ask(whose)
        await self.choose(what)

    async def _change_rules(self) -> None:
        before = NamedRules(self.state.rules, self.state.rules_name)
        if (after := await setup.change_rules(self._session, before)) != before:
            self.send(messages.SetRules(*after))

    async def _change_clock(self) -> None:
        heading, times = _("Time for a move"), online.TURN_TIMES
        self.send(messages.SetClock(await pick(self._console, heading, times, online.clock_name)))

    async def _change_speed(self) -> None:
        self.send(messages.SetSpeed(await pick(self._console, _("Speed"), SPEEDS, choice_name)))

    async def _change_name(self) -> None:
        name = await ask_text(self._console, _("Your name"), lambda text: fault_in_names([text]))
        self.send(messages.SetProfile(name))

    async def _tell_last_result(self, last: messages.LastResult) -> None:
        session, seat = self._session, last.view.seat
        log = last_log(self.client, last, session.profile.games, self._say)
        self._say(prompts.situation(last.view))
        await tell_result(session, last.view, log, [] if seat is None else [seat])
        if log and seat is not None:
            review = partial(tell_review, session, log, [seat])
            await self.choose(lambda: Question([], {_("Review"): review, _("Back"): lambda: None}))
