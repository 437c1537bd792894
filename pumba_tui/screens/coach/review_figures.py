"""The figures behind a review: the account, the graph of chances, and every mistake."""

from pathlib import Path
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Center

from pumba_core.analysis.choices import Judged
from pumba_core.analysis.debrief import shown_at
from pumba_core.analysis.report import Report
from pumba_core.analysis.review import Review
from pumba_core.principles import Principle
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.figures import Figures
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.graph import BandGraph, Legend
from pumba_tui.kit.page import bind
from pumba_tui.kit.row_list import RowList
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.account import AccountPicture
from pumba_tui.screens.coach.course import LessonDialog
from pumba_tui.screens.coach.puzzle import try_again
from pumba_tui.wording import review_figures as words
from pumba_tui.wording.language import _, template
from pumba_tui.wording.numbers import chance
from pumba_tui.wording.text import pad, shorten


class Finding(NamedTuple):
    position: int
    text: str
    cost: str = ""
    to_try: tuple[Judged, ...] = ()  # with none, it opens in the replay
    principle: Principle | None = None  # of a lesson


class AllPlayers(Dialog[None]):
    HEADING = template("Every player")

    def __init__(self, rows: list[list[str]]) -> None:
        super().__init__(classes="wide")
        self._rows, self._figures = rows, Figures()

    def body(self) -> ComposeResult:
        yield Center(self._figures)
        yield TextLabel(words.legend(), "paragraph")

    def on_resize(self) -> None:
        self._figures.show(self._rows, self.app.size.width - 4)


class FiguresScreen(Dialog[None]):
    BINDINGS = [*bind("hands", to="next_player"), *bind("why", to="back")]
    AUTO_FOCUS = "RowList"

    def __init__(self, review: Review, seat: int, log: Path | None) -> None:
        super().__init__(classes="full")
        self._review, self._seat, self._log = review, seat, log
        self._timeline = timeline = review.timeline
        self._names = [player.name for player in timeline.players]
        self._account = AccountPicture()
        self._graph = BandGraph(self._names, timeline.deals, timeline.end)
        self._legend = Legend(self._names, _("To win"))
        self._findings = RowList[Finding]([], _describe)

    def heading(self) -> str:
        accuracy = words.accuracy_in_words(Report.of(self._review, self._seat).grade)
        return f"{shorten(self._names[self._seat], 20)} · {accuracy}"

    def body(self) -> ComposeResult:
        yield from (self._account, self._graph, self._legend, self._findings)

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Try again"), self._try_again),
            PushButton(_("Replay"), self._replay),
            PushButton(_("Next player"), self.action_next_player),
            PushButton(_("All"), self._show_all),
            PushButton(_("Back"), self.action_back),
        ]

    def on_mount(self) -> None:
        self._show_findings()

    def on_resize(self) -> None:
        self._show_findings()

    def _show_findings(self) -> None:
        review, seat, mistakes = self._review, self._seat, self._mistakes()
        self.query(".heading").first(TextLabel).say(self.heading())
        report = Report.of(review, seat)
        self._account.show(report.account)
        findings = self._summary(report) + [
            Finding(shown_at(judged[0]), *words.mistake(judged, self._timeline), mistakes[n:])
            for n, judged in enumerate(mistakes)
        ]
        if not mistakes:
            nothing = _("No mistakes found.") if review.judged(seat) else _("No choices to judge.")
            findings.append(Finding(self._timeline.end, nothing))
        self._graph.shares = review.chances
        self._graph.marks = {
            shown_at(choice): "▼" if verdict.mark == "blunder" else "▾"
            for choice, verdict in mistakes
        }
        if findings != self._findings.items:
            self._findings.replace(findings)
        self._follow_list()

    def _mistakes(self) -> tuple[Judged, ...]:
        return tuple(judged for judged in self._review.judged(self._seat) if judged[1].mark)

    def _summary(self, report: Report) -> list[Finding]:
        found = []
        if swing := report.turning_point:
            found.append(Finding(swing.position, words.turning_point(swing, self._timeline)))
        if best := report.best_move:
            found.append(Finding(shown_at(best[0]), words.best_move(best, self._timeline)))
        for lesson in report.lessons:
            first, cases = shown_at(lesson.cases[0][0]), tuple(lesson.cases)
            text = words.lesson(lesson.principle, len(cases))
            found.append(Finding(first, text, _("lesson"), cases, lesson.principle))
        return found

    def _follow_list(self) -> None:
        selected = self._findings.selected
        self._point_at(selected.position if selected else None)

    def _point_at(self, position: int | None) -> None:
        chances = self._review.chances.get(position or 0)
        self._graph.cursor = position
        self._legend.figures = list(map(chance, chances)) if chances else [""] * len(self._names)
        self._graph.repaint()
        self._legend.repaint()

    def on_option_list_option_highlighted(self) -> None:
        self._follow_list()

    async def pick(self, target: object) -> None:
        """Go to the finding in the graph's clicked column, or else to that position."""
        if isinstance(target, int):
            column, findings = self._graph.column_of, list(enumerate(self._findings.items))
            near = (n for n, each in findings[::-1] if column(each.position) == column(target))
            if (index := next(near, None)) is None:
                self._point_at(max(1, target))
            else:
                self._findings.highlighted = index
                self._follow_list()

    def action_accept(self) -> None:
        selected = self._findings.selected
        if selected and selected.principle:
            self.app.push_screen(LessonDialog(selected.principle, self._try_again))
        else:
            (self._try_again if selected and selected.to_try else self._replay)()

    def action_next_player(self) -> None:
        self._seat = (self._seat + 1) % len(self._names)
        self._findings.highlighted = 0
        self._show_findings()

    def _show_all(self) -> None:
        self.app.push_screen(AllPlayers(words.performance_table(self._review, self._names)))

    def _replay(self) -> None:
        self.go(to.Replay(self._timeline, self._graph.cursor or 0, self._log, is_revealed=True))

    def _try_again(self) -> None:
        """Set the selected finding's positions as puzzles, or else all of the mistakes."""
        selected = self._findings.selected
        cases = selected.to_try if selected and selected.to_try else self._mistakes()
        try_again(self.app, self._timeline, cases)


def _describe(finding: Finding, width: int) -> str:
    return f"{pad(finding.text, width - len(finding.cost) - 1)} {finding.cost}"
