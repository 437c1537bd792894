"""The board on a screen, fed by a match: what playing, watching and replaying share."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult

from pumba_core.refusals import Refusal
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import Feed, News
from pumba_tui.kit.actions import AT_ANY_TABLE, Button
from pumba_tui.kit.page import Page, bind
from pumba_tui.match.messages import Away, Held, Refused
from pumba_tui.match.notices import Announcement, MatchFailed
from pumba_tui.match.speed import STILL, Durations
from pumba_tui.screens import destinations as to
from pumba_tui.system.tasks import report
from pumba_tui.table.board import Board
from pumba_tui.table.director import Director
from pumba_tui.table.stage import Stage
from pumba_tui.wording import prompts
from pumba_tui.wording.language import _
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.prompts import Urgency

F = TypeVar("F", bound=Feed)

ALARM_SECONDS = 4


class TableScreen(Page[None], Generic[F]):
    """The feed's `Audience`."""

    BINDINGS = [*bind("faster", "slower", "help", "leave")]
    HAS_OPEN_HANDS = False

    def __init__(self, feed: F, *, is_communal: bool = False) -> None:
        super().__init__()
        self.feed = feed
        self.board = Board(
            feed.view(), feed.speed, has_open_hands=self.HAS_OPEN_HANDS, is_communal=is_communal
        )
        self.stage = Stage(self.board, self.app.clock)
        self.director = Director(
            self.board, self.app.clock, self._durations, self._show_frame, self._settle
        )
        self.aside: tuple[str, Urgency] | None = None

    @property
    def view(self) -> TableView:
        return self.board.view

    def compose(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        self.feed.open(self)

    def on_unmount(self) -> None:
        self.leaving()

    def leaving(self) -> None:
        super().leaving()
        self.director.drop()
        self.stage.clear()
        self.feed.close()

    # What the feed asks for.

    def present(self, frames: Sequence[Frame]) -> None:
        self.director.show(frames)
        self.update_controls()

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        if story is None:
            self.director.finish()
        self.director.drop()
        self.stage.clear()
        self.aside = None
        self.board.show(view)
        if story is not None:
            self.board.retell(story)
        self._settle()

    def hear(self, news: News) -> None:
        match news:
            case Refused():
                self.refuse(news.kind)
            case Held():
                wait = _("One moment: the others may still catch")
                self.remark(wait if self.app.settings.tip_offs else _("One moment…"), "calm")
            case Away(seats):
                self.board.show_away(seats)
                self.update_controls()
            case MatchFailed(error):
                report(error)
            case _ if isinstance(news, Announcement):
                self.app.announce(sentence(news))

    # What each kind of table decides.

    def prompt(self) -> tuple[str, Urgency]:
        return prompts.situation(self.view), "calm"

    def controls(self) -> list[Button]:
        """The buttons before the ways out."""
        return []

    def ways_out(self) -> list[Button]:
        return [self.app.keys.button("help"), self.app.keys.button("leave")]

    def keys_explained(self) -> list[tuple[str, str]]:
        return []

    def frame_shown(self, frame: Frame) -> None:
        self.aside = None
        self.board.tell(frame)
        self.update_controls()

    def at_rest(self) -> None:
        """Everything has been shown, and this screen is the one in front."""

    def should_pause(self) -> bool:
        return not self.is_active or self.app.is_too_small or self.app.is_suspended

    # The rest.

    def refuse(self, refusal: type[Refusal]) -> None:
        self.remark(prompts.refused(refusal, self.view))

    def remark(self, text: str, urgency: Urgency = "alarm", seconds: float = 0) -> None:
        """Replace the prompt until the next key or move, or for `seconds`. An alarm is brief."""
        self.aside = aside = text, urgency
        self.update_controls()

        def expire() -> None:
            if self.aside is aside and self.is_attached:
                self.aside = None
                self.update_controls()

        if seconds or urgency == "alarm":
            self.app.clock.call_later(seconds or ALARM_SECONDS, expire)

    def update_controls(self) -> None:
        self.board.prompt.say(*self.aside or self.prompt())
        self.board.buttons.offer([*self.controls(), *self.ways_out()])

    def _show_frame(self, frame: Frame) -> None:
        self.frame_shown(frame)
        self.stage.play(frame, self._durations().flight, has_remarks=self.app.settings.remarks)

    def _durations(self) -> Durations:
        return self.feed.speed.durations if self.app.settings.animation else STILL

    def _settle(self) -> None:
        self.feed.shown()
        self.update_controls()
        self.call_later(self._rest)

    def _rest(self) -> None:
        if self.app.screen_stack[-1:] == [self] and not (
            self.director.is_busy or self.app.journeys
        ):
            self.at_rest()

    def pause_if_due(self) -> None:
        if self.feed.playback:
            self.feed.playback.set_paused(self.should_pause())

    def on_screen_suspend(self) -> None:
        self.pause_if_due()

    def on_screen_resume(self) -> None:
        self.pause_if_due()
        self.update_controls()
        self.call_later(self._rest)

    def on_resize(self) -> None:
        self.pause_if_due()

    def on_key(self, event: events.Key) -> None:
        is_draw = self.app.keys.keys["draw"] in (event.key, event.character)
        if not self.interrupt("obvious" if event.key == "enter" else "draw" if is_draw else None):
            event.stop()

    async def pick(self, target: object) -> None:
        if self.interrupt(target):
            await self.act_on(target)

    def interrupt(self, wish: object) -> bool:
        """Any key or click finishes the animation. Says whether it also does what it is for."""
        self.aside = None
        self.stage.end_moments()
        self.director.finish()
        self.update_controls()
        return True

    async def act_on(self, target: object) -> None:
        await super().pick(target)

    def action_faster(self) -> None:
        self._shift_speed(1)

    def action_slower(self) -> None:
        self._shift_speed(-1)

    def _shift_speed(self, steps: int) -> None:
        self.feed.speed.shift(steps)
        self.board.title_bar.repaint()

    def action_help(self) -> None:
        keys = [*self.keys_explained(), *self.app.keys.explain(*AT_ANY_TABLE)]
        self.go(to.Help(self.view.rules, keys))

    def action_leave(self) -> None:
        self.go(to.Menu())
