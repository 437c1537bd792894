"""Reading msgspec's validation errors, which hold their facts only in an English sentence."""

import re
from typing import Literal, NamedTuple

from msgspec import ValidationError

_PLACE = re.compile(r"(.*) - at (?:`key` in )?`\$\.?(.*)`", re.DOTALL)
_FIELD = re.compile(r"Object (missing required|contains unknown) field `(.*)`", re.DOTALL)
_VALUE = re.compile(r"Invalid (?:enum )?value '?(.*?)'?", re.DOTALL)


class InvalidField(NamedTuple):
    """The field that msgspec refused, and why."""

    kind: Literal["missing", "unknown", "length", "value"]
    path: str  # like "players[0].name", and empty for the whole object
    value: str = ""  # what was given, if the field has a list of choices


def invalid_field(error: ValidationError) -> InvalidField:
    """Return the facts in an error. One raised by a `__post_init__` is also its `__cause__`."""
    place = _PLACE.fullmatch(str(error))
    reason, path = place.groups() if place else (str(error), "")
    if field := _FIELD.fullmatch(reason):
        path = f"{path}.{field[2]}" if path else field[2]
        return InvalidField("missing" if field[1].startswith("missing") else "unknown", path)
    if value := _VALUE.fullmatch(reason):
        return InvalidField("value", path, value[1])
    return InvalidField("length" if " of length " in reason else "value", path)
