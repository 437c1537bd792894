"""Setting up a table: what each card does, and every other house rule."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap
from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from pumba_core.card_rules import CardRule
from pumba_core.cards import NUMBERS
from pumba_core.rule_settings import (
    CARD_FIELDS,
    TABLE_SETTINGS,
    card_setting,
    differences,
    setting_values,
    settings_of,
    with_settings,
)
from pumba_core.rules import CLASSIC, ForbiddenRules, Rules
from pumba_core.trial import try_table
from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import ChoiceField, Field, Push, Words
from pumba_tui.screens.changes import Changes
from pumba_tui.screens.setup.card_row import CardRow
from pumba_tui.screens.setup.keeping_rules import SaveRules, ShareRules, mix_field
from pumba_tui.system.pool import Priority
from pumba_tui.wording import rule_settings as words
from pumba_tui.wording.language import _
from pumba_tui.wording.names import number_name, preset_name
from pumba_tui.wording.rules import effect_told, explanation

_PAUSE = 0.4  # seconds without a change, before the table is tried


class HouseRules(Form[Rules]):
    """Holds settings rather than `Rules`, since a table may be forbidden on its way to another."""

    AUTO_FOCUS = "CardRow"

    def __init__(self, rules: Rules, seats: int) -> None:
        super().__init__()
        self._settings, self._seats = settings_of(rules), seats
        named = self.app.settings.named_rules
        nearest = min(named, key=lambda name: len(differences(rules, named[name])))
        self._base = mix_field(self.app, _("Start from"), nearest)
        pages = {True: _("the cards"), False: _("the table")}
        note = _("What each card does, or the rules for the whole table.")
        self._shows_cards = ChoiceField(_("Change"), list(pages), True, pages.__getitem__, note)
        self._cards = CardRow(self._show)
        self._card_fields = {
            field: _field(card_setting(NUMBERS[0], field), partial(self._explain_card, field))
            for field in CARD_FIELDS
        }
        self._table_fields = {
            name: _field(name, partial(explanation, name))
            for name in TABLE_SETTINGS
            if name != "target"
        }
        self._target = Field(_("Target"), str(rules.target), _("Any number from 10 to 1000."))
        self._changes, self._trial = Words(classes="changes"), Words(classes="trial")
        self._all_changes = Push(_("Changes"), partial(self._with_rules, self._list_changes))
        self._tried: Rules | None = None

    def compose(self) -> ComposeResult:
        """Put the heading in the frame, since every row of 80×24 is needed."""
        with self.box() as box:
            box.border_title = _("House rules")
            yield from (self._base, self._shows_cards)
            yield VerticalGroup(self._cards, *self._card_fields.values(), id="cards")
            yield VerticalGroup(*self._table_fields.values(), self._target, id="table")
            yield from (self.note, self._changes, self._trial, self.button_row())

    def buttons(self) -> list[Push]:
        return [
            Push(_("Accept"), partial(self._with_rules, self.close)),
            self._all_changes,
            Push(_("Save") + "…", partial(self._with_rules, self._save)),
            Push(_("Share") + "…", partial(self._with_rules, self._share)),
            Push(_("Back"), self.action_back),
        ]

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._cards.fit()
        self._show()

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        if message.choice is self._base:
            return self._adopt(self.app.settings.named_rules[self._base.value])
        for name, field in self._fields().items():
            if field is message.choice:
                self._settings[name] = field.value
        return self._show()

    def on_input_changed(self) -> None:
        self._show()

    def _fields(self) -> dict[str, ChoiceField[Any]]:
        """Return the fields by the setting that each now stands for."""
        of_card = {card_setting(self._cards.number, f): w for f, w in self._card_fields.items()}
        return self._table_fields | of_card

    def _rule(self, number: int) -> CardRule:
        return CardRule(*(self._settings[card_setting(number, field)] for field in CARD_FIELDS))

    def _explain_card(self, field: str, value: object) -> str:
        if field == "effect":
            return effect_told(self._rule(self._cards.number), self._settings)
        return explanation(field, value)

    def _adopt(self, rules: Rules | None) -> None:
        if rules:
            self._settings, self._target.value = settings_of(rules), str(rules.target)
            self._show()

    def _rules(self) -> Rules | str:
        """Return the rules as they stand, or why they are refused."""
        targets = {str(target): target for target in setting_values()["target"]}
        if self._target.value not in targets:
            return _("The target is a number from 10 to 1000.")
        try:
            settings = self._settings | {"target": targets[self._target.value]}
            return with_settings(CLASSIC, settings.items())
        except ForbiddenRules as error:
            return words.forbidden(error.setting)

    def _with_rules(self, act: Callable[[Rules], None]) -> None:
        rules = self._rules()
        if isinstance(rules, str):
            self.complain(rules)
        else:
            act(rules)

    def _show(self) -> None:
        base = self.app.settings.named_rules[self._base.value]
        usual, cards = settings_of(base), self._cards
        self.query_one("#cards").display = self._shows_cards.value
        self.query_one("#table").display = not self._shows_cards.value
        for name, field in self._fields().items():
            field.set(self._settings[name])
            field.set_class(field.value != usual[name], "changed")
        for name, field in self._card_fields.items():
            field.label = f"{number_name(cards.number)}: {words.setting_name(name).lower()}"
        cards.rules = {number: self._rule(number) for number in NUMBERS}
        cards.changed = {n for n, rule in cards.rules.items() if rule != base.numbers[n]}
        cards.repaint()
        self.explain(self.focused)

        rules = self._rules()
        if isinstance(rules, str):
            self._tried = None
            self.workers.cancel_node(self)
            return self._report(rules, is_fault=True)
        other, name = self._compared_with(rules)
        told = words.changes_in_prose(other, rules)
        self._all_changes.disabled = not told
        told = told and _("Unlike {name}: {changes}.", name=name, changes=told)
        width, height = self.app.size
        width = min(width, 80) - (8 if self.is_tight else 6)  # a tight box has a scroll bar
        lines = wrap(told, width, max_lines=max(2, min(height - 22, 6)), placeholder=" …")
        self._changes.say("\n".join(lines))
        if rules != self._tried:
            self._tried = rules
            self._report(_("Trying these rules with bots…"))
            self.think(partial(self._try, rules))
        return None

    def _compared_with(self, rules: Rules) -> tuple[Rules, str]:
        """Return the starting table and its name or, while that is untouched, the classic one."""
        base = self.app.settings.named_rules[self._base.value]
        if differences(rules, base):
            return base, self._base.shown
        return CLASSIC, preset_name("classic")

    def _list_changes(self, rules: Rules) -> None:
        self.app.push_screen(Changes(rules, *self._compared_with(rules)))

    async def _try(self, rules: Rules) -> None:
        await self.app.clock.sleep(_PAUSE)
        trial = await self.app.pool.call(Priority.FOREGROUND, try_table, rules, self._seats)
        warning = words.warning(trial)
        self._report(f"{words.match_length(trial)} {warning}", is_fault=bool(warning))

    def _report(self, text: str, *, is_fault: bool = False) -> None:
        self._trial.say(text)
        self._trial.set_class(is_fault, "fault")

    def _save(self, rules: Rules) -> None:
        def saved(name: str | None) -> None:
            if name:
                self._base.set(name)
                self._show()

        is_own = self._base.value in self.app.settings.house_rules
        self.app.push_screen(SaveRules(rules, self._base.value * is_own), saved)

    def _share(self, rules: Rules) -> None:
        self.app.push_screen(ShareRules(rules), self._adopt)


def _field(setting: str, explain: Callable[[Any], str]) -> ChoiceField[Any]:
    values = setting_values()[setting]
    return ChoiceField(words.setting_name(setting), values, values[0], words.value_name, explain)
