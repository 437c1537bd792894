"""Waiting for a match across machines, and a guest's way of doing it."""

from functools import partial

from textual.app import ComposeResult

from pumba_tui.feeds.room import RoomFeed
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.presenter.room import who_is_here
from pumba_tui.screens import destinations as to
from pumba_tui.screens.changes import Changes
from pumba_tui.screens.online.room_controls import RoomControls
from pumba_tui.wording import online
from pumba_tui.wording.language import _, template
from pumba_tui.wording.notices import sentence


class Lobby(Dialog[None]):
    """Listens to a client until its first sight of the table, and then hands it on."""

    BINDINGS = [*bind("table", "allow")]
    IS_IN_CHARGE = False

    def __init__(self, lobby: to.Lobby, classes: str) -> None:
        super().__init__(classes=classes)
        self.room = RoomControls(self.app, lobby)
        self._lobby, self._client = lobby, lobby.client
        self._status = TextLabel(_("Connecting…"))
        self._is_passed_on = self._is_adjourned = False

    def on_mount(self) -> None:
        if self.room.is_known:
            self.show_room()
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
                feed = RoomFeed(self._client, self.room.state, self.app.profile)
                self.go(to.SharedTable(feed, self._lobby))
            case messages.RoomState() if post.is_in_charge != self.IS_IN_CHARGE:
                self._pass_on(post)
                self.go(to.Menu())
                self.go(self._lobby)
            case messages.RoomState():
                self._is_adjourned = False
                self.show_room()
            case messages.Adjourned():
                self._is_adjourned = True
            case CutOff():
                self._status.say(online.adjourned() if self._is_adjourned else _("Connecting…"))
            case TurnedAway() if self._lobby.exits_on_failure:
                self.app.exit(sentence(post))
            case TurnedAway():
                self.go(to.Menu())
                self.app.announce(sentence(post))

    def show_room(self) -> None:
        """Draw the room as it now is."""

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
        self._summary = TextLabel(classes="paragraph")
        self._status.add_class("paragraph")
        self._changes: Changes | None = None  # while the guest reads them

    def body(self) -> ComposeResult:
        yield from (self._summary, self._status)

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Table") + "…", self.action_table),
            PushButton(_("Leave"), self.action_back),
        ]

    def action_back(self) -> None:
        if self.room.is_known:
            self.room.leave(partial(self.go, to.Menu()))
        else:
            self.close()

    def show_room(self) -> None:
        room, shown = self.room.state, self.room.shown
        lines = [shown.terms, shown.host, shown.score, "\n" + who_is_here(shown)]
        lines.append(shown.own_request or shown.standing)
        if shown.likely_claim or (room.claimable and room.you is None and room.asked is None):
            lines.append(_("If one of those who are away is you, ask for the seat under Table."))
        if shown.changes:  # last, since they can fill a small window
            lines.append("\n" + shown.changes)
        self._summary.say("\n".join(filter(None, lines)))
        self._status.say(shown.status)
        self._show_house_rules(room)
        if room.stage is messages.Stage.LOBBY and room.awaited != 0 and not self._changes:
            self._lobby.rules_shown = room.rules

    def _show_house_rules(self, room: messages.RoomState) -> None:
        """List what differs from classic if the match waits for that, and say when it is read."""

        def read(_result: None) -> None:
            self._changes, self._lobby.rules_shown = None, room.rules
            self.room.say(messages.RulesRead())

        if self._changes and self._changes.rules != room.rules:
            self._changes.close()
        elif room.me and room.me.is_reading and not self._changes:
            self._changes = Changes(room.rules, is_awaited=True)
            self._lobby.rules_shown = None
            self.app.push_screen(self._changes, read)
