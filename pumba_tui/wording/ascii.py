"""Text for terminals that have only ASCII."""

import locale
import os
import sys
import unicodedata
from functools import cache

from rich.cells import cell_len

_LOOKALIKES = {
    "-": "─━┄−–",
    "=": "═",
    "|": "│┃┆▏",
    "#": "║╔╗╚╝█▀▄■",
    "+": "±╭╮╰╯┏┓┗┛┌┐└┘├┤┬┴┼",
    "<": "←‹«◀◂",
    ">": "→›»▶▸",
    "^": "↑▲",
    "v": "↓▾",
    "V": "▼",
    "x": "×◆",
    ".": "·…",
    "O": "●",
    "o": "□",
    " ": "¡¿",
}
_SWAPS = {char: plain for plain, chars in _LOOKALIKES.items() for char in chars}


def terminal_needs_ascii(*, draws_cards: bool = True) -> bool:
    # Python reports its streams as UTF-8 even under LC_ALL=C; the locale does not.
    # A Windows console shows Unicode whatever its locale says.
    # The Linux console takes UTF-8, but its fonts lack the half blocks that cards are drawn in.
    is_utf8 = locale.getencoding().lower().replace("-", "") == "utf8"
    lacks_blocks = draws_cards and os.getenv("TERM", "").startswith("linux")
    return sys.platform != "win32" and (not is_utf8 or lacks_blocks)


def to_ascii(text: str) -> str:
    """Return the nearest ASCII to a text, in as many cells."""
    return text if text.isascii() else "".join(map(_nearest, text))


@cache
def _nearest(char: str) -> str:
    if char.isascii():  # an escape code takes no cell, and must stay
        return char
    plain = _SWAPS.get(char) or unicodedata.normalize("NFKD", char)[0]
    return (plain if plain.isascii() else "?") * cell_len(char)
