"""Aliases, which say whose a name in a log is after people are renamed or joined."""

from collections.abc import Mapping

from pumba_core.career.feats import person_key

# From a name that logs may hold, to the name that its person goes by now.
Aliases = Mapping[str, str]


def current_name(name: str, aliases: Aliases) -> str:
    return next((new for old, new in aliases.items() if is_same_person(old, name)), name)


def is_same_person(one: str, other: str) -> bool:
    return person_key(one) == person_key(other)


def renamed(aliases: Aliases, old: str, new: str) -> dict[str, str]:
    """Return the aliases with `old`, and all its earlier names, leading to `new`."""
    kept = {
        name: new if is_same_person(target, old) else target
        for name, target in aliases.items()
        if not (is_same_person(name, new) or is_same_person(name, old))
    }
    return kept | {old: new}


def other_names(aliases: Aliases, name: str) -> list[str]:
    """Return the other names under which a person's matches were played."""
    return [old for old, new in aliases.items() if is_same_person(new, name) and old != new]
