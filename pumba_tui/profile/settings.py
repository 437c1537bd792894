"""The settings: preferences, keys, saved rules and the last match that was set up."""

import re
from typing import Literal

from pumba_core.log.format import MAX_RULES_NAME
from pumba_core.presets import PRESETS, RESERVED_NAMES
from pumba_core.rule_line import NamedRules
from pumba_core.rules import Rules
from pumba_tui.match.lineup import Setup
from pumba_tui.wording.preferences import Preferences
from pumba_tui.wording.typed import fold

# Digits choose cards, "=" is "+" without Shift, and a comma separates keys in Textual.
_RESERVED = "0123456789=, "
# Ctrl with C or Q quits; with H, I, J or M it is Backspace, Tab or Enter.
_NAMED = r"space|backspace|insert|f[1-9]|f1[0-2]|ctrl\+(?![chijmq])[a-z]"


def is_assignable(key: str) -> bool:
    """Return whether a key may be given to an action."""
    if len(key) == 1:
        return key.isprintable() and key not in _RESERVED
    return bool(re.fullmatch(_NAMED, key))


class Settings(Preferences, frozen=True, kw_only=True):
    """All that the settings file holds."""

    version: Literal[1] = 1
    player: str | None = None
    aliases: dict[str, str] = {}
    keys: dict[str, str] = {}
    house_rules: dict[str, Rules] = {}
    last_match: Setup | None = None

    @property
    def named_rules(self) -> dict[str, Rules]:
        """Return the presets and the saved rules, which hide a later preset of the same name."""
        taken = set(map(fold, self.house_rules)).difference(RESERVED_NAMES)
        presets = {name: rules for name, rules in PRESETS.items() if fold(name) not in taken}
        return presets | self.house_rules

    def rules_called(self, name: str) -> NamedRules:
        """Return one of `named_rules`, with the name that goes with it: a preset has none."""
        if name in self.house_rules:
            return NamedRules(self.house_rules[name], name[:MAX_RULES_NAME])
        return NamedRules(PRESETS[name])
