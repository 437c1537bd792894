"""Rules as one line of text, to pass on: `pumba:Casa+de+mamá/club,cards.4.effect=skip,target=50`.

The name before the slash is optional. The rest is a preset, and the settings that differ from it.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeVar
from urllib.parse import unquote_plus

from pumba_core.log.format import MAX_RULES_NAME
from pumba_core.presets import PRESETS
from pumba_core.rule_settings import differences, setting_values, with_settings
from pumba_core.rules import Rules

T = TypeVar("T")

PREFIX = "pumba:"
MAX_TEXT = 10_000  # characters, of a line and the words that are pasted with it

_PREFIX = re.compile(r"pumba\s*:", re.IGNORECASE)
_NAME = re.compile(r"([\w%+\s]*)/")
_MARKUP = re.compile(r"""[_*\\"'`“”„\u2018\u2019«»]""")


class NamedRules(NamedTuple):
    """Rules, and the name that a family gave them: empty if they have none."""

    rules: Rules
    name: str = ""

    def changed_to(self, rules: Rules) -> "NamedRules":
        """Return other rules, with this name if only the target or the number of decks differs."""
        is_same = differences(rules, self.rules).keys() <= {"decks"}
        return NamedRules(rules, self.name if is_same else "")


class BadLine(ValueError):
    """A line has a `part` that is no preset, or no setting with one of its values."""

    def __init__(self, part: str) -> None:
        super().__init__(part)
        self.part = part


def line_of(rules: Rules, name: str = "") -> str:
    """Return the line for these rules: their name, the nearest preset, and what differs from it."""
    presets = (name for name, preset in PRESETS.items() if preset.deck <= rules.deck)
    preset = min(presets, key=lambda each: len(differences(rules, PRESETS[each])))
    changes = differences(rules, PRESETS[preset])
    if rules.target != PRESETS[preset].target:
        changes["target"] = rules.target
    body = ",".join([preset, *(f"{setting}={value}".lower() for setting, value in changes.items())])
    if name:
        return f"{PREFIX}{''.join(map(_escape, name))}/{body}"
    return PREFIX + body


def _escape(char: str) -> str:
    """Return a character of a name as a URL would hold it, except that letters stay readable."""
    if char.isalnum() and unicodedata.is_normalized("NFKC", char):
        return char
    if char == " ":
        return "+"
    return "".join(f"%{byte:02X}" for byte in char.encode(errors="replace"))


def has_line(text: str) -> bool:
    """Return whether a text holds the start of a line."""
    return bool(_PREFIX.search(_plain(text[:MAX_TEXT])))


def parse_line(text: str) -> NamedRules:
    """Return the rules and the name of the first line in a text, which may hold other words too.

    Raises `BadLine` or `ForbiddenRules`.
    """
    if len(text) > MAX_TEXT:
        raise BadLine(text[:20])
    whole, *candidates = _PREFIX.split(_plain(text))
    # "Pumba:" may also be part of a sentence, so a line is known by its preset.
    for candidate in candidates or [whole]:
        name, body = _split_name(candidate)
        first, *parts = body.split(",")
        preset, rest = _leading(first, _preset)
        if preset is not None:
            return NamedRules(with_settings(preset, _changes(parts, rest)), name)
    raise BadLine(" ".join(first.split()[:1]))


def _plain(text: str) -> str:
    """Return a text without what chats, mailers and word processors do to it."""
    text = unicodedata.normalize("NFKC", text)
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    text = re.sub(r"[\u2010-\u2015\u2212]", "-", text)
    text = text.replace(">", " ")  # a quoted message
    # "club-48", wrapped at its hyphen, would be valid as "club".
    text = re.sub(r"(?<=[^\W\d])(-\r?\n *|\r?\n *-)(?=\d)", "-", text)
    # A last number that is wrapped would be valid without its end.
    return re.sub(r"(?m)(?<=\d)\r?\n(?=\d+\W*$)", "", text)


def _split_name(text: str) -> tuple[str, str]:
    """Return the name at the start of a line, if there is one, and what follows it."""
    found = _NAME.match(text)
    if not found or _leading(text[found.end() :].partition(",")[0], _preset)[0] is None:
        return "", text
    name = unquote_plus("".join(found[1].split()))
    return name[:MAX_RULES_NAME], text[found.end() :]


def _changes(parts: list[str], rest: str) -> list[tuple[str, object]]:
    """Return the settings among the parts between commas, up to where a sentence takes over.

    `rest` is whatever followed the preset, before the first comma.
    """
    changes, parts = [], list(parts)
    while parts and not rest:
        part = parts.pop(0)
        change, rest = _leading(part, _change)
        if change and rest[:1].isdigit() and _change(f"{change[0]}={change[1]}{rest.split()[0]}"):
            raise BadLine(part.strip())  # "target=20 5 players" may be a broken 205
        if change:
            changes.append(change)
        elif "=" in part or part[:1].isalnum():  # a sentence has a space after its comma
            raise BadLine("".join(part.split()))
    # No setting is dropped in silence, with the words before it.
    for word in " ".join([rest, *parts]).split():
        if "=" in word and _key(word.partition("=")[0]) in _settings_by_key():
            raise BadLine((rest or word).split()[0])
    return changes


def _leading(part: str, parse: Callable[[str], T | None]) -> tuple[T | None, str]:
    """Return what the first words of a part mean, if anything, and the words that are left.

    A line may have been broken anywhere, so words are tried joined: all of them, and then the
    fewest that have a meaning.
    """
    words = part.split()
    for count in (len(words), *range(1, min(len(words), 8))):
        if (value := parse("".join(words[:count]))) is not None:
            return value, " ".join(words[count:])
    return None, part.strip()


def _key(text: str) -> str:
    """Return a word in lower case, without markup and without punctuation after it."""
    text = _MARKUP.sub("", text.lower())
    while text and not text[-1].isalnum():
        text = text[:-1]
    return text


@cache
def _settings_by_key() -> dict[str, str]:
    return {_key(setting): setting for setting in setting_values()}


def _preset(text: str) -> Rules | None:
    return PRESETS.get(_key(text))


def _change(text: str) -> tuple[str, object] | None:
    name, _equals, written = _key(text).partition("=")
    if setting := _settings_by_key().get(name):
        for value in setting_values()[setting]:
            if str(value).lower() == written:
                return setting, value
    return None
