"""Speaking to the shell."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from pumba_core.log.errors import LogError
from pumba_tui.wording.ascii import to_ascii
from pumba_tui.wording.language import current_reader
from pumba_tui.wording.logs import fault_in
from pumba_tui.wording.text import printable


class Failure(Exception):
    """A bad file or a failed job, as a sentence."""

    status = 1


class WrongCall(Failure):
    status = 2


def say(text: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    text = to_ascii(printable(text)) if current_reader().is_ascii else printable(text)
    print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def warn(text: str) -> None:
    say(text, sys.stderr)


@contextmanager
def failing_on_bad_log(path: Path) -> Iterator[None]:
    try:
        yield
    except LogError as error:
        raise Failure(fault_in(path, error)) from None


def say_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The first column is text, and the others are figures."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    console = Console(markup=False, emoji=False, highlight=False, color_system=None)
    with console.capture() as captured:
        console.print(table)
    for line in captured.get().splitlines():
        say(line.rstrip())


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], object]]:
    """Gives a function that moves the bar on. It shows only on a terminal."""
    if not sys.stderr.isatty():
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
        task = progress.add_task("", total=total)
        yield lambda steps: progress.update(task, advance=steps, refresh=True)
