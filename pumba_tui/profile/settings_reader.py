"""Checking a settings file's content. People edit it, so a mistake costs only that setting."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import msgspec

from pumba_core.bots import BUILT_IN
from pumba_core.presets import RESERVED_NAMES
from pumba_core.rule_settings import CARD_SETTINGS, setting_values, with_settings
from pumba_core.rules import CLASSIC, ForbiddenRules, Rules
from pumba_core.validation import invalid_field
from pumba_tui.match.lineup import Setup
from pumba_tui.profile.misplaced import remove_misplaced
from pumba_tui.profile.mistakes import Forbidden, Mistake
from pumba_tui.profile.settings import Settings, is_assignable
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import template
from pumba_tui.wording.preferences import PREFERENCES, choice_name, preference_name
from pumba_tui.wording.rule_settings import value_name
from pumba_tui.wording.typed import NotAChoice, choose, fold, spelling
from pumba_tui.wording.typed_rules import setting_named

T = TypeVar("T")

_UNKNOWN = template("'{key}' is not a setting")
_INVALID = template("'{key}' does not have a valid value")
_TWICE = template("'{key}' is given twice")


class SettingsReader:
    """Makes `settings` of a parsed file, and lists its `mistakes`."""

    def __init__(self, stored: dict[str, Any], actions: Collection[str]) -> None:
        self.mistakes = remove_misplaced(stored, actions)
        self.spellings: dict[str, str] = {}  # how the file writes each setting's name
        self._actions = actions
        values: dict[str, Any] = {}
        for written, value in stored.items():
            with self._noting_mistakes():
                key = _one_of(written, Settings.__struct_fields__, preference_name, written)
                if self.spellings.setdefault(key, written) != written:
                    raise Mistake(_TWICE, key)
                values[key] = self._setting(key, value)
        self.settings = Settings(**values)

    @contextmanager
    def _noting_mistakes(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self.mistakes.append(mistake)

    def _setting(self, key: str, value: Any) -> Any:
        if key in PREFERENCES:
            return _one_of(value, PREFERENCES[key].values, choice_name, key, _INVALID)
        if key == "version":
            return _one_of(value, [1], str, key, _INVALID)
        if key == "player":
            return _name(value, key)
        if not isinstance(value, dict):
            raise Mistake(_INVALID, key)
        if key == "last_match":
            return _setup(value)
        # A mistake in one entry of a table does not cost the others.
        table: dict[str, Any] = {}
        for name, entry in value.items():
            with self._noting_mistakes():
                if key == "aliases":
                    table[name] = _name(entry, f"aliases.{name}")
                else:
                    table |= (
                        self._key(name, entry, table)
                        if key == "keys"
                        else _saved_rules(name, entry)
                    )
        return table

    def _key(self, name: str, key: object, taken: dict[str, str]) -> dict[str, str]:
        where = f"keys.{name}"
        action = _one_of(name, self._actions, str, where)
        if not isinstance(key, str):
            raise Mistake(_INVALID, where)
        key = key.lower() if len(key) > 1 else key
        if not is_assignable(key) or key in taken.values():
            raise Mistake(template("'{key}' is not a free key"), where)
        return {action: key}


def _one_of(
    value: object, values: Iterable[T], name: Callable[[T], str], key: str, fault: str = _UNKNOWN
) -> T:
    try:
        return choose(spelling(value), values, name)
    except NotAChoice as choices:
        raise Mistake(fault, key, choices) from None


def _name(value: object, key: str) -> str:
    if not isinstance(value, str) or fault_in_names([value.strip()]):
        raise Mistake(_INVALID, key)
    return value.strip()


def _saved_rules(name: str, value: object) -> dict[str, Rules]:
    if name in RESERVED_NAMES:
        raise Mistake(template("'{key}' has the name of a preset"), f"house_rules.{name}")
    return {name: _rules(value, f"house_rules.{name}")}


def _rules(table: object, where: str) -> Rules:
    if not isinstance(table, dict):
        raise Mistake(_INVALID, where)
    values: dict[str, Any] = {}
    for written, value in _flattened(table):
        key = f"{where}.{written}"
        try:
            setting = setting_named(written)
        except NotAChoice as choices:
            raise Mistake(_UNKNOWN, key, choices) from None
        if setting in values:
            raise Mistake(_TWICE, key)
        values[setting] = _one_of(value, setting_values()[setting], value_name, key, _INVALID)
    try:
        # A card's own effect wins over a shorthand, so those go last.
        return with_settings(CLASSIC, sorted(values.items(), key=lambda v: v[0] in CARD_SETTINGS))
    except ForbiddenRules as error:
        raise Forbidden(error.setting, where) from None


def _flattened(table: dict[str, Any], path: str = "") -> Iterator[tuple[str, object]]:
    """Yield a table's values by dotted name, going into `cards` and each of its numbers."""
    for key, value in table.items():
        if isinstance(value, dict) and (path.count(".") == 1 or fold(path + key) == "cards"):
            yield from _flattened(value, f"{path}{key}.")
        else:
            yield path + key, value


def _setup(table: dict[str, Any]) -> Setup:
    rules = _rules(table.get("rules", {}), "last_match.rules")
    try:
        setup = msgspec.convert(table | {"rules": {}}, Setup)
    except msgspec.ValidationError as error:
        kind, path, _value = invalid_field(error)
        raise Mistake(_UNKNOWN if kind == "unknown" else _INVALID, f"last_match.{path}") from None
    players = tuple(msgspec.structs.replace(p, bot=p.bot and _bot(p.bot)) for p in setup.players)
    return Setup(players, rules, setup.rules_name)


def _bot(name: str) -> str:
    with suppress(NotAChoice):
        return choose(name, BUILT_IN, bot_name)
    return name
