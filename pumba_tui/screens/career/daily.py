"""The daily match: a calendar, and how each day went."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from pumba_core.career import daily
from pumba_core.career.challenge import SEAT
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.log.timeline import Timeline
from pumba_core.view import TableView, Viewer
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.selector import Selector
from pumba_tui.profile.challenges import Challenges
from pumba_tui.screens import destinations as to
from pumba_tui.screens.career.rival import RivalCard
from pumba_tui.system.pool import Priority
from pumba_tui.wording import career as words
from pumba_tui.wording import logs
from pumba_tui.wording.language import _
from pumba_tui.wording.review_figures import accuracy_in_words

_DAY_WIDTH = 4


class Calendar(Selector):
    """Shows a week or two of daily results, to pick a day. Its cursor is a date's ordinal."""

    BINDINGS = [Binding("pageup", "step(-7)"), Binding("pagedown", "step(7)")]

    def __init__(
        self, played: Challenges, day: date, today: date, moved: Callable[[], None]
    ) -> None:
        days = range(daily.FIRST_DAY.toordinal(), today.toordinal() + 1)
        super().__init__(days, day.toordinal(), moved)
        self._played = played

    def paint(self, canvas: Canvas) -> None:
        shown = 14 if canvas.width >= 16 * _DAY_WIDTH else 7
        last = self.cursor + (self.places[-1] - self.cursor) % shown
        left = (canvas.width - (shown + 2) * _DAY_WIDTH) // 2
        for column, place in enumerate(range(last - shown, last + 2)):
            x = left + column * _DAY_WIDTH
            if place in self.places:
                canvas.mark(Region(x, 0, _DAY_WIDTH, canvas.height), place)
                if 0 < column <= shown:
                    self._paint_day(canvas, x, date.fromordinal(place))
                else:
                    arrow = Ink(self.palette.accent, self.paper, "bold")
                    canvas.text(x, 1, f"{'›' if column else '‹':^{_DAY_WIDTH}}", arrow)

    def _paint_day(self, canvas: Canvas, x: int, day: date) -> None:
        palette, attempts = self.palette, self._played.on_day(day)
        number = Ink(palette.text, self.paper)
        if day.toordinal() in (self.cursor, self.hovered):
            is_lit = self.has_focus and day.toordinal() == self.cursor
            number = Ink(palette.accent if is_lit else palette.text, self.paper, "bold reverse")
        sign, colour = "·", palette.muted
        if attempts:
            sign, colour = {
                True: ("■", palette.good),
                False: ("×", palette.danger),
                None: ("…", palette.accent),
            }[attempts[0].has_won]
        canvas.text(x + 1, 0, words.weekday(day), Ink(palette.muted, self.paper))
        canvas.text(x, 1, f" {day.day:>2} ", number)
        canvas.text(x + 2, 2, sign, Ink(colour, self.paper, "bold"))


class DailyScreen(Dialog[None]):
    AUTO_FOCUS = "Calendar"
    GUARDS_ENTER = True

    def __init__(self, day: date | None) -> None:
        super().__init__(classes="wide")
        self._today, self._played = self.app.clock.today(), Challenges(self.app.profile.games)
        self._calendar = Calendar(self._played, day or self._today, self._today, self._load_day)
        self._card, self._share = RivalCard(), TextLabel(classes="share")
        self._attempt: Timeline | None = None  # the attempt that counts, once it is over
        self._fault = ""  # of its log
        self._accuracies: dict[date, int | None] = {}
        self._experts: dict[date, Timeline] = {}
        self._play = PushButton("", self._start)
        self._copy = PushButton(_("Copy"), self._copy_result)
        self._review = PushButton(_("Review"), self._open_review)
        self._watch = PushButton(
            _("See expert"), lambda: self.go(to.Replay(self._experts[self._day]))
        )

    @property
    def _day(self) -> date:
        return date.fromordinal(self._calendar.cursor)

    def heading(self) -> str:
        title = _("Today's match") if self._day == self._today else _("Daily match")
        return f"{title} · {self._day}"

    def body(self) -> ComposeResult:
        yield from (self._calendar, self._card, self._share)

    def buttons(self) -> list[PushButton]:
        back = PushButton(_("Back"), self.action_back)
        return [self._copy, self._review, self._watch, self._play, back]

    def on_mount(self) -> None:
        self._load_day()

    def action_accept(self) -> None:
        (self._copy if self._attempt else self._play).press()

    def _start(self) -> None:
        is_unplayed = not self._played.on_day(self._day)
        if self._attempt:
            self.go(to.TakeOver(self._attempt, 0, SEAT))
        elif is_unplayed and self._day == self._today != self.app.clock.today():
            self.app.announce(_("Midnight has passed, so there is a new match."))
            self.go(to.Daily())
        elif not self._fault:
            self.go(to.PlayDaily(self._day))

    def _load_day(self) -> None:
        self._attempt, self._fault = None, ""
        for first in self._played.on_day(self._day)[:1]:
            try:
                self._attempt = None if first.has_won is None else read_log(first.path)
            except LogError as error:
                self._fault = logs.fault_in(Path(first.path.name), error)
        self._show()
        self.think(partial(self._analyse, self._day, self._attempt))

    async def _analyse(self, day: date, own: Timeline | None) -> None:
        if own and day not in self._accuracies:
            study = await self.app.coach.study(own, SEAT)
            self._accuracies[day] = study.grade
            self._show()
        if own and day not in self._experts:
            play = partial(daily.as_expert_plays, day, _("Expert"))
            self._experts[day] = await self.app.pool.call(Priority.FOREGROUND, play)
            self._show()

    def _show(self) -> None:
        day, attempts = self._day, self._played.on_day(self._day)
        challenge = daily.challenge_on(day)
        paragraphs = (
            self._results(self._attempt) if self._attempt else words.daily_introduction(challenge)
        )
        if self._fault:
            paragraphs = [_("This log has a fault"), self._fault]
        if self._played.is_late(day, self._today):
            paragraphs.append(_("Played on another day, it does not mend a streak."))
        else:
            paragraphs.append(words.streak(self._played.streak(self._today)))
        self.query(".heading").first(TextLabel).say(self.heading())
        self._card.show(challenge.rival, paragraphs)
        self._share.say(self._text_to_share())
        self._share.display = bool(self._text_to_share())
        begin = _("Continue") if attempts else _("Start")
        self._play.relabel(_("Practise") if self._attempt else begin)
        self._play.display = not self._fault
        self._copy.display = self._review.display = self._watch.display = self._attempt is not None
        self._watch.disabled = day not in self._experts

    def _results(self, own: Timeline) -> list[str]:
        expert = self._experts.get(self._day)
        is_judged, accuracy = self._day in self._accuracies, self._accuracies.get(self._day)
        return [
            words.own_result(_ending(own)),
            accuracy_in_words(accuracy) if is_judged else _("Working out your accuracy…"),
            words.experts_result(_ending(expert)) if expert else _("Expert is playing your deals…"),
        ]

    def _text_to_share(self) -> str:
        day = self._day
        if not self._attempt or day not in self._accuracies:
            return ""
        streak = self._played.streak(day).current if self._played.counts_for_streak(day) else None
        return words.to_share(day, self._attempt.winner == SEAT, self._accuracies[day], streak)

    def _open_review(self) -> None:
        if self._attempt:
            self.go(to.Review(self._attempt))

    def _copy_result(self) -> None:
        if text := self._text_to_share():
            self.app.copy_to_clipboard(text)
            self.app.parting_words = text
            self.app.mention(
                _("Copied, if your terminal allows. It is also printed when you quit.")
            )


def _ending(timeline: Timeline) -> TableView:
    return timeline.view(timeline.end, Viewer(SEAT))
