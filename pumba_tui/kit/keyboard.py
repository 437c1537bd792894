"""From what a terminal calls a key to what the game does."""

from collections.abc import Collection

from textual import events

_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}
_CURSOR_KEYS = {
    "left",
    "right",
    "up",
    "down",
    "pageup",
    "pagedown",
    "home",
    "end",
    "tab",
    "shift+tab",
}
# Some terminals report these as they go down, even in the middle of a held key.
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")


def is_modifier(key: str) -> bool:
    return key.endswith(_MODIFIERS)


def moves_a_cursor(key: str, *, is_typing: bool) -> bool:
    return key not in ("enter", "escape") if is_typing else key in _CURSOR_KEYS or key.isdigit()


def as_meant(event: events.Key, mapped: Collection[str], *, keeps_case: bool) -> events.Key:
    """The keypad's keys are the others, and a capital with no job of its own is Caps Lock."""
    key = event.key
    if key in _KEYPAD:
        return events.Key(*_KEYPAD[key])
    if len(key) == 1 and key.isupper() and key not in mapped and not keeps_case:
        return events.Key(key.lower(), key.lower())
    return event
