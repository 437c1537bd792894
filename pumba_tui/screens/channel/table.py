"""A channel's table: one match, between its introduction and its summing up."""

from contextlib import suppress
from functools import partial

from pumba_core.log.errors import LogError
from pumba_tui.feeds.channel import next_table, read_record, record_result
from pumba_tui.feeds.local import LocalFeed
from pumba_tui.kit.shell import Shell
from pumba_tui.match.match import Match
from pumba_tui.profile.channel import ChannelFolder, Record
from pumba_tui.profile.saved_games import delete
from pumba_tui.screens import destinations as to
from pumba_tui.screens.channel.countdown import CountdownDialog
from pumba_tui.screens.channel.introduction import Introduction
from pumba_tui.screens.play.results import MatchEnd
from pumba_tui.screens.play.watch import WatchPart
from pumba_tui.screens.table import TableScreen
from pumba_tui.wording import channel
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who


def channel_table(app: Shell, champion: str | None) -> TableScreen:
    folder = ChannelFolder(app.profile.folders.channel)
    table = next_table(folder, champion, app.pool)
    feed = LocalFeed(Match(table, app.profile.speed, app.clock, app.pool))
    part = ChannelPart(feed, folder)
    return TableScreen(feed, part, part.analysis)


class SummingUp(MatchEnd, CountdownDialog[None]):
    """A match's result, which goes on to the next match."""

    SECONDS = 20

    def counting_heading(self, seconds: int) -> str:
        return _("{result} · next in {n} s", result=self.heading(), n=seconds)

    def go_on(self) -> None:
        assert self._result.onward
        self.go(self._result.onward[1])


class ChannelPart(WatchPart):
    """Holds the deal until the players have been introduced, and records the result."""

    def __init__(self, feed: LocalFeed, folder: ChannelFolder) -> None:
        super().__init__(feed, keeps_reviews=False)
        self._folder = folder
        self._pick: int | None = None
        self._is_introduced = False
        self._result: to.Result | None = None
        feed.set_paused(True)

    def set_up(self) -> None:
        self.screen.is_paused = True

    def stop(self) -> None:
        if not self.timeline.end and (log := self.feed.saved_at()):
            with suppress(LogError):  # a log with no deal is not worth the place of another
                delete(log)

    def at_rest(self) -> None:
        if self._is_introduced:
            return super().at_rest()
        self._is_introduced = True
        record = read_record(self._folder, self.app.announce)
        introduction = Introduction(self.view, record or Record())
        self.app.push_screen(introduction, partial(self._deal, introduction))
        return None

    def _deal(self, introduction: Introduction, _answer: None) -> None:
        self._pick = introduction.line_up.pick
        if self._pick is not None:
            title_bar = self.screen.board.title_bar
            title_bar.subtitle = f"{_('your pick')}: {who(self.view, self._pick)}"
            title_bar.repaint()
        self.set_paused(False)

    def show_result(self) -> None:
        self._result = self._result or self._record_result()
        self.app.push_screen(SummingUp(self._result))

    def _record_result(self) -> to.Result:
        view, tally = self.view, ""
        if record := record_result(self._folder, view, self._pick, self.app.announce):
            tally = channel.pick_tally(record.right_picks, record.picks)
        return to.Result(
            view,
            self.feed.saved_at(),
            can_repeat=False,
            score=f"{channel.pick_result(view, self._pick)} {tally}".strip(),
            advice="" if self.screen.is_tight else channel.match_summary(view),
            onward=(_("Next match"), to.Channel(view.places[view.seats_in[0]].player.bot)),
        )
