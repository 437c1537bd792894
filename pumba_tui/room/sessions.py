"""Who is connected to a room."""

from pumba_tui.match import messages
from pumba_tui.match.connection import Connection, Post
from pumba_tui.room.record import MemberRecord


class Session:
    """A connection that has said hello, and what the room knows of it for as long as it lasts."""

    def __init__(self, connection: Connection, hello: messages.Hello, number: int) -> None:
        self.connection, self.hello, self.number = connection, hello, number
        self.member: MemberRecord | None = None  # None for a spectator
        self.asked: int | None = None  # the member whose seat it wants
        self.is_declined = False
        self.is_reading = hello.will_read_rules  # until it says `RulesRead`, or is dealt in
        self._state: messages.RoomState | None = None

    @property
    def name(self) -> str:
        return (self.member or self.hello).name

    def send(self, post: Post) -> None:
        self.connection.send(post)

    def update(self, state: messages.RoomState) -> None:
        """Send the state of the room, if it has changed."""
        if state != self._state:
            self._state = state
            self.send(state)

    def reject(self, reason: messages.Reason) -> None:
        self.send(messages.Rejected(reason, messages.PROTOCOL))


class Sessions(dict[Connection, Session]):
    @property
    def here(self) -> set[int]:
        """The ids of the members who are connected."""
        return {each.member.id for each in self.values() if each.member}

    def of(self, id_: int | None) -> Session | None:
        """Return the one session of a member, if they are connected."""
        return next((each for each in self.values() if each.member and each.member.id == id_), None)
