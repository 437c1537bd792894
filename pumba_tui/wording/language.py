"""Translation. English is in the source; `python -m scripts.translate` updates the Spanish."""

import gettext
import locale
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar, Token
from functools import lru_cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

LANGUAGES = {"es": "Español", "en": "English"}
FOLDER = Path(__file__).with_name("catalogues")


def system_languages() -> list[str]:
    """Return the codes of the languages that the system is set to, in order of preference."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next(filter(None, map(os.environ.get, variables)), "")
    with suppress(ValueError):  # a locale that Python has not heard of
        wanted = wanted or locale.getlocale()[0] or ""
    names = wanted.lower().replace("spanish", "es").split(":")
    return [name.replace(".", "_").split("_")[0] for name in names]


def system_language() -> str:
    return next((code for code in system_languages() if code in LANGUAGES), "en")


P = ParamSpec("P")
R = TypeVar("R")


class Reader:
    """A language, and whether to keep to ASCII. `_` translates for the current task's reader."""

    def __init__(self, language: str = "en", *, is_ascii: bool = False) -> None:
        self.is_ascii = is_ascii
        self.is_plain = False  # reads lines of any length, so nothing is shortened
        self.speak(language)

    def speak(self, language: str) -> None:
        self.language = system_language() if language == "auto" else language
        is_source = self.language == "en"
        self.catalogue = (
            gettext.NullTranslations()
            if is_source
            else gettext.translation("pumba", FOLDER, [self.language])
        )

    def activate(self) -> Token["Reader"]:
        """Make this the current reader, in this task and in the tasks that it starts."""
        return _reader.set(self)

    @contextmanager
    def reading(self) -> Iterator[None]:
        token = self.activate()
        try:
            yield
        finally:
            _reader.reset(token)


_ENGLISH = Reader()
_reader = ContextVar("reader", default=_ENGLISH)
current_reader = _reader.get


def _(message: str, /, **values: object) -> str:
    return current_reader().catalogue.gettext(message).format(**values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    return current_reader().catalogue.ngettext(singular, plural, n).format(n=n, **values)


def per_language(function: Callable[P, R]) -> Callable[P, R]:
    """Cache a function of words, for each language apart. Its result must not be changed."""

    @lru_cache(maxsize=4096)
    def cached(_language: str, *args: Any) -> R:
        return cast(Callable[..., R], function)(*args)

    return cast(Callable[P, R], lambda *args: cached(current_reader().language, *args))


def template(message: str) -> str:
    """Mark a message that is translated later, where it is used."""
    return message
