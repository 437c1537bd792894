"""Setting up a table for guests."""

from textual.app import ComposeResult

from pumba_core.bots import DEFAULT_BOT, LEVELS
from pumba_core.rules import MAX_PLAYERS, Rules
from pumba_tui.kit.forms import Choice, Field
from pumba_tui.match.lineup import characters_of
from pumba_tui.net.address import EVERYWHERE, LOOPBACK, CannotListen, Endpoint, listen_on
from pumba_tui.net.lobby import Plan
from pumba_tui.screens import destinations as to
from pumba_tui.screens.setup.rules_form import RulesForm
from pumba_tui.wording.bots import bot_blurb, bot_name
from pumba_tui.wording.faults import fault_in_names, fault_in_seats
from pumba_tui.wording.language import _


class HostForm(RulesForm):
    def __init__(self, name: str, rules: Rules, named_rules: dict[str, Rules]) -> None:
        super().__init__(rules, named_rules)
        self._me = Field(_("Your name"), name)
        self._guests = Choice(_("Guests"), range(1, MAX_PLAYERS), 1)
        self._bots = Choice(_("Bots"), range(MAX_PLAYERS - 1), 0)
        self._level = Choice(_("Level"), list(LEVELS), DEFAULT_BOT, bot_name, bot_blurb)
        places = {LOOPBACK: _("this machine"), EVERYWHERE: _("the network")}
        notes = {
            LOOPBACK: _("Only this machine, or a tunnel to it, can reach it."),
            EVERYWHERE: _("Anyone on the network who has the code can join. It is not encrypted."),
        }
        self._reach = Choice(
            _("Open to"), list(places), LOOPBACK, places.__getitem__, notes.__getitem__
        )

    def heading(self) -> str:
        return _("Host a table")

    def seating(self) -> ComposeResult:
        yield from (self._me, self._guests, self._bots, self._level, self._reach)

    def start(self) -> None:
        seats = 1 + self._guests.value + self._bots.value
        if fault := fault_in_names([self._me.value]) or fault_in_seats(seats):
            self.complain(fault)
            return
        bots = characters_of(self._level.value, self._bots.value)
        plan = Plan(self._me.value, self._guests.value, bots, self.rules())
        try:
            listener = listen_on(Endpoint(self._reach.value))
        except CannotListen as error:
            self.complain(str(error))
        else:
            self.close()
            self.go(to.Host(listener, plan))
