"""The App: a shell that knows the way to every screen."""

from pumba_tui.app.routes import follow
from pumba_tui.kit.shell import Go, Shell
from pumba_tui.profile.profile import Profile
from pumba_tui.system.clock import Clock


class PumbaApp(Shell):
    CSS_PATH = "pumba.tcss"

    def __init__(self, profile: Profile, *opening: object, clock: Clock | None = None) -> None:
        """`opening` is the destinations to start with."""
        super().__init__(profile, clock or Clock())
        self._opening = opening

    def on_mount(self) -> None:
        for destination in self._opening:
            follow(self, destination)
        self._opening = ()

    def on_go(self, message: Go) -> None:
        follow(self, message.destination)
