"""Who is connected to a room, and what each of them understands."""

import secrets
from collections.abc import Iterable

from pumba_tui.match import messages
from pumba_tui.match.connection import Connection, Post


def is_among(token: str, known: Iterable[str]) -> bool:
    return any(secrets.compare_digest(token.encode(), other.encode()) for other in known)


class Session:
    """A connection that has said hello. It passes on only what the other end understands."""

    def __init__(self, connection: Connection, hello: messages.Hello) -> None:
        self.connection = connection
        self.token = None if hello.watch else hello.token
        self.knows_evening = messages.EVENING in hello.understands

    def send(self, post: Post) -> None:
        # A guest hangs up at a message that it has not heard of.
        if self.knows_evening or not isinstance(post, messages.EveningMessage):
            self.connection.send(post)

    def reject(self, reason: messages.Reason) -> None:
        is_known = self.knows_evening or reason != "removed"
        self.send(messages.Rejected(reason if is_known else "closed"))
