"""Understanding what people type: any case, with or without accents, in either language."""

import os
import shlex
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pumba_tui.wording.language import LANGUAGES, Reader, _

T = TypeVar("T")

_SWITCHES = {True: ("yes", "si", "on"), False: ("no", "off")}


class NotAChoice(Exception):
    """A typed word is none of the choices. It is translated only when it is shown."""

    def __init__(self, valid: list[str], near: str | None) -> None:
        self.valid, self.near = valid, near

    def advice(self) -> str:
        valid = self.valid
        if len(valid) > 16 and valid[-1].isdigit():
            valid = [*valid[:2], "...", valid[-1]]
        guess = _("Did you mean '{word}'?", word=self.near) + " " if self.near else ""
        return guess + _("Choose from {known}.", known=", ".join(valid))


def fold(text: str) -> str:
    """Return only the letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def spelling(value: object) -> str:
    """Return a value as a settings file or a flag writes it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def nearest(text: str, words: Iterable[str]) -> str | None:
    """Return the word that a text is probably a misspelling of, if any."""
    from difflib import get_close_matches

    by_fold = {fold(word): word for word in words}
    return next((by_fold[near] for near in get_close_matches(fold(text), by_fold, 1, 0.7)), None)


def choose(text: str, values: Iterable[T], name: Callable[[T], str] = str) -> T:
    """Return the value whose id, or `name` in any language, is this text. Raises `NotAChoice`."""
    words = {spelling(value): value for value in values}
    valid, text = list(words), text.strip()
    if text in words:
        return words[text]
    if all(type(value) is int for value in words.values()):
        raise NotAChoice(valid, None)  # "-5" is not 5
    for value in list(words.values()):
        for language in LANGUAGES:
            with Reader(language).reading():
                words.setdefault(name(value), value)
        if isinstance(value, bool):
            words |= dict.fromkeys(_SWITCHES[value], value)
    for word, value in words.items():
        if fold(word) == fold(text) != "":
            return value
    raise NotAChoice(valid, nearest(text, words))


def dropped_path(text: str) -> Path:
    """Return the path in a text, without the quotes or escapes that dropping a file adds."""
    readings = [text, text.strip("'\"")]
    with suppress(ValueError):
        readings += [word for word in [" ".join(shlex.split(text))] if word]
    paths = [Path(os.path.expanduser(reading)) for reading in readings]  # noqa: PTH111
    return next(filter(os.path.lexists, paths), paths[1])
