"""Waiting for a match across machines, as its host or as a guest."""

from textual.app import ComposeResult

from pumba_core.rules import CLASSIC, SETTINGS, preset_of
from pumba_tui.feeds.networked import GuestFeed, HostFeed
from pumba_tui.kit.dialogs import Dialog, Form
from pumba_tui.kit.forms import Choice, Field, Push, Words
from pumba_tui.match import messages
from pumba_tui.match.line import Inbox, Post
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.net.address import LOOPBACK, parse_address
from pumba_tui.net.client import Client
from pumba_tui.net.room import Room
from pumba_tui.screens import destinations as to
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import rules_name
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.rules import setting_name, value_name
from pumba_tui.wording.text import shorten


def _describe(lobby: messages.Lobby) -> str:
    rules = lobby.rules
    lines = [f"{rules_name(rules)} · " + _("to {n} points", n=rules.target)]
    if not preset_of(rules):
        changed = [s for s in SETTINGS[1:] if getattr(rules, s) != getattr(CLASSIC, s)]
        lines.append(
            "; ".join(f"{setting_name(s)}: {value_name(getattr(rules, s))}" for s in changed)
        )
    lines += ["", _("Here: {names}", names=", ".join(shorten(n, 20) for n in lobby.people[:6]))]
    if lobby.bots:
        lines.append(_("Bots: {names}", names=", ".join(map(bot_name, lobby.bots[:6]))))
    lines.append(ngettext("Waiting for {n} guest…", "Waiting for {n} guests…", lobby.awaited))
    return "\n".join(lines)


class _Lobby(Dialog[None]):
    """Listens to a line until its first sight of the table, and then hands it on."""

    def __init__(self, inbox: Inbox) -> None:
        super().__init__(classes="wide")
        self.status = Words(_("Connecting…"), "paragraph")
        self.has_started = False
        self._inbox = inbox

    def table(self) -> to.SharedTable:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._inbox.listen(self.take)

    def take(self, post: Post) -> None:
        if isinstance(post, messages.Lobby):
            self.status.say(_describe(post))
        elif isinstance(post, messages.Snapshot):
            self.has_started = True
            self._inbox.hand_back(post)
            self.go(self.table())


class HostLobby(_Lobby):
    def __init__(self, room: Room) -> None:
        super().__init__(room.host.inbox)
        self._room = room

    def heading(self) -> str:
        return _("Your table is open")

    def body(self) -> ComposeResult:
        yield Words(
            _("Guests run 'pumba join' with this address; spectators add --watch."), "paragraph"
        )
        yield Words(self._room.address, "address")
        if self._room.endpoint.host == LOOPBACK:
            yield Words(_("Only this machine, or a tunnel to it, can reach it."), "aside")
        yield self.status

    def buttons(self) -> list[Push]:
        return [
            Push(_("Copy address"), lambda: self.app.copy_to_clipboard(self._room.address)),
            Push(_("Start now, with bots"), self._room.start),
            Push(_("Close"), self.action_back),
        ]

    def table(self) -> to.SharedTable:
        return to.SharedTable(HostFeed(self._room))

    def on_unmount(self) -> None:
        if not self.has_started:
            self._room.close()


class GuestLobby(_Lobby):
    AUTO_FOCUS = ""

    def __init__(self, client: Client, *, exits_on_failure: bool) -> None:
        super().__init__(client.inbox)
        self._client, self._exits_on_failure = client, exits_on_failure

    def heading(self) -> str:
        return _("Join a table")

    def body(self) -> ComposeResult:
        yield self.status

    def buttons(self) -> list[Push]:
        return [Push(_("Leave"), self.action_back)]

    def table(self) -> to.SharedTable:
        feed = GuestFeed(self._client, self.app.profile.games)
        return to.SharedTable(feed, self._exits_on_failure)

    def action_accept(self) -> None:
        """An impatient Enter does not leave."""

    def on_unmount(self) -> None:
        if not self.has_started:
            self._client.close()

    def take(self, post: Post) -> None:
        if isinstance(post, CutOff):
            self.status.say(_("Connecting…"))
        elif not isinstance(post, TurnedAway):
            super().take(post)
        elif self._exits_on_failure:
            self.app.exit(sentence(post))
        else:
            self.close()
            self.app.announce(sentence(post))


class JoinForm(Form[None]):
    def __init__(self, address: str, name: str) -> None:
        super().__init__(classes="wide")
        self._address = Field(
            _("Address"), address, _("The one that the host's lobby shows."), max_length=300
        )
        self._guest = Field(_("Your name"), name)
        roles = {False: _("play"), True: _("watch")}
        self._is_spectator = Choice(_("You will"), list(roles), False, roles.__getitem__)

    def heading(self) -> str:
        return _("Join a table")

    def body(self) -> ComposeResult:
        yield from (self._address, self._guest, self._is_spectator, self.note)

    def buttons(self) -> list[Push]:
        return [Push(_("Join"), self._accept), Push(_("Back"), self.action_back)]

    def _accept(self) -> None:
        try:
            address = parse_address(self._address.value)
        except ValueError:
            self.complain(_("An address looks like ws://HOST:PORT/CODE."))
            return
        if fault := fault_in_names([self._guest.value]):
            self.complain(fault)
        else:
            self.go(to.Join(address, self._guest.value, self._is_spectator.value))
