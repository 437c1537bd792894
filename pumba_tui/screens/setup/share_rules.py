"""Passing rules to another family as a line of text, and taking theirs."""

from textual.app import ComposeResult

from pumba_core.rule_line import MAX_TEXT, BadLine, NamedRules, has_line, line_of, parse_line
from pumba_core.rules import ForbiddenRules
from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import Field, PushButton, TextLabel
from pumba_tui.wording.language import _, template
from pumba_tui.wording.rule_settings import fault_in_rules


class ShareRules(Form[NamedRules]):
    """Shows the rules as a line, and returns those of a line that is pasted."""

    HEADING = template("Rules as one line")

    def __init__(self, ours: NamedRules) -> None:
        super().__init__(classes="wide")
        self._line = line_of(*ours)
        note = _("Send your line to another family, or paste theirs here.")
        self._pasted = Field(_("Their line"), "", note, MAX_TEXT)

    def body(self) -> ComposeResult:
        yield from (TextLabel(self._line, "rules-line"), self._pasted, self.note)

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Use theirs"), self._use),
            PushButton(_("Copy yours"), self._copy),
            PushButton(_("Back"), self.action_back),
        ]

    def _use(self) -> None:
        text = self._pasted.value
        try:
            self.close(parse_line(text))
        except (BadLine, ForbiddenRules) as error:
            if isinstance(error, BadLine) and not has_line(text):
                self.complain(_("Paste a line that starts with pumba: first."))
            else:
                self.complain(fault_in_rules(error))

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._line)
        self.app.announce(_("Copied"))
