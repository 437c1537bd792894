"""Rules as a flat list of settings, named as `--set` names them: `hand_size`, `cards.4.effect`."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from msgspec import inspect, structs

from pumba_core.card_rules import SHORTHANDS, CardChange
from pumba_core.cards import NUMBERS
from pumba_core.rules import CLASSIC, Rules

# Every setting but the shorthands, which would say some things twice.
Settings = dict[str, Any]

TABLE_SETTINGS = tuple(n for n in Rules.__struct_fields__ if n not in (*SHORTHANDS, "cards"))
CARD_FIELDS = CardChange.__struct_fields__


def card_setting(number: int, field: str) -> str:
    """Return the name of the setting for one field of one number."""
    return f"cards.{number}.{field}"


CARD_SETTINGS = {card_setting(n, field): (n, field) for n in NUMBERS for field in CARD_FIELDS}


def _values(kind: inspect.Type) -> Sequence[object]:
    if isinstance(kind, inspect.UnionType):
        return _values(kind.types[0])
    if isinstance(kind, inspect.IntType):
        return range(kind.ge or 0, (kind.le or 0) + 1)
    return kind.values if isinstance(kind, inspect.LiteralType) else (False, True)


def _values_by_field(struct: type) -> dict[str, Sequence[object]]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return {field.name: _values(field.type) for field in info.fields if field.name != "cards"}


@cache
def setting_values() -> dict[str, Sequence[object]]:
    """Return the values that each setting may take, shorthands included."""
    fields = _values_by_field(CardChange)
    return _values_by_field(Rules) | {name: fields[f] for name, (_, f) in CARD_SETTINGS.items()}


def settings_of(rules: Rules) -> Settings:
    """Return the value of every setting."""
    return {name: getattr(rules, name) for name in TABLE_SETTINGS} | {
        name: getattr(rules.numbers[n], field) for name, (n, field) in CARD_SETTINGS.items()
    }


def differences(rules: Rules, base: Rules = CLASSIC) -> Settings:
    """Return the settings in which rules differ from others, leaving out the target."""
    usual = settings_of(structs.replace(base, target=rules.target))
    return {name: value for name, value in settings_of(rules).items() if value != usual[name]}


def with_settings(rules: Rules, changes: Iterable[tuple[str, object]]) -> Rules:
    """Return the rules with changes made in order. Raises `ForbiddenRules`."""
    settings = settings_of(rules)
    for name, value in changes:
        if name in SHORTHANDS:
            number, effect = SHORTHANDS[name]
            if value or settings[card_setting(number, "effect")] == effect:
                settings[card_setting(number, "effect")] = effect if value else "none"
        else:
            settings[name] = value
    cards = {
        n: {field: settings.pop(card_setting(n, field)) for field in CARD_FIELDS} for n in NUMBERS
    }
    return Rules(**settings, cards=cards)  # type: ignore[arg-type]
