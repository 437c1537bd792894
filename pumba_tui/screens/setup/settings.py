"""The Settings screen, and the dialog that changes keys."""

from textual import events
from textual.app import ComposeResult

from pumba_tui.kit.actions import REMAPPABLE
from pumba_tui.kit.dialogs import Dialog, Form
from pumba_tui.kit.forms import ChoiceField, PushButton, TextLabel
from pumba_tui.kit.row_list import RowList
from pumba_tui.profile.settings import is_assignable
from pumba_tui.screens import destinations as to
from pumba_tui.wording.language import _, template
from pumba_tui.wording.preferences import (
    PREFERENCES,
    choice_label,
    preference_name,
    preference_note,
)
from pumba_tui.wording.text import pad


class SettingsScreen(Form[None]):
    """Shows the preferences, and applies and saves each change as it is made."""

    HEADING = template("Settings")

    def __init__(self) -> None:
        super().__init__()
        self._choices = {
            key: ChoiceField(
                preference_name(key),
                PREFERENCES[key].values,
                getattr(self.app.settings, key),
                choice_label,
                preference_note(key),
            )
            for key in PREFERENCES
        }

    def body(self) -> ComposeResult:
        yield from (*self._choices.values(), self.note)

    def buttons(self) -> list[PushButton]:
        return [
            *super().buttons(),
            PushButton(_("Keys") + "…", lambda: self.app.push_screen(Keys())),
        ]

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        key = next(key for key, choice in self._choices.items() if choice is message.choice)
        self.app.change_settings(**{key: message.choice.value})
        if key == "language":
            self.go(to.Menu())
            self.go(to.Settings())


class Keys(Dialog[None]):
    """Lists the actions, to give one another key. `keeps_case` is true while it awaits that key."""

    HEADING = template("Keys")
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__()
        self._list = RowList(list(REMAPPABLE), self._describe)
        self._list.styles.height = len(REMAPPABLE)
        self._note = TextLabel(classes="note")

    def _describe(self, action: str, width: int) -> str:
        return pad(_(REMAPPABLE[action].help), 30) + self.app.keys.keys[action]

    def body(self) -> ComposeResult:
        yield from (self._list, self._note)

    def buttons(self) -> list[PushButton]:
        reset = PushButton(_("Reset"), lambda: self._save({}))
        return [PushButton(_("Change"), self._listen), reset, *super().buttons()]

    def _listen(self) -> None:
        self.keeps_case = True
        self._note.say(_("Press the new key, or Escape."))

    def on_key(self, event: events.Key) -> None:
        if not self.keeps_case or (action := self._list.selected) is None:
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
        self.keeps_case = False
        self._note.say("")
        self._list.replace(self._list.items)
