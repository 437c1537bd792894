"""A room that this process serves, and its owner's end of it."""

import os
import secrets
import socket
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from pumba_core.table import Table
from pumba_tui.coach.service import Coach
from pumba_tui.match import messages
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.notices import AddressChanged
from pumba_tui.net.address import (
    CannotListen,
    Endpoint,
    addresses_of,
    code_in,
    is_loopback,
    listen_on,
    new_code,
    origin_of,
    why_no_tunnel,
)
from pumba_tui.net.tunnel import keep_tunnel
from pumba_tui.profile.profile import Profile
from pumba_tui.room.record import Plan, RoomRecord
from pumba_tui.room.room import Room
from pumba_tui.room.store import Store
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool
from pumba_tui.system.tasks import Tasks
from pumba_tui.web.server import Server
from pumba_tui.wording.language import _


class ListeningRoom(NamedTuple):
    """A room's record, and the sockets that are already listening for its guests."""

    record: RoomRecord
    listeners: list[socket.socket]


def new_room(plan: Plan, listener: socket.socket) -> ListeningRoom:
    return ListeningRoom(RoomRecord.of(plan, new_code()), [listener])


def reopen(record: RoomRecord, elsewhere: Endpoint | None) -> ListeningRoom:
    """Listen where a room was served, or else elsewhere. Raises `CannotListen`."""
    if record.has_tunnel and (fault := why_no_tunnel()):
        raise CannotListen(fault)
    first, *others = [elsewhere] if elsewhere else [Endpoint(*each) for each in record.endpoints]
    try:
        listeners = [listen_on(first)]
    except CannotListen as error:
        advice = _("'pumba resume --listen HOST:PORT' reopens the table elsewhere.")
        raise CannotListen(f"{error} {advice}") from None
    for endpoint in others:
        with suppress(CannotListen):  # the machine may have left that network
            listeners.append(listen_on(endpoint))
    return ListeningRoom(record, listeners)


class Hosting(MemoryConnection):
    """Serves a room, and is a client of it that brings the owner's token."""

    def __init__(
        self,
        listening: ListeningRoom,
        profile: Profile,
        clock: Clock,
        pool: Pool,
        table: Table | None = None,
    ) -> None:
        record, store = listening.record, Store(profile.folders.private, profile.games.new_path)
        is_reopened, shown = bool(record.endpoints or table), record.address
        record.set_speed(record.speed or profile.speed.current)
        self.room = Room(record, store, clock, pool, Coach(pool, profile.folders).debriefs)
        super().__init__(self.room.receive)
        self.addresses: list[str] = []
        self._endpoints: list[tuple[str, int]] = []
        self.tunnel_error = ""
        self._clock, self._tasks = clock, Tasks()
        for listener in listening.listeners:
            self.serve(listener)
        if is_reopened:
            self.room.reopen(table)
        if record.has_tunnel:
            self._tasks.start(keep_tunnel(origin_of(listening.listeners[0]), clock, self._take_url))
        if record.has_tunnel or record.public_url:
            self._publish(record.public_url)
        elif shown in self.addresses:
            self.pass_on(shown)
        token = record.member(record.owner).token
        self.room.connect(self, messages.Hello(messages.PROTOCOL, "", token))

    @property
    def address(self) -> str:
        """The address to pass on, which is empty while a tunnel is not ready."""
        return self.room.record.address

    @property
    def is_open_to_phones(self) -> bool:
        is_opened = len(self.room.record.endpoints) > 1 or bool(self.room.record.public_url)
        return is_opened or not is_loopback(urlsplit(self.address).hostname or "")

    def serve(self, listener: socket.socket) -> None:
        """Open the room at one more place, which becomes the one to pass on."""
        self._endpoints.append(endpoint := listener.getsockname()[:2])
        self.addresses = addresses_of(Endpoint(*endpoint), self.room.record.code)
        self.pass_on(self.addresses[0])
        record = self.room.record
        public_url = record.public_url if record.public_url or record.has_tunnel else None
        server = Server(self._find, self._clock, public_url)
        serving = self._tasks.start(server.run(listener))
        serving.add_done_callback(lambda _task: listener.close())

    def pass_on(self, address: str) -> None:
        """Make one of `addresses` the one that invitations show."""
        self.room.record.publish(address, list(self._endpoints))
        self.room.save()

    def _find(self, code: str) -> Room | None:
        is_right = secrets.compare_digest(code.encode(), code_in(self.room.record.code).encode())
        return self.room if is_right else None

    def _publish(self, url: str | None) -> None:
        self.addresses = [f"{url}/{self.room.record.code}" if url else ""]
        self.pass_on(self.addresses[0])

    def _take_url(self, url: str | None, error: str) -> None:
        self.tunnel_error = error
        self._publish(url)
        self.send(AddressChanged(self.address))

    def saved_at(self, *, is_last: bool = False) -> Path | None:
        """Return where the log of the room's match is, or of the one before it."""
        if is_last:
            last = self.room.record.last
            return Path(os.fsdecode(last.log)) if last and last.log else None
        return self.room.match.saved_at() if self.room.match else None

    def close(self) -> None:
        self.room.close()
        self._tasks.cancel()
