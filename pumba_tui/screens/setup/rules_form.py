"""The part that every form for a new match shares: its target and its rules."""

from msgspec.structs import replace
from textual.app import ComposeResult

from pumba_core.rule_line import NamedRules
from pumba_core.rule_settings import differences
from pumba_core.rules import CLASSIC, Rules
from pumba_tui.kit.dialogs import Form, Question
from pumba_tui.kit.forms import ChoiceField, PushButton
from pumba_tui.screens.setup.house_rules import HouseRules
from pumba_tui.screens.setup.saved_rules import (
    UNSAVED,
    RulesChoice,
    confirm_discard,
    is_saved,
    rescue,
)
from pumba_tui.wording.language import _, template
from pumba_tui.wording.rule_settings import second_deck


class RulesForm(Form[None]):
    """A form with a choice of rules and of target, below the fields that `seating` yields."""

    START = template("Start")

    def __init__(self) -> None:
        super().__init__()
        self._choice = RulesChoice(_("Rules"))
        self._target = ChoiceField(_("Target"), (50, 100), 100)
        self._has_own_target = False
        self._edited: NamedRules | None = None  # rules that were made here, and are nowhere else
        if last := self.app.settings.last_match:
            self._adopt(last.rules, last.rules_name)

    def seating(self) -> ComposeResult:
        """Yield the fields that go above the rules."""
        raise NotImplementedError

    def start(self) -> None:
        """Do what the form's first button says."""
        raise NotImplementedError

    def seats(self) -> int:
        """Return how many will play, as far as this form knows."""
        return 4

    def rules(self) -> Rules:
        """Return the chosen rules, with the chosen target."""
        return replace(self._choice.chosen.rules, target=self._target.value)

    def rules_name(self) -> str:
        """Return the name that a family gave the chosen rules, if any."""
        return self._choice.chosen.name

    def body(self) -> ComposeResult:
        yield from (*self.seating(), self._target, self._choice, self.note)

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_(self.START), self._start_if_seated),
            PushButton(_("House rules") + "…", self._edit_rules),
            PushButton(_("Back"), self.action_back),
        ]

    def _start_if_seated(self) -> None:
        """Start, after offering a second deck if there are too many players for one."""

        def answered(answer: int | None) -> None:
            if answer == 0:
                self._adopt(replace(self.rules(), decks=2), self.rules_name())
                self.start()

        if self.seats() <= self.rules().max_players:
            self.start()
        else:
            self.app.push_screen(Question(*second_deck(), _("Back")), answered)

    def action_back(self) -> None:
        def discard() -> None:
            self._edited = None
            self.close()

        if self._edited:
            confirm_discard(self.app, discard)
        else:
            self.close()

    def on_unmount(self) -> None:
        is_quitting = self.app.return_code is not None
        if self._edited and (is_quitting or self._choice.value != UNSAVED):
            rescue(self.app, self._edited)

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        if message.choice is self._choice:
            # Most presets leave the target to the player, unless it came with the last choice.
            (rules, name), had_own = self._choice.chosen, self._has_own_target
            is_preset = not name and self._choice.value != UNSAVED
            self._has_own_target = not is_preset or rules.target != CLASSIC.target
            if self._has_own_target or had_own:
                self._target.set(rules.target)

    def _adopt(self, rules: Rules, name: str = "") -> None:
        """Choose these rules: as the preset or saved rules that they are, or else as unsaved."""
        named = self.app.settings.named_rules
        same = [each for each in named if not differences(rules, named[each])]
        if name in same:
            self._choice.offer(name)
        elif same and not name:
            self._choice.offer(same[0])
        else:
            self._choice.unsaved = NamedRules(rules, name)
            self._choice.offer(UNSAVED)
        self._target.set(rules.target)
        self._has_own_target = self._choice.chosen.rules.target != CLASSIC.target

    def _edit_rules(self) -> None:
        def adopt(result: NamedRules | None) -> None:
            assert result  # the editor's Back returns the rules that it was given
            is_changed = bool(differences(result.rules, given))
            if was_unsaved and (is_changed or is_saved(self.app, result.rules)):
                self._choice.unsaved = self._edited = None
            if is_changed and not is_saved(self.app, result.rules):
                if self._edited:  # the choice has room for one set of unsaved rules
                    rescue(self.app, self._edited)
                self._edited = result
            self._adopt(*result)
            self._choice.focus()

        given, was_unsaved = self.rules(), self._choice.value == UNSAVED
        self.app.push_screen(HouseRules(given, self.seats(), self.rules_name()), adopt)
