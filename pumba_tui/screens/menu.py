"""The first screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from pumba_tui.kit.dialogs import Page, bind
from pumba_tui.kit.forms import Push
from pumba_tui.profile.saved_games import latest_unfinished
from pumba_tui.screens.splash import Splash
from pumba_tui.wording.language import _


class Menu(Page[None]):
    BINDINGS = [
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
        *bind("help", "leave"),
    ]
    AUTO_FOCUS = "Push"

    def __init__(self) -> None:
        super().__init__()
        self._unfinished = latest_unfinished()

    def compose(self) -> ComposeResult:
        yield Splash()
        with Vertical(id="entries"):
            if unfinished := self._unfinished:
                yield Push(_("Continue"), lambda: self.app.resume(unfinished))
            yield Push(_("New match"), self.app.set_up_match)
            yield Push(_("Host a table"), self.app.set_up_hosting)
            yield Push(_("Join a table"), self.app.set_up_joining)
            yield Push(_("Watch bots"), lambda: self.app.set_up_match(is_watched=True))
            yield Push(_("Saved games"), self.app.show_saved_games)
            yield Push(_("Statistics"), self.app.show_statistics)
            yield Push(_("How to play"), self.action_help)
            yield Push(_("Guided round"), self.app.start_tutorial)
            yield Push(_("Settings"), self.app.show_settings)
            yield Push(_("Quit"), self.action_leave)

    def on_screen_resume(self) -> None:
        # The match to continue may have been deleted meanwhile.
        if self._unfinished and not self._unfinished.exists():
            self.app.show_menu()

    def action_help(self) -> None:
        self.app.show_help()

    def action_leave(self) -> None:
        self.app.exit()
