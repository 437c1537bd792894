"""Asking for the address of somebody's table."""

from textual.app import ComposeResult

from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import ChoiceField, Field, PushButton
from pumba_tui.net.address import parse_address
from pumba_tui.screens import destinations as to
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _, template


class JoinForm(Form[None]):
    HEADING = template("Join a table")

    def __init__(self) -> None:
        super().__init__(classes="wide")
        address, name = self.app.profile.last_joined or ("", self.app.profile.name)
        self._address = Field(
            _("Address"), address, _("The one that the host's lobby shows."), max_length=300
        )
        self._guest = Field(_("Your name"), name)
        roles = {False: _("play"), True: _("watch")}
        self._is_spectator = ChoiceField(_("You will"), list(roles), False, roles.__getitem__)

    def body(self) -> ComposeResult:
        yield from (self._address, self._guest, self._is_spectator, self.note)

    def buttons(self) -> list[PushButton]:
        return [PushButton(_("Join"), self._accept), PushButton(_("Back"), self.action_back)]

    def _accept(self) -> None:
        try:
            parse_address(address := self._address.value)
        except ValueError:
            self.complain(_("An address looks like http://HOST:PORT/CODE."))
            return
        if fault := fault_in_names([self._guest.value]):
            self.complain(fault)
        else:
            self.go(to.Join(address, self._guest.value, self._is_spectator.value))
