"""The core of an earlier release, from git's history, to learn from or to be measured beside."""

import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any
from zipfile import ZipFile

import msgspec

_FOLDER = TemporaryDirectory()
sys.path.append(_FOLDER.name)


def released(commit: str, module: str) -> ModuleType:
    """Import a module of that commit's `pumba_core`, such as `bots.expert`."""
    return import_module(f"{_unpacked(commit)}.{module}")


def as_released(commit: str, value: msgspec.Struct) -> Any:
    """Return rules or a view as that commit's type of the same name."""
    module = released(commit, type(value).__module__.removeprefix("pumba_core."))
    return msgspec.convert(msgspec.to_builtins(value), getattr(module, type(value).__name__))


@cache
def _unpacked(commit: str) -> str:
    """Write the commit's core under a name of its own, and return that name."""
    name = f"core_{commit}"
    archive = Path(_FOLDER.name, f"{name}.zip")
    command = ["git", "archive", f"--output={archive}", f"--prefix={name}/", f"{commit}:pumba_core"]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[1])
    with ZipFile(archive) as files:
        files.extractall(_FOLDER.name)
    for source in Path(_FOLDER.name, name).rglob("*.py"):
        source.write_bytes(source.read_bytes().replace(b"pumba_core", name.encode()))
    return name
