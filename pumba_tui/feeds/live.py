"""A match played on this machine."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from pumba_core import events as ev
from pumba_core.commands import Catch, SeatCommand
from pumba_core.refusals import Refusal
from pumba_core.seen import SeenEvent
from pumba_core.table import Table
from pumba_core.view import TableView, Viewer
from pumba_tui.feeds.minds import Minds
from pumba_tui.feeds.protocol import Audience, PlayFeed
from pumba_tui.feeds.runner import Runner
from pumba_tui.pace import Pace
from pumba_tui.worker import WorkerDied

if TYPE_CHECKING:
    from pumba_core.analysis.advice import Advice


class LiveFeed(PlayFeed):
    gives_hints = True

    def __init__(self, table: Table, pace: Pace, minds: Minds | None = None) -> None:
        self._table = table
        self._timeline = table.timeline
        self._viewer = Viewer(sees_all=True)
        self._look_as_only_person()
        self.allows_undo = len(self._timeline.people) == 1
        self._audience: Audience
        self._runner = Runner(
            table,
            pace,
            minds=minds,
            on_move=self._show_move,
            announce=lambda text: self._audience.announce(text),
            settled=lambda: self._audience.settled(),
        )

    @property
    def log_path(self) -> Path | None:
        log = self._table.log
        return log.path if log and not log.error else None

    def view(self) -> TableView:
        return self._timeline.view(self._timeline.end, self._viewer)

    def open(self, audience: Audience) -> None:
        self._audience = audience
        self._cut()
        self._runner.wake()

    def set_paused(self, is_paused: bool) -> None:
        self._runner.set_paused(is_paused)

    def close(self) -> None:
        self._runner.close()

    def submit(self, command: SeatCommand) -> None:
        if isinstance(command, Catch):
            # The key belongs to everyone at the keyboard, not only to whose hand is showing.
            people = [seat for seat in self._table.catchers() if seat in self._timeline.people]
            command = Catch(people[0]) if people and command.seat not in people else command
        try:
            self._runner.submit(command)
        except Refusal as refusal:
            self._audience.refuse(type(refusal))

    def next_round(self) -> None:
        self._runner.deal()

    def skip_to_result(self) -> None:
        self._runner.rush()

    async def hint(self) -> "Advice | None":
        from pumba_core.analysis.advice import advise

        if (seat := self._viewer.seat) is None:
            return None
        view = self._table.seat_view(seat)
        try:
            advice = await self._runner.minds.worker.call(advise, view)
        except WorkerDied:
            return None
        if self._table.seat_view(seat) != view:
            return None
        self._table.note(ev.HintGiven(seat))
        return advice

    def undo(self) -> bool:
        position = self._timeline.last_decision(self._timeline.people[0])
        if position is None or self._table.is_over or self._runner.is_rushing:
            return False
        self._runner.rewind(position)
        self._cut()
        return True

    def step(self) -> None:
        self._runner.step()

    @property
    def sees_all(self) -> bool:
        return self._viewer.sees_all

    def toggle_hands(self) -> None:
        self._viewer = Viewer(sees_all=not self.sees_all)
        self._cut()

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
        endings = (ev.CardPlayed, ev.TurnPassed, ev.StackTaken, ev.ExtraCardDeclined)
        own = [at for at, (_, e) in enumerate(story) if isinstance(e, endings) and e.seat == seat]
        return story[own[-1] + 1 :] if own else story

    def hand_over(self, seat: int) -> None:
        self._viewer = Viewer(seat)
        self._cut()

    def _look_as_only_person(self) -> None:
        """With several people still in, no hand shows until one of them asks for theirs."""
        if people := self._timeline.people:
            still_in = [seat for seat in people if seat in self._timeline.state.seats_in] or people
            self._viewer = Viewer(still_in[0] if len(still_in) == 1 else None)

    def _show_move(self) -> None:
        if isinstance(self._timeline.moves[-1][0], ev.RoundStarted):
            self._look_as_only_person()
        if not self._runner.is_rushing:
            self._audience.present(self._timeline.frames(self._timeline.end, self._viewer))
        elif self._table.turn is None:
            self._cut()

    def _cut(self) -> None:
        self._audience.jump(self.view(), self._timeline.story(self._viewer, 0, self._timeline.end))
