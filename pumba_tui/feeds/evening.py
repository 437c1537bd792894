"""What a table across machines offers besides its match, if its host understands it."""

from pumba_tui.match import messages
from pumba_tui.match.line import Connection


class Evening:
    def __init__(self, connection: Connection, terms: messages.Evening) -> None:
        self.wins = terms.wins  # in the matches before this one
        self._connection = connection

    def talk(self, phrase: str) -> None:
        self._connection.say(messages.Talk(phrase))

    def take_seat_back(self) -> None:
        self._connection.say(messages.Back())
