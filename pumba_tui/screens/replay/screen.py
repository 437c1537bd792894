"""The table, driven by a log."""

from textual.app import ComposeResult
from textual.binding import Binding

from pumba_core.view import Frame, TableView
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.kit.dialogs import Form, bind
from pumba_tui.kit.forms import Choice, Push
from pumba_tui.profile import matches
from pumba_tui.screens.replay.scrubber import Scrubber
from pumba_tui.screens.table import TableScreen
from pumba_tui.table.bars import Action
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.prompts import situation


class TakeOver(Form[int]):
    def __init__(self, view: TableView) -> None:
        super().__init__()
        seats = [seat for seat, place in enumerate(view.places) if not place.is_out]
        self._seat = Choice(
            _("Seat"),
            seats,
            view.seat if view.seat is not None and view.am_i_in else seats[0],
            view.name,
            lambda _seat: _("This starts a new match, marked as assisted. The log stays as it is."),
        )

    def heading(self) -> str:
        return _("Play from here")

    def body(self) -> ComposeResult:
        yield from (self._seat, self.note)

    def buttons(self) -> list[Push]:
        start = Push(_("Start"), lambda: self.close(self._seat.value))
        return [start, Push(_("Back"), self.action_back)]


class ReplayScreen(TableScreen[ReplayFeed]):
    BINDINGS = [
        Binding("enter", "pause"),
        Binding("right", "forward"),
        Binding("left", "back"),
        Binding("down,pagedown", "next_round"),
        Binding("up,pageup", "previous_round"),
        Binding("home", "start"),
        Binding("end", "end"),
        *bind("pause", "hands", "graph", "take_over", "review"),
    ]

    def __init__(self, feed: ReplayFeed) -> None:
        super().__init__(feed)
        self.board.prompt = self.scrubber = Scrubber(feed.end, feed.landmarks())

    def actions(self) -> list[Action]:
        return [
            Action("previous_round", "◀◀", ""),
            Action("back", "◀", ""),
            self.action("pause", _("Pause") if self.feed.is_playing else _("Run")),
            Action("forward", "▶", ""),
            Action("next_round", "▶▶", ""),
            self.action("hands", _("View")),
            self.action("graph", _("Graph")),
            self.action("take_over", _("Take over"), not self.view.is_over),
            self.action("review", _("Review")),
            self.action("help", ""),
            self.action("leave", _("Leave")),
        ]

    def keys_explained(self) -> list[tuple[str, str]]:
        return [
            ("← →", _("a move")),
            ("↑ ↓", _("a round")),
            ("Home", _("start; End: end")),
            *self.app.explain_keys("pause", "hands", "graph", "take_over", "review"),
            ("┃ ! ×", _("deal, catch, out")),
            *super().keys_explained(),
        ]

    def frame_shown(self, frame: Frame) -> None:
        self.update_controls()

    def update_controls(self) -> None:
        super().update_controls()
        feed, board, view = self.feed, self.board, self.view
        seen = (
            _("all hands")
            if feed.viewer.sees_all
            else _("as {name}", name=who(view, view.seat or 0))
        )
        state = situation(view) if view.is_round_over else seen
        board.title_bar.remark = (
            _("step {n}/{total}", n=feed.position, total=feed.end) + f" · {state}"
        )
        self.scrubber.position = board.moves.position = feed.position
        board.moves.follow()
        board.title_bar.repaint()
        self.scrubber.repaint()

    async def pick(self, target: object) -> None:
        if isinstance(target, int):
            self.feed.seek(target)
        else:
            await super().pick(target)

    def action_pause(self) -> None:
        self.feed.set_playing(not self.feed.is_playing)
        self.update_controls()

    def action_forward(self) -> None:
        self.feed.set_playing(False)
        self.feed.forward()

    def action_back(self) -> None:
        self.feed.set_playing(False)
        self.feed.seek(self.feed.position - 1)

    def action_next_round(self) -> None:
        self.feed.next_round()

    def action_previous_round(self) -> None:
        self.feed.previous_round()

    def action_start(self) -> None:
        self.feed.seek(0)

    def action_end(self) -> None:
        self.feed.seek(self.feed.end)

    def action_hands(self) -> None:
        self.feed.next_viewer()

    def action_graph(self) -> None:
        from pumba_tui.screens.replay.score_graph import ScoreGraph

        self.app.push_screen(ScoreGraph(self.feed.final_view()))

    def action_review(self) -> None:
        self.app.show_review(self.feed.timeline, self.view.seat)

    def action_take_over(self) -> None:
        def start(seat: int | None) -> None:
            if seat is not None:
                self.app.sit_at(matches.branch(self.feed.timeline, self.feed.position, seat))

        if self.view.is_over:
            self.announce(_("The match is over here. Go back a move to play on."))
        else:
            self.app.push_screen(TakeOver(self.view), start)

    def action_leave(self) -> None:
        self.app.go_back()
