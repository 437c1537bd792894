"""The part that every form for a new match shares: its target and its rules."""

from msgspec.structs import replace
from textual.app import ComposeResult

from pumba_core.presets import PRESETS
from pumba_core.rules import CLASSIC, Rules
from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import ChoiceField, Push
from pumba_tui.screens.setup.house_rules import HouseRules
from pumba_tui.screens.setup.keeping_rules import mix_field
from pumba_tui.wording.language import _, template

UNSAVED = ""


class RulesForm(Form[None]):
    START = template("Start")

    def __init__(self) -> None:
        super().__init__()
        last = self.app.settings.last_match
        self._named_rules = self.app.settings.named_rules
        self._mix = mix_field(self.app, _("Rules"), "classic")
        self._target = ChoiceField(_("Target"), (50, 100), 100)
        self._has_own_target = False
        self._adopt(last.rules if last else Rules())

    def seating(self) -> ComposeResult:
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def seats(self) -> int:
        """Return how many will play, as far as this form knows."""
        return 4

    def rules(self) -> Rules:
        return replace(self._named_rules[self._mix.value], target=self._target.value)

    def rules_name(self) -> str:
        """Return the name of the chosen rules, if they are saved ones."""
        if self._mix.value == UNSAVED:
            return ""
        return self.app.settings.rules_called(self._mix.value).name

    def body(self) -> ComposeResult:
        yield from (*self.seating(), self._target, self._mix, self.note)

    def buttons(self) -> list[Push]:
        return [
            Push(_(self.START), self.start),
            Push(_("House rules") + "…", self._edit_rules),
            Push(_("Back"), self.action_back),
        ]

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        if message.choice is self._mix:
            # Most presets leave the target to the player, unless it came with the last choice.
            name, had_own = self._mix.value, self._has_own_target
            target = self._named_rules[name].target
            is_preset = name in PRESETS and name not in self.app.settings.house_rules
            self._has_own_target = not is_preset or target != CLASSIC.target
            if self._has_own_target or had_own:
                self._target.set(target)

    def _adopt(self, rules: Rules) -> None:
        same = [n for n, r in self._named_rules.items() if replace(r, target=rules.target) == rules]
        if not same:
            self._named_rules[UNSAVED] = rules
        self._mix.set(same[0] if same else UNSAVED)
        self._target.set(rules.target)
        self._has_own_target = self._named_rules[self._mix.value].target != CLASSIC.target

    def _edit_rules(self) -> None:
        def adopt(rules: Rules | None) -> None:
            rules = rules or self.rules()  # a mix may have been saved all the same
            self._named_rules = self.app.settings.named_rules
            self._mix.values = list(self._named_rules)
            self._adopt(rules)
            self._mix.focus()

        self.app.push_screen(HouseRules(self.rules(), self.seats()), adopt)
