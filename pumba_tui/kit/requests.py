"""The messages that screens and the terminal driver send to the app."""

from textual.message import Message


class Go(Message):
    """A request to open one of `screens.destinations`."""

    def __init__(self, destination: object) -> None:
        super().__init__()
        self.destination = destination


class Suspend(Message):
    pass


class TerminalLost(Message):
    pass
