"""Changing the rules, the clock and the speed of a table, from its lobby."""

from collections.abc import Callable

from textual.app import ComposeResult

from pumba_core.rules import MIN_PLAYERS
from pumba_tui.kit.forms import ChoiceField
from pumba_tui.match import messages
from pumba_tui.match.speed import SPEEDS
from pumba_tui.screens.setup.rules_form import RulesForm
from pumba_tui.wording.language import _, template
from pumba_tui.wording.online import TURN_TIMES, clock_name
from pumba_tui.wording.preferences import choice_label, preference_name


def clock_field(seconds: int | None) -> ChoiceField[int | None]:
    note = _("When it runs out, a bot makes that move.")
    return ChoiceField(_("Time for a move"), TURN_TIMES, seconds, clock_name, note)


class TableForm(RulesForm):
    HEADING = template("This table")
    START = template("Accept")

    def __init__(self, room: messages.RoomState, say: Callable[[messages.FromGuest], None]) -> None:
        super().__init__()
        self._adopt(room.rules, room.rules_name)
        self._room, self._say, self._turn_time = room, say, clock_field(room.turn_time)
        self._speed = ChoiceField(preference_name("speed"), SPEEDS, room.speed, choice_label)

    def seating(self) -> ComposeResult:
        yield from (self._turn_time, self._speed)

    def seats(self) -> int:
        return max(MIN_PLAYERS, len(self._room.seated) + (self._room.awaited or 0))

    def start(self) -> None:
        """Send the settings that have changed."""
        room, rules, name = self._room, self.rules(), self.rules_name()
        if (rules, name) != (room.rules, room.rules_name):
            self._say(messages.SetRules(rules, name))
        if self._turn_time.value != room.turn_time:
            self._say(messages.SetClock(self._turn_time.value))
        if self._speed.value != room.speed:
            self._say(messages.SetSpeed(self._speed.value))
        self.close()
