"""The part that every form for a new match shares: its target and its rules."""

from msgspec.structs import replace
from textual.app import ComposeResult

from pumba_core.rules import PRESETS, Rules
from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import ChoiceField, Push
from pumba_tui.screens.setup.house_rules import HouseRules
from pumba_tui.wording.language import _, template
from pumba_tui.wording.names import preset_name
from pumba_tui.wording.rules import preset_blurb

UNSAVED = ""


class RulesForm(Form[None]):
    START = template("Start")

    def __init__(self) -> None:
        super().__init__()
        last = self.app.settings.last_match
        self._named_rules = named_rules = self.app.settings.named_rules
        self._mix = ChoiceField(_("Rules"), list(named_rules), "classic", _mix_name, preset_blurb)
        self._target = ChoiceField(_("Target"), (50, 100), 100)
        self._adopt(last.rules if last else Rules())

    def seating(self) -> ComposeResult:
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def rules(self) -> Rules:
        return replace(self._named_rules[self._mix.value], target=self._target.value)

    def body(self) -> ComposeResult:
        yield from (*self.seating(), self._target, self._mix, self.note)

    def buttons(self) -> list[Push]:
        return [
            Push(_(self.START), self.start),
            Push(_("House rules") + "…", self._edit_rules),
            Push(_("Back"), self.action_back),
        ]

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        if message.choice is self._mix and self._mix.value not in PRESETS:
            self._target.set(self._named_rules[self._mix.value].target)

    def _adopt(self, rules: Rules) -> None:
        same = [n for n, r in self._named_rules.items() if replace(r, target=rules.target) == rules]
        if not same:
            self._named_rules[UNSAVED] = rules
        self._mix.set(same[0] if same else UNSAVED)
        self._target.set(rules.target)

    def _edit_rules(self) -> None:
        def adopt(rules: Rules | None) -> None:
            if rules:
                self._named_rules = self.app.settings.named_rules
                self._mix.values = list(self._named_rules)
                self._adopt(rules)
                self._mix.focus()

        self.app.push_screen(HouseRules(self.rules()), adopt)


def _mix_name(name: str) -> str:
    return preset_name(name) if name in PRESETS else name or _("House rules")
