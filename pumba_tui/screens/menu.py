"""The first screen, and the groups of entries that open from it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from pumba_tui.kit.forms import Push, Words
from pumba_tui.kit.page import Page, bind
from pumba_tui.screens import destinations as to
from pumba_tui.screens.splash import Splash
from pumba_tui.wording.language import _


class Front(Page[None]):
    """The splash, beside a column of entries."""

    BINDINGS = [
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
        *bind("help"),
    ]
    AUTO_FOCUS = "Push"

    def entries(self) -> ComposeResult:
        raise NotImplementedError

    def entry(self, label: str, destination: object) -> Push:
        return Push(label, partial(self.go, destination))

    def compose(self) -> ComposeResult:
        yield Splash()
        with Vertical(id="entries"):
            yield from self.entries()

    def action_help(self) -> None:
        self.go(to.Help())


class Submenu(Front):
    BINDINGS = [*bind("leave", to="back")]

    def __init__(self, title: str, ways: Mapping[str, object]) -> None:
        super().__init__()
        self._title, self._ways = title, ways

    def entries(self) -> ComposeResult:
        yield Words(self._title, "heading")
        yield from (self.entry(*way) for way in self._ways.items())
        yield Push(_("Back"), self.action_back)

    def go(self, destination: object) -> None:
        """Coming back from there leads to the menu itself."""
        self.close()
        super().go(destination)

    def action_back(self) -> None:
        self.close()


class Menu(Front):
    BINDINGS = [*bind("leave", has_second_key=False)]  # one Escape too many must not quit

    def __init__(self, unfinished: Path | None) -> None:
        super().__init__()
        self._unfinished = unfinished
        self._today, self._next_rung = Words(classes="aside"), Words(classes="aside")

    def entries(self) -> ComposeResult:
        if self._unfinished:
            yield self.entry(_("Continue"), to.Resume(self._unfinished))
        yield self.entry(_("New match"), to.MatchForm())
        yield from (self.entry(_("Today's match"), to.Daily()), self._today)
        yield from (self.entry(_("Ladder"), to.Ladder()), self._next_rung)
        yield self.entry(_("Puzzles"), to.Puzzles())
        for title, ways in _groups().items():
            yield Push(f"{title} ›", partial(self._open, title, ways))
        yield Push(_("Quit"), self.action_leave)

    def _open(self, title: str, ways: Mapping[str, object]) -> None:
        self.app.push_screen(Submenu(title, ways))

    def on_screen_resume(self) -> None:
        # The match to continue may have been deleted meanwhile.
        if self._unfinished and not self._unfinished.exists():
            self.go(to.Menu())
        else:
            self.call_after_refresh(self._show_challenges)

    def _show_challenges(self) -> None:
        """After the first frame, which must not wait for every saved game to be glanced at."""
        from pumba_tui.profile.challenges import Challenges
        from pumba_tui.wording import career

        played, today = Challenges(self.app.profile.games), self.app.clock.today()
        results = [attempt.has_won for attempt in played.on_day(today)]
        self._today.say(career.today_on_the_menu(today, results, played.streak(today)))
        self._next_rung.say(career.ladder_on_the_menu(played.rungs_beaten))

    def action_leave(self) -> None:
        self.app.exit()


def _groups() -> dict[str, dict[str, object]]:
    return {
        _("With friends"): {_("Host a table"): to.HostForm(), _("Join a table"): to.JoinForm()},
        _("Records"): {_("Statistics"): to.Statistics(), _("Saved games"): to.SavedGames()},
        _("Settings and more"): {
            _("Settings"): to.Settings(),
            _("How to play"): to.Help(),
            _("Guided round"): to.Tutorial(),
            _("Watch bots"): to.MatchForm(is_watched=True),
        },
    }
