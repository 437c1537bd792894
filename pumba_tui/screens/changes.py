"""The list of how one table of rules differs from another."""

from textual.app import ComposeResult

from pumba_core.rules import CLASSIC, Rules
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import Words, term_rows
from pumba_tui.wording.language import _
from pumba_tui.wording.rule_settings import changes_from, changes_in_prose

_FRAME_ROWS = 6  # of a dialog: its border, heading and button


class Changes(Dialog[None]):
    """Lists how a table differs from the classic one, or runs it together if that would not fit."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def heading(self) -> str:
        return _("Unlike the classic rules")

    def body(self) -> ComposeResult:
        changes = changes_from(CLASSIC, self._rules)
        if len(changes) + _FRAME_ROWS <= self.app.size.height:
            yield from term_rows(changes)
        else:
            yield Words(f"{changes_in_prose(CLASSIC, self._rules)}.", "paragraph")
