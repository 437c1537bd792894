"""The first screen."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from pumba_tui.kit.forms import Push
from pumba_tui.kit.page import Page, bind
from pumba_tui.screens import destinations as to
from pumba_tui.screens.splash import Splash
from pumba_tui.wording.language import _


class Menu(Page[None]):
    BINDINGS = [
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
        *bind("help"),
        *bind("leave", has_second_key=False),  # one Escape too many must not quit
    ]
    AUTO_FOCUS = "Push"

    def __init__(self, unfinished: Path | None) -> None:
        super().__init__()
        self._unfinished = unfinished

    def compose(self) -> ComposeResult:
        entries: dict[str, object] = {
            _("New match"): to.MatchForm(),
            _("Host a table"): to.HostForm(),
            _("Join a table"): to.JoinForm(),
            _("Watch bots"): to.MatchForm(is_watched=True),
            _("Saved games"): to.SavedGames(),
            _("Statistics"): to.Statistics(),
            _("How to play"): to.Help(),
            _("Guided round"): to.Tutorial(),
            _("Settings"): to.Settings(),
        }
        if self._unfinished:
            entries = {_("Continue"): to.Resume(self._unfinished)} | entries
        yield Splash()
        with Vertical(id="entries"):
            yield from (Push(label, partial(self.go, where)) for label, where in entries.items())
            yield Push(_("Quit"), self.action_leave)

    def on_screen_resume(self) -> None:
        # The match to continue may have been deleted meanwhile.
        if self._unfinished and not self._unfinished.exists():
            self.go(to.Menu())

    def action_help(self) -> None:
        self.go(to.Help())

    def action_leave(self) -> None:
        self.app.exit()
