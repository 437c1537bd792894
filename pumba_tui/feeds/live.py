"""A match played on this machine."""

from pathlib import Path

from pumba_core.commands import SeatCommand
from pumba_core.refusals import Refusal
from pumba_core.table import Table
from pumba_core.view import TableView, Viewer
from pumba_tui.feeds.protocol import Audience
from pumba_tui.feeds.runner import Runner
from pumba_tui.pace import Pace


class LiveFeed:
    def __init__(self, table: Table, pace: Pace) -> None:
        self._table = table
        self._timeline = table.timeline
        self._viewer = (
            Viewer(people[0]) if (people := table.timeline.people) else Viewer(sees_all=True)
        )
        self._audience: Audience
        self._runner = Runner(
            table,
            pace,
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
        self._runner.stop()
        self._table.close()

    def submit(self, command: SeatCommand) -> None:
        try:
            self._runner.submit(command)
        except Refusal as refusal:
            self._audience.refuse(type(refusal))

    def next_round(self) -> None:
        self._runner.deal()

    def skip_to_result(self) -> None:
        self._runner.rush()

    def step(self) -> None:
        self._runner.step()

    @property
    def sees_all(self) -> bool:
        return self._viewer.sees_all

    def toggle_hands(self) -> None:
        self._viewer = Viewer(sees_all=not self.sees_all)
        self._cut()

    def _show_move(self) -> None:
        if not self._runner.is_rushing:
            self._audience.present(self._timeline.frames(self._timeline.end, self._viewer))
        elif self._table.turn is None:
            self._cut()

    def _cut(self) -> None:
        self._audience.jump(self.view(), self._timeline.story(self._viewer, 0, self._timeline.end))
