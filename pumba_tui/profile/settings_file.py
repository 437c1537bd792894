"""The TOML file of settings. People edit it, so a mistake in it costs only that one setting."""

import os
import re
import tomllib
from collections.abc import Collection, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from pumba_core.log.errors import LogError
from pumba_core.log.text import decode
from pumba_core.rules import PRESETS, Rules
from pumba_tui.profile.settings import Settings, is_assignable
from pumba_tui.wording.language import _, template

MAX_SIZE = 200_000
_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}
_UNKNOWN = template("'{key}' is not a setting")
_INVALID = template("'{key}' does not have a valid value")


class _Mistake(Exception):
    """Worded only when shown, since the language is one of the settings."""

    def __init__(self, message: str, key: object) -> None:
        self.message, self.key = message, key


class SettingsFile:
    def __init__(self, path: Path, actions: Collection[str]) -> None:
        self.path, self._actions = path, actions
        self._text, self.settings, self._mistakes = _read(self.path, self._actions)

    @property
    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def complaint(self) -> str | None:
        if not self._mistakes:
            return None
        mistakes = "; ".join(_(mistake.message, key=mistake.key) for mistake in self._mistakes[:3])
        return _(
            "{path}: {mistakes}. Until that is mended, the file is left as it is.",
            path=self.path,
            mistakes=mistakes,
        )

    def update(self, **changes: Any) -> str | None:
        """Change settings and save them. If they could not be saved, says why."""
        self.settings = replace(self.settings, **changes)
        # It may have been edited since the game started.
        self._text, _stored, self._mistakes = _read(self.path, self._actions)
        if self._mistakes:
            return self.complaint()
        try:
            self._write({"version": self.settings.version, **changes})
        except OSError as error:
            return _("{path} cannot be saved: {reason}.", path=self.path, reason=error.strerror)
        return None

    def _write(self, changes: dict[str, Any]) -> None:
        text = _edited(self._text, _without_nulls(msgspec.to_builtins(changes)))
        target = self.path.resolve()  # a link to a file of dotfiles stays a link
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            with draft.open("wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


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
        del table[key]
    for key, value in values.items():
        if isinstance(value, dict) and key in table and key != "last_match":
            _merge(table[key], value, may_remove=True)
        elif table.get(key) != value:
            table[key] = value


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list | tuple) else value


def _read(path: Path, actions: Collection[str]) -> tuple[str, Settings, list[_Mistake]]:
    try:
        text, stored = _parse(path)
    except _Mistake as mistake:
        return "", Settings(), [mistake]
    values: dict[str, Any] = {}
    mistakes = []
    for key, value in stored.items():
        # A table's entries stand or fall one by one.
        is_table = key in ("keys", "house_rules") and isinstance(value, dict)
        for name, entry in value.items() if is_table else [(None, value)]:
            try:
                if name is None:
                    values[key] = _convert(key, entry, _TYPES.get(key))
                elif key == "keys":
                    taken = values.setdefault(key, {})
                    taken[name] = _key(name, entry, actions, taken.values())
                else:
                    values.setdefault(key, {})[name] = _mix(name, entry)
            except _Mistake as mistake:
                mistakes.append(mistake)
    return text, Settings(**values), mistakes


def _parse(path: Path) -> tuple[str, dict[str, Any]]:
    text = ""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SIZE + 1)
        if len(data) > MAX_SIZE:
            raise _Mistake(template("the file is too big"), None)
        text = "\n".join(decode(data).lines)
        return text, tomllib.loads(text)
    except (FileNotFoundError, NotADirectoryError):
        return "", {}
    except OSError as error:
        raise _Mistake(template("it cannot be read ({key})"), error.strerror) from None
    except (LogError, RecursionError, ValueError) as error:
        lines = text.rstrip().split("\n")
        found = re.search(r"at line (\d+)", str(error))
        number = min(int(found[1]), len(lines)) if found else len(lines)
        place = f"{number} ({lines[number - 1].strip()[:40]})"
        raise _Mistake(template("line {key} is not valid TOML"), place) from None


def _convert(key: str, value: object, kind: Any) -> Any:
    if kind is None:
        raise _Mistake(_UNKNOWN, key)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        inner = re.search(r"at `\$(.*)`$", str(error))
        key += inner[1] if inner else ""
        if unknown := re.match(r"Object contains unknown field `(.*?)`", str(error)):
            raise _Mistake(_UNKNOWN, f"{key}.{unknown[1]}") from None
        if missing := re.match(r"Object missing required field `(.*?)`", str(error)):
            key += f".{missing[1]}"
        raise _Mistake(_INVALID, key) from None


def _key(action: str, value: object, actions: Collection[str], taken: Collection[str]) -> str:
    key: str = _convert(f"keys.{action}", value, str if action in actions else None)
    if not is_assignable(key) or key in taken:
        raise _Mistake(template("'{key}' is not a free key"), f"keys.{action}")
    return key


def _mix(name: str, value: object) -> Rules:
    if name in PRESETS:
        raise _Mistake(template("'{key}' has the name of a preset"), f"house_rules.{name}")
    rules: Rules = _convert(f"house_rules.{name}", value, Rules)
    return rules
