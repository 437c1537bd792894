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
from pumba_tui.profile.settings_reader import SettingsReader
from pumba_tui.profile.toml_errors import parse_toml
from pumba_tui.system.files import write_atomically
from pumba_tui.wording.language import _, template

MAX_SIZE = 200_000


class SettingsFile:
    def __init__(self, path: Path, actions: Collection[str]) -> None:
        self.path, self._actions = path, actions
        self.settings = self._read()

    @property
    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def complaint(self) -> str | None:
        if not self._mistakes:
            return None
        mistakes = "; ".join(map(str, self._mistakes[:3]))
        return _(
            "{path}: {mistakes}. Until that is mended, the file is left as it is.",
            path=self.path,
            mistakes=mistakes,
        )

    def update(self, **changes: Any) -> str | None:
        """Change settings and save them. If they could not be saved, says why."""
        self.settings = replace(self.settings, **changes)
        # It may have been edited since the game started.
        stored = self._read()
        if self._mistakes:
            return self.complaint()
        if mixes := changes.get("house_rules"):
            changes["house_rules"] = self._as_written(mixes, stored.house_rules)
        try:
            self._write({"version": self.settings.version, **changes})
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
        reader = SettingsReader(stored, self._actions)
        self._mistakes, self._spellings = errors + reader.mistakes, reader.spellings
        return reader.settings

    def _as_written(self, mixes: dict[str, Rules], stored: dict[str, Rules]) -> dict[str, Any]:
        """Return the mixes, with those that have not changed in the file's own words."""
        written = tomllib.loads(self._text).get(
            self._spellings.get("house_rules", "house_rules"), {}
        )
        gone = {rules: name for name, rules in stored.items() if name not in mixes}
        result: dict[str, Any] = {}
        for name, rules in mixes.items():
            source = name if rules == stored.get(name) else gone.get(rules)  # if it was renamed
            result[name] = rules if source is None else written[source]
        return result

    def _write(self, changes: dict[str, Any]) -> None:
        changes = {self._spellings.get(key, key): value for key, value in changes.items()}
        text = _edited(self._text, _without_nulls(msgspec.to_builtins(changes)))
        write_atomically(self.path, text.encode())


def _edited(text: str, changes: dict[str, Any]) -> str:
    import tomlkit  # slow to import, and only writing needs it

    wanted = tomllib.loads(text) | changes
    with suppress(tomlkit.exceptions.TOMLKitError, tomllib.TOMLDecodeError):
        _merge(document := tomlkit.parse(text), changes, may_remove=False)
        if tomllib.loads(edited := tomlkit.dumps(document)) == wanted:
            return edited
    # Among dotted keys, tomlkit can put a new table where it swallows the keys that follow.
    comments = re.findall(r"""(?m)^(?:[^#"'\n]|"[^"\n]*"|'[^'\n]*')*(#.*\n?)""", text + "\n")
    return "".join(comments) + tomlkit.dumps(wanted)


def _merge(table: MutableMapping[str, Any], values: dict[str, Any], may_remove: bool) -> None:
    """Touch only what differs, so that comments stay where they are."""
    for key in [key for key in table if may_remove and key not in values]:
        old = table[key]
        del table[key]
        if renamed := [new for new in values if new not in table and values[new] == old]:
            table[renamed[0]] = old
    for key, value in values.items():
        if isinstance(value, dict) and key in table and "players" not in value:
            _merge(table[key], value, may_remove=True)
        elif table.get(key) != value:
            table[key] = value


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
    if is_binary(text := decode(data)):
        raise Mistake(template("it is not plain text"), None)
    return text
