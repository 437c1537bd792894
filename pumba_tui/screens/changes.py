"""The list of how one table of rules differs from another."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from pumba_core.rules import CLASSIC, Rules
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel, term_rows
from pumba_tui.wording.language import _
from pumba_tui.wording.rule_settings import changes_from, changes_in_prose

_FRAME_ROWS = 6  # of a dialog: its border, heading and button


class Changes(Dialog[None]):
    """Lists how a table differs from a base, as rows or, if they would not fit, as a paragraph."""

    def __init__(
        self, rules: Rules, base: Rules = CLASSIC, base_name: str = "", *, is_awaited: bool = False
    ) -> None:
        """Compare `rules` with `base`. `is_awaited` means that a match waits for the reader."""
        super().__init__()
        self.rules, self._base_name, self._is_awaited = rules, base_name, is_awaited
        self._changes = changes_from(base, rules)
        self._list = VerticalGroup(*term_rows(self._changes))
        self._prose = TextLabel(f"{changes_in_prose(base, rules)}.", "paragraph")

    def heading(self) -> str:
        if self._base_name:
            return _("Unlike {name}", name=self._base_name)
        return _("Unlike the classic rules")

    def body(self) -> ComposeResult:
        yield from (self._list, self._prose)

    def buttons(self) -> list[PushButton]:
        return (
            [PushButton(_("Ready to play"), self.action_back)]
            if self._is_awaited
            else super().buttons()
        )

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        fits = len(self._changes) + _FRAME_ROWS <= self.app.size.height
        self._list.display, self._prose.display = fits, not fits
