"""The review of a match, which fills in as it is worked out."""

from textual.app import ComposeResult
from textual.containers import Center

from pumba_core.analysis.choices import Choice, Verdict
from pumba_core.analysis.fortune import Round
from pumba_core.analysis.review import Review, work_on
from pumba_core.log.timeline import Timeline
from pumba_tui.feeds.puzzle import PuzzleFeed
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.figures import Figures
from pumba_tui.kit.forms import Push, Words
from pumba_tui.kit.graph import Graph, Legend
from pumba_tui.kit.row_list import RowList
from pumba_tui.screens.coach.try_again import TryAgain
from pumba_tui.system.worker import Worker
from pumba_tui.wording import coaching
from pumba_tui.wording.language import _
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.text import pad


class ReviewScreen(Dialog[None]):
    AUTO_FOCUS = "RowList"

    def __init__(self, timeline: Timeline, own_seat: int | None) -> None:
        super().__init__(classes="full")
        self._timeline = timeline
        self._names = [player.name for player in timeline.players]
        self._review = Review(timeline, own_seat)
        self._marked = RowList[tuple[Choice, Verdict]]([], self._describe)
        self._graph, self._figures = Graph(), Figures()
        self._thinker = Worker()

    def heading(self) -> str:
        done, total = self._review.done, len(self._review.jobs)
        if done < total:
            return _("Review · working, {share}", share=f"{done / total:.0%}")
        return _("Review · each player's chance of winning the match")

    def body(self) -> ComposeResult:
        yield from (self._graph, Legend(self._names), Center(self._figures), self._marked)

    def buttons(self) -> list[Push]:
        return [Push(_("Try again"), self._try_again), *super().buttons()]

    def on_mount(self) -> None:
        self._draw_graph()
        self._show_findings()
        self.think(self._work)

    def on_unmount(self) -> None:
        self._thinker.stop()

    async def _work(self) -> None:
        for job in self._review.jobs:
            self._review.record(job, await self._thinker.call(work_on, job))
            self._show_findings()
            if isinstance(job, Round):
                self._draw_graph()

    def _show_findings(self) -> None:
        review = self._review
        self.query(".heading").first(Words).say(self.heading())
        self._figures.show(coaching.performance_table(review, self._names))
        self._marked.when_empty = _("No mistakes found.") * (review.done == len(review.jobs))
        marked = list(review.marked())
        if not marked or marked != self._marked.items:
            self._marked.replace(marked)

    def _draw_graph(self) -> None:
        chances, deals = self._review.chances, self._timeline.deals
        lines = [[(at, chances[at][seat]) for at in chances] for seat in range(len(self._names))]
        every = 1 + len(deals) // 15
        rounds = {float(deal): str(n + 1) for n, deal in enumerate(deals) if n % every == 0}
        shares = {0.0: "0% ", 0.5: "50% ", 1.0: "100% "}
        self._graph.draw(self.app.look, lines, rounds | {self._timeline.end: ""}, shares)

    def _describe(self, entry: tuple[Choice, Verdict], width: int) -> str:
        choice, verdict = entry
        who = f"{pad(_('Round {n}', n=choice.round), 9)} {pad(self._names[choice.seat], 12)}"
        cost = f"{coaching.mark_name(verdict):<11} {percent(-verdict.loss):>6}"
        return f"{who} {pad(coaching.what_happened(choice), max(8, min(50, width - 42)))} {cost}"

    def _try_again(self) -> None:
        if entry := self._marked.selected:
            feed = PuzzleFeed(
                self._timeline, entry[0].position, entry[0].seat, self.app.profile.pace
            )
            self.app.push_screen(TryAgain(feed, *entry, self._thinker))
