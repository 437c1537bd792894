"""Waiting for a match across machines, and a guest's way of doing it."""

from textual.app import ComposeResult

from pumba_tui.feeds.room import RoomFeed
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import Push, Words
from pumba_tui.match import messages
from pumba_tui.match.connection import Inbox, Post
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.net.client import SocketClient
from pumba_tui.screens import destinations as to
from pumba_tui.wording import company
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.language import _, ngettext, template
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.text import shorten


class Lobby(Dialog[None]):
    """Listens to a client until its first sight of the table, and then hands it on."""

    def __init__(self, inbox: Inbox, classes: str) -> None:
        super().__init__(classes=classes)
        self.has_started = False
        self._inbox = inbox

    def table(self) -> to.SharedTable:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._inbox.listen(self.take)

    def take(self, post: Post) -> None:
        if isinstance(post, messages.Snapshot):
            self.has_started = True
            self._inbox.hand_back(post)
            self.go(self.table())


class GuestLobby(Lobby):
    HEADING = template("Join a table")
    AUTO_FOCUS = ""

    def __init__(self, client: SocketClient, exits_on_failure: bool) -> None:
        super().__init__(client.inbox, "wide")
        self._client, self._exits_on_failure = client, exits_on_failure
        self._company = Words(classes="paragraph")
        self._status = Words(_("Connecting…"), "paragraph")

    def body(self) -> ComposeResult:
        yield from (self._company, self._status)

    def buttons(self) -> list[Push]:
        return [Push(_("Leave"), self.action_back)]

    def table(self) -> to.SharedTable:
        feed = RoomFeed(self._client, self.app.profile)
        lobby = to.GuestLobby(self._client, self._exits_on_failure)
        return to.SharedTable(feed, lobby, self._exits_on_failure)

    def action_accept(self) -> None:
        """An impatient Enter does not leave."""

    def on_unmount(self) -> None:
        if not self.has_started:
            self._client.close()

    def take(self, post: Post) -> None:
        match post:
            case messages.Lobby(awaited=awaited):
                self._company.say(self._describe(post))
                waiting = ngettext("Waiting for {n} guest…", "Waiting for {n} guests…", awaited)
                self._status.say(waiting)
            case messages.Seating():
                self._status.say(company.waiting(post))
            case CutOff():
                self._status.say(_("Connecting…"))
            case TurnedAway() if self._exits_on_failure:
                self.app.exit(sentence(post))
            case TurnedAway():
                self.close()
                self.app.announce(sentence(post))
            case _:
                super().take(post)

    def _describe(self, lobby: messages.Lobby) -> str:
        room = self._client.inbox.room
        lines = [
            company.terms(lobby.rules),
            company.house_rules(lobby.rules),
            company.matches_won(room.wins if room else {}),
            "\n" + _("Here: {names}", names=", ".join(shorten(n, 20) for n in lobby.people[:6])),
            _("Bots: {names}", names=", ".join(map(bot_name, lobby.bots[:6]))) * bool(lobby.bots),
        ]
        return "\n".join(filter(None, lines))
