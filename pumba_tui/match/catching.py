"""The chance to catch, which everyone gets when somebody is down to one card."""

from collections.abc import Collection

from pumba_core import events as ev
from pumba_core.commands import TurnCommand
from pumba_core.table import Table
from pumba_tui.match.speed import LONGEST_CHANCE_TO_CATCH, SHORTEST_CHANCE_TO_CATCH, Durations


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
        self._began: float | None = None
        self._usual_seconds = 0.0
        self._wants_time: dict[int, bool] = {}  # by seat, for those who have said

    def is_news(self, seat: int, wants_time: bool) -> bool:
        """Return whether a seat's wish changes anything. A chance that is given up stays so."""
        return self._wants_time.get(seat) not in (False, wants_time)

    def set_wants_time(self, seats: Collection[int], wants_time: bool) -> None:
        self._wants_time |= dict.fromkeys(seats, wants_time)

    def holds(self, move: TurnCommand) -> bool:
        """Hold a move if it has to wait, and say whether it does. Of several, the first stands."""
        if self._catchers or self._is_hosted:
            self.held = self.held or move
        return self.held is not None

    def seconds_left(self, people: Collection[int], durations: Durations, now: float) -> float:
        """Return the time left, from the first asking. A person who has moved needs none."""
        waiting = {seat for seat in people if not (self.held and self.held.seat == seat)}
        waiting = {seat for seat in waiting if self._wants_time.get(seat) is not False}
        if not waiting.isdisjoint(self._catchers):
            seconds = max(durations.catch_window, SHORTEST_CHANCE_TO_CATCH)
        elif waiting and (self._is_hosted or not self.held):
            seconds = durations.catch_window
        else:
            return 0
        if self._began is None:
            self._began, self._usual_seconds = now, seconds
        is_long = not waiting.isdisjoint(self._wants_time)
        return self._began + (LONGEST_CHANCE_TO_CATCH if is_long else self._usual_seconds) - now

    def start_again(self) -> None:
        self._began = None

    def next_move(self, caught: int | None) -> TurnCommand | None:
        """Return the held move, unless the catch has changed the hand that it came from."""
        return self.held if self.held and self.held.seat != caught else None
