"""Who is connected to a room, and what each of them understands."""

import secrets
from collections.abc import Iterable

from msgspec import to_builtins

from pumba_core.rules import Rules
from pumba_tui.match import messages
from pumba_tui.match.connection import Connection, Post

# Those that every guest knows. One that understands people knows the whole table.
_FIRST_SETTINGS = {
    *("target", "wilds", "stuck", "stack_twos", "sevens_reverse", "knights_skip", "kings_again"),
    *("out_on_target", "last_two_draws", "missed_call_cards"),
}


def is_among(token: str, known: Iterable[str]) -> bool:
    return any(secrets.compare_digest(token.encode(), other.encode()) for other in known)


class Session:
    """A connection that has said hello. It passes on only what the other end understands."""

    def __init__(self, connection: Connection, hello: messages.Hello, number: int) -> None:
        self.connection, self.hello, self.number = connection, hello, number
        self.token: str | None = None  # once it is known to speak for a person, or for the owner
        self.knows_evening = messages.EVENING in hello.understands
        self.knows_people = self.knows_evening and messages.PEOPLE in hello.understands
        self.asked: str | None = None  # the name on the seat that it wants
        self.is_declined = False
        self.is_reading = False  # the rules, until it says `RulesRead` or is dealt in
        self._people: messages.People | None = None

    def can_follow(self, rules: Rules) -> bool:
        """Return whether the other end can read these rules. It hangs up at any that it cannot."""
        return self.knows_people or to_builtins(rules).keys() <= _FIRST_SETTINGS

    def send(self, post: Post) -> None:
        if isinstance(post, messages.People):
            if post == self._people:
                return
            self._people = post
        # A guest hangs up at a message that it has not heard of.
        if (self.knows_people or not isinstance(post, messages.PeopleMessage)) and (
            self.knows_evening or not isinstance(post, messages.EveningMessage)
        ):
            self.connection.send(post)

    def reject(self, reason: messages.Reason) -> None:
        if reason == "moved" and not self.knows_people:
            reason = "replaced"
        elif reason == "removed" and not self.knows_evening:
            reason = "closed"
        self.send(messages.Rejected(reason))


class Sessions(dict[Connection, Session]):
    def of(self, token: str | None) -> Session | None:
        """Return the one session that speaks for a token."""
        return next((each for each in self.values() if token and each.token == token), None)

    def tell(self, token: str | None, message: messages.FromHost) -> None:
        """Send a message to the session of a token, if it has one."""
        if session := self.of(token):
            session.send(message)

    def send_away(self, token: str | None, reason: messages.Reason) -> Session | None:
        """Hang up on the session of a token, if it has one, and return it."""
        if session := self.of(token):
            del self[session.connection]
            session.reject(reason)
        return session
