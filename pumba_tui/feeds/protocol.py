"""The interfaces between a table screen and its feed."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.match.messages import Beat, Countdown, Held, Log, Refused, RoomMessage, Talk, Waiting
from pumba_tui.match.notices import Notice
from pumba_tui.match.speed import SpeedSetting

News = Beat | Held | Refused | Countdown | Waiting | Talk | Log | RoomMessage | Notice


class Audience(Protocol):
    """What a feed needs of a table screen."""

    def present(self, frames: Sequence[Frame]) -> None:
        """Animate these after whatever is already showing."""

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        """Cut to a view and, if one is given, to another move list."""

    def hear(self, news: News) -> None: ...


class Feed(Protocol):
    """The source of what a table screen shows."""

    speed: SpeedSetting

    def view(self) -> TableView: ...

    def open(self, audience: Audience) -> None: ...

    def shown(self) -> None:
        """Note that all that was presented has been seen."""

    def set_paused(self, is_paused: bool) -> None:
        """Stop or resume the match, unless other people would be kept waiting."""

    def close(self) -> None: ...
