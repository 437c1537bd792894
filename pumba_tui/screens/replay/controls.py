"""The table that replays a log."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from pathlib import Path

from textual.app import ComposeResult

from pumba_core.log.errors import LogError
from pumba_core.log.timeline import Timeline
from pumba_core.view import TableView, Viewer
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Form, Question
from pumba_tui.kit.forms import ChoiceField, PushButton
from pumba_tui.kit.shell import Shell
from pumba_tui.profile.aliases import is_same_person
from pumba_tui.profile.copies import note_help, people_playing
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.screens.replay.scrubber import Scrubber
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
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

    def buttons(self) -> list[PushButton]:
        start = PushButton(_("Start"), lambda: self.close(self._seat.value))
        return [start, PushButton(_("Back"), self.action_back)]


def replay_table(app: Shell, timeline: Timeline, position: int, log: Path | None) -> TableScreen:
    """Return a replay. One of a match that may yet be resumed opens with only one's own hand."""
    playing, name = people_playing(timeline), app.profile.name
    own = [seat for seat in playing if is_same_person(timeline.players[seat].name, name)]
    seat = next(iter(own if len(playing) > 1 else playing or timeline.people or [0]), None)
    viewer = Viewer(seat, sees_all=not playing)
    feed = ReplayFeed(timeline, position, viewer, app.profile.speed, app.clock)
    replay = ReplayPart(feed, log, has_secrets=bool(playing) and not timeline.is_assisted)
    return TableScreen(feed, replay, replay.analysis)


class ReplayPart(TablePart):
    """Seeks in a log. With `has_secrets`, seeing another hand is help that has to be logged."""

    def __init__(self, feed: ReplayFeed, log: Path | None, *, has_secrets: bool) -> None:
        self.feed, self._log, self._has_secrets = feed, log, has_secrets
        self._home_seat = feed.viewer.seat or 0
        # The move list holds only what is public, so one telling serves every viewer.
        self._story = list(feed.timeline.story(Viewer(), 0, feed.end))
        self.scrubber = Scrubber(feed.end, self._story)
        self.analysis = AnalysisPart(feed, on_marks=self.scrubber.show_marks)

    def set_up(self) -> None:
        self.screen.board.prompt = self.scrubber

    def start(self) -> None:
        self.screen.board.retell(self._story)

    def actions(self) -> Sequence[str]:
        seeking = ("seek_move", "seek_round", "seek_end", "next_mistake", "last_mistake")
        return (*seeking, "pause", "hands", "graph", "take_over", "review", "leave")

    def buttons(self) -> list[Button]:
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

    def help_lines(self) -> list[tuple[str, str]]:
        return [*super().help_lines(), ("| ! ×", _("deal, catch, out")), ("?", _("a mistake"))]

    def update(self) -> None:
        feed, board, view = self.feed, self.screen.board, self.view
        seen = _("no hands") if view.seat is None else _("as {name}", name=who(view, view.seat))
        seen = _("all hands") if feed.viewer.sees_all else seen
        state = situation(view) if view.is_round_over else seen
        board.title_bar.subtitle = (
            _("step {n}/{total}", n=feed.position, total=feed.end) + f" · {state}"
        )
        self.scrubber.position = board.moves.position = feed.position
        board.moves.follow()
        board.title_bar.repaint()
        self.scrubber.repaint()

    def clicked(self, target: object) -> bool:
        if isinstance(target, int):
            self.feed.seek(target)
        return isinstance(target, int)

    def action_pause(self) -> None:
        self.feed.set_playing(not self.feed.is_playing)
        self.screen.update_controls()

    def action_seek_move(self, steps: int) -> None:
        self.feed.set_playing(False)
        if steps > 0:
            self.feed.forward()
        else:
            self.feed.seek(self.feed.position - 1)

    def action_seek_round(self, steps: int) -> None:
        deals, position = self.feed.timeline.deals, self.feed.position
        if steps > 0:
            self.feed.seek([*deals, self.feed.end][bisect_right(deals, position)])
        else:
            self.feed.seek([0, *deals][bisect_left(deals, position)])

    def action_seek_end(self, is_end: int) -> None:
        self.feed.seek(self.feed.end if is_end else 0)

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
        elif not self.analysis.commentary:
            self.analysis.action_chances()
        elif self.analysis.commentary.is_swept:
            self.app.mention(_("No more mistakes that way."))
        else:
            self.app.mention(_("Still looking for mistakes…"))

    def action_hands(self) -> None:
        self._as_help(self._next_viewer)

    def _next_viewer(self) -> None:
        """Go from all hands to each seat's view in turn, and back."""
        feed, now = self.feed, self.feed.viewer
        seat = 0 if now.sees_all or now.seat is None else now.seat + 1
        is_seat = seat < len(feed.timeline.players)
        feed.viewer = Viewer(seat) if is_seat else Viewer(self._home_seat, sees_all=True)
        feed.seek(feed.position)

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
                self._has_secrets = False
                reveal()

        if self._has_secrets:
            cost = _("This match is not over. Seeing them counts as help, so it will not be rated.")
            question = Question(
                _("Show hidden cards?"), cost, _("Keep them hidden"), _("Show them")
            )
            self.app.push_screen(question, answered)
        else:
            reveal()

    def action_graph(self) -> None:
        from pumba_tui.screens.replay.score_graph import ScoreGraph

        self.app.push_screen(ScoreGraph(self.feed.timeline.view(self.feed.end, self.feed.viewer)))

    def action_review(self) -> None:
        self.analysis.save()
        self.screen.go(to.Review(self.feed.timeline, self.view.seat, self._log))

    def action_take_over(self) -> None:
        def start(seat: int | None) -> None:
            if seat is not None:
                self.screen.go(to.TakeOver(self.feed.timeline, self.feed.position, seat))

        if self.view.is_over:
            self.app.announce(_("The match is over here. Go back a move to play on."))
        else:
            self._as_help(lambda: self.app.push_screen(TakeOver(self.view), start))

    def action_leave(self) -> None:
        self.screen.go(to.Back())
