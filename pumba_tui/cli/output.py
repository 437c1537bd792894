"""Printing to the shell, and the failures that end a command."""

import errno
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import StringIO
from pathlib import Path
from typing import TextIO

from pumba_core.log.errors import LogError
from pumba_tui.wording.ascii import to_ascii
from pumba_tui.wording.language import _, current_reader
from pumba_tui.wording.logs import fault_in
from pumba_tui.wording.text import printable, shown


class Failure(Exception):
    """A bad file or a failed job, as a sentence."""

    status = 1


class WrongCall(Failure):
    status = 2


class PipeClosed(Failure):
    """The reader of the output has closed it, which ends a command in silence."""


class Bug(Exception):
    """An unexpected error. `log` is where the match that it stopped is saved, if it is."""

    def __init__(self, error: BaseException, log: Path | None = None) -> None:
        self.error, self.log = error, log


def say(text: str) -> None:
    try:
        _write(text, sys.stdout)
    except OSError as error:
        # Windows says that a closed pipe is an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise PipeClosed from None
        reason = _("it has been closed") if error.errno == errno.EBADF else error.strerror
        raise Failure(_("The output cannot be written: {reason}.", reason=reason)) from None


def warn(text: str) -> None:
    with suppress(OSError):
        _write(text, sys.stderr)


def _write(text: str, stream: TextIO | None) -> None:
    if stream is None:
        raise OSError(errno.EBADF, None)
    encoding = "ascii" if current_reader().is_ascii else stream.encoding or "utf-8"
    text = "".join(
        char if char.encode(encoding, "ignore") else to_ascii(char) for char in printable(text)
    )
    try:
        print(text, file=stream, flush=True)
    except OSError:
        abandon(stream)
        raise


def abandon(stream: TextIO) -> None:
    """Point a broken stream at the null device, or Python would complain of it as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def failing_on_bad_log(path: Path) -> Iterator[None]:
    try:
        yield
    except LogError as error:
        raise Failure(fault_in(path, error)) from None


def say_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a table whose first column is text, and whose others are figures."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(shown(heading), justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(shown, row))
    text = StringIO()
    Console(file=text, markup=False, emoji=False, highlight=False, color_system=None).print(table)
    for line in text.getvalue().splitlines():
        say(line.rstrip())


@contextmanager
def progress_bar(total: int, done: int = 0) -> Iterator[Callable[[int], object]]:
    """Show a bar with the time left, only on a terminal, and yield a function that moves it on."""
    if not (total > done and sys.stderr and sys.stderr.isatty()):
        yield lambda _steps: None
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    # With no thread to refresh it, worker processes can be forked safely.
    with Progress(
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as progress:
        task = progress.add_task("", total=total, completed=done)
        yield lambda steps: progress.update(task, advance=steps, refresh=True)
