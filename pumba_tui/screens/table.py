"""The one table screen: a board, the feed that it shows, and the parts that its mode has."""

from collections.abc import Iterable, Sequence

from textual import events
from textual.app import ComposeResult

from pumba_core.refusals import Refusal
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import Feed, News
from pumba_tui.kit.actions import AT_ANY_TABLE
from pumba_tui.kit.page import Page
from pumba_tui.match.messages import Held, Refused
from pumba_tui.match.notices import Announcement, MatchFailed
from pumba_tui.match.speed import STILL, Durations
from pumba_tui.screens import destinations as to
from pumba_tui.screens.table_part import TablePart
from pumba_tui.system.tasks import report
from pumba_tui.table.board import Board
from pumba_tui.table.director import Director
from pumba_tui.table.stage import Stage
from pumba_tui.wording import prompts
from pumba_tui.wording.language import _
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.prompts import Prompt, Urgency

ALARM_SECONDS = 4
_OWN_ACTIONS = (*AT_ANY_TABLE, "help")


class TableScreen(Page[bool]):
    """Shows a feed on a board. All that differs between modes is in its `TablePart`s."""

    def __init__(self, feed: Feed, *parts: TablePart, is_communal: bool = False) -> None:
        super().__init__()
        self.feed, self.parts = feed, parts
        self.board = Board(feed.view(), feed.speed, is_communal=is_communal)
        self.stage = Stage(self.board, self.app.clock)
        self.director = Director(
            self.board, self.app.clock, self._durations, self._show_frame, self._settle
        )
        self.flashed: Prompt | None = None  # shown in place of the prompt
        self.is_paused = False  # by the viewer
        self.leave_label: str | None = None
        for part in parts:
            part.screen = self
        for part in parts:
            part.set_up()

    @property
    def view(self) -> TableView:
        return self.board.view

    def compose(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        self.feed.open(self)
        for part in self.parts:
            part.start()

    def on_unmount(self) -> None:
        self.leaving()

    def leaving(self) -> None:
        super().leaving()
        self.director.drop()
        self.stage.clear()
        self.feed.close()
        for part in self.parts:
            part.stop()

    # What the feed calls.

    def present(self, frames: Sequence[Frame]) -> None:
        for part in self.parts:
            part.frames_arrived(frames)
        self.director.show(frames)
        self.update_controls()

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        if story is None:
            self.director.finish()
        self.director.drop()
        self.stage.clear()
        self.flashed = None
        self.board.show(view)
        if story is not None:
            self.board.retell(story)
        for part in self.parts:
            part.jumped()
        self._settle()

    def hear(self, news: News) -> None:
        if any(part.hear(news) for part in self.parts):
            return
        match news:
            case Refused():
                self.refuse(news.kind)
            case Held():
                wait = _("One moment: the others may still catch")
                self.flash(wait if self.app.settings.tip_offs else _("One moment…"), "calm")
            case MatchFailed(error):
                report(error)
            case _ if isinstance(news, Announcement):
                self.app.announce(sentence(news))

    # Drawing.

    def refuse(self, refusal: type[Refusal]) -> None:
        self.flash(prompts.refused(refusal, self.view))

    def flash(self, text: str, urgency: Urgency = "alarm", seconds: float = 0) -> None:
        """Replace the prompt until the next key or move, or for `seconds`. An alarm is brief."""
        self.flashed = flashed = Prompt(text, urgency)
        self.update_controls()

        def expire() -> None:
            if self.flashed is flashed and self.is_attached:
                self.flashed = None
                self.update_controls()

        if seconds or urgency == "alarm":
            self.app.clock.call_later(seconds or ALARM_SECONDS, expire)

    def update_controls(self) -> None:
        """Redraw the prompt, the footer and whatever the parts own."""
        keys, prompt, buttons = self.app.keys, Prompt(prompts.situation(self.view)), []
        for part in self.parts:
            part.update()
            prompt = part.prompt(prompt)
            buttons += part.buttons()
        self.board.prompt.say(*self.flashed or prompt)
        buttons += [keys.button("help"), keys.button("leave", label=self.leave_label)]
        self.board.buttons.offer(buttons)

    def _show_frame(self, frame: Frame) -> None:
        self.flashed = None
        self.board.tell(frame)
        for part in self.parts:
            part.frame_shown(frame)
        self.update_controls()
        self.stage.play(frame, self._durations().flight, has_remarks=self.app.settings.remarks)

    def _durations(self) -> Durations:
        return self.feed.speed.durations if self.app.settings.animation else STILL

    def _settle(self) -> None:
        self.feed.shown()
        self.update_controls()
        self.call_later(self._rest)

    def _rest(self) -> None:
        for part in self.parts:
            is_in_front = self.app.screen_stack[-1:] == [self] and not self.app.pending_routes
            if is_in_front and not self.director.is_busy:
                part.at_rest()

    def pause_if_due(self) -> None:
        is_hidden = not self.is_active or self.app.is_too_small or self.app.is_suspended
        self.feed.set_paused(self.is_paused or is_hidden)

    def on_screen_suspend(self) -> None:
        self.pause_if_due()

    def on_screen_resume(self) -> None:
        self.pause_if_due()
        self.update_controls()
        self.call_later(self._rest)

    def on_resize(self) -> None:
        self.pause_if_due()

    # Input.

    def on_key(self, event: events.Key) -> None:
        event.stop()
        action = self.app.keys.action_for(event, self._handlers())
        if self._end_animation(action) and action:
            self.perform(action)

    async def pick(self, target: object) -> None:
        if self._end_animation(target) and not any(part.clicked(target) for part in self.parts):
            self.perform(str(target))

    def _end_animation(self, target: object) -> bool:
        """Finish any animation. Return whether the key or click should also do its usual job."""
        was_busy, self.flashed = self.director.is_busy, None
        self.stage.end_moments()
        self.director.finish()
        self.update_controls()
        return not (was_busy and any(part.ignores_early_press(target) for part in self.parts))

    def _handlers(self) -> dict[str, object]:
        """Return the object that takes each action now."""
        handlers: dict[str, object] = dict.fromkeys(_OWN_ACTIONS, self)
        return handlers | {action: part for part in self.parts for action in part.actions()}

    def perform(self, action: str) -> None:
        """Run an action, such as "draw" or "choose(-1)", if this table has it."""
        name, _bracket, argument = action.removesuffix(")").partition("(")
        if handler := self._handlers().get(name):
            arguments = [int(argument)] if argument else []
            getattr(handler, f"action_{name}")(*arguments)

    def action_faster(self) -> None:
        self.shift_speed(1)

    def action_slower(self) -> None:
        self.shift_speed(-1)

    def shift_speed(self, steps: int) -> None:
        self.feed.speed.shift(steps)
        self.board.title_bar.repaint()

    def action_help(self) -> None:
        last = self.app.keys.explain(*AT_ANY_TABLE)
        lines = [line for part in self.parts for line in part.help_lines() if line not in last]
        self.go(to.Help(self.view.rules, [*dict.fromkeys(lines), *last], self.view.rules_name))

    def action_leave(self) -> None:
        self.go(to.Menu())
