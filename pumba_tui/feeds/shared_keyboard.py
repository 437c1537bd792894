"""A live match in which several people take turns at one keyboard."""

from collections.abc import Iterable

from pumba_core import events as ev
from pumba_core.commands import Catch, SeatCommand
from pumba_core.seen import SeenEvent
from pumba_core.table import Table
from pumba_core.view import TableView, Viewer
from pumba_tui.feeds.live import LiveFeed
from pumba_tui.match.pace import Pace

_TURN_ENDINGS = (ev.CardPlayed, ev.TurnPassed, ev.StackTaken, ev.ExtraCardDeclined)


class SharedKeyboardFeed(LiveFeed):
    allows_undo = False

    def __init__(self, table: Table, pace: Pace) -> None:
        super().__init__(table, pace)
        self._hide_hands()

    def submit(self, command: SeatCommand) -> None:
        if isinstance(command, Catch):
            # The key belongs to everyone at the keyboard, not only to whose hand is showing.
            people = [seat for seat in self._table.catchers() if seat in self._timeline.people]
            command = Catch(people[0]) if people and command.seat not in people else command
        super().submit(command)

    def can_catch(self, view: TableView) -> bool:
        people = {seat for seat in self._timeline.people if not view.places[seat].is_out}
        return view.catchable is not None and bool(people - {view.catchable})

    def hide_for_next_person(self) -> int | None:
        seat = self._table.turn
        if seat == self._viewer.seat or seat not in self._timeline.people:
            return None
        if self._viewer.seat is not None:
            self._viewer = Viewer()
            self._cut()
        return seat

    def since_last_turn(self, seat: int) -> Iterable[tuple[int, SeenEvent]]:
        timeline = self._timeline
        story = list(timeline.story(Viewer(), timeline.round_start(timeline.end), timeline.end))
        own = [
            n for n, (_, e) in enumerate(story) if isinstance(e, _TURN_ENDINGS) and e.seat == seat
        ]
        return story[own[-1] + 1 :] if own else story

    def hand_over(self, seat: int) -> None:
        self._viewer = Viewer(seat)
        self._cut()

    def _hide_hands(self) -> None:
        """Until someone asks for theirs, unless only one person is left to hide them from."""
        still_in = [seat for seat in self._timeline.people if seat in self._timeline.state.seats_in]
        self._viewer = Viewer(still_in[0] if len(still_in) == 1 else None)

    def _show_move(self) -> None:
        if isinstance(self._timeline.moves[-1][0], ev.RoundStarted):
            self._hide_hands()
        super()._show_move()
