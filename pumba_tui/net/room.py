"""A hosted table: lets guests in by their tokens, first to its lobby and then to its match."""

import os
import secrets
import socket

from pumba_core.table import Table
from pumba_tui.match import messages, tables
from pumba_tui.match.line import Line, MemoryLine
from pumba_tui.match.match import Match
from pumba_tui.match.notices import TableNotKept, TableReopened
from pumba_tui.net.address import Endpoint, address_of, new_code
from pumba_tui.net.lobby import Lobby, Plan
from pumba_tui.net.private import Hosting, forget_hosting, keep_hosting
from pumba_tui.net.server import GuestLine, serve
from pumba_tui.profile.profile import Profile
from pumba_tui.system.clock import Clock
from pumba_tui.system.tasks import spawn

MAX_SPECTATORS = 16


class Room:
    """`host` is the line of whoever opened it, who hears what the guests do."""

    def __init__(
        self, listener: socket.socket, profile: Profile, clock: Clock, code: str | None = None
    ) -> None:
        self.endpoint = Endpoint(*listener.getsockname()[:2])
        self.code = code or new_code()
        self.host = MemoryLine(self.hear)
        self.match: Match | None = None
        self._profile, self._clock = profile, clock
        self._lobby: Lobby | None = None
        self._seats: dict[str, int] = {}
        self._guests: dict[str, GuestLine] = {}
        self._spectators: set[GuestLine] = set()
        self._server = spawn(serve(listener, self, clock))
        self._server.add_done_callback(lambda _task: listener.close())

    @property
    def address(self) -> str:
        return address_of(self.endpoint, self.code)

    def wait_for(self, plan: Plan) -> None:
        self._lobby = Lobby(plan)
        self._lobby_changed(self._lobby)

    def start(self) -> None:
        """With whoever has come."""
        if lobby := self._lobby:
            self._lobby, log = None, lobby.plan.log
            if log is None or os.path.lexists(log):  # it may have appeared while we waited
                log = self._profile.games.new_path()
            self.run(tables.start(lobby.setup(), log, lobby.plan.seed), lobby.seats())

    def run(self, table: Table, seats: dict[str, int]) -> None:
        """From here on, only these tokens get a seat. The other people's seats are the host's."""
        self._seats = seats
        self.match = match = Match(table, self._profile.pace, self._clock, is_hosted=True)
        match.admit(self.host, [s for s in table.timeline.people if s not in seats.values()])
        for token, line in self._guests.items():
            match.admit(line, [seats[token]])
        for line in self._spectators:
            match.admit(line, [])
        hosting = Hosting(self.endpoint, self.code, list(seats), list(seats.values()))
        try:
            keep_hosting(self._profile.folders.private, table.timeline.header, hosting)
        except OSError as error:
            self.host.send(TableNotKept(error))
        if table.timeline.end:
            self.host.send(TableReopened(self.address))
        match.start()
        self._ending = spawn(self._see_out(match, table))

    def close(self) -> None:
        """Guests of a match are told nothing, and so keep trying: it may be resumed."""
        if self.match:
            self.match.close()
        else:
            self._lobby = None
            for line in (*self._guests.values(), *self._spectators):
                line.hang_up("closed")
        self._server.cancel()

    # What the server tells.

    def admit(self, line: GuestLine, hello: messages.Hello) -> None:
        earlier, seats = None, []
        if hello.watch and len(self._spectators) < MAX_SPECTATORS:
            self._spectators.add(line)
        elif not hello.watch and self._has_seat_for(hello):
            earlier, self._guests[hello.token] = self._guests.get(hello.token), line
            seats = [self._seats[hello.token]] if self.match else []
        else:
            line.hang_up("full")
            return
        if earlier:
            earlier.hang_up("replaced")
        if self.match:
            self.match.admit(line, seats, instead_of=earlier)
        elif self._lobby:
            self._lobby_changed(self._lobby)

    def hear(self, line: Line, message: messages.FromGuest) -> None:
        if self.match:
            self.match.hear(line, message)

    def part_with(self, line: GuestLine) -> None:
        self._spectators.discard(line)
        for token in [token for token, other in self._guests.items() if other is line]:
            del self._guests[token]
            if self._lobby:
                del self._lobby.names[token]
                self._lobby_changed(self._lobby)
        if self.match:
            self.match.part_with(line)

    def _has_seat_for(self, hello: messages.Hello) -> bool:
        known = self._lobby.names if self._lobby else self._seats
        if any(secrets.compare_digest(hello.token.encode(), token.encode()) for token in known):
            return True
        if self._lobby:
            self._lobby.add(hello.token, hello.name)
        return self._lobby is not None

    def _lobby_changed(self, lobby: Lobby) -> None:
        lines: list[Line] = [*self._guests.values(), *self._spectators, self.host]
        for line in lines:
            line.send(lobby.message())
        if not lobby.awaited:
            self.start()

    async def _see_out(self, match: Match, table: Table) -> None:
        await match.ended.wait()
        if table.is_over:
            forget_hosting(self._profile.folders.private, table.timeline.header)
        elif match.failure:
            self.close()
