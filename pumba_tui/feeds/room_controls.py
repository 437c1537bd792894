"""What a table across machines offers besides its match, if its host understands it."""

from pumba_tui.match import messages
from pumba_tui.match.connection import Client


class RoomControls:
    def __init__(self, client: Client, terms: messages.RoomInfo) -> None:
        self.wins = terms.wins  # in the matches before this one
        self._client = client

    def talk(self, phrase: str) -> None:
        self._client.say(messages.Talk(phrase))

    def take_seat_back(self) -> None:
        self._client.say(messages.Back())
