"""The keys that can be remapped, by id."""

import re
from collections.abc import Mapping

DEFAULT_KEYS = {
    "draw": "d",
    "pumba": "p",
    "catch": "c",
    "hint": "h",
    "undo": "u",
    "to_bot": "b",
    "review": "r",
    "pause": "space",
    "hands": "v",
    "graph": "g",
    "take_over": "t",
    "faster": "+",
    "slower": "-",
    "help": "?",
    "leave": "q",
}

# Digits choose cards, "=" is "+" without Shift, and a comma separates keys in Textual.
_RESERVED = "0123456789=, "
# Ctrl with C or Q quits; with H, I, J or M it is Backspace, Tab or Enter.
_NAMED = re.compile(r"space|backspace|insert|f[1-9]|f1[0-2]|ctrl\+(?![chijmq])[a-z]")


def is_assignable(key: str) -> bool:
    if len(key) == 1:
        return key.isprintable() and key not in _RESERVED
    return bool(_NAMED.fullmatch(key))


def keymap(chosen: Mapping[str, str]) -> dict[str, str]:
    """Every action's key. A choice beats a default, which leaves that action to the mouse."""
    free = {id_: key for id_, key in DEFAULT_KEYS.items() if key not in chosen.values()}
    return {id_: chosen.get(id_) or free.get(id_, "") for id_ in DEFAULT_KEYS}
