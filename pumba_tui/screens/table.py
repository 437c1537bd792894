"""The board on a screen, fed by a match: what playing, watching and replaying share."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from pumba_core.refusals import Refusal
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import Feed
from pumba_tui.kit.dialogs import Page, bind
from pumba_tui.kit.painted import Painted
from pumba_tui.table.bars import Action, Urgency
from pumba_tui.table.board import Board
from pumba_tui.table.director import Director
from pumba_tui.wording import prompts
from pumba_tui.wording.language import _

F = TypeVar("F", bound=Feed)

ALARM_SECONDS = 4


class TableScreen(Page[None], Generic[F]):
    """The feed's `Audience`."""

    BINDINGS = [
        *bind("faster", "slower", "help", "leave"),
        Binding("equals_sign", "faster"),
        Binding("escape", "leave"),
    ]

    def __init__(self, feed: F) -> None:
        super().__init__()
        self.feed = feed
        self.board = Board(feed.view())
        self.director = Director(self.board, self._flight_time, self.frame_shown, self._settle)
        self._aside: tuple[str, Urgency] | None = None

    @property
    def view(self) -> TableView:
        return self.board.view

    def compose(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        self.feed.open(self)

    def on_unmount(self) -> None:
        self.director.drop()
        self.feed.close()

    # What the feed asks for.

    def present(self, frames: Sequence[Frame]) -> None:
        self.director.show(frames)
        self.update_controls()

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        if story is None:
            self.director.finish()
        self.director.drop()
        self._aside = None
        self.board.show(view)
        if story is not None:
            self.board.retell(story)
        self._settle()

    async def settled(self) -> None:
        await self.director.settled()

    def refuse(self, refusal: type[Refusal]) -> None:
        self.remark(prompts.refused(refusal, self.view))

    def announce(self, text: str) -> None:
        self.app.announce(text)

    def show_held(self) -> None:
        self.remark(_("One moment: the others may still catch"), "calm")

    def show_away(self, seats: frozenset[int]) -> None:
        self.board.show_away(seats)
        self.update_controls()

    # What each kind of table decides.

    def prompt(self) -> tuple[str, Urgency]:
        return prompts.situation(self.view), "calm"

    def actions(self) -> list[Action]:
        return [self.action("help", _("Help")), self.action("leave", _("Leave"))]

    def keys_explained(self) -> list[tuple[str, str]]:
        return self.app.explain_keys("faster", "slower", "leave")

    def frame_shown(self, frame: Frame) -> None:
        self._aside = None
        self.board.tell(frame)
        self.update_controls()

    def at_rest(self) -> None:
        """Everything has been shown, and this screen is the one in front."""

    def should_pause(self) -> bool:
        return not self.is_active or self.app.is_too_small

    # The rest.

    def action(self, name: str, label: str, can: bool = True, *, is_lit: bool = False) -> Action:
        return Action(name, self.app.key_for(name), label, can, is_lit)

    def remark(self, text: str, urgency: Urgency = "alarm") -> None:
        """Replace the prompt until the next key or move or, for an alarm, for a few seconds."""
        self._aside = aside = text, urgency
        self.update_controls()

        def expire() -> None:
            if self._aside is aside:
                self._aside = None
                self.update_controls()

        if urgency == "alarm":
            self.set_timer(ALARM_SECONDS, expire)

    def update_controls(self) -> None:
        self.board.prompt.say(*self._aside or self.prompt())
        self.board.buttons.offer(self.actions())

    def _flight_time(self) -> float:
        return self.app.pace.timing.flight if self.app.settings.animation else 0

    def _settle(self) -> None:
        self.update_controls()
        self.call_later(self._rest)

    def _rest(self) -> None:
        if self.is_active and not self.director.is_busy:
            self.at_rest()

    def on_screen_suspend(self) -> None:
        self.feed.set_paused(self.should_pause())

    def on_screen_resume(self) -> None:
        self.feed.set_paused(self.should_pause())
        self._settle()

    def on_resize(self) -> None:
        self.feed.set_paused(self.should_pause())

    def on_key(self, event: events.Key) -> None:
        bound = self.active_bindings.get(event.key)
        if not self.interrupt(bound.binding.action if bound else None):
            event.stop()

    async def on_painted_picked(self, message: Painted.Picked) -> None:
        # A second click may have been on its way when the first opened a dialog.
        if self.is_active and self.interrupt(message.target):
            await self.pick(message.target)

    def interrupt(self, wish: object) -> bool:
        """Any key or click finishes the animation. Says whether it also does what it is for."""
        self._aside = None
        self.director.finish()
        self.update_controls()
        return True

    async def pick(self, target: object) -> None:
        # Cards and the stock are clickable on every table, but only a player's acts on them.
        if hasattr(self, f"action_{target}"):
            await self.run_action(str(target))

    def action_faster(self) -> None:
        self._shift_pace(1)

    def action_slower(self) -> None:
        self._shift_pace(-1)

    def _shift_pace(self, steps: int) -> None:
        self.app.pace.shift(steps)
        self.board.title_bar.repaint()

    def action_help(self) -> None:
        self.app.show_help(self.view.rules, self.keys_explained())

    def action_leave(self) -> None:
        self.app.show_menu()
