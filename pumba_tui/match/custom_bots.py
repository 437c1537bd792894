"""Checks a custom bot that the user has typed, on this machine's command line or form."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Literal

from pumba_core.bots import custom
from pumba_core.bots.names import command_words, is_program
from pumba_core.players import MAX_NAME_LENGTH
from pumba_tui.system import programs
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool, Priority
from pumba_tui.system.worker import WorkerDied, call_in_process

Reason = Literal["command", "program", "raised", "methods", "silent", "exited", "long"]


class UnfitBot(Exception):
    """A custom bot that cannot be entered. `detail` is the error, or the missing program."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail


def admit(typed: str, import_time: float) -> str:
    """Return the name by which a custom bot may now be seated. Raises `UnfitBot`.

    This lets a command be run, so the text must come straight from this machine's user.
    """
    if is_program(typed):
        return _admit_program(typed)
    with _importing_elsewhere():
        if unfit := call_in_process(partial(_fault_in_class, typed), import_time):
            raise unfit
    return typed


async def admit_behind_screen(typed: str, clock: Clock) -> str:
    """Do as `admit` does, without making the screen wait."""
    if is_program(typed):
        return _admit_program(typed)
    with _importing_elsewhere(), closing(Pool(clock, size=1)) as pool:
        if unfit := await pool.call(Priority.BOT, _fault_in_class, typed):
            raise unfit
    return typed


@contextmanager
def _importing_elsewhere() -> Iterator[None]:
    """Prepare for a worker to import a bot, which may hang or end its process."""
    # As under `python -m`, a bot may sit in the current folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        yield
    except TimeoutError:
        raise UnfitBot("silent") from None
    except WorkerDied:
        raise UnfitBot("exited") from None


def _admit_program(typed: str) -> str:
    try:
        program, *_arguments = command_words(typed)
    except ValueError:
        raise UnfitBot("command") from None
    if "\0" in typed or not shutil.which(program):
        raise UnfitBot("program", program)
    return programs.allow(typed)


def _fault_in_class(name: str) -> UnfitBot | None:
    if len(name) > 2 * MAX_NAME_LENGTH:
        return UnfitBot("long")
    try:
        factory = custom.load(name)
    except BaseException as error:
        return UnfitBot("raised", custom.Fault.raised(error).detail)
    if not all(hasattr(factory, method) for method in ("choose", "will_catch")):
        return UnfitBot("methods")
    return None
