"""The editor of house rules: what each card does, and every other setting."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap
from typing import Any

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import VerticalGroup

from pumba_core.card_rules import DEFAULT_CARDS, CardRule
from pumba_core.cards import JOKER, numbers_in
from pumba_core.rule_line import NamedRules
from pumba_core.rule_settings import (
    CARD_FIELDS,
    CARD_SETTINGS,
    DEFAULT_SETTINGS,
    Settings,
    card_setting,
    differences,
    setting_values,
    settings_of,
    with_settings,
)
from pumba_core.rules import CLASSIC, ForbiddenRules, Rules
from pumba_core.trial import try_table
from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import ChoiceField, Field, PushButton, TextLabel
from pumba_tui.screens.changes import Changes
from pumba_tui.screens.setup.card_row import CardRow
from pumba_tui.screens.setup.saved_rules import (
    RulesChoice,
    SavedRules,
    SaveRules,
    confirm_discard,
    is_saved,
    rescue,
)
from pumba_tui.screens.setup.share_rules import ShareRules
from pumba_tui.system.pool import Priority
from pumba_tui.wording import rule_settings as words
from pumba_tui.wording.language import _
from pumba_tui.wording.names import number_name, preset_name
from pumba_tui.wording.rules import effect_explanation, explanation, joker_explanation

_PAUSE = 0.4  # seconds without a change, before the table is tried


class HouseRules(Form[NamedRules]):
    """Edits rules, and returns them: as changed on Accept, and as they were given on Back.

    It holds settings rather than `Rules`, since a change may pass through a forbidden table.
    They include those of cards that the deck lacks, so that trying another deck loses nothing.
    """

    AUTO_FOCUS = "CardRow"

    def __init__(self, rules: Rules, seats: int, name: str = "") -> None:
        super().__init__()
        self._settings, self._seats = _all_settings(rules), seats
        self._given = NamedRules(rules, name)
        self._origin = self._given  # the rules last loaded or saved, named until they are changed
        self._last_valid = rules
        self._is_answered = False
        self._base = RulesChoice(_("Start from"))
        self._choose_base()
        pages = {"cards": _("the cards"), "play": _("the play"), "deal": _("the deck and the deal")}
        note = _("What each card does, or the rules for the whole table.")
        self._page = ChoiceField(_("Change"), list(pages), "cards", pages.__getitem__, note)
        self._cards = CardRow(self._show)
        self._card_fields = {
            field: _field(card_setting(1, field), partial(self._explain_card, field))
            for field in CARD_FIELDS
        }
        self._table_fields = {
            name: _field(name, partial(explanation, name))
            for name in (*words.OF_THE_PLAY, *words.OF_THE_DEAL)
        }
        self._target = Field(_("Target"), str(rules.target), _("Any number from 10 to 1000."))
        self._changes, self._trial = TextLabel(classes="changes"), TextLabel(classes="trial")
        self._all_changes = PushButton(_("Changes"), partial(self._if_valid, self._list_changes))
        self._tried: Rules | None = None

    def compose(self) -> ComposeResult:
        """Lay out the editor, with its heading in the border, since 80×24 has no row to spare."""
        with self.box() as box:
            box.border_title = _("House rules")
            yield from (self._base, self._page)
            yield VerticalGroup(self._cards, *self._card_fields.values(), id="cards")
            of_play = (self._table_fields[name] for name in words.OF_THE_PLAY)
            of_deal = (self._table_fields[name] for name in words.OF_THE_DEAL)
            yield VerticalGroup(*of_play, id="play")
            yield VerticalGroup(*of_deal, self._target, id="deal")
            yield from (self.note, self._changes, self._trial, self.button_row())

    def buttons(self) -> list[PushButton]:
        buttons = [
            PushButton(_("Accept"), partial(self._if_valid, self._accept)),
            self._all_changes,
            PushButton(_("Save") + "…", partial(self._if_valid, self._save)),
            PushButton(_("My rules") + "…", self._list_saved),
            PushButton(_("Share") + "…", partial(self._if_valid, self._share)),
            PushButton(_("Back"), self.action_back),
        ]
        for button in buttons:
            button.styles.padding = 0  # so that six fit in 80 columns
        return buttons

    def on_mount(self) -> None:
        self._show()

    def on_unmount(self) -> None:
        if not self._is_answered and self._is_lost_on_leaving(self._last_valid):
            rescue(self.app, self._named(self._last_valid))

    def action_back(self) -> None:
        if self._is_lost_on_leaving(self._rules()):
            confirm_discard(self.app, lambda: self._answer(self._given))
        else:
            self._answer(self._given)

    def _accept(self, rules: Rules) -> None:
        self._answer(self._named(rules))

    def _answer(self, result: NamedRules) -> None:
        self._is_answered = True
        self.close(result)

    def _is_unsaved(self, rules: Rules | str) -> bool:
        if isinstance(rules, str) or rules.target != self._origin.rules.target:
            return True
        return not is_saved(self.app, rules)

    def _is_lost_on_leaving(self, rules: Rules | str) -> bool:
        return rules != self._given.rules and self._is_unsaved(rules)

    def _named(self, rules: Rules) -> NamedRules:
        return self._origin.changed_to(rules)

    def on_resize(self) -> None:
        self._show()

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        if message.choice is self._base:
            chosen = self._base.chosen
            self._base.set(self._base_name)  # until any question has been answered
            return self._load(chosen)
        for name, field in self._fields().items():
            if field is message.choice:
                self._settings[name] = field.value
        return self._show()

    def on_input_changed(self) -> None:
        self._show()

    def _fields(self) -> dict[str, ChoiceField[Any]]:
        """Return the fields by setting: the table's, and those of the selected card."""
        of_card = {card_setting(self._cards.number, f): w for f, w in self._card_fields.items()}
        return self._table_fields | {n: w for n, w in of_card.items() if n in CARD_SETTINGS}

    def _rule(self, number: int) -> CardRule:
        fields = {f: self._settings[name] for name, (n, f) in CARD_SETTINGS.items() if n == number}
        return replace(DEFAULT_CARDS[number], **fields)

    def _explain_card(self, field: str, value: object) -> str:
        if field == "effect":
            number = self._cards.number
            effect = effect_explanation(self._rule(number), self._settings)
            return f"{effect} {joker_explanation()}" if number == JOKER else effect
        return explanation(field, value)

    def _load(self, new: NamedRules | None) -> None:
        """Put other rules in place of those being edited, asking first if these are unsaved."""
        if new is None:
            return

        def load() -> None:
            self._origin = new
            self._settings, self._target.value = _all_settings(new.rules), str(new.rules.target)
            self._choose_base()
            self._show()

        if self._is_unsaved(self._rules()):
            confirm_discard(self.app, load)
        else:
            load()

    def _choose_base(self) -> None:
        """Select under "Start from" the rules that were last loaded, or else the nearest ones."""
        (rules, name), named = self._origin, self.app.settings.named_rules
        self._base_name = min(
            named, key=lambda each: (len(differences(rules, named[each])), each != name)
        )
        self._base.offer(self._base_name)

    def _rules(self) -> Rules | str:
        """Return the rules as they stand, or why they are refused."""
        targets = {str(target): target for target in setting_values()["target"]}
        if self._target.value not in targets:
            return _("The target is a number from 10 to 1000.")
        of_the_deck = settings_of(Rules(deck=self._settings["deck"]))
        settings = {name: self._settings[name] for name in of_the_deck}
        settings["target"] = targets[self._target.value]
        try:
            return with_settings(CLASSIC, settings.items())
        except ForbiddenRules as error:
            return words.forbidden(error.setting)

    def _if_valid(self, act: Callable[[Rules], None]) -> None:
        rules = self._rules()
        if isinstance(rules, str):
            self.complain(rules)
        else:
            act(rules)

    def _show(self) -> None:
        base = self._base.chosen.rules
        usual, cards = _all_settings(base), self._cards
        for page in self.query("#cards, #play, #deal"):
            page.display = page.id == self._page.value
        cards.show({number: self._rule(number) for number in numbers_in(self._settings["deck"])})
        cards.changed = {
            n for name, (n, _f) in CARD_SETTINGS.items() if self._settings[name] != usual[name]
        }
        for name, field in self._fields().items():
            field.set(self._settings[name])
            field.set_class(field.value != usual[name], "changed")
        for name, field in self._card_fields.items():
            field.label = f"{number_name(cards.number)}: {words.setting_name(name).lower()}"
            field.display = card_setting(cards.number, name) in CARD_SETTINGS
        self.explain(self.focused)

        rules = self._rules()
        if isinstance(rules, str):
            self._tried = None
            self.workers.cancel_node(self)
            return self._report(rules, is_fault=True)
        self._last_valid = rules
        other, name = self._compared_with(rules)
        summary = words.changes_in_prose(other, rules)
        self._all_changes.disabled = not summary
        summary = summary and _("Unlike {name}: {changes}.", name=name, changes=summary)
        width, height = self.app.size
        width = min(width, 80) - (8 if self.is_tight else 6)  # a tight box has a scroll bar
        lines = wrap(summary, width, max_lines=max(2, min(height - 22, 6)), placeholder=" …")
        self._changes.say("\n".join(lines))
        if rules != self._tried:
            self._tried = rules
            self._report(_("Trying these rules with bots…"))
            self.think(partial(self._try, rules))
        return None

    def _compared_with(self, rules: Rules) -> tuple[Rules, str]:
        """Return the starting table and its name or, while that is untouched, the classic one."""
        base = self._base.chosen.rules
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
            if not name:
                return
            self._origin = NamedRules(rules, name)
            if self._given.name.casefold() == name.casefold() or self._given.rules == rules:
                self._given = self._origin
            self._choose_base()
            self._show()

        self.app.push_screen(SaveRules(rules, self._origin.name or self._base.chosen.name), saved)

    def _list_saved(self) -> None:
        def renamed(old: str, new: str) -> None:
            if self._given.name == old:
                self._given = self._given._replace(name=new)
            if self._origin.name == old:
                self._origin = self._origin._replace(name=new)
            self._choose_base()
            self._show()

        self.app.push_screen(SavedRules(renamed))

    def _share(self, rules: Rules) -> None:
        self.app.push_screen(ShareRules(self._named(rules)), self._load)


def _all_settings(rules: Rules) -> Settings:
    return DEFAULT_SETTINGS | settings_of(rules)


def _field(setting: str, explain: Callable[[Any], str]) -> ChoiceField[Any]:
    values, label = setting_values()[setting], partial(words.value_label, setting)
    return ChoiceField(words.setting_name(setting), values, values[0], label, explain)
