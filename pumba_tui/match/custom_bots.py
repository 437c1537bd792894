"""Checks a custom bot that the user has typed, on this machine's command line or form."""

import shutil
import sys
from functools import partial
from pathlib import Path
from typing import Literal

from pumba_core.bots import custom
from pumba_core.bots.names import command_words, is_program
from pumba_core.players import MAX_NAME_LENGTH
from pumba_tui.system import programs
from pumba_tui.system.worker import WorkerDied, call_in_process

Reason = Literal["command", "program", "raised", "methods", "silent", "exited", "long"]


class UnfitBot(Exception):
    """A custom bot that cannot be entered. `detail` is the error, or the missing program."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail


def admit(typed: str, import_time: float, *, is_behind_screen: bool = False) -> str:
    """Return the name by which a custom bot may now be seated. Raises `UnfitBot`.

    This lets a command be run, so the text must come straight from this machine's user.
    """
    if is_program(typed):
        _check_command(typed)
        return programs.allow(typed)
    if len(typed) > 2 * MAX_NAME_LENGTH:
        raise UnfitBot("long")
    # As under `python -m`, a bot may sit in the current folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        # An import can hang or end its process, so this one never imports a bot.
        check = partial(_fault_in_class, typed)
        unfit = call_in_process(check, import_time, is_behind_screen=is_behind_screen)
    except TimeoutError:
        raise UnfitBot("silent") from None
    except WorkerDied:
        raise UnfitBot("exited") from None
    if unfit:
        raise unfit
    return typed


def _check_command(typed: str) -> None:
    try:
        program, *_arguments = command_words(typed)
    except ValueError:
        raise UnfitBot("command") from None
    if "\0" in typed or not shutil.which(program):
        raise UnfitBot("program", program)


def _fault_in_class(name: str) -> UnfitBot | None:
    try:
        factory = custom.load(name)
    except BaseException as error:
        return UnfitBot("raised", custom.Fault.raised(error).detail)
    if not all(hasattr(factory, method) for method in ("choose", "will_catch")):
        return UnfitBot("methods")
    return None
