"""Saving, renaming and deleting a family's rules. Each returns the changes to the settings."""

import unicodedata
from typing import Any

from msgspec.structs import replace

from pumba_core.rules import Rules
from pumba_tui.profile.settings import Settings


def namesake(settings: Settings, name: str) -> str | None:
    """Return the name of the saved rules that differs from this one at most by its case."""
    if name in settings.house_rules:
        return name
    return next((each for each in settings.house_rules if _caseless(each) == _caseless(name)), None)


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def save(settings: Settings, name: str, rules: Rules, replacing: str | None) -> dict[str, Any]:
    """Return the changes that save rules under a name, in place of any that are being replaced."""
    kept = {each: old for each, old in settings.house_rules.items() if each != replacing}
    following = _last_match(settings, replacing, rules=rules, rules_name=name)
    return {"house_rules": kept | {name: rules}, **following}


def rename(settings: Settings, old: str, new: str) -> dict[str, Any]:
    """Return the changes that give saved rules another name."""
    saved = {new if each == old else each: rules for each, rules in settings.house_rules.items()}
    return {"house_rules": saved, **_last_match(settings, old, rules_name=new)}


def delete(settings: Settings, name: str) -> dict[str, Any]:
    """Return the changes that delete saved rules."""
    kept = {each: rules for each, rules in settings.house_rules.items() if each != name}
    return {"house_rules": kept, **_last_match(settings, name, rules_name="")}


def _last_match(settings: Settings, name: str | None, **changes: Any) -> dict[str, Any]:
    """Return these changes to the last match, if it was played by the rules of this name."""
    last = settings.last_match
    if last and name and last.rules_name == name:
        return {"last_match": replace(last, **changes)}
    return {}
