"""Translates the keys that a terminal reports into the keys that the game binds."""

from collections.abc import Collection, Iterable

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
_QWERTY = "qwertyuiopasdfghjklzxcvbnm"


def _layout(letters: str) -> dict[str, str]:
    """Return the Latin letter on the key of each of these, which are in QWERTY's order."""
    return dict(zip(letters, _QWERTY, strict=True))


# Each alphabet's standard layout, for a terminal that says only what a key types.
_LAYOUTS = [
    _layout("йцукенгшщзфывапролдячсмить"),  # Russian, Kazakh
    _layout("йцукенгшщзфівапролдячсмить"),  # Ukrainian
    _layout("йцукенгшўзфывапролдячсміть"),  # Belarusian
    _layout(";ςερτυθιοπασδφγηξκλζχψωβνμ"),  # Greek
    _layout("/'קראטוןםפשדגכעיחלךזסבהנמצ"),  # Hebrew
    _layout("ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة"),  # Arabic
    _layout("ضصثقفغعهخحشسیبلاتنمظطزرذدپ"),  # Persian
    _layout("ճփբսմուկըթջվգեանիտհժդչյզլք"),  # Armenian
    _layout("ქწერტყუიოპასდფგჰჯკლზხცვბნმ"),  # Georgian
    _layout("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท"),  # Thai
]
# Cyrillic layouts have the same letters in different places, but each has its own on the Q key.
_CYRILLIC_BY_Q = {
    "й": {},  # one of those above
    "љ": _layout("љњертѕуиопасдфгхјклзџцвбнм"),  # Macedonian, and Serbian but for Y and Z
    ",": _layout(",уеишщксдзьяаожгтнвюйъэфхп"),  # Bulgarian
    "я": _layout("явертъуиопасдфгхйклзьцжбнм"),  # Bulgarian, traditional phonetic
    "ч": _layout("чшертъуиопасдфгхйклзжцвбнм"),  # Bulgarian, phonetic
}
_ONLY_SERBIAN_OR_MACEDONIAN = "љњџјѕ"
_Q_BY_LANGUAGE = {"ru": "й", "uk": "й", "be": "й", "kk": "й", "sr": "љ", "mk": "љ"}
_LAST_LATIN = "\u02af"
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


class PlacedKey(events.Key):
    """A key from a terminal that says where it is: `place` is its letter on a US keyboard."""

    def __init__(self, event: events.Key, place: str) -> None:
        super().__init__(event.key, event.character)
        self.place = place


class KeyTranslator:
    """Turns the keypad, Caps Lock and other alphabets into the keys that bindings name.

    `is_guess` is true if the last key was a Cyrillic letter whose place had to be assumed.
    """

    def __init__(self, languages: Iterable[str] = ()) -> None:
        self.is_guess = self.awaits_q = False
        self._layout: dict[str, str] = {}
        self._is_latin = True  # of the last letter
        known = (_Q_BY_LANGUAGE[each] for each in languages if each in _Q_BY_LANGUAGE)
        self._cyrillic = _CYRILLIC_BY_Q.get(next(known, ""))  # None until it is known

    def learns_from(self, event: events.Key) -> bool:
        """Return whether a press is the Q key that is awaited, and take the layout from it."""
        typed = (event.character or "").lower()
        is_answer, self.awaits_q = self.awaits_q and typed in _CYRILLIC_BY_Q, False
        if is_answer:
            self._cyrillic = _CYRILLIC_BY_Q[typed]
        return is_answer

    def translate(
        self, event: events.Key, mapped: Collection[str], *, is_typing: bool, keeps_case: bool
    ) -> events.Key:
        """Return the key that a press stands for. One in `mapped` always stands for itself."""
        place = event.place if isinstance(event, PlacedKey) else ""
        event, self.is_guess = event.copy() if place else event, False
        if event.key in _KEYPAD:
            return events.Key(*_KEYPAD[event.key])
        if event.key.startswith("ctrl+"):
            modifiers, _plus, letter = event.key.rpartition("+")
            return events.Key(f"{modifiers}+{self._to_latin(letter, place)}", event.character)
        if is_typing or not event.is_printable or not (typed := event.character):
            return event
        if typed in _OTHER_SIGNS:
            return events.Key(*_OTHER_SIGNS[typed])
        latin = self._to_latin(typed.lower(), place)
        spellings = [typed, latin.upper() if typed.isupper() else latin]
        if not keeps_case:
            spellings += [typed.lower(), latin]
        key = next((each for each in spellings if each in mapped), spellings[-1])
        self.is_guess &= key.lower() != typed.lower()
        return event if key == typed else events.Key(key, key)

    def _to_latin(self, char: str, place: str) -> str:
        """Return the Latin letter or digit on the same key as a character, or else the character.

        Some alphabets have ASCII signs on Q and W. So the layout is that of the last letter.
        """
        if len(char) != 1:
            return char
        if char.isdecimal():
            return str(int(char))
        if char.isalpha() or not char.isascii():
            self._layout = self._layout_with(char)
            self._is_latin = not (self._layout or (char.isalpha() and char > _LAST_LATIN))
        if place:  # a Latin keyboard keeps its own letters, and any keyboard its other signs
            return char if self._is_latin or (char.isascii() and not place.isalpha()) else place
        self.is_guess = self._cyrillic is None and _is_cyrillic(char)
        return self._layout.get(char, char)

    def _layout_with(self, char: str) -> dict[str, str]:
        if char in _ONLY_SERBIAN_OR_MACEDONIAN:
            self._cyrillic = _CYRILLIC_BY_Q["љ"]
        if self._cyrillic and _is_cyrillic(char):
            return self._cyrillic
        return next((each for each in (self._layout, *_LAYOUTS) if char in each), {})


def _is_cyrillic(char: str) -> bool:
    return "\u0400" <= char <= "\u04ff"
