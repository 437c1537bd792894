"""Finding settings that were typed below a table's heading, where TOML makes them the table's."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pumba_core.players import Player
from pumba_core.rule_settings import CARD_FIELDS, setting_values
from pumba_tui.match.lineup import Setup
from pumba_tui.profile.mistakes import Mistake
from pumba_tui.wording.language import template
from pumba_tui.wording.preferences import PREFERENCES, choice_name, preference_name
from pumba_tui.wording.rule_settings import value_name
from pumba_tui.wording.typed import NotAChoice, choose, fold, spelling
from pumba_tui.wording.typed_rules import setting_named

_ABOVE = template("'{key}' is a setting, so it has to go above the first line in [brackets]")
_IN_RULES = template(
    "'{key}' is a house rule, so it has to go below a line like [house_rules.ours]"
)
_FIELDS = {*Player.__struct_fields__, *Setup.__struct_fields__, *CARD_FIELDS}


def remove_misplaced(stored: dict[str, Any], actions: Iterable[str]) -> list[Mistake]:
    """Take misplaced settings out of the file's tables, and return a mistake for each."""
    mistakes = []
    for section, content in stored.items():
        is_aliases = fold(section) == "aliases"
        # Looking a name up in every language is slow, so the usual ones are passed over.
        usual = set() if is_aliases else {*_FIELDS, *setting_values(), *actions}
        for table in _tables_in(content):
            for name, value in list(table.items()):
                if name in usual or isinstance(value, dict | list):
                    continue
                # An alias from somebody called "player" leads to the current player's name.
                if _is_preference(name, value) or (name == "player" and value != stored.get(name)):
                    mistakes.append(Mistake(_ABOVE, name))
                    del table[name]
                elif is_aliases and _is_rule(name, value):
                    mistakes.append(Mistake(_IN_RULES, name))
                    del table[name]
    return mistakes


def _tables_in(value: object) -> Iterator[dict[str, Any]]:
    pending = [value]
    while pending:
        match pending.pop():
            case dict() as table:
                yield table
                pending += table.values()
            case list() as items:
                pending += items


def _is_preference(name: str, value: object) -> bool:
    try:
        key = choose(name, PREFERENCES, preference_name)
    except NotAChoice:
        return False
    return _resembles(value, PREFERENCES[key].values, choice_name)


def _is_rule(name: str, value: object) -> bool:
    try:
        return _resembles(value, setting_values()[setting_named(name)], value_name)
    except NotAChoice:
        return False


def _resembles(value: object, values: Iterable[object], name: Callable[[object], str]) -> bool:
    """Return whether a value could be meant as one of these: `Bell = "Ana"` is only an alias."""
    try:
        choose(spelling(value), values, name)
    except NotAChoice as wrong:
        return wrong.near is not None or not isinstance(value, str)
    return True
