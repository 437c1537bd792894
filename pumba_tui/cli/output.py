"""Speaking to the shell."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from pumba_core.log.errors import LogError
from pumba_tui.ascii import to_ascii
from pumba_tui.text import printable
from pumba_tui.wording.logs import fault_in

is_ascii = False


class Failure(Exception):
    """A bad file or a failed job, as a sentence."""

    status = 1


class WrongCall(Failure):
    status = 2


def say(text: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    text = to_ascii(printable(text)) if is_ascii else printable(text)
    print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def warn(text: str) -> None:
    say(text, sys.stderr)


@contextmanager
def failing_on_bad_log(path: Path) -> Iterator[None]:
    try:
        yield
    except LogError as error:
        raise Failure(fault_in(path, error)) from None
