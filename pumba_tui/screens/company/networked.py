"""The table, with what playing across machines adds to it."""

from collections.abc import Iterable, Sequence

from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import News
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.page import bind
from pumba_tui.match.messages import Away
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.results import RoundEnd
from pumba_tui.screens.play.screen import PlayScreen
from pumba_tui.table.bars import Urgency
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.notices import sentence


class NetworkedScreen(PlayScreen):
    BINDINGS = [*bind("to_bot")]

    def __init__(self, feed: SeatFeed, *, exits_on_failure: bool) -> None:
        super().__init__(feed)
        self._exits_on_failure = exits_on_failure
        self._is_cut_off = False
        self.is_onlooker = self.view.seat is None

    def prompt(self) -> tuple[str, Urgency]:
        view = self.view
        if self._is_cut_off and not view.is_over:
            return _("The connection is lost. Trying again…"), "alarm"
        if view.turn is not None and view.turn in self.board.away:
            name = who(view, view.turn)
            if self._replaceable():
                key = self.app.keys.sign("to_bot")
                return _(
                    "{name} is away: wait, or let a bot play with {key}", name=name, key=key
                ), "act"
            if view.places[view.turn].player.is_person:
                return _("{name} is away", name=name), "calm"
        if view.is_round_over and self.rounds_read == view.round:
            return _("Waiting for the others"), "calm"
        return super().prompt()

    def controls(self) -> list[Button]:
        to_bot = self.app.keys.button("to_bot", is_lit=True)
        return [*super().controls(), *[to_bot] * bool(self._replaceable())]

    def _replaceable(self) -> list[int]:
        return self.feed.hosting.replaceable() if self.feed.hosting else []

    def hear(self, news: News) -> None:
        if isinstance(news, CutOff):
            self._is_cut_off = True
            super().hear(Away(frozenset()))
        elif isinstance(news, TurnedAway) and self._exits_on_failure:
            self.app.exit(sentence(news))
        else:
            super().hear(news)
            if isinstance(news, TurnedAway):
                self.go(to.Menu())

    def present(self, frames: Sequence[Frame]) -> None:
        self._close_old_scores(frames[-1].view)
        super().present(frames)

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        self._is_cut_off = False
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
        if not self.feed.hosting:
            return _("The others play on. Join again to come back.")
        if self.feed.saved_at():
            return _("It is saved. Your guests will wait for you to resume it.")
        return super().leaving_means()

    def action_to_bot(self) -> None:
        if self.feed.hosting and (seats := self._replaceable()):
            self.feed.hosting.hand_to_bot(self.view.turn if self.view.turn in seats else seats[0])
