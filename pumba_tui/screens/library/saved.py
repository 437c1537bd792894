"""The list of saved games."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widgets import Input

from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.view import Viewer
from pumba_tui.kit.dialogs import Dialog, Form, Question
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.row_list import RowList
from pumba_tui.profile import saved_games
from pumba_tui.profile.saved_games import SavedGame
from pumba_tui.screens import destinations as to
from pumba_tui.table.standings import Standings
from pumba_tui.wording import logs
from pumba_tui.wording.career import challenge_name
from pumba_tui.wording.language import _, template
from pumba_tui.wording.rules import rules_title
from pumba_tui.wording.text import pad, shorten
from pumba_tui.wording.typed import dropped_path

PREVIEW_DELAY = 0.06


def _describe(game: SavedGame, width: int) -> str:
    summary, when = game.summary, datetime.fromtimestamp(game.modified)
    if isinstance(summary, LogError):
        return f"{when:%Y-%m-%d %H:%M}  {shorten(game.path.name, 20)}: {logs.fault(summary)}"
    players, started = summary.header.players, summary.header.started
    if started and 1970 < started.year < 3000:  # any other may have no local time
        when = started.astimezone()
    result = _("unfinished")
    if summary.winner is not None:
        result = _("{name} won", name=shorten(players[summary.winner].name, 12))
    names = ", ".join(shorten(player.name, 14) for player in players)
    if challenge := challenge_name(summary.header):
        names = f"{challenge}: {names}"
    if width < 60:
        return f"{when:%Y-%m-%d}  {pad(names, width - 28)}  {result}"
    rules = (
        pad(rules_title(summary.header.rules, summary.header.rules_name), 17) if width > 70 else ""
    )
    return f"{when:%Y-%m-%d %H:%M}  {pad(names, width - 38 - len(rules))} {rules} {result}"


class AskForFile(Form[Path]):
    HEADING = template("Open a log")

    def body(self) -> ComposeResult:
        yield Input(placeholder=_("the file's path"), compact=True)

    def buttons(self) -> list[PushButton]:
        return [PushButton(_("Open"), self._open), PushButton(_("Back"), self.action_back)]

    def _open(self) -> None:
        if typed := self.query_one(Input).value.replace("\0", "").strip():
            self.close(dropped_path(typed))


class SavedGames(Dialog[None]):
    HEADING = template("Saved games")
    BINDINGS = [Binding("delete", "delete")]
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__(classes="full")
        self._list = RowList(list(self.app.profile.games), _describe, _("No games are saved yet."))
        self._resume = PushButton(_("Resume"), lambda: self._open(to.Resume))

    def body(self) -> ComposeResult:
        yield from (self._list, Container(id="preview"))

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Replay"), lambda: self._open(to.Replay)),
            PushButton(_("Review"), lambda: self._open(to.Review)),
            self._resume,
            PushButton(_("Delete"), self.action_delete),
            PushButton(_("Open…"), self._open_other),
            PushButton(_("Back"), self.action_back),
        ]

    def on_mount(self) -> None:
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        game = self._list.selected
        self._resume.disabled = not (game and game.is_unfinished)
        # Holding an arrow must not read every log that it passes.
        self.think(self._show_preview)

    async def _show_preview(self) -> None:
        await self.app.clock.sleep(PREVIEW_DELAY)
        holder, game = self.query_one("#preview"), self._list.selected
        await holder.remove_children()
        if game is None:
            return
        try:
            timeline = read_log(game.path)
        except LogError as error:
            await holder.mount(TextLabel(logs.fault_in(Path(game.path.name), error), "alarm"))
        else:
            await holder.mount(Standings(timeline.view(timeline.end, Viewer())))

    def _open(self, destination: Callable[[Path], object]) -> None:
        if game := self._list.selected:
            self.go(destination(game.path))

    def _open_other(self) -> None:
        self.app.push_screen(AskForFile(), lambda path: self.go(to.Replay(path)) if path else None)

    def action_delete(self) -> None:
        if (game := self._list.selected) is None:
            return

        def delete(answer: int | None) -> None:
            if answer != 1:
                return
            try:
                saved_games.delete(game.path)
            except LogError as error:
                self.app.announce(logs.fault_in(game.path, error))
            else:
                self._list.replace([other for other in self._list.items if other is not game])
                self.on_option_list_option_highlighted()

        question = Question(_("Delete this game?"), _describe(game, 60), _("Keep"), _("Delete"))
        self.app.push_screen(question, delete)
