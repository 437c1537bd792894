"""The base of the channel's dialogs, which go on by themselves."""

from typing import Generic, TypeVar

from textual import events, on

from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import TextLabel
from pumba_tui.table.countdown import SecondsLeft

T = TypeVar("T")


class CountdownDialog(Dialog[T], Generic[T]):
    """Counts down in its heading, and then goes on. Any key or click stops the count."""

    SECONDS = 12
    _left: SecondsLeft | None = None

    def go_on(self) -> None:
        raise NotImplementedError

    def counting_heading(self, seconds: int) -> str:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._left = SecondsLeft(self.app.clock, self._tick)
        self._left.start(self.SECONDS)

    def leaving(self) -> None:
        super().leaving()
        self._stop_counting()

    def on_unmount(self) -> None:
        self._stop_counting()

    @on(events.Key)
    @on(events.MouseDown)
    def _stop_counting(self) -> None:
        if self._left:
            self._left.stop()
            self._left = None
            self._say(self.heading())

    def _tick(self) -> None:
        if self._left and self._left.seconds:
            self._say(self.counting_heading(self._left.seconds))
        elif self.app.screen_stack[-1:] == [self]:
            self.go_on()

    def _say(self, heading: str) -> None:
        for label in self.query(".heading").results(TextLabel):
            label.say(heading)
