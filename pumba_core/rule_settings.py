"""Rules as a flat list of settings, named as `--set` names them: `hand_size`, `cards.4.effect`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import inspect

from pumba_core.card_rules import DEFAULT_CARDS, SHORTHANDS, CardChange, CardRule, change_type
from pumba_core.cards import ALL_NUMBERS, number_code
from pumba_core.rules import CLASSIC, Rules

# Every setting but the shorthands, which would say some things twice.
Settings = dict[str, Any]

TABLE_SETTINGS = tuple(n for n in Rules.__struct_fields__ if n not in (*SHORTHANDS, "cards"))
CARD_FIELDS = CardChange.__struct_fields__


def card_setting(number: int, field: str) -> str:
    """Return the name of the setting for one field of one number."""
    return f"cards.{number_code(number)}.{field}"


CARD_SETTINGS = {
    card_setting(number, field): (number, field)
    for number in ALL_NUMBERS
    for field in change_type(number).__struct_fields__
}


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
    """Return the value of every setting of the table, and of the cards in its deck."""
    return {name: getattr(rules, name) for name in TABLE_SETTINGS} | _card_settings(rules.numbers)


def _card_settings(numbers: Mapping[int, CardRule]) -> Settings:
    return {
        name: getattr(numbers[number], field)
        for name, (number, field) in CARD_SETTINGS.items()
        if number in numbers
    }


DEFAULT_SETTINGS = settings_of(CLASSIC) | _card_settings(DEFAULT_CARDS)


def differences(rules: Rules, base: Rules = CLASSIC) -> Settings:
    """Return the settings in which rules differ from others, leaving out the target."""
    usual = DEFAULT_SETTINGS | settings_of(base) | {"target": rules.target}
    return {name: value for name, value in settings_of(rules).items() if value != usual[name]}


def with_settings(rules: Rules, changes: Iterable[tuple[str, object]]) -> Rules:
    """Return the rules with changes made in order. Raises `ForbiddenRules`.

    A card that leaves the deck takes its old settings with it, but a change to it is refused.
    """
    settings, changed = settings_of(rules), set()
    for name, value in changes:
        changed.add(name)
        if name in SHORTHANDS:
            number, effect = SHORTHANDS[name]
            if value or settings[card_setting(number, "effect")] == effect:
                settings[card_setting(number, "effect")] = effect if value else "none"
        else:
            settings[name] = value
    table = {name: value for name, value in settings.items() if name not in CARD_SETTINGS}
    in_deck = Rules(deck=table["deck"]).numbers
    cards: dict[str, Settings] = {}
    for name, (number, field) in CARD_SETTINGS.items():
        if name in changed or (name in settings and number in in_deck):
            cards.setdefault(number_code(number), {})[field] = settings[name]
    return Rules(**table, cards=cards)  # type: ignore[arg-type]
