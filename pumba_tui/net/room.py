"""Who is at a hosted table, and in which seat."""

import asyncio
import secrets
import socket
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from pumba_core.bots import DEFAULT_BOT
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import Rules
from pumba_tui.match import lineup, messages
from pumba_tui.net.address import Endpoint, address_of, new_code
from pumba_tui.net.private import Hosting
from pumba_tui.profile.settings import Setup
from pumba_tui.system.tasks import spawn
from pumba_tui.wording.language import _
from pumba_tui.wording.text import printable

HOST_SEAT = 0
MAX_SPECTATORS = 16


class Line(Protocol):
    """A connection, as the room needs it."""

    def send(self, message: messages.FromHost) -> None: ...

    def hang_up(self, reason: messages.Reason) -> None: ...


class Match(Protocol):
    def greet(self, line: Line, seat: int | None) -> None: ...

    def hear(self, line: Line, seat: int, message: messages.FromGuest) -> None: ...

    def attendance_changed(self) -> None: ...


class Plan(NamedTuple):
    """The match that a lobby is waiting for."""

    host: str
    guests: int
    bots: Sequence[str]
    rules: Rules


class Room:
    """A lobby until it is given a match. From then on, only known tokens get a seat."""

    def __init__(self, listener: socket.socket, earlier: Hosting | None = None) -> None:
        self._listener = listener
        self.endpoint = Endpoint(*listener.getsockname()[:2])
        self.code = earlier.code if earlier else new_code()
        self.tokens = list(earlier.tokens) if earlier else []
        self.plan: Plan | None = None
        self.match: Match | None = None
        self.on_lobby_changed: Callable[[], None] = lambda: None
        self._names: dict[str, str] = {}
        self._guests: dict[str, Line] = {}
        self._spectators: set[Line] = set()
        self._server: asyncio.Task[None] | None = None

    @property
    def address(self) -> str:
        return address_of(self.endpoint, self.code)

    def open(self) -> None:
        from pumba_tui.net.server import serve

        self._server = self._server or spawn(serve(self._listener, self))

    def close(self) -> None:
        """Guests of a match are told nothing, and so keep trying: it may be resumed."""
        if self.match is None:
            for line, _seat in list(self.audience()):
                line.hang_up("closed")
        self.match, self.plan = None, None
        if self._server:
            self._server.cancel()
        else:
            self._listener.close()

    def audience(self) -> Iterator[tuple[Line, int | None]]:
        """Every connection with its seat, which for a spectator is None."""
        for token, line in self._guests.items():
            yield line, self._seat_of(token)
        for line in self._spectators:
            yield line, None

    def away(self) -> frozenset[int]:
        return frozenset(self._seat_of(token) for token in self.tokens if token not in self._guests)

    def lobby(self) -> messages.Lobby:
        assert self.plan
        people = [self.plan.host, *(self._names[token] for token in self.tokens)]
        awaited = self.plan.guests - len(self.tokens)
        return messages.Lobby(self.plan.rules, people, awaited, list(self.plan.bots))

    def setup(self) -> Setup:
        """With bots in the seats of those who have not come."""
        lobby = self.lobby()
        bots = [*lobby.bots, *[DEFAULT_BOT] * lobby.awaited]
        return Setup(lineup.seat_players(lobby.people, bots), lobby.rules)

    def admit(self, line: Line, hello: messages.Hello) -> None:
        seat = None
        if hello.watch and len(self._spectators) < MAX_SPECTATORS:
            self._spectators.add(line)
        elif not hello.watch and self._has_seat_for(hello):
            if earlier := self._guests.get(hello.token):
                earlier.hang_up("replaced")
            self._guests[hello.token], seat = line, self._seat_of(hello.token)
        else:
            line.hang_up("full")
            return
        if self.match:
            self.match.greet(line, seat)
        self._changed()

    def hear(self, line: Line, message: messages.FromGuest) -> None:
        seat = next((seat for other, seat in self.audience() if other is line), None)
        if self.match and seat is not None:
            self.match.hear(line, seat, message)

    def leave(self, line: Line) -> None:
        self._spectators.discard(line)
        for token in [token for token, other in self._guests.items() if other is line]:
            del self._guests[token]
            if self.plan and not self.match:
                self.tokens.remove(token)
            self._changed()

    def _seat_of(self, token: str) -> int:
        return HOST_SEAT + 1 + self.tokens.index(token)

    def _has_seat_for(self, hello: messages.Hello) -> bool:
        if any(secrets.compare_digest(hello.token.encode(), t.encode()) for t in self.tokens):
            return True
        if self.match or not self.plan or not self.lobby().awaited:
            return False
        self._names[hello.token] = _distinct(hello.name, self.lobby().people)
        self.tokens.append(hello.token)
        return True

    def _changed(self) -> None:
        if self.match:
            self.match.attendance_changed()
        elif self.plan:
            for line, _seat in self.audience():
                line.send(self.lobby())
            self.on_lobby_changed()


def _distinct(wanted: str, taken: Sequence[str]) -> str:
    name, folded = printable(wanted).strip() or _("Player"), [name.casefold() for name in taken]
    others = (f"{name[: MAX_NAME_LENGTH - 2]} {number}" for number in range(2, 9))
    return next(option for option in (name, *others) if option.casefold() not in folded)
