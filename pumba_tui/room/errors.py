"""Why a room turns down a message."""

from pumba_tui.match.messages import Error, ErrorCode


class CommandError(Exception):
    """Holds the message that tells the client why."""

    def __init__(self, code: ErrorCode, detail: str = "") -> None:
        self.message = Error(code, detail)
