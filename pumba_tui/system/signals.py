"""The signals that end a program, and context managers that handle one differently."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ENDINGS = [signal.Signals[n] for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
HUNG_UP = 128 + 1  # a shell's status for SIGHUP, which Windows lacks


@contextmanager
def handled_by(handler: Any, *signals: signal.Signals) -> Iterator[None]:
    """Handle these signals for a while. One that is ignored, as under nohup, stays so."""
    heeded = [number for number in signals if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


@contextmanager
def sigint_blocked() -> Iterator[None]:
    """Block Ctrl+C for a while, so that a process started meanwhile gets none as it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
