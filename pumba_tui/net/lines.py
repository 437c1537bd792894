"""The host's end of the line to one guest."""

import asyncio
from collections.abc import Callable

from pumba_tui.match import messages

MAX_UNSENT = 500


class SocketConnection:
    """Sending never waits, so a slow guest cannot hold up the table."""

    def __init__(self, cut: Callable[[], None]) -> None:
        self.knows_evening = False
        self.unsent: asyncio.Queue[messages.FromHost] = asyncio.Queue(MAX_UNSENT)
        self._cut = cut

    def send(self, message: messages.FromHost) -> None:
        # A guest of the first release hangs up at anything that it has not heard of.
        if self.knows_evening or not isinstance(message, messages.Additions):
            try:
                self.unsent.put_nowait(message)
            except asyncio.QueueFull:
                self._cut()

    def hang_up(self, reason: messages.Reason) -> None:
        is_known = self.knows_evening or reason != "removed"
        self.send(messages.Rejected(reason if is_known else "closed"))
