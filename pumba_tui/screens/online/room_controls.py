"""What a lobby, a table and a result all offer of their room: its news, its menu, and leaving."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pumba_tui.feeds.room import last_log
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.pick import Pick
from pumba_tui.kit.shell import Shell
from pumba_tui.match import messages
from pumba_tui.net.address import private_link
from pumba_tui.presenter.news import news
from pumba_tui.presenter.offers import Offer, leaving
from pumba_tui.presenter.room import RequestRow, RoomPresentation, present_room, who_is_here
from pumba_tui.screens import destinations as to
from pumba_tui.screens.online.profile_form import ProfileForm
from pumba_tui.screens.play.results import MatchEnd
from pumba_tui.wording import online
from pumba_tui.wording.language import _

Choices = dict[str, Callable[[], None]]


class RoomControls:
    def __init__(self, app: Shell, lobby: to.Lobby) -> None:
        self._app, self._lobby, self._client, self.say = app, lobby, lobby.client, lobby.client.say

    @property
    def state(self) -> messages.RoomState:
        """The room as it was last heard of. There is none before `is_known`."""
        assert self._lobby.room
        return self._lobby.room

    @property
    def is_known(self) -> bool:
        return self._lobby.room is not None

    @property
    def shown(self) -> RoomPresentation:
        return present_room(self.state)

    @property
    def request(self) -> RequestRow | None:
        """The oldest request that this client has yet to answer."""
        return self.shown.requests[0] if self.is_known and self.state.requests else None

    def hear(self, post: object) -> None:
        match post:
            case messages.RoomState():
                self._take_room(post)
            case messages.LastResult(view) if view.seat is not None:
                self._last_log(post)
            case messages.Error() if text := online.error_sentence(post):
                self._app.announce(text)
            case messages.Link(key):
                from pumba_tui.screens.online.invitation import PrivateLink

                self._app.push_screen(PrivateLink(private_link(self._client.address, key)))

    def take_up(self, offer: Offer) -> None:
        """Send what an offer stands for, once any question of its has been answered."""
        if not (asked := offer.confirmation):
            self.say(offer.intent)
            return
        question = Question(asked.heading, asked.text, _("Back"), asked.yes)
        self._app.push_screen(question, lambda n: self.say(offer.intent) if n == 1 else None)

    def choose(self, heading: str, offers: Sequence[Offer]) -> None:
        """Take up one of some offers, asking which if there are several."""
        if len(offers) == 1:
            self.take_up(offers[0])
        else:
            self._pick(heading, self._choices(offers))

    def allow(self) -> None:
        if self.request:
            self.take_up(self.request.allow)

    def open_menu(self, more: Choices | None = None) -> None:
        """Offer all that this client can do in the room now."""
        if not self.is_known:
            return
        shown, me, choices = self.shown, self.state.me, Choices()
        for request in shown.requests:
            for offer in (request.allow, request.refuse):
                choices.setdefault(f"{offer.label}: {request.text}", partial(self.take_up, offer))
        # Start has a button of its own.
        choices |= self._choices([o for o in shown.host_offers if o.intent != messages.Start()])
        choices |= (more or {}) | self._choices(shown.claims)
        if me and not me.is_board:
            choices[_("My name, face and colour…")] = partial(self._edit_profile, me)
        elif not (me or self.state.is_removed):
            choices[_("Play next match")] = partial(self.say, messages.SitOut(False))
        choices |= self._choices([*shown.own_offers, *shown.owner_offers])
        if last := self._client.inbox.latest(messages.LastResult):
            choices[_("The last result")] = partial(self._show_result, last)
        if not choices:
            self._app.mention(_("There is nothing to change at this table."))
            return
        lines = shown.host, who_is_here(shown), shown.score, shown.own_request
        self._pick(_("This table"), choices, "\n".join(filter(None, lines)))

    def leave(self, then: Callable[[], object]) -> None:
        """Ask before leaving or, for the owner, whether to close for now or for good."""

        def answered(answer: int | None) -> None:
            if answer is not None and (way := ways[answer]) is not None:
                for message in way:
                    self.say(message)
                then()

        heading, text, by_label = leaving(self.state)
        ways = list(by_label.values())
        self._app.push_screen(Question(heading, text, *by_label), answered)

    def _choices(self, offers: Sequence[Offer]) -> Choices:
        return {offer.label: partial(self.take_up, offer) for offer in offers}

    def _pick(self, heading: str, choices: Choices, text: str = "") -> None:
        menu = Pick(heading, {label: label for label in choices}, "wide" if text else None, text)
        self._app.push_screen(menu, lambda label: choices[label]() if label else None)

    def _take_room(self, room: messages.RoomState) -> None:
        before, self._lobby.room = self._lobby.room, room
        # A lobby lists who has come and gone, and a notice would cover its code.
        is_listed = before and before.stage is room.stage is messages.Stage.LOBBY
        for line in news(before, room, has_list=bool(is_listed)):
            self._app.mention(line)

    def _edit_profile(self, me: messages.Member) -> None:
        self._app.push_screen(ProfileForm(me), lambda new: self.say(new) if new else None)

    def _last_log(self, last: messages.LastResult) -> Path | None:
        return last_log(self._client, last, self._app.profile.games, self._app.announce)

    def _show_result(self, last: messages.LastResult) -> None:
        ours = [] if last.view.seat is None else [last.view.seat]
        result = to.Result(last.view, self._last_log(last), ours, False, is_earlier=True)
        self._app.push_screen(MatchEnd(result))
