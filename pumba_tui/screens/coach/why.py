"""Dialogs that can show a move played out, and the one with the figures behind a reason."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult

from pumba_core.analysis.explanation import Contrast, Example
from pumba_core.players import Player
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.kit.shell import Shell
from pumba_tui.screens.coach.example import example_table
from pumba_tui.table.insight import NotePanel
from pumba_tui.wording.coaching import explanation
from pumba_tui.wording.language import _
from pumba_tui.wording.note import Note
from pumba_tui.wording.reasons import difference

T = TypeVar("T")


def numbers_label(app: Shell) -> str:
    """Return the label of a button that shows the arithmetic, with its key."""
    return f"{app.keys.sign('why')} {_('Numbers')}".strip()


class ShowMeDialog(Dialog[T], Generic[T]):
    """A dialog that offers "Show me", if it has two moves to play out."""

    def __init__(self, contrast: Contrast | None, players: Sequence[Player]) -> None:
        super().__init__()
        self._contrast, self._players = contrast, players
        self._names = [player.name for player in players]

    def show_me_button(self) -> list[PushButton]:
        return (
            [PushButton(_("Show me"), lambda: self.think(self._show_me))] if self._contrast else []
        )

    def on_mount(self) -> None:
        self.think(self.explain)

    async def explain(self) -> None:
        """Fill in whatever takes a moment to work out."""

    async def examples(self, contrast: Contrast) -> list[Example]:
        return await self.app.coach.examples(contrast, self._players)

    async def _show_me(self) -> None:
        assert self._contrast
        await self.explain()  # which this may have interrupted
        examples = await self.examples(self._contrast)
        if self.app.screen is self:
            self.app.push_screen(example_table(self.app, examples))


class Why(ShowMeDialog[None]):
    """Shows a coach's note in full, with the reason for the best move and its arithmetic."""

    BINDINGS = [*bind("why", to="back")]

    def __init__(self, note: Note, contrast: Contrast | None, players: Sequence[Player]) -> None:
        super().__init__(contrast, players)
        self._panel = NotePanel()
        self._panel.note = note
        self._reason = TextLabel(_("Playing both moves out…"), "paragraph reason")
        self._reason.display = contrast is not None
        self._shows_arithmetic = True

    def body(self) -> ComposeResult:
        yield from (self._panel, self._reason)

    def buttons(self) -> list[PushButton]:
        return [*self.show_me_button(), *super().buttons()]

    async def explain(self) -> None:
        if contrast := self._contrast:
            reason = await self.app.coach.reason(contrast)
            told = [explanation(contrast, reason, self._names)]
            if reason and self._shows_arithmetic:
                told.append(difference(reason, contrast.worse, self._names))
            self._reason.say(("\n" if self.is_tight else "\n\n").join(told))

    def on_resize(self) -> None:
        width, height = self.app.size
        wanted = self._panel.height_for(min(64, width) - 4)
        room = height - (12 if self._reason.display else 5)
        self._panel.styles.height = max(5 if self.is_tight else 6, min(wanted, room))
