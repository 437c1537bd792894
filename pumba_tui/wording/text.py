"""Makes people's text safe to show, and fits it into cells."""

import textwrap
import unicodedata
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from pumba_tui.wording.language import current_reader

_JOINERS = "\u200c\u200d"
# Terminals disagree on how wide these make what they follow: joiners, selectors and skin tones.
_UNSTEADY = dict.fromkeys([0x200D, 0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])


def printable(text: str) -> str:
    """Replace whatever a terminal would obey rather than show."""
    if text.isprintable():
        return text
    return "".join("?" if _is_control(char) else char for char in text)


def shown(text: str) -> str:
    """Return text fit for a screen: printable, and as wide in every terminal as we count it."""
    return text if text.isascii() and text.isprintable() else printable(text).translate(_UNSTEADY)


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in _JOINERS


def shorten(text: str, width: int) -> str:
    text = shown(text)
    if cell_len(text) <= width or current_reader().is_plain:
        return text
    return set_cell_size(text, max(0, width - 1)) + "…"


def short_name(name: str, width: int) -> str:
    """Shorten a name, keeping the number that tells it from a namesake's."""
    return shown(name) if current_reader().is_plain else _short_name(name, width)


@lru_cache(maxsize=4096)
def _short_name(name: str, width: int) -> str:
    stem, _space, number = name.rpartition(" ")
    if cell_len(name) <= width or not (stem and number.isdecimal() and len(number) < width - 1):
        return shorten(name, width)
    return set_cell_size(shown(stem), width - len(number) - 1) + "…" + number


def pad(text: str, width: int) -> str:
    return set_cell_size(shorten(text, width), width)


def wrap(text: str, width: int, indent: str = "") -> list[str]:
    # textwrap counts characters, so leave room for the wide ones.
    room = width - max(0, cell_len(text) - len(text))
    return textwrap.wrap(text, max(room, width // 2, 2), subsequent_indent=indent)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
