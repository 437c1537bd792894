"""A hosted table: lets guests in by their tokens, to a lobby, a match, and the matches after it."""

import os
import socket
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from pumba_core.table import Table
from pumba_tui.match import messages, tables
from pumba_tui.match.connection import Connection, MemoryConnection
from pumba_tui.match.match import Match
from pumba_tui.match.notices import TableNotKept, TableReopened
from pumba_tui.net.address import (
    CannotListen,
    Endpoint,
    addresses_of,
    is_loopback,
    listen_on,
    new_code,
)
from pumba_tui.net.guest_list import GuestList, is_among
from pumba_tui.net.lines import SocketConnection
from pumba_tui.net.lobby import Chair, Lobby, Plan
from pumba_tui.net.private import Hosting, forget_hosting, keep_hosting
from pumba_tui.net.server import serve
from pumba_tui.profile.profile import Profile
from pumba_tui.system.clock import Clock
from pumba_tui.system.tasks import Tasks


class Room:
    """`host` is the line of whoever opened it, who hears what the guests do."""

    def __init__(
        self, listener: socket.socket, profile: Profile, clock: Clock, code: str | None = None
    ) -> None:
        self.endpoint = Endpoint(*listener.getsockname()[:2])
        self.code = code or new_code()
        self.addresses = addresses_of(self.endpoint, self.code)  # the one to pass on is first
        self.host = MemoryConnection(self.hear)
        self.lobby: Lobby | None = None
        self.match: Match | None = None
        self._profile, self._clock = profile, clock
        self._guests = GuestList()
        self._seats: dict[str, int] = {}
        self._wins = Counter[str]()
        self._turn_time: int | None = None
        self._table: Table
        self._also: Endpoint | None = None
        self._tasks = Tasks()
        self._serve(listener)

    @property
    def address(self) -> str:
        return self.addresses[0]

    @property
    def evening(self) -> messages.RoomInfo:
        return messages.RoomInfo([messages.EVENING], dict(self._wins))

    @property
    def is_open_to_phones(self) -> bool:
        return self._also is not None or not is_loopback(urlsplit(self.address).hostname or "")

    def listen_also(self, listener: socket.socket) -> None:
        """Open the table at a second place, which becomes the one to pass on."""
        self._also = Endpoint(*listener.getsockname()[:2])
        self.addresses = addresses_of(self._also, self.code)
        self._serve(listener)

    def wait_for(self, plan: Plan, chairs: tuple[Chair, ...] = ()) -> None:
        self.lobby, self._turn_time = Lobby(plan, chairs), plan.turn_time
        for line in self._everyone():
            line.send(self.evening)
        self._lobby_changed(self.lobby)

    @contextmanager
    def rearranging(self, lobby: Lobby) -> Iterator[None]:
        """Whoever is left without a chair is sent away."""
        before = lobby.seats()
        yield
        for token in before.keys() - lobby.seats():
            self._guests.send_away(token)
        self._lobby_changed(lobby)

    def start(self) -> None:
        """With whoever has come."""
        if lobby := self.lobby:
            lobby.fill_with_bots()
            self.lobby, log = None, lobby.plan.log
            if log is None or os.path.lexists(log):  # it may have appeared while we waited
                log = self._profile.games.new_path()
            self.run(tables.start(lobby.setup(), log, lobby.plan.seed), lobby.seats())

    def reopen(self, table: Table, hosting: Hosting) -> None:
        self._wins, self._turn_time = Counter(hosting.wins), hosting.turn_time
        self._guests.staying.update(hosting.staying)
        if hosting.also and self.endpoint == hosting.endpoint:
            with suppress(CannotListen):  # the machine may have left that network
                self.listen_also(listen_on(hosting.also))
        self.run(table, hosting.seat_by_token())

    def run(self, table: Table, seats: dict[str, int]) -> None:
        """From here on, only these tokens get a seat. The other people's seats are the host's."""
        self._table, self._seats = table, seats
        self.match = match = Match(
            table,
            self._profile.speed_setting,
            self._clock,
            is_hosted=True,
            turn_time=self._turn_time,
        )
        people = (seat for seat, one in enumerate(table.timeline.header.players) if one.is_person)
        match.admit(self.host, [seat for seat in people if seat not in seats.values()])
        for token, line in self._guests.players.items():
            match.admit(line, [seats[token]])
        for line in self._guests.spectators:
            match.admit(line, [])
        self._keep(table)
        if table.timeline.end:
            self.host.send(TableReopened(self.address))
        match.start()
        self._tasks.start(self._on_match_end(match, table))

    def rematch(self) -> None:
        """The same company in the same seats. Those who have gone are waited for in the lobby."""
        if not self.match or (winner := self._table.timeline.winner) is None:
            return
        self.match.close()
        self.match, header = None, self._table.timeline.header
        self._wins[header.players[winner].name] += 1
        self._guests.forget_those_leaving()
        tokens = {seat: token for token, seat in self._seats.items()}
        gone = [seat for seat, token in tokens.items() if token not in self._guests.staying]
        chairs = tuple(
            Chair(player.name, tokens.get(seat), player.bot)
            for seat, player in enumerate(header.players)
            if seat not in gone
        )
        self.wait_for(Plan(None, len(gone), [], header.rules, turn_time=self._turn_time), chairs)

    def close(self) -> None:
        """Guests of an unfinished match are told nothing, and keep trying: it may be resumed."""
        is_unfinished = self.match is not None and not self._table.is_over
        for line in self._guests:
            if self.lobby or (line.knows_evening and not is_unfinished):
                line.hang_up("closed")
        if self.match:
            self.match.close()
        self.lobby = None
        self._tasks.cancel()

    # What the server tells.

    def admit(self, line: SocketConnection, hello: messages.Hello) -> None:
        earlier, seats = None, []
        if not hello.watch and is_among(hello.token, self._guests.removed):
            return line.hang_up("removed")
        if not (self._guests.add_spectator(line) if hello.watch else self._has_seat_for(hello)):
            return line.hang_up("full")
        if not hello.watch:
            earlier = self._guests.add_player(hello.token, line)
            seats = [self._seats[hello.token]] if self.match else []
        line.send(self.evening)
        if self.match:
            return self.match.admit(line, seats, instead_of=earlier)
        return self._lobby_changed(self.lobby) if self.lobby else None

    def hear(self, line: Connection, message: messages.FromGuest) -> None:
        if isinstance(message, messages.Goodbye):
            self._guests.staying.discard(self._guests.token_of(line) or "")
        elif isinstance(message, messages.Beat):
            line.send(message)
        elif self.match:
            self.match.hear(line, message)

    def disconnect(self, line: SocketConnection) -> None:
        token = self._guests.token_of(line)
        self._guests.forget(line)
        if self.match:
            self.match.disconnect(line)
        elif self.lobby and token:
            if token not in self._guests.staying:
                self.lobby.lose_guest(token)
            self._lobby_changed(self.lobby)

    # The rest.

    def _serve(self, listener: socket.socket) -> None:
        serving = self._tasks.start(serve(listener, self, self._clock))
        serving.add_done_callback(lambda _task: listener.close())

    def _everyone(self) -> list[Connection]:
        return [*self._guests, self.host]

    def _has_seat_for(self, hello: messages.Hello) -> bool:
        if is_among(hello.token, self.lobby.seats() if self.lobby else self._seats):
            return True
        if self.lobby and self.lobby.has_room:
            self.lobby.add_guest(hello.token, hello.name)
            return True
        return False

    def _lobby_changed(self, lobby: Lobby) -> None:
        seats, players, present = lobby.seats(), lobby.setup().players, self._guests.players
        away = [seat for token, seat in seats.items() if token not in present]
        for line in self._everyone():
            own = seats.get(self._guests.token_of(line) or "")
            line.send(lobby.message())
            line.send(messages.Seating(lobby.plan.rules, players, own, away, lobby.awaited))
        if lobby.awaited == 0 and not away:
            self.start()

    def _keep(self, table: Table) -> None:
        tokens, seats = list(self._seats), list(self._seats.values())
        staying, wins = sorted(self._guests.staying), dict(self._wins)
        hosting = Hosting(
            self.endpoint, self.code, tokens, seats, staying, wins, self._turn_time, self._also
        )
        try:
            keep_hosting(self._profile.folders.private, table.timeline.header, hosting)
        except OSError as error:
            self.host.send(TableNotKept(error))

    async def _on_match_end(self, match: Match, table: Table) -> None:
        await match.ended.wait()
        if table.is_over:
            forget_hosting(self._profile.folders.private, table.timeline.header)
        elif match.failure:
            self.close()
