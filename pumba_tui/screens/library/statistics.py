"""The Statistics screen, which shows a person's record on three pages."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Horizontal, Vertical, VerticalScroll
from textual.widgets import ContentSwitcher

from pumba_core.analysis.study import Study
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.coach.summaries import trends_in
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.figures import Figures
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.kit.painted import Painted
from pumba_tui.kit.trend import Point, Trend
from pumba_tui.profile.aliases import is_same_person
from pumba_tui.profile.stats import Person, Played, Results, read_batch
from pumba_tui.screens.players import Rename
from pumba_tui.system.pool import Priority
from pumba_tui.wording import logs
from pumba_tui.wording import statistics as words
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.text import pad, shorten


class Bests(Painted):
    figures: Sequence[tuple[str, str]] = ()

    def paint(self, canvas: Canvas) -> None:
        palette, width = self.palette, min(28, canvas.width // 2)
        if self.figures:
            canvas.centre(0, _("Personal bests"), Ink(palette.text, self.paper, "bold"))
        for index, (label, figure) in enumerate(self.figures):
            row, column = divmod(index, 2)
            x = canvas.width // 2 - width + column * (width + 1)
            x = canvas.text(x, row + 1, pad(label, width - 6), Ink(palette.muted, self.paper))
            canvas.text(x, row + 1, figure.rjust(4), Ink(palette.accent, self.paper, "bold"))


class StatisticsScreen(Dialog[None]):
    BINDINGS = [
        *bind("hands", to="next_player"),
        Binding("down,pagedown", "scroll_page(3)"),
        Binding("up,pageup", "scroll_page(-3)"),
    ]

    def __init__(self) -> None:
        super().__init__(classes="full")
        self._everyone: list[tuple[Person, list[Played]]] = []  # the one on show comes first
        self._studies: dict[Played, Study | None] = {}
        self._status = TextLabel(_("Reading the saved games…"), "paragraph")
        self._rating, self._accuracy = Trend(step=100), Trend(step=10)
        self._mistake, self._bests = TextLabel(classes="paragraph"), Bests()
        self._opponents, self._matches = Figures(), Figures()
        self._pages = ContentSwitcher(initial="progress", id="pages")
        titles = {"progress": _("Progress"), "opponents": _("Opponents"), "matches": _("Matches")}
        self._tabs = {
            PushButton(title, partial(setattr, self._pages, "current", page)): page
            for page, title in titles.items()
        }
        self._next = PushButton(_("Next player"), self.action_next_player)
        self._rename = PushButton(_("Rename…"), self._ask_for_name)
        self._unfinished: dict[str, int] = {}
        self._fault_count = 0
        self._uncounted = TextLabel(classes="paragraph")
        self._faults = TextLabel(classes="unreadable")

    def heading(self) -> str:
        names = [shorten(person.name, 20) for person, _matches in self._everyone[:1]]
        return " · ".join([_("Statistics"), *names])

    def body(self) -> ComposeResult:
        yield self._status
        with self._pages:
            trends = Horizontal(self._rating, self._accuracy, id="trends")
            yield Vertical(trends, self._mistake, self._uncounted, self._bests, id="progress")
            yield VerticalScroll(Center(self._opponents), id="opponents", can_focus=False)
            yield VerticalScroll(Center(self._matches), self._faults, id="matches", can_focus=False)

    def buttons(self) -> list[PushButton]:
        return [*self._tabs, self._next, self._rename, *super().buttons()]

    def on_mount(self) -> None:
        self._next.display = self._rename.display = False
        self.think(self._load)

    def on_resize(self) -> None:
        self._show_tables()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, PushButton) and event.widget in self._tabs:
            self._pages.current = self._tabs[event.widget]

    async def _load(self, first: str = "") -> None:
        """Read the saved games, and show the person called `first` or else whoever is playing."""
        profile, pool = self.app.profile, self.app.pool
        with Results(profile.folders, profile.settings.aliases) as results:
            for done, batch in enumerate(results.batches):
                self._status.say(
                    f"{_('Reading the saved games…')} {done / len(results.batches):.0%}"
                )
                results.record(await pool.call(Priority.FOREGROUND, read_batch, batch))
        self._unfinished = results.unfinished()
        faults = [
            f"{_('Not counted')} · {logs.fault_in(Path(path.name), error)}"
            for path, error in results.unreadable()
        ]
        self._faults.say("\n".join(faults))
        self._fault_count = len(faults)
        if not (people := results.by_person()):
            left = (f"{name} · {words.unfinished(n)}" for name, n in self._unfinished.items())
            self._status.say("\n".join([_("Nobody has finished a match yet."), *left, *faults]))
            return
        people.sort(key=lambda each: not is_same_person(each[0].record.name, first or profile.name))
        self._everyone = [(await pool.call(Priority.FOREGROUND, Person.of, p), p) for p in people]
        self._status.display, self._next.display = False, len(people) > 1
        self._rename.display = True
        await self._show_person()

    async def _show_person(self) -> None:
        self._show_tables()
        self._show_progress()
        async for studies in self.app.coach.studies(self._everyone[0][1]):
            self._studies |= studies
            self._show_progress()

    def _show_tables(self) -> None:
        room = min(76, self.app.size.width - 4)
        for person, _matches in self._everyone[:1]:
            self.query(".heading").first(TextLabel).say(self.heading())
            self._opponents.show(words.opponents_table(person.opponents), room)
            self._matches.show(words.statistics_table(person.unassisted, person.assisted), room)

    def _show_progress(self) -> None:
        person, matches = self._everyone[0]
        trends = trends_in(matches, self._studies)
        left = sum(played not in self._studies for played in matches)
        ratings = [Point(rating.value, rating.margin) for rating in person.ratings]
        self._rating.show(words.rating(person.ratings), ratings, words.graph_caption(len(ratings)))
        caption = words.accuracy_caption(len(trends.accuracy), person.unassisted.matches)
        caption = _("Reviewing: {n} to go", n=left) if left else caption
        self._accuracy.show(words.accuracy(trends), list(map(Point, trends.accuracy)), caption)
        broken = words.most_broken(trends, 1 if self.is_tight else 2)
        self._mistake.say("" if left and not trends.mistakes else "\n".join(broken))
        count = sum(n for name, n in self._unfinished.items() if is_same_person(name, person.name))
        faults = ngettext(
            "{n} log cannot be read: see Matches",
            "{n} logs cannot be read: see Matches",
            self._fault_count,
        )
        uncounted = [words.unfinished(count)] if count else []
        if self._fault_count:
            uncounted.append(faults)
        self._uncounted.say("\n".join(uncounted))
        self._uncounted.display = bool(uncounted)
        self._bests.figures = words.personal_bests(person.bests, trends)
        self._bests.repaint()

    def _ask_for_name(self) -> None:
        name, *others = (person.name for person, _matches in self._everyone)
        self.app.push_screen(
            Rename(name, others), lambda new: self.think(partial(self._load, new)) if new else None
        )

    def action_next_player(self) -> None:
        if len(self._everyone) > 1:
            self._everyone.append(self._everyone.pop(0))
            self.think(self._show_person)

    def action_scroll_page(self, lines: int) -> None:
        if page := self._pages.visible_content:
            page.scroll_relative(y=lines, animate=False)
