"""Each player's total, round by round."""

from textual.app import ComposeResult

from pumba_core.view import TableView
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.graph import Graph, Legend
from pumba_tui.wording.language import _


class ScoreGraph(Dialog[None]):
    def __init__(self, view: TableView) -> None:
        super().__init__(classes="full")
        self._view = view

    def heading(self) -> str:
        return _("Scores by round")

    def body(self) -> ComposeResult:
        yield Graph()
        yield Legend([place.player.name for place in self._view.places])

    def on_mount(self) -> None:
        sheet, target = self._view.sheet, self._view.rules.target
        lines = [
            [(0, 0), *((n, r.totals[seat]) for n, r in enumerate(sheet, 1) if r.points[seat])]
            for seat in range(len(self._view.places))
        ]
        rounds = range(0, len(sheet) + 1, 1 + len(sheet) // 15)
        totals = (0, target // 2, target)
        graph = self.query_one(Graph)
        graph.draw(self.app.look, lines, {n: str(n) for n in rounds}, {n: f"{n} " for n in totals})
