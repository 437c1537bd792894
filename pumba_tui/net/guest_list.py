"""Who is connected to a room, and who has a claim to come back."""

import secrets
from collections.abc import Iterable, Iterator

from pumba_tui.net.lines import SocketConnection

MAX_SPECTATORS = 16


def is_among(token: str, known: Iterable[str]) -> bool:
    return any(secrets.compare_digest(token.encode(), other.encode()) for other in known)


class GuestList:
    def __init__(self) -> None:
        self.players: dict[str, SocketConnection] = {}  # by token
        self.spectators: set[SocketConnection] = set()
        self.staying: set[str] = set()  # tokens whose seat is kept from one match to the next
        self.removed: set[str] = set()

    def __iter__(self) -> Iterator[SocketConnection]:
        return iter([*self.players.values(), *self.spectators])

    def add_spectator(self, line: SocketConnection) -> bool:
        if has_room := len(self.spectators) < MAX_SPECTATORS:
            self.spectators.add(line)
        return has_room

    def add_player(self, token: str, line: SocketConnection) -> SocketConnection | None:
        """Gives the line that this one replaces, which is hung up."""
        earlier, self.players[token] = self.players.get(token), line
        if earlier:
            earlier.hang_up("replaced")
        # A guest of the first release cannot say goodbye, so a lost line has to count as one.
        (self.staying.add if line.knows_evening else self.staying.discard)(token)
        return earlier

    def token_of(self, line: object) -> str | None:
        return next((token for token, own in self.players.items() if own is line), None)

    def forget(self, line: SocketConnection) -> None:
        self.spectators.discard(line)
        self.players.pop(self.token_of(line) or "", None)

    def forget_those_leaving(self) -> None:
        """After a match, a guest of the first release has finished with the table."""
        self.players = {t: line for t, line in self.players.items() if t in self.staying}
        self.spectators = {line for line in self.spectators if line.knows_evening}

    def send_away(self, token: str) -> None:
        self.removed.add(token)
        if line := self.players.pop(token, None):
            line.hang_up("removed")
