"""Translation. English is in the source; `python -m docs.translate` updates the Spanish."""

import gettext
import locale
import os
from pathlib import Path

LANGUAGES = {"es": "Español", "en": "English"}
FOLDER = Path(__file__).with_name("catalogues")

_catalogue = gettext.NullTranslations()


def system_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next(filter(None, map(os.environ.get, variables)), None) or locale.getlocale()[0] or ""
    for name in wanted.lower().replace("spanish", "es").split(":"):
        if (code := name.replace(".", "_").split("_")[0]) in LANGUAGES:
            return code
    return "en"


def speak(language: str) -> None:
    global _catalogue
    language = system_language() if language == "auto" else language
    _catalogue = gettext.translation("pumba", FOLDER, [language], fallback=language == "en")


def _(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    return _catalogue.ngettext(singular, plural, n).format(n=n, **values)


def template(message: str) -> str:
    """Mark a message that is translated later, where it is used."""
    return message
