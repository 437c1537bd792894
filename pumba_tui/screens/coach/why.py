"""Dialogs that give the reason for a move once it has been measured, and can show it played."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult

from pumba_core.analysis.explanation import Contrast, Example
from pumba_core.players import Player
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.screens.coach.example import example_table
from pumba_tui.table.insight import NotePanel
from pumba_tui.wording.coaching import best_is, explanation
from pumba_tui.wording.language import _
from pumba_tui.wording.note import Note

T = TypeVar("T")


class ReasonDialog(Dialog[T], Generic[T]):
    """A dialog with a move's reason and "Show me". With no contrast, it has neither."""

    NAMES_BEST = False  # before its reason

    def __init__(self, contrast: Contrast | None, players: Sequence[Player]) -> None:
        super().__init__()
        self._contrast, self._players = contrast, players
        self.reason = TextLabel(_("Playing both moves out…"), "paragraph reason")
        self.reason.display = contrast is not None

    def show_me_button(self) -> list[PushButton]:
        return (
            [PushButton(_("Show me"), lambda: self.think(self._show_me))] if self._contrast else []
        )

    def on_mount(self) -> None:
        self.think(self._explain)

    async def examples(self, contrast: Contrast) -> list[Example]:
        return await self.app.coach.examples(contrast, self._players)

    async def _explain(self) -> None:
        if contrast := self._contrast:
            names = [player.name for player in self._players]
            told = explanation(contrast, await self.app.coach.reason(contrast), names)
            self.reason.say(
                f"{best_is(contrast.better)} {told}"
                if self.NAMES_BEST and not contrast.is_close
                else told
            )

    async def _show_me(self) -> None:
        assert self._contrast
        await self._explain()  # which this may have interrupted
        examples = await self.examples(self._contrast)
        if self.app.screen is self:
            self.app.push_screen(example_table(self.app, examples))


class Why(ReasonDialog[None]):
    """Shows a coach's note in full, with the reason for the best move."""

    BINDINGS = [*bind("why", to="back")]
    NAMES_BEST = True

    def __init__(self, note: Note, contrast: Contrast | None, players: Sequence[Player]) -> None:
        super().__init__(contrast, players)
        self._panel = NotePanel()
        self._panel.note = note

    def body(self) -> ComposeResult:
        yield from (self._panel, self.reason)

    def buttons(self) -> list[PushButton]:
        return [*self.show_me_button(), *super().buttons()]

    def on_resize(self) -> None:
        width, height = self.app.size
        wanted = self._panel.height_for(min(64, width) - 4)
        room = height - (9 if self.reason.display else 5)
        self._panel.styles.height = max(6, min(wanted, room))
