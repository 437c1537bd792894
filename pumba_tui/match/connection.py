"""The connection between a match and one viewer, and the kind that stays in memory."""

from collections import deque
from collections.abc import Callable
from typing import Protocol, TypeVar, cast

from msgspec import Struct

from pumba_core.view import TableView
from pumba_tui.match.messages import FromGuest, FromHost
from pumba_tui.match.notices import Notice


class ViewerChanged(Struct, frozen=True):
    """The same position as another viewer sees it, for a shared keyboard or open hands."""

    view: TableView


Post = FromHost | ViewerChanged | Notice
P = TypeVar("P", bound=Post)


class Connection(Protocol):
    """The match's end. Sending never waits, so no viewer can hold up the others."""

    def send(self, post: Post) -> None: ...


class Inbox:
    """Keeps what arrives until somebody listens."""

    def __init__(self) -> None:
        self.waiting: deque[Post] = deque()
        self._latest: dict[type, Post] = {}
        self._listener: Callable[[Post], None] | None = None

    @property
    def is_listened_to(self) -> bool:
        return self._listener is not None

    def latest(self, kind: type[P]) -> P | None:
        """Return the last of a kind to have arrived, whether or not it has been listened to."""
        return cast(P | None, self._latest.get(kind))

    def put(self, post: Post) -> None:
        self._latest[type(post)] = post
        self.waiting.append(post)
        self._deliver()

    def listen(self, listener: Callable[[Post], None]) -> None:
        self._listener = listener
        self._deliver()

    def stop_listening(self) -> None:
        self._listener = None

    def hand_back(self, post: Post) -> None:
        """Stop listening, and leave this for whoever listens next."""
        self.stop_listening()
        self.waiting.appendleft(post)

    def _deliver(self) -> None:
        while self._listener and self.waiting:
            self._listener(self.waiting.popleft())


class Client(Protocol):
    """The viewer's end."""

    inbox: Inbox

    def say(self, message: FromGuest) -> None: ...


class MemoryConnection:
    """Both ends, for a viewer in this process."""

    def __init__(self, receive: Callable[[Connection, FromGuest], None]) -> None:
        self.inbox, self._receive = Inbox(), receive

    def send(self, post: Post) -> None:
        self.inbox.put(post)

    def say(self, message: FromGuest) -> None:
        self._receive(self, message)
