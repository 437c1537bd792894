"""The table that replays a log."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from pathlib import Path

from textual.app import ComposeResult

from pumba_core.analysis.guesses import next_choice
from pumba_core.analysis.highlights import highlights_of
from pumba_core.log.errors import LogError
from pumba_core.log.positions import round_move_at
from pumba_core.log.timeline import Timeline
from pumba_core.view import Frame, TableView, Viewer
from pumba_tui.feeds.replay import ReplayFeed, first_viewer, own_seats
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Form, Question
from pumba_tui.kit.forms import ChoiceField, PushButton
from pumba_tui.kit.shell import Shell
from pumba_tui.profile.copies import note_help, people_playing
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.screens.replay.scrubber import Scrubber
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording import logs
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.prompts import joined, situation
from pumba_tui.wording.story import Story


class SeatForm(Form[int]):
    """Asks which of the seats that are still in to take."""

    def __init__(self, view: TableView, heading: str, note: str) -> None:
        super().__init__()
        self._heading = heading
        self._seat = ChoiceField(
            _("Seat"),
            view.seats_in,
            view.seat if view.seat is not None and view.am_i_in else view.seats_in[0],
            view.name,
            lambda _seat: note,
        )

    def heading(self) -> str:
        return self._heading

    def body(self) -> ComposeResult:
        yield from (self._seat, self.note)

    def buttons(self) -> list[PushButton]:
        start = PushButton(_("Start"), lambda: self.close(self._seat.value))
        return [start, PushButton(_("Back"), self.action_back)]


def replay_table(
    app: Shell, timeline: Timeline, position: int, log: Path | None, *, is_revealed: bool = False
) -> TableScreen:
    """Return a replay, which hides what is to come unless the viewer knows how the match ended."""
    viewer, playing = first_viewer(timeline, app.profile), people_playing(timeline)
    mine = own_seats(timeline, app.profile)
    feed = ReplayFeed(timeline, position, viewer, app.profile.speed, app.clock)
    replay = ReplayPart(feed, log, has_secrets=bool(playing) and not timeline.is_assisted)
    replay.analysis.hides_future = not (is_revealed or (mine and timeline.winner is not None))
    return TableScreen(feed, replay, replay.analysis)


class ReplayPart(TablePart):
    """Seeks in a log. With `has_secrets`, seeing another hand is help that has to be logged."""

    def __init__(self, feed: ReplayFeed, log: Path | None, *, has_secrets: bool) -> None:
        self.feed, self._log, self._has_secrets = feed, log, has_secrets
        self._home_seat = feed.viewer.seat or 0
        # The move list holds only what is public, so one telling serves every viewer.
        self._story = list(feed.timeline.story(Viewer(), 0, feed.end))
        self._whole_story: Story | None = None
        self.scrubber = Scrubber(feed.end, self._story)
        self.analysis = AnalysisPart(feed, on_marks=self.scrubber.show_marks)

    @property
    def is_revealed(self) -> bool:
        """Whether what comes after the position may be shown."""
        return not self.analysis.hides_future

    def set_up(self) -> None:
        self.screen.board.prompt = self.scrubber

    def start(self) -> None:
        self.screen.board.retell(self._story)
        self._whole_story = self.screen.board.moves.story
        self.jumped()

    def jumped(self) -> None:
        """Give the move list every move or, while the future is hidden, only those so far."""
        feed, moves = self.feed, self.screen.board.moves
        if self.is_revealed and self._whole_story:
            moves.story = self._whole_story
        else:
            so_far = (told for told in self._story if told[0] <= feed.position)
            names = [player.name for player in feed.timeline.players]
            moves.story = Story(names, self.view.rules, so_far)

    def frame_shown(self, frame: Frame) -> None:
        if not self.is_revealed:
            self.screen.board.moves.story.add(frame.position, frame.event)

    def actions(self) -> Sequence[str]:
        seeking = ("seek_move", "seek_round", "seek_end", "next_mistake", "last_mistake")
        elsewhere = ("highlights", "guess", "graph", "take_over", "review", "share", "leave")
        return (*seeking, "pause", "hands", "reveal", *elsewhere)

    def buttons(self) -> list[Button]:
        button = self.app.keys.button
        return [
            Button("seek_round(-1)", "«", ""),
            Button("seek_move(-1)", "‹", ""),
            button("pause", label=None if self.feed.is_playing else _("Run")),
            Button("seek_move(1)", "›", ""),
            Button("seek_round(1)", "»", ""),
            button("hands"),
            button("reveal", label=_("Hide") if self.is_revealed else None),
            button("highlights"),
            button("guess"),
            # The broadcast marks mistakes, and has a graph of its own.
            button("next_mistake" if self.analysis.commentary else "graph"),
            button("chances"),
            button("take_over", not self.view.is_over),
            button("review"),
            button("share", self.feed.timeline.winner is not None),
        ]

    def help_lines(self) -> list[tuple[str, str]]:
        return [*super().help_lines(), ("| ! ×", _("deal, catch, out")), ("?", _("a mistake"))]

    def update(self) -> None:
        feed, board, view = self.feed, self.screen.board, self.view
        seen = _("no hands") if view.seat is None else _("as {name}", name=who(view, view.seat))
        seen = _("all hands") if feed.viewer.sees_all else seen
        state = situation(view) if view.is_round_over else seen
        board.title_bar.subtitle = joined(str(round_move_at(feed.timeline, feed.position)), state)
        board.moves.position = feed.position
        board.moves.follow()
        board.title_bar.repaint()
        self.scrubber.show(feed.position, self.is_revealed)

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

    def action_reveal(self) -> None:
        self.analysis.hides_future = self.is_revealed
        self.feed.seek(self.feed.position)

    def action_highlights(self) -> None:
        self._as_help(lambda: self.screen.think(self._show_highlights))

    async def _show_highlights(self) -> None:
        from pumba_tui.coach.chances import match_chances
        from pumba_tui.screens.replay.highlights import highlights_table

        self.feed.set_playing(False)
        self.screen.update_controls()
        timeline = self.feed.timeline
        highlights = highlights_of(timeline, await match_chances(self.app.coach, timeline))
        if not highlights:
            self.app.mention(_("No move has been made yet."))
        elif self.app.screen is self.screen:
            self.app.push_screen(highlights_table(self.app, timeline, highlights, self.feed.seek))

    def action_guess(self) -> None:
        from pumba_tui.screens.replay.guess import guess_table

        def start(seat: int) -> None:
            feed = self.feed
            if next_choice(feed.timeline, feed.position, seat):
                feed.set_playing(False)
                table = guess_table(self.app, feed.timeline, feed.position, seat, feed.seek)
                self.app.push_screen(table)
            else:
                name = who(self.view, seat)
                self.app.mention(_("{name} has no choice to make from here on.", name=name))

        def chosen(seat: int | None) -> None:
            if seat is not None and seat == self.view.seat:
                start(seat)
            elif seat is not None:
                self._as_help(lambda: start(seat))

        note = _("The replay stops at each of this seat's choices, and takes yours.")
        self._ask_for_seat(_("Guess the move"), note, chosen)

    def _ask_for_seat(self, heading: str, note: str, chosen: Callable[[int | None], None]) -> None:
        if self.view.is_over:
            self.app.announce(_("The match is over here. Go back a move to play on."))
        else:
            self.app.push_screen(SeatForm(self.view, heading, note), chosen)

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

        feed = self.feed
        position = feed.end if self.is_revealed else feed.position
        self.app.push_screen(ScoreGraph(feed.timeline.view(position, feed.viewer)))

    def action_review(self) -> None:
        self.analysis.save()
        self.screen.go(to.Review(self.feed.timeline, self.view.seat, self._log))

    def action_share(self) -> None:
        self.analysis.save()
        self.screen.go(to.Share(self.feed.timeline))

    def action_take_over(self) -> None:
        def start(seat: int | None) -> None:
            if seat is not None:
                self.screen.go(to.TakeOver(self.feed.timeline, self.feed.position, seat))

        note = _("This starts a new match, marked as assisted. The log stays as it is.")
        self._as_help(lambda: self._ask_for_seat(_("Play from here"), note, start))

    def action_leave(self) -> None:
        self.screen.go(to.Back())
