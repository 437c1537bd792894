"""A table as one line of text: `pumba:club,cards.4.effect=skip,target=50`."""

from pumba_core.presets import PRESETS
from pumba_core.rule_settings import differences, setting_values, with_settings
from pumba_core.rules import Rules

PREFIX = "pumba:"


class BadLine(ValueError):
    """A line has a `part` that is no preset, or no setting with one of its values."""

    def __init__(self, part: str) -> None:
        super().__init__(part)
        self.part = part


def line_of(rules: Rules) -> str:
    """Return the rules as the nearest preset, and what differs from it."""
    preset = min(PRESETS, key=lambda name: len(differences(rules, PRESETS[name])))
    changes = differences(rules, PRESETS[preset])
    if rules.target != PRESETS[preset].target:
        changes["target"] = rules.target
    return ",".join(
        [PREFIX + preset, *(f"{name}={value}" for name, value in changes.items())]
    ).lower()


def rules_in(line: str) -> Rules:
    """Return the rules that a line holds. Raises `BadLine` or `ForbiddenRules`."""
    # A line that has been through a chat may have been broken, quoted or given a capital.
    bare = "".join(line.split()).lower().strip("\"'`“”«».,")
    preset, *parts = bare.removeprefix(PREFIX).split(",")
    if preset not in PRESETS:
        raise BadLine(preset)
    return with_settings(PRESETS[preset], map(_change, parts))


def _change(part: str) -> tuple[str, object]:
    name, _equals, written = part.partition("=")
    for value in setting_values().get(name, ()):
        if str(value).lower() == written:
            return name, value
    raise BadLine(part)
