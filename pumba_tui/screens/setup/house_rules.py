"""Every house rule, one by one."""

from functools import partial

import msgspec
from textual.app import ComposeResult

from pumba_core.rules import PRESETS, Rules, setting_values
from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import ChoiceField, Field, Push
from pumba_tui.wording.language import _, template
from pumba_tui.wording.rules import explanation, setting_name, value_name
from pumba_tui.wording.text import printable


class HouseRules(Form[Rules]):
    HEADING = template("House rules")
    AUTO_FOCUS = "ChoiceField"

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._choices = {
            setting: ChoiceField(
                setting_name(setting),
                values,
                getattr(rules, setting),
                value_name,
                partial(explanation, setting),
            )
            for setting, values in setting_values().items()
            if setting != "target"
        }
        self._target = Field(_("Target"), str(rules.target), _("Any number from 10 to 1000."))
        self._mix_name = Field(_("Save as"), "", _("Give this mix a name to keep it."))

    def body(self) -> ComposeResult:
        yield from (*self._choices.values(), self._target, self._mix_name, self.note)

    def buttons(self) -> list[Push]:
        return [Push(_("Accept"), self._accept), Push(_("Back"), self.action_back)]

    def _accept(self) -> None:
        values = {setting: choice.value for setting, choice in self._choices.items()}
        try:
            rules = msgspec.convert(values | {"target": self._target.value}, Rules, strict=False)
        except msgspec.ValidationError:
            self.complain(_("The target is a number from 10 to 1000."))
            return
        name = printable(self._mix_name.value)
        if name.lower() in PRESETS:
            self.complain(_("A preset has that name already."))
            return
        if name:
            self.app.remember(house_rules=self.app.settings.house_rules | {name: rules})
        self.close(rules)
