"""Speaking to the shell."""

import sys
from typing import TextIO

from pumba_tui.text import printable


class Failure(Exception):
    """A bad file or a failed job, as a sentence."""

    status = 1


class WrongCall(Failure):
    status = 2


def say(text: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(printable(text).encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def complain(text: str) -> None:
    say(f"pumba: {text}", sys.stderr)
