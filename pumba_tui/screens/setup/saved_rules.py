"""Choosing, saving, renaming and deleting a family's rules, and rescuing unsaved ones."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding

from pumba_core.log.format import MAX_RULES_NAME
from pumba_core.presets import PRESETS
from pumba_core.rule_line import NamedRules, line_of
from pumba_core.rule_settings import differences
from pumba_core.rules import CLASSIC, Rules
from pumba_tui.kit.dialogs import Dialog, Form, Question
from pumba_tui.kit.forms import ChoiceField, Field, PushButton
from pumba_tui.kit.row_list import RowList
from pumba_tui.kit.shell import Shell
from pumba_tui.match.lineup import distinct_name
from pumba_tui.profile import saved_rules
from pumba_tui.wording.language import _, template
from pumba_tui.wording.names import preset_name
from pumba_tui.wording.rule_settings import changes_in_prose, preset_blurb
from pumba_tui.wording.rules import rules_title
from pumba_tui.wording.text import pad, printable, shorten
from pumba_tui.wording.typed import fold

UNSAVED = ""  # among the choices of a `RulesChoice`; no saved rules have this name


class RulesChoice(ChoiceField[str]):
    """A choice among the presets, the saved rules and perhaps some that are `unsaved`."""

    app: Shell

    def __init__(self, label: str) -> None:
        super().__init__(label, [], UNSAVED, self._name_of, self._blurb_of)
        self.unsaved: NamedRules | None = None
        self.offer(next(iter(self.app.settings.named_rules)))

    def offer(self, chosen: str) -> None:
        """List the choices as they now are, and select one."""
        self.values = list(self.app.settings.named_rules)
        if self.unsaved:
            self.values.append(UNSAVED)
        self.set(chosen)

    @property
    def chosen(self) -> NamedRules:
        if self.unsaved and self.value == UNSAVED:
            return self.unsaved
        return self.app.settings.rules_called(self.value)

    def _name_of(self, choice: str) -> str:
        if self.unsaved and choice == UNSAVED:
            return rules_title(*self.unsaved)
        return choice if choice in self.app.settings.house_rules else preset_name(choice)

    def _blurb_of(self, choice: str) -> str:
        if self.unsaved and choice == UNSAVED:
            return _("These rules are not saved. House rules… can save them.")
        return preset_blurb("" if choice in self.app.settings.house_rules else choice)


def is_saved(app: Shell, rules: Rules) -> bool:
    """Return whether some preset or saved rules are these, whatever the target."""
    return any(not differences(rules, each) for each in app.settings.named_rules.values())


def confirm_discard(app: Shell, discard: Callable[[], None]) -> None:
    """Ask before unsaved rules are thrown away."""
    text = _("Your changes to the house rules are not saved.")
    question = Question(_("Discard the changes?"), text, _("Keep them"), _("Discard"))
    app.push_screen(question, lambda answer: discard() if answer == 1 else None)


def rescue(app: Shell, unsaved: NamedRules) -> None:
    """Save rules that would be lost with no chance to ask, as when the game is quit."""
    app.profile.file.load_new_rules()
    taken = [*app.settings.house_rules, *PRESETS]
    name = distinct_name(unsaved.name or _("Unsaved changes"), taken)
    if app.profile.change(**saved_rules.save(app.settings, name, unsaved.rules, None)):
        words = _("The house rules could not be saved. This is their line:")
        words += "\n" + line_of(*unsaved)
    else:
        words = _("Your changes to the house rules are saved as '{name}'.", name=printable(name))
    if app.return_code is None:
        app.announce(words.replace("\n", " "))
    else:
        app.parting_words = f"{app.parting_words}\n{words}".strip()


class _NameForm(Form[str]):
    """Asks for a name for some rules, and returns it once they have it."""

    def __init__(self, label: str, name: str) -> None:
        super().__init__()
        self._field = Field(label, name, _("Give these rules a name to keep them."), MAX_RULES_NAME)

    def body(self) -> ComposeResult:
        yield from (self._field, self.note)

    def buttons(self) -> list[PushButton]:
        return [PushButton(_("Save"), self._check), PushButton(_("Back"), self.action_back)]

    def use(self, name: str, namesake: str | None) -> None:
        """Give the rules this name. `namesake` is that of any saved rules that have it already."""
        raise NotImplementedError

    def _check(self) -> None:
        self.app.profile.file.load_new_rules()
        name = printable(self._field.value)
        namesake = saved_rules.namesake(self.app.settings, name)
        if not name:
            self.complain(_("Give these rules a name to keep them."))
        elif name != namesake and fold(name) in map(fold, PRESETS):
            self.complain(_("A preset has that name already."))
        else:
            self.use(name, namesake)


class SaveRules(_NameForm):
    """Saves rules under a name, asking before it replaces others."""

    HEADING = template("Save these rules")

    def __init__(self, rules: Rules, name: str) -> None:
        super().__init__(_("Save as"), name)
        self._rules = rules

    def use(self, name: str, namesake: str | None) -> None:
        def save() -> None:
            self.app.remember(**saved_rules.save(self.app.settings, name, self._rules, namesake))
            self.close(name)

        if namesake is None or self.app.settings.house_rules[namesake] == self._rules:
            save()
            return
        text = _("'{name}' has other rules, which would be lost.", name=shorten(namesake, 40))
        question = Question(_("Replace the saved rules?"), text, _("Back"), _("Replace"))
        self.app.push_screen(question, lambda answer: save() if answer == 1 else None)


class RenameRules(_NameForm):
    """Renames saved rules."""

    HEADING = template("Rename these rules")

    def __init__(self, name: str) -> None:
        super().__init__(_("New name"), name)
        self._old = name

    def use(self, name: str, namesake: str | None) -> None:
        if namesake in (None, self._old):
            self.app.remember(**saved_rules.rename(self.app.settings, self._old, name))
            self.close(name)
        else:
            self.complain(_("Other saved rules have that name already."))


class SavedRules(Dialog[None]):
    """Lists the saved rules, to rename or delete them."""

    HEADING = template("My rules")
    BINDINGS = [Binding("delete", "delete")]
    AUTO_FOCUS = "RowList"

    def __init__(self, on_renamed: Callable[[str, str], None]) -> None:
        """Make the list. `on_renamed` gets an old name and the new, which is empty if deleted."""
        super().__init__(classes="wide")
        self._on_renamed = on_renamed
        names = list(self.app.settings.house_rules)
        self._list = RowList(names, self._describe, _("No rules are saved yet."))
        self._list.styles.height = max(3, min(len(names), 10))

    def _describe(self, name: str, width: int) -> str:
        rules = self.app.settings.house_rules[name]
        changes = changes_in_prose(CLASSIC, rules) or _("to {n} points", n=rules.target)
        return f"{pad(name, min(26, width // 2))} {changes}"

    def body(self) -> ComposeResult:
        yield self._list

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Rename") + "…", self._rename),
            PushButton(_("Delete"), self.action_delete),
            PushButton(_("Back"), self.action_back),
        ]

    def _rename(self) -> None:
        if (old := self._list.selected) is not None:
            self.app.push_screen(RenameRules(old), lambda new: self._follow(old, new or old))

    def action_delete(self) -> None:
        if (name := self._list.selected) is None:
            return

        def delete(answer: int | None) -> None:
            if answer == 1:
                self.app.profile.file.load_new_rules()
                self.app.remember(**saved_rules.delete(self.app.settings, name))
                self._follow(name, "")

        question = Question(_("Delete these rules?"), shorten(name, 60), _("Back"), _("Delete"))
        self.app.push_screen(question, delete)

    def _follow(self, old: str, new: str) -> None:
        self._list.replace(list(self.app.settings.house_rules))
        self._on_renamed(old, new)
