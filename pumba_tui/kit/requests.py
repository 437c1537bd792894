"""What screens and the terminal ask of the app."""

from textual.message import Message


class Go(Message):
    """A screen's wish to be somewhere else. The app knows the way."""

    def __init__(self, destination: object) -> None:
        super().__init__()
        self.destination = destination


class Suspend(Message):
    pass


class TerminalLost(Message):
    pass
