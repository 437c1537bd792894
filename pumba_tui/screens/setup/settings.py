"""Preferences, and the keys."""

from typing import Any, get_args

from textual import events
from textual.app import ComposeResult

from pumba_tui.kit.actions import REMAPPABLE
from pumba_tui.kit.dialogs import Dialog, Form
from pumba_tui.kit.forms import Choice, Push, Words
from pumba_tui.kit.row_list import RowList
from pumba_tui.match.pace import SPEEDS
from pumba_tui.profile.settings import Language, Settings, Sorting, ThemeName, is_assignable
from pumba_tui.screens import destinations as to
from pumba_tui.wording.language import LANGUAGES, _
from pumba_tui.wording.names import speed_name
from pumba_tui.wording.rules import value_name
from pumba_tui.wording.text import pad


class SettingsScreen(Form[None]):
    """A change takes effect, and is saved, as it is made."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        names = {
            "auto": _("as the system"),
            **LANGUAGES,
            "dark": _("dark"),
            "light": _("light"),
            "high-contrast": _("high contrast"),
            "suit": _("by suit"),
            "number": _("by number"),
            "points": _("by points"),
        }
        switch = (False, True), value_name
        fields: dict[str, tuple[Any, ...]] = {
            "language": (_("Language"), get_args(Language), names.get, ""),
            "theme": (_("Theme"), get_args(ThemeName), names.get, ""),
            "speed": (_("Speed"), SPEEDS, speed_name, _("How fast cards and bots move.")),
            "animation": (_("Animation"), *switch, _("Whether cards fly across the table.")),
            "sorting": (_("Sort the hand"), get_args(Sorting), names.get, ""),
            "auto_pumba": (_("Automatic ¡Pumba!"), *switch, _("For children: it is never missed.")),
            "ascii": (_("ASCII only"), *switch, _("For terminals that garble the cards.")),
        }
        self._choices = {
            key: Choice(label, values, getattr(settings, key), show, note)
            for key, (label, values, show, note) in fields.items()
        }

    def heading(self) -> str:
        return _("Settings")

    def body(self) -> ComposeResult:
        yield from (*self._choices.values(), self.note)

    def buttons(self) -> list[Push]:
        return [*super().buttons(), Push(_("Keys") + "…", lambda: self.app.push_screen(Keys()))]

    def on_choice_changed(self, message: Choice.Changed) -> None:
        key = next(key for key, choice in self._choices.items() if choice is message.choice)
        self.app.change_settings(**{key: message.choice.value})
        if key == "language":
            self.go(to.Menu())
            self.go(to.Settings())


class Keys(Dialog[None]):
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__()
        self._list = RowList(list(REMAPPABLE), self._describe)
        self._list.styles.height = len(REMAPPABLE)
        self._note = Words(classes="note")
        self._is_listening = False

    def _describe(self, action: str, width: int) -> str:
        return pad(_(REMAPPABLE[action].help), 30) + self.app.keys.keys[action]

    def heading(self) -> str:
        return _("Keys")

    def body(self) -> ComposeResult:
        yield from (self._list, self._note)

    def buttons(self) -> list[Push]:
        reset = Push(_("Reset"), lambda: self._save({}))
        return [Push(_("Change"), self._listen), reset, *super().buttons()]

    def on_option_list_option_selected(self) -> None:
        self._listen()

    def _listen(self) -> None:
        self._is_listening = True
        self._note.say(_("Press the new key, or Escape."))

    def on_key(self, event: events.Key) -> None:
        if not self._is_listening or (action := self._list.selected) is None:
            return
        event.stop()
        key = event.character if event.is_printable and event.key != "space" else event.key
        if key and is_assignable(key):
            current = self.app.keys.keys
            # Whatever had the key takes the one that is given up.
            swapped = {other: current[action] for other in current if current[other] == key}
            self._save(current | swapped | {action: key})
        elif key == "escape":
            self._save(self.app.settings.keys)
        else:
            self._note.say(_("That key has a job that cannot change. Press another."))

    def _save(self, chosen: dict[str, str]) -> None:
        changed = {id_: key for id_, key in chosen.items() if key and key != REMAPPABLE[id_].key}
        self.app.change_settings(keys=changed)
        self._is_listening = False
        self._note.say("")
        self._list.replace(self._list.items)
