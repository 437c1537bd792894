"""The table, driven by a log."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult

from pumba_core.analysis.choices import Mark
from pumba_core.log.errors import LogError
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Form, Question
from pumba_tui.kit.forms import ChoiceField, Push
from pumba_tui.kit.page import bind
from pumba_tui.profile.copies import note_help
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysed import ANALYSING, AnalysedScreen
from pumba_tui.screens.replay.scrubber import Scrubber
from pumba_tui.wording import logs
from pumba_tui.wording.language import _, template
from pumba_tui.wording.names import who
from pumba_tui.wording.prompts import situation


class TakeOver(Form[int]):
    HEADING = template("Play from here")

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self._seat = ChoiceField(
            _("Seat"),
            view.seats_in,
            view.seat if view.seat is not None and view.am_i_in else view.seats_in[0],
            view.name,
            lambda _seat: _("This starts a new match, marked as assisted. The log stays as it is."),
        )

    def body(self) -> ComposeResult:
        yield from (self._seat, self.note)

    def buttons(self) -> list[Push]:
        start = Push(_("Start"), lambda: self.close(self._seat.value))
        return [start, Push(_("Back"), self.action_back)]


_ACTIONS = ("seek_move", "seek_round", "seek_end", "pause", "hands", "graph", "take_over", "review")
_MISTAKES = ("next_mistake", "last_mistake")


class ReplayScreen(AnalysedScreen[ReplayFeed]):
    BINDINGS = [*bind(*_ACTIONS, *_MISTAKES)]

    def __init__(self, feed: ReplayFeed, log: Path | None) -> None:
        super().__init__(feed)
        self._log = log
        self.board.prompt = self.scrubber = Scrubber(feed.end, feed.landmarks())

    def controls(self) -> list[Button]:
        button = self.app.keys.button
        return [
            Button("seek_round(-1)", "«", ""),
            Button("seek_move(-1)", "‹", ""),
            button("pause", label=None if self.feed.is_playing else _("Run")),
            Button("seek_move(1)", "›", ""),
            Button("seek_round(1)", "»", ""),
            button("hands"),
            button("next_mistake"),
            button("chances"),
            button("graph"),
            button("take_over", not self.view.is_over),
            button("review"),
        ]

    def ways_out(self) -> list[Button]:
        return [self.app.keys.button("help", label=""), self.app.keys.button("leave")]

    def keys_explained(self) -> list[tuple[str, str]]:
        keys = self.app.keys.explain(*_ACTIONS, *_MISTAKES, *ANALYSING)
        return [*keys, ("| ! ×", _("deal, catch, out")), ("?", _("a mistake"))]

    def show_marks(self, marks: dict[int, Mark]) -> None:
        super().show_marks(marks)
        if marks != self.scrubber.marks:
            self.scrubber.marks = marks
            self.scrubber.repaint()

    def frame_shown(self, frame: Frame) -> None:
        self.update_controls()

    def update_controls(self) -> None:
        super().update_controls()
        feed, board, view = self.feed, self.board, self.view
        seen = _("no hands") if view.seat is None else _("as {name}", name=who(view, view.seat))
        seen = _("all hands") if feed.viewer.sees_all else seen
        state = situation(view) if view.is_round_over else seen
        board.title_bar.remark = (
            _("step {n}/{total}", n=feed.position, total=feed.end) + f" · {state}"
        )
        self.scrubber.position = board.moves.position = feed.position
        board.moves.follow()
        board.title_bar.repaint()
        self.scrubber.repaint()

    async def act_on(self, target: object) -> None:
        if isinstance(target, int):
            self.feed.seek(target)
        else:
            await super().act_on(target)

    def action_pause(self) -> None:
        self.feed.set_playing(not self.feed.is_playing)
        self.update_controls()

    def action_seek_move(self, steps: int) -> None:
        self.feed.set_playing(False)
        if steps > 0:
            self.feed.forward()
        else:
            self.feed.seek(self.feed.position - 1)

    def action_seek_round(self, steps: int) -> None:
        (self.feed.next_round if steps > 0 else self.feed.previous_round)()

    def action_seek_end(self, which: int) -> None:
        self.feed.seek(self.feed.end * which)

    def action_next_mistake(self) -> None:
        self._seek_mistake(
            min((p for p in self.scrubber.marks if p > self.feed.position), default=0)
        )

    def action_last_mistake(self) -> None:
        self._seek_mistake(
            max((p for p in self.scrubber.marks if p < self.feed.position), default=0)
        )

    def _seek_mistake(self, position: int) -> None:
        if position:
            self.feed.set_playing(False)
            self.feed.seek(position)
        elif not self.commentary:
            self.action_chances()
        elif self.commentary.is_swept:
            self.app.mention(_("No more mistakes that way."))
        else:
            self.app.mention(_("Still looking for mistakes…"))

    def action_hands(self) -> None:
        self._as_help(self.feed.next_viewer)

    def _as_help(self, reveal: Callable[[], object]) -> None:
        """Do something that shows hidden cards. In an unfinished match, ask and log it first."""

        def answered(answer: int | None) -> None:
            if answer != 1:
                return
            try:
                note_help(self.feed.timeline, self.app.profile.games, self._log)
            except LogError as error:
                self.app.announce(_("The cards stay hidden: {fault}.", fault=logs.fault(error)))
            else:
                self.feed.has_secrets = False
                reveal()

        if self.feed.has_secrets:
            cost = _("This match is not over. Seeing them counts as help, so it will not be rated.")
            question = Question(
                _("Show hidden cards?"), cost, _("Keep them hidden"), _("Show them")
            )
            self.app.push_screen(question, answered)
        else:
            reveal()

    def action_graph(self) -> None:
        from pumba_tui.screens.replay.score_graph import ScoreGraph

        self.app.push_screen(ScoreGraph(self.feed.final_view()))

    def action_review(self) -> None:
        self.go(to.Review(self.feed.timeline, self.view.seat, self._log))

    def action_take_over(self) -> None:
        def start(seat: int | None) -> None:
            if seat is not None:
                self.go(to.TakeOver(self.feed.timeline, self.feed.position, seat))

        if self.view.is_over:
            self.app.announce(_("The match is over here. Go back a move to play on."))
        else:
            self._as_help(lambda: self.app.push_screen(TakeOver(self.view), start))

    def action_leave(self) -> None:
        self.go(to.Back())
