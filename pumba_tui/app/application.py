"""The App, which opens the screens that are asked for."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from pumba_tui.app.routes import follow
from pumba_tui.kit.requests import Go
from pumba_tui.kit.shell import Shell
from pumba_tui.profile.profile import Profile
from pumba_tui.system.clock import Clock

if TYPE_CHECKING:
    from pumba_tui.feeds.seat import SeatFeed


class PumbaApp(Shell):
    CSS_PATH = "pumba.tcss"

    def __init__(self, profile: Profile, *opening: object, clock: Clock | None = None) -> None:
        """Make an app that starts by following the destinations in `opening`."""
        super().__init__(profile, clock or Clock())
        self._opening = opening
        self._feed: SeatFeed | None = None

    def on_mount(self) -> None:
        for destination in self._opening:
            follow(self, destination)
        self._opening = ()

    def on_go(self, message: Go) -> None:
        self.pending_routes -= 1
        follow(self, message.destination)

    def replace_all(self, screen: Screen[Any]) -> None:
        feed = getattr(screen, "feed", None)
        super().replace_all(screen)
        self._feed = feed

    def on_unmount(self) -> None:
        # After a bug, screens may never hear that they have gone.
        if self._feed:
            self._feed.close()

    def unfinished_log(self) -> Path | None:
        """Return where the unfinished match on the screen is saved, if it is."""
        return self._feed.saved_at() if self._feed and not self._feed.view().is_over else None
