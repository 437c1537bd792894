"""Setting up a table for guests."""

from functools import partial
from typing import TypeVar

from textual.app import ComposeResult

from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.forms import ChoiceField, Field
from pumba_tui.net.address import LOOPBACK, CannotListen, Endpoint, listen_on, why_no_tunnel
from pumba_tui.net.networks import Network, networks
from pumba_tui.room.record import Plan
from pumba_tui.screens import destinations as to
from pumba_tui.screens.online.table_form import clock_field
from pumba_tui.screens.players import change_player
from pumba_tui.screens.setup.rules_form import RulesForm
from pumba_tui.wording import online
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _, template

T = TypeVar("T")


class HostForm(RulesForm):
    HEADING = template("Host a table")

    def __init__(self) -> None:
        super().__init__()
        self._me = Field(_("Your name"), self.app.profile.name)
        reaches = {
            "here": (
                _("nobody: this computer only"),
                _("Phones cannot join. Change this to let them."),
            ),
            "wifi": (
                _("people on my Wi-Fi"),
                _("Anyone on the network who has the code can join. It is not encrypted."),
            ),
            "anywhere": (_("people anywhere"), online.through_cloudflare()),
        }
        self._reach = _explained(_("Who is coming?"), reaches)
        self._networks = networks()
        choices = self._networks or [Network("", LOOPBACK)]
        self._network = ChoiceField(_("Network"), choices, choices[0], _network_name, _network_note)
        self._network.display = False
        roles = {
            False: (_("my seat"), _("You play here, with your hand on this screen.")),
            True: (
                _("the table for all"),
                _("It shows no hand. Everyone plays from a phone, you too."),
            ),
        }
        self._is_board = _explained(_("This screen is"), roles)
        self._turn_time = clock_field(None)

    def seating(self) -> ComposeResult:
        yield from (self._reach, self._network, self._is_board, self._me, self._turn_time)

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        self._network.display = self._reach.value == "wifi" and len(self._networks) > 1
        self._me.display = not self._is_board.value

    def start(self) -> None:
        host = None if self._is_board.value else self._me.value
        if host is not None and (fault := fault_in_names([host])):
            return self.complain(fault)
        if self._reach.value == "wifi" and not self._networks:
            return self.complain(_("This computer is on no network."))
        is_far, name = self._reach.value == "anywhere", host or self.app.profile.name
        if is_far and (fault := why_no_tunnel()):
            return self.complain(fault)
        begin = partial(change_player, self.app, name, partial(self._open, host, is_far))
        if not is_far:
            return begin()
        question = Question(_("Open a tunnel?"), online.through_cloudflare(), _("Open"), _("Back"))
        self.app.push_screen(question, lambda answer: begin() if answer == 0 else None)
        return None

    def _open(self, host: str | None, has_tunnel: bool) -> None:
        rules, turn_time = self.rules(), self._turn_time.value
        plan = Plan(host, None, [], rules, turn_time=turn_time, has_tunnel=has_tunnel)
        plan = plan._replace(rules_name=self.rules_name())
        try:
            ip = self._network.value.ip if self._reach.value == "wifi" else LOOPBACK
            listener = listen_on(Endpoint(ip))
        except CannotListen as error:
            return self.complain(str(error))
        self.close()
        return self.go(to.Host(listener, plan))


def _explained(label: str, answers: dict[T, tuple[str, str]]) -> ChoiceField[T]:
    """Return a field whose answers each have a name and a note. The first is the usual one."""
    usual = next(iter(answers))
    return ChoiceField(
        label, list(answers), usual, lambda v: answers[v][0], lambda v: answers[v][1]
    )


def _network_name(network: Network) -> str:
    return f"{network.ip} ({network.interface})"


def _network_note(network: Network) -> str:
    if network.is_virtual:
        return _("This looks like a VPN or a virtual network, which phones may not be on.")
    return _("The table opens on this network alone.")
