"""The core of an earlier release, taken from git and imported beside today's."""

import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType

from msgspec import convert, to_builtins

from pumba_core.commands import TurnCommand
from pumba_core.view import SeatView

RELEASE = "1a1333f"
_PACKAGE = "released_core"


@cache
def _unpacked() -> TemporaryDirectory[str]:
    command = ["git", "archive", f"--prefix={_PACKAGE}/", f"{RELEASE}:pumba_core"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parent.parent)
    folder = TemporaryDirectory()
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    for path in Path(folder.name).rglob("*.py"):
        path.write_bytes(path.read_bytes().replace(b"pumba_core", _PACKAGE.encode()))
    sys.path.append(folder.name)
    return folder


def released(module: str) -> ModuleType:
    """Return a module of the release's `pumba_core`."""
    _unpacked()
    return import_module(f"{_PACKAGE}.{module}")


class ReleasedExpert:
    """The release's `expert`, which knows only the rules that it had."""

    def __init__(self) -> None:
        self._bot = released("bots.expert").ExpertBot()

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        move = self._bot.choose(convert(to_builtins(view), released("view").SeatView), rng)
        command: TurnCommand = convert(to_builtins(move), TurnCommand)
        return command

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return True
