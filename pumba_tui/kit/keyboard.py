"""Translates the keys that a terminal reports into the keys that the game binds."""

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
_OTHER_SIGNS = {"\N{ARABIC QUESTION MARK}": ("question_mark", "?")}
# What the letter keys type in each alphabet's standard layout. A terminal sends only that.
_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = [
    dict(zip(letters, _QWERTY, strict=True))
    for letters in (
        "йцукенгшщзфывапролдячсмить",  # Russian, Kazakh
        "йцукенгшщзфівапролдячсмить",  # Ukrainian
        "йцукенгшўзфывапролдячсміть",  # Belarusian
        ";ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
        "/'קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
        "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة",  # Arabic
        "ضصثقفغعهخحشسیبلاتنمظطزرذدپ",  # Persian
        "ճփբսմուկըթջվգեանիտհժդչյզլք",  # Armenian
        "ქწერტყუიოპასდფგჰჯკლზხცვბნმ",  # Georgian
        "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",  # Thai
    )
]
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


class KeyTranslator:
    """Turns the keypad, Caps Lock and other alphabets into the keys that bindings name."""

    def __init__(self) -> None:
        self._layout: dict[str, str] = {}

    def translate(
        self, event: events.Key, mapped: Collection[str], *, is_typing: bool, keeps_case: bool
    ) -> events.Key:
        """Return the key that a press stands for. One in `mapped` always stands for itself."""
        if event.key in _KEYPAD:
            return events.Key(*_KEYPAD[event.key])
        if event.key.startswith("ctrl+"):
            modifiers, _plus, letter = event.key.rpartition("+")
            return events.Key(f"{modifiers}+{self._to_latin(letter)}", event.character)
        if is_typing or not event.is_printable or not (typed := event.character):
            return event
        if typed in _OTHER_SIGNS:
            return events.Key(*_OTHER_SIGNS[typed])
        latin = self._to_latin(typed.lower())
        spellings = [typed, latin.upper() if typed.isupper() else latin]
        if not keeps_case:
            spellings += [typed.lower(), latin]
        key = next((each for each in spellings if each in mapped), spellings[-1])
        return event if key == typed else events.Key(key, key)

    def _to_latin(self, char: str) -> str:
        """Return the Latin letter or digit on the same key as a character, or else the character.

        Greek and Hebrew have ASCII signs on Q and W. So the layout is that of the last letter.
        """
        if len(char) != 1:
            return char
        if char.isdecimal():
            return str(int(char))
        if char.isalpha() or not char.isascii():
            self._layout = next((each for each in (self._layout, *_LAYOUTS) if char in each), {})
        return self._layout.get(char, char)
