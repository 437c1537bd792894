"""Bringing a settings file that an earlier release read up to date.

A file may name a setting by its label. A label that is reworded goes here, so that such a file
still opens. The next save writes the setting's id in its place.
"""

from typing import Any

from pumba_tui.wording.typed import fold

_PREFERENCE_IDS = {
    "botsremarks": "remarks",
    "comentariosdebots": "remarks",
    "charlademesa": "table_talk",
    "chivatazos": "tip_offs",
}
_RULE_IDS = {
    "twosstack": "stack_twos",
    "losdosessesuman": "stack_twos",
    "alasttwocounts": "last_two_draws",
    "elultimo2cuenta": "last_two_draws",
}


def migrate(stored: dict[str, Any]) -> dict[str, Any]:
    """Return a file's content with ids in place of labels that the game no longer shows."""
    content: dict[str, Any] = _with_ids(stored, _PREFERENCE_IDS)
    for section, table in content.items():
        if fold(section) in ("houserules", "lastmatch") and isinstance(table, dict):
            content[section] = {name: _with_ids(rules, _RULE_IDS) for name, rules in table.items()}
    return content


def _with_ids(table: Any, ids: dict[str, str]) -> Any:
    if not isinstance(table, dict):
        return table
    renamed = {ids.get(fold(key), key): value for key, value in table.items()}
    return renamed if len(renamed) == len(table) else dict(table)  # the reader reports a repeat
