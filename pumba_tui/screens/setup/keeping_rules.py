"""Keeping a table under a name, and passing it to another family."""

from textual.app import ComposeResult

from pumba_core.presets import PRESETS
from pumba_core.rule_line import MAX_TEXT, BadLine, line_of, parse_line
from pumba_core.rules import ForbiddenRules, Rules
from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import ChoiceField, Field, Push, Words
from pumba_tui.kit.shell import Shell
from pumba_tui.wording.language import _, template
from pumba_tui.wording.names import preset_name
from pumba_tui.wording.rule_settings import fault_in_rules, preset_blurb
from pumba_tui.wording.text import printable
from pumba_tui.wording.typed import fold


class SaveRules(Form[str]):
    """Saves the rules, and gives the name that they now have."""

    HEADING = template("Save these rules")

    def __init__(self, rules: Rules, name: str) -> None:
        super().__init__()
        self._rules = rules
        self._mix_name = Field(_("Save as"), name, _("Give this mix a name to keep it."))

    def body(self) -> ComposeResult:
        yield from (self._mix_name, self.note)

    def buttons(self) -> list[Push]:
        return [Push(_("Save"), self._save), Push(_("Back"), self.action_back)]

    def _save(self) -> None:
        name, saved = printable(self._mix_name.value), self.app.settings.house_rules
        if not name:
            self.complain(_("Give this mix a name to keep it."))
        elif name not in saved and fold(name) in map(fold, PRESETS):
            self.complain(_("A preset has that name already."))
        else:
            self.app.remember(house_rules=saved | {name: self._rules})
            self.close(name)


class ShareRules(Form[Rules]):
    """Shows the rules as a line, and gives those of a line that is pasted."""

    HEADING = template("Rules as one line")

    def __init__(self, rules: Rules) -> None:
        super().__init__(classes="wide")
        self._line = line_of(rules)
        note = _("Send your line to another family, or paste theirs here.")
        self._pasted = Field(_("Their line"), "", note, MAX_TEXT)

    def body(self) -> ComposeResult:
        yield from (Words(self._line, "rules-line"), self._pasted, self.note)

    def buttons(self) -> list[Push]:
        return [
            Push(_("Use theirs"), self._use),
            Push(_("Copy yours"), self._copy),
            Push(_("Back"), self.action_back),
        ]

    def _use(self) -> None:
        if not self._pasted.value:
            return self.complain(_("Paste a line that starts with pumba: first."))
        try:
            return self.close(parse_line(self._pasted.value).rules)
        except (BadLine, ForbiddenRules) as error:
            return self.complain(fault_in_rules(error))

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._line)
        self.app.announce(_("Copied"))


def mix_field(app: Shell, label: str, chosen: str) -> ChoiceField[str]:
    """Return a choice among the presets and the saved mixes."""

    def preset(name: str) -> str:
        return "" if name in app.settings.house_rules else name

    def shown(name: str) -> str:
        return preset_name(preset(name)) or name or _("House rules")

    names = list(app.settings.named_rules)
    return ChoiceField(label, names, chosen, shown, lambda name: preset_blurb(preset(name)))
