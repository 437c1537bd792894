"""Each player's total, round by round."""

from textual.app import ComposeResult

from pumba_core.view import TableView
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.graph import Legend, LineGraph
from pumba_tui.wording.language import template


class ScoreGraph(Dialog[None]):
    HEADING = template("Scores by round")

    def __init__(self, view: TableView) -> None:
        super().__init__(classes="full")
        self._view = view

    def body(self) -> ComposeResult:
        sheet, places = self._view.sheet, self._view.places
        lines = [
            list(enumerate([0, *(r.totals[seat] for r in sheet[: self._view.rounds_played(seat)])]))
            for seat in range(len(places))
        ]
        yield LineGraph(lines, self._view.rules.target)
        yield Legend([place.player.name for place in places])
