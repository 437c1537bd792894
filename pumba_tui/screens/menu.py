"""The first screen, and the groups of entries that open from it."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import Page, bind
from pumba_tui.screens import destinations as to
from pumba_tui.screens.splash import Splash
from pumba_tui.wording.language import _
from pumba_tui.wording.text import shorten

_GAMES_AT_A_TIME = 20

Entry = tuple[str, object]  # a label and a destination


class MenuPage(Page[None]):
    """A screen with the splash beside a column of entries."""

    BINDINGS = [
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
        *bind("help"),
    ]
    AUTO_FOCUS = "PushButton"

    def entries(self) -> ComposeResult:
        raise NotImplementedError

    def entry(self, label: str, destination: object) -> PushButton:
        return PushButton(label, partial(self.go, destination))

    def compose(self) -> ComposeResult:
        yield Splash()
        with Vertical(id="entries"):
            yield from self.entries()

    def action_help(self) -> None:
        self.go(to.Help())


class Submenu(MenuPage):
    BINDINGS = [*bind("leave", to="back")]

    def __init__(self, title: str, entries: Sequence[Entry]) -> None:
        super().__init__()
        self._title, self._entries = title, entries

    def entries(self) -> ComposeResult:
        yield TextLabel(self._title, "heading")
        yield from (self.entry(*each) for each in self._entries)
        yield PushButton(_("Back"), self.action_back)

    def go(self, destination: object) -> None:
        """Close the submenu and go, so that coming back leads to the main menu."""
        self.close()
        super().go(destination)

    def action_back(self) -> None:
        self.close()


class Menu(MenuPage):
    # One Escape too many must not quit.
    BINDINGS = [*bind("leave", has_second_key=False), *bind("player")]
    AUTO_FOCUS = ".first"

    def __init__(self) -> None:
        super().__init__()
        self._resumption: to.Resume | None = None
        self._player = PushButton("", self.action_player)
        self._continue = PushButton(_("Continue"), self._resume)
        self._continue.visible = False  # its place is kept, so that nothing moves when it comes
        self._new = self.entry(_("New match"), to.MatchForm()).add_class("first")
        self._today, self._next_rung = TextLabel(classes="aside"), TextLabel(classes="aside")

    def entries(self) -> ComposeResult:
        self._show_player()
        yield self._player
        yield TextLabel(_("{key} changes player", key=self.app.keys.sign("player")), "aside")
        yield from (self._continue, self._new)
        yield from (self.entry(_("Today's match"), to.Daily()), self._today)
        yield from (self.entry(_("Ladder"), to.Ladder()), self._next_rung)
        yield self.entry(_("Puzzles"), to.Puzzles())
        yield self.entry(_("Watch"), to.Channel())
        yield self.entry(_("Tournament"), to.TournamentForm()).add_class("grouped")
        groups = (PushButton(f"{group[0]} ›", partial(self._open, *group)) for group in _groups())
        yield next(groups)
        last = self.entry(_("Settings"), to.Settings()), PushButton(_("Quit"), self.action_leave)
        yield from (button.add_class("grouped") for button in (*groups, *last))

    def _open(self, title: str, entries: Sequence[Entry]) -> None:
        self.app.push_screen(Submenu(title, entries))

    def _resume(self) -> None:
        if self._resumption:
            self.go(self._resumption)

    def on_screen_resume(self) -> None:
        self._show_player()
        self.call_after_refresh(self.think, self._show_saved_games)

    def _show_player(self) -> None:
        self._player.relabel(shorten(_("Playing: {name}", name=self.app.profile.name), 20))

    async def _show_saved_games(self) -> None:
        """Fill in what depends on the saved games, a few at a time so that no key waits."""
        if not self.is_running:
            return
        await self.wait_for_refresh()
        from pumba_tui.profile.challenges import Challenges
        from pumba_tui.profile.copies import match_to_continue
        from pumba_tui.room.store import Store, to_continue
        from pumba_tui.wording import career

        games = []
        for game in self.app.profile.games:
            games.append(game)
            if len(games) % _GAMES_AT_A_TIME == 0:
                await asyncio.sleep(0)
        store = Store(self.app.profile.folders.private, self.app.profile.games.new_path)
        had_match, saved = (
            self._resumption is not None,
            to_continue(store, match_to_continue(games)),
        )
        self._resumption = to.Resume(saved) if saved else None
        self._continue.visible = saved is not None
        if saved and not had_match and self.focused is self._new:
            self.set_focus(self._continue)
        elif not saved and self.focused in (self._continue, None):
            self.set_focus(self._new)
        played, today = Challenges(games), self.app.clock.today()
        results = [attempt.has_won for attempt in played.on_day(today)]
        self._today.say(career.today_on_the_menu(today, results, played.streak(today)))
        self._next_rung.say(career.ladder_on_the_menu(played.rungs_beaten))

    def action_player(self) -> None:
        from pumba_tui.screens.players import ask_who_is_playing

        ask_who_is_playing(self.app, self._show_player)

    def action_leave(self) -> None:
        self.app.exit()


def _groups() -> list[tuple[str, list[Entry]]]:
    online: list[Entry] = [(_("Host a table"), to.HostForm()), (_("Join a table"), to.JoinForm())]
    records: list[Entry] = [(_("Statistics"), to.Statistics()), (_("Saved games"), to.SavedGames())]
    learning: list[Entry] = [
        (_("Guided round"), to.Tutorial()),
        (_("How to play"), to.Help()),
        (_("How to play well"), to.Course()),
    ]
    return [(_("Learn"), learning), (_("With friends"), online), (_("Records"), records)]
