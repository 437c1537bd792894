"""The TOML file of settings, which is rewritten with its comments and spellings kept."""

import os
import re
import tomllib
from collections.abc import Collection, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from pumba_core.log.text import decode, is_binary
from pumba_core.rules import Rules
from pumba_tui.profile.mistakes import Mistake
from pumba_tui.profile.settings import Settings
from pumba_tui.profile.settings_migration import migrate
from pumba_tui.profile.settings_reader import SettingsReader
from pumba_tui.profile.toml_errors import parse_toml
from pumba_tui.system.files import write_atomically
from pumba_tui.wording.language import _, template

MAX_SIZE = 200_000

_COMMENT = re.compile(r"""(?m)^(?:[^#"'\n]|"[^"\n]*"|'[^'\n]*')*(#.*\n?)""")


class SettingsFile:
    """Reads the settings, and saves changes to them unless the file has a mistake."""

    def __init__(self, path: Path, actions: Collection[str]) -> None:
        self.path, self._actions = path, actions
        self.settings = self._read()

    @property
    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def complaint(self) -> str | None:
        """Return a sentence about the file's mistakes, if it has any."""
        if not self._mistakes:
            return None
        mistakes = "; ".join(map(str, self._mistakes[:3]))
        return _(
            "{path}: {mistakes}. Until that is mended, the file is left as it is.",
            path=self.path,
            mistakes=mistakes,
        )

    def update(self, **changes: Any) -> str | None:
        """Change settings and save them. Return the reason if they could not be saved."""
        self.settings = replace(self.settings, **changes)
        # It may have been edited since the game started.
        stored = self._read()
        if self._mistakes:
            return self.complaint()
        try:
            self._write({"version": self.settings.version, **changes}, stored)
        except OSError as error:
            return _("{path} cannot be saved: {reason}.", path=self.path, reason=error.strerror)
        return None

    def load_new_rules(self) -> None:
        """Take in the rules that an editor or another game has saved since this one started."""
        saved = self.settings.house_rules | self._read().house_rules
        self.settings = replace(self.settings, house_rules=saved)

    def _read(self) -> Settings:
        try:
            self._text = _read_text(self.path)
        except Mistake as mistake:
            self._mistakes = [mistake]
            return Settings()
        stored, errors = parse_toml(self._text)
        reader = SettingsReader(migrate(stored), self._actions)
        self._mistakes, self._spellings = errors + reader.mistakes, reader.spellings
        return reader.settings

    def _write(self, changes: dict[str, Any], stored: Settings) -> None:
        content = migrate(tomllib.loads(self._text))
        for key, value in changes.items():
            written = self._spellings.get(key, key)
            if key == "house_rules":
                content[written] = _as_written(value, stored.house_rules, content.get(written, {}))
            elif value is not None:
                content[written] = _as_toml(value)
        write_atomically(self.path, _edited(self._text, content).encode())


def _as_written(
    saved: dict[str, Rules], stored: dict[str, Rules], written: dict[str, Any]
) -> dict[str, Any]:
    """Return saved rules for the file, with those that are unchanged in the file's own words."""
    former_names = {rules: name for name, rules in stored.items() if name not in saved}
    tables = {}
    for name, rules in saved.items():
        source = name if rules == stored.get(name) else former_names.get(rules)
        tables[name] = _as_toml(rules) if source is None else written[source]
    return tables


def _edited(text: str, content: dict[str, Any]) -> str:
    """Return a TOML text with this content, and with its comments kept."""
    import tomlkit  # slow to import, and only writing needs it

    with suppress(tomlkit.exceptions.TOMLKitError, tomllib.TOMLDecodeError):
        _merge(document := tomlkit.parse(text), content)
        if tomllib.loads(edited := tomlkit.dumps(document)) == content:
            return edited
    # Among dotted keys, tomlkit can put a new table where it swallows the keys that follow.
    return "".join(_COMMENT.findall(text + "\n")) + tomlkit.dumps(content)


def _merge(table: MutableMapping[str, Any], values: dict[str, Any]) -> None:
    """Change only what differs in a table, so that comments stay where they are."""
    for key in [key for key in table if key not in values]:
        # Only `item` gives a boolean with its comment, and not every kind of table has it.
        old = getattr(table, "item", table.get)(key)
        del table[key]
        if renamed := [new for new in values if new not in table and values[new] == old]:
            table[renamed[0]] = old
    for key, value in values.items():
        if table.get(key) == value:
            continue
        if isinstance(value, dict) and key in table and "players" not in value:
            _merge(table[key], value)
        else:
            table[key] = value


def _as_toml(value: object) -> Any:
    return _without_nulls(msgspec.to_builtins(value))


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list | tuple) else value


def _read_text(path: Path) -> str:
    """Return the file's text, which is empty if there is no file. Raises `Mistake`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SIZE + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise Mistake(template("it cannot be read ({key})"), error.strerror) from None
    if len(data) > MAX_SIZE:
        raise Mistake(template("the file is too big"), None)
    if is_binary(data):
        raise Mistake(template("it is not plain text"), None)
    return decode(data)
