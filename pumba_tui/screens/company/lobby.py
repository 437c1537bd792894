"""Waiting for a match across machines, and a guest's way of doing it."""

from functools import partial

from textual.app import ComposeResult

from pumba_tui.feeds.room import RoomFeed
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import Push, Words
from pumba_tui.kit.page import bind
from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.screens import destinations as to
from pumba_tui.screens.changes import Changes
from pumba_tui.screens.company.room_controls import RoomControls
from pumba_tui.wording import company
from pumba_tui.wording import people as words
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.language import _, ngettext, template
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.text import short_name


class Lobby(Dialog[None]):
    """Listens to a client until its first sight of the table, and then hands it on."""

    BINDINGS = [*bind("table", "allow")]

    def __init__(self, lobby: to.Lobby, classes: str) -> None:
        super().__init__(classes=classes)
        self.room = RoomControls(self.app, lobby.client)
        self._lobby, self._client, self._is_owner = lobby, lobby.client, self.room.is_owner
        self._status = Words(_("Connecting…"))
        self._is_passed_on = self._is_adjourned = False

    def on_mount(self) -> None:
        self._client.inbox.listen(self.take)

    def on_unmount(self) -> None:
        if not self._is_passed_on:
            self._client.inbox.stop_listening()
            self._client.close()

    def take(self, post: Post) -> None:
        self.room.hear(post)
        match post:
            case messages.Snapshot():
                self._pass_on(post)
                self.go(to.SharedTable(RoomFeed(self._client, self.app.profile), self._lobby))
            case messages.RoomInfo(is_owner=is_owner) if is_owner != self._is_owner:
                self._pass_on(post)
                self.go(to.Menu())
                self.go(self._lobby)
            case messages.Adjourned() | messages.Lobby():
                self._is_adjourned = isinstance(post, messages.Adjourned)
            case CutOff():
                self._status.say(words.adjourned() if self._is_adjourned else _("Connecting…"))
            case TurnedAway() if self._lobby.exits_on_failure:
                self.app.exit(sentence(post))
            case TurnedAway():
                self.go(to.Menu())
                self.app.announce(sentence(post))

    def _pass_on(self, post: Post) -> None:
        self._is_passed_on = True
        self._client.inbox.hand_back(post)

    def action_accept(self) -> None:
        """Do nothing: an impatient Enter must neither start a match nor leave."""

    def action_table(self) -> None:
        self.room.open_menu()

    def action_allow(self) -> None:
        self.room.allow()


class GuestLobby(Lobby):
    HEADING = template("Join a table")
    AUTO_FOCUS = ""

    def __init__(self, lobby: to.Lobby) -> None:
        super().__init__(lobby, "wide")
        self._company = Words(classes="paragraph")
        self._status.add_class("paragraph")
        self._changes: Changes | None = None  # while the guest reads them

    def body(self) -> ComposeResult:
        yield from (self._company, self._status)

    def buttons(self) -> list[Push]:
        return [Push(_("Table") + "…", self.action_table), Push(_("Leave"), self.action_back)]

    def action_back(self) -> None:
        if self._client.inbox.latest(messages.Lobby):
            self.room.leave(partial(self.go, to.Menu()))
        else:
            self.close()

    def take(self, post: Post) -> None:
        super().take(post)
        if isinstance(post, messages.Lobby):
            self._status.say(
                ngettext("Waiting for {n} guest…", "Waiting for {n} guests…", post.awaited)
            )
        elif isinstance(post, messages.Seating):
            self._status.say(company.waiting(post))
            self._show_house_rules(post)
        if lobby := self._client.inbox.latest(messages.Lobby):
            self._company.say(self._describe(lobby))
            if lobby.awaited and not self._changes:
                self._lobby.rules_shown = lobby.rules

    def _show_house_rules(self, seating: messages.Seating) -> None:
        """List what differs from classic if the match waits for that, and say when it is read."""

        def read(_result: None) -> None:
            self._changes, self._lobby.rules_shown = None, seating.rules
            self.room.say(messages.RulesRead())

        if self._changes and self._changes.rules != seating.rules:
            self._changes.close()
        elif seating.own in seating.reading and not self._changes:
            self._changes = Changes(seating.rules, is_awaited=True)
            self._lobby.rules_shown = None
            self.app.push_screen(self._changes, read)

    def _describe(self, lobby: messages.Lobby) -> str:
        room, people = self._client.inbox.room, self.room.people
        here = _("Here: {names}", names=", ".join(short_name(n, 20) for n in lobby.people[:6]))
        lines = [
            company.terms(lobby.rules),
            company.house_rules(lobby.rules),
            company.matches_won(people.score if people else room.wins if room else {}),
            "\n" + (words.who_is_here(people) if people else here),
            _("Bots: {names}", names=", ".join(map(bot_name, lobby.bots[:6]))) * bool(lobby.bots),
        ]
        if people:
            lines.append(words.own_request(people) or words.standing(people))
        last = self._client.inbox.latest(messages.LastResult)
        is_new = not last or last.view.seat is None
        if people and people.claimable and is_new and not people.asked:
            lines.append(_("If one of those who are away is you, ask for the seat under Table."))
        return "\n".join(filter(None, lines))
