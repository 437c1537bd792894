"""Waiting for a match across machines, as its host or as a guest."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from pumba_core.rules import CLASSIC, SETTINGS, preset_of
from pumba_tui.kit.dialogs import Dialog, Form
from pumba_tui.kit.forms import Choice, Field, Push, Words
from pumba_tui.match import lineup, messages
from pumba_tui.net.address import LOOPBACK, parse_address
from pumba_tui.net.room import Room
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import bot_name, rules_name
from pumba_tui.wording.rules import setting_name, value_name
from pumba_tui.wording.text import shorten

if TYPE_CHECKING:
    from pumba_tui.net.client import Client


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


class HostLobby(Dialog[None]):
    def __init__(self, room: Room, start: Callable[[], None]) -> None:
        super().__init__(classes="wide")
        self._room, self._start_match = room, start
        self._status = Words(classes="paragraph")

    def heading(self) -> str:
        return _("Your table is open")

    def body(self) -> ComposeResult:
        yield Words(
            _("Guests run 'pumba join' with this address; spectators add --watch."), "paragraph"
        )
        yield Words(self._room.address, "address")
        if self._room.endpoint.host == LOOPBACK:
            yield Words(_("Only this machine, or a tunnel to it, can reach it."), "aside")
        yield self._status

    def buttons(self) -> list[Push]:
        return [
            Push(_("Copy address"), lambda: self.app.copy_to_clipboard(self._room.address)),
            Push(_("Start now, with bots"), self._start),
            Push(_("Close"), self.action_back),
        ]

    def on_mount(self) -> None:
        self._room.on_lobby_changed = self._changed
        self._room.open()
        self._changed()

    def on_unmount(self) -> None:
        if self._room.match is None:
            self._room.close()

    def _changed(self) -> None:
        self._status.say(_describe(lobby := self._room.lobby()))
        if not lobby.awaited:
            self._start()

    def _start(self) -> None:
        if self._room.match is None:
            self._start_match()


class GuestLobby(Dialog[None]):
    """Hands the client on with its first sight of the table."""

    AUTO_FOCUS = ""

    def __init__(self, client: "Client", start: Callable[[messages.Snapshot], None]) -> None:
        super().__init__(classes="wide")
        self._client, self._start = client, start
        self._has_started = False
        self._status = Words(_("Connecting…"), "paragraph")

    def heading(self) -> str:
        return _("Join a table")

    def body(self) -> ComposeResult:
        yield self._status

    def buttons(self) -> list[Push]:
        return [Push(_("Leave"), self.action_back)]

    def on_mount(self) -> None:
        self._client.on_message = self._take
        self._client.on_dropped = lambda: self._status.say(_("Connecting…"))
        self._client.open()

    def action_accept(self) -> None:
        """An impatient Enter does not leave."""

    def on_unmount(self) -> None:
        if not self._has_started:
            self._client.close()

    def _take(self, message: messages.FromHost) -> None:
        if isinstance(message, messages.Lobby):
            self._status.say(_describe(message))
        elif isinstance(message, messages.Snapshot):
            self._has_started = True
            self._start(message)


class JoinForm(Form[None]):
    def __init__(self, address: str, name: str, join: Callable[[str, str, bool], None]) -> None:
        super().__init__(classes="wide")
        self._join = join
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
        if fault := lineup.fault_in_names([self._guest.value]):
            self.complain(fault)
        else:
            self._join(address, self._guest.value, self._is_spectator.value)
