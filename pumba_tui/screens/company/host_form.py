"""Setting up a table for guests."""

from functools import partial

from textual.app import ComposeResult

from pumba_tui.kit.forms import ChoiceField, Field
from pumba_tui.net.address import LOOPBACK, CannotListen, Endpoint, listen_on
from pumba_tui.net.networks import Network, networks
from pumba_tui.room.record import Plan
from pumba_tui.screens import destinations as to
from pumba_tui.screens.players import change_player
from pumba_tui.screens.setup.rules_form import RulesForm
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _, template

_TURN_TIMES = (None, 10, 15, 20, 30, 60, 120)


class HostForm(RulesForm):
    HEADING = template("Host a table")

    def __init__(self) -> None:
        super().__init__()
        self._me = Field(_("Your name"), self.app.profile.name)
        self._is_open = _either(
            _("Who is coming?"),
            (
                _("nobody: this computer only"),
                _("Phones cannot join. Change this to let them; only a tunnel gets in now."),
            ),
            (
                _("people on my Wi-Fi"),
                _("Anyone on the network who has the code can join. It is not encrypted."),
            ),
        )
        self._networks = networks()
        choices = self._networks or [Network("", LOOPBACK)]
        self._network = ChoiceField(_("Network"), choices, choices[0], _network_name, _network_note)
        self._network.display = False
        self._is_board = _either(
            _("This screen is"),
            (_("my seat"), _("You play here, with your hand on this screen.")),
            (_("the table for all"), _("It shows no hand. Everyone plays from a phone, you too.")),
        )
        self._turn_time = ChoiceField(
            _("Time for a move"),
            _TURN_TIMES,
            None,
            lambda seconds: _("{n} s", n=seconds) if seconds else _("no limit"),
            _("When it runs out, a bot makes that move."),
        )

    def seating(self) -> ComposeResult:
        yield from (self._is_open, self._network, self._is_board, self._me, self._turn_time)

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        self._network.display = self._is_open.value and len(self._networks) > 1
        self._me.display = not self._is_board.value

    def start(self) -> None:
        host = None if self._is_board.value else self._me.value
        if host is not None and (fault := fault_in_names([host])):
            return self.complain(fault)
        if self._is_open.value and not self._networks:
            return self.complain(_("This computer is on no network."))
        return change_player(self.app, host or self.app.profile.name, partial(self._open, host))

    def _open(self, host: str | None) -> None:
        plan = Plan(host, None, [], self.rules(), turn_time=self._turn_time.value)
        try:
            listener = listen_on(
                Endpoint(self._network.value.ip if self._is_open.value else LOOPBACK)
            )
        except CannotListen as error:
            return self.complain(str(error))
        self.close()
        return self.go(to.Host(listener, plan))


def _either(label: str, no: tuple[str, str], yes: tuple[str, str]) -> ChoiceField[bool]:
    """Each answer is its name and its note."""
    return ChoiceField(
        label, (False, True), False, lambda v: (no, yes)[v][0], lambda v: (no, yes)[v][1]
    )


def _network_name(network: Network) -> str:
    return f"{network.ip} ({network.interface})"


def _network_note(network: Network) -> str:
    if network.is_virtual:
        return _("This looks like a VPN or a virtual network, which phones may not be on.")
    return _("The table opens on this network alone.")
