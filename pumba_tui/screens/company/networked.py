"""The table, with what playing across machines adds to it."""

from collections.abc import Iterable, Sequence

from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import PlayFeed
from pumba_tui.kit.dialogs import bind
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.play.screen import PlayScreen
from pumba_tui.table.bars import Action, Urgency
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who


class NetworkedScreen(PlayScreen):
    BINDINGS = [*bind("to_bot")]

    def __init__(self, feed: PlayFeed) -> None:
        super().__init__(feed)
        self.is_onlooker = self.view.seat is None

    def prompt(self) -> tuple[str, Urgency]:
        view = self.view
        if self.feed.is_cut_off():
            return _("The connection is lost. Trying again…"), "alarm"
        if view.turn is not None and view.turn in self.board.away:
            name = who(view, view.turn)
            if self.feed.replaceable():
                key = self.app.key_for("to_bot")
                return _(
                    "{name} is away: wait, or let a bot play with {key}", name=name, key=key
                ), "act"
            if view.places[view.turn].player.is_person:
                return _("{name} is away", name=name), "calm"
        if view.is_round_over and self.rounds_read == view.round:
            return _("Waiting for the others"), "calm"
        return super().prompt()

    def actions(self) -> list[Action]:
        *moves, help_, leave = super().actions()
        if self.feed.replaceable():
            moves.append(self.action("to_bot", _("Seat a bot"), is_lit=True))
        return [help_, leave] if self.is_onlooker else [*moves, help_, leave]

    def present(self, frames: Sequence[Frame]) -> None:
        self._close_old_scores(frames[-1].view)
        super().present(frames)

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        self._close_old_scores(view)
        super().jump(view, story)
        if view.is_round_over and self.rounds_read == view.round:
            self.feed.next_round(view.round)  # a host that has restarted has forgotten

    def _close_old_scores(self, view: TableView) -> None:
        if isinstance(front := self.app.screen, RoundEnd) and front.view.round != view.round:
            front.close("deal")

    def ways_on(self) -> list[tuple[str, str]]:
        if self.view.is_over:
            return super().ways_on()
        return [("deal", _("Next round")), ("leave", _("Leave"))]

    def leaving_means(self) -> str:
        if self.feed.log_path:
            return _("It is saved. Your guests will wait for you to resume it.")
        return _("The others play on. Join again to come back.")

    def action_to_bot(self) -> None:
        if seats := self.feed.replaceable():
            self.feed.hand_to_bot(self.view.turn if self.view.turn in seats else seats[0])
