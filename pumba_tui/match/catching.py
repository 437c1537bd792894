"""The chance to catch, which everyone gets when somebody is down to one card."""

from collections.abc import Collection

from pumba_core import events as ev
from pumba_core.commands import TurnCommand
from pumba_core.table import Table
from pumba_tui.match.speed import SHORTEST_CHANCE_TO_CATCH, Durations


def opens_a_chance(table: Table, move: ev.Move) -> bool:
    hands = table.timeline.state.hands
    return table.turn is not None and any(
        isinstance(event, ev.CardPlayed) and len(hands[event.seat]) == 1 for event in move
    )


class ChanceToCatch:
    """Holds the next move while somebody may be caught.

    Across machines it does so even after a call, so that a wait tells nothing.
    """

    def __init__(self, catchers: Collection[int], *, is_hosted: bool) -> None:
        self.held: TurnCommand | None = None
        self._catchers, self._is_hosted = catchers, is_hosted
        self._ends: float | None = None

    def holds(self, move: TurnCommand) -> bool:
        """Hold a move if it has to wait, and say whether it does. Of several, the first stands."""
        if self._catchers or self._is_hosted:
            self.held = self.held or move
        return self.held is not None

    def seconds_left(self, people: Collection[int], durations: Durations, now: float) -> float:
        """Return the time left, from the first asking. A person who has moved needs none."""
        waiting = {seat for seat in people if not (self.held and self.held.seat == seat)}
        if not waiting.isdisjoint(self._catchers):
            seconds = max(durations.catch_window, SHORTEST_CHANCE_TO_CATCH)
        elif waiting and (self._is_hosted or not self.held):
            seconds = durations.catch_window
        else:
            return 0
        if self._ends is None:
            self._ends = now + seconds
        return self._ends - now

    def start_again(self) -> None:
        self._ends = None

    def next_move(self, caught: int | None) -> TurnCommand | None:
        """Return the held move, unless the catch has changed the hand that it came from."""
        return self.held if self.held and self.held.seat != caught else None
