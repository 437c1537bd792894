"""A match played on this machine, by one person or by none."""

from pathlib import Path
from typing import TYPE_CHECKING

from pumba_core import events as ev
from pumba_core.commands import SeatCommand
from pumba_core.refusals import Refusal
from pumba_core.table import Table
from pumba_core.view import TableView, Viewer
from pumba_tui.feeds.protocol import Audience, PlayFeed
from pumba_tui.match.minds import Minds
from pumba_tui.match.pace import Pace
from pumba_tui.match.runner import Runner

if TYPE_CHECKING:
    from pumba_core.analysis.advice import Advice


class LiveFeed(PlayFeed):
    gives_hints = allows_undo = True

    def __init__(self, table: Table, pace: Pace, minds: Minds | None = None) -> None:
        self._table = table
        self._timeline = table.timeline
        self._viewer = (
            Viewer(people[0]) if (people := table.timeline.people) else Viewer(sees_all=True)
        )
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
        try:
            if self._runner.submit(command):
                self._audience.show_held()
        except Refusal as refusal:
            self._audience.refuse(type(refusal))

    def next_round(self, after: int) -> None:
        self._runner.deal()

    def skip_to_result(self) -> None:
        self._runner.rush()

    async def hint(self) -> "Advice | None":
        from pumba_core.analysis.advice import advise

        if (seat := self._viewer.seat) is None:
            return None
        view = self._table.seat_view(seat)
        advice = await self._runner.minds.worker.call(advise, view)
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
        self._audience.jump(self.view())

    def _show_move(self) -> None:
        if not self._runner.is_rushing:
            self._audience.present(self._timeline.frames(self._timeline.end, self._viewer))
        elif self._table.turn is None:
            self._cut()

    def _cut(self) -> None:
        self._audience.jump(self.view(), self._timeline.story(self._viewer, 0, self._timeline.end))
