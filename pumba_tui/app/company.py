"""The ways into a match across machines: hosting one, reopening it, and joining one."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pumba_core.table import Table
from pumba_tui.match import messages
from pumba_tui.net.address import Endpoint, listen_on
from pumba_tui.net.private import Hosting, hosting_of, keep_hosting
from pumba_tui.net.room import Plan, Room
from pumba_tui.profile import matches
from pumba_tui.wording.language import _

if TYPE_CHECKING:
    from pumba_tui.app.application import PumbaApp


class CannotListen(Exception):
    """With a sentence that says why."""


def open_room(endpoint: Endpoint, earlier: Hosting | None = None) -> Room:
    try:
        return Room(listen_on(endpoint), earlier)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(_("Port {port} is already in use.", port=endpoint.port)) from None
        reason = (
            os.strerror(error.errno) if error.errno and error.errno > 0 else _("unknown address")
        )
        raise CannotListen(
            _("Pumba cannot listen on {host}: {reason}.", host=endpoint.host, reason=reason)
        ) from None


def reopen_room(table: Table, endpoint: Endpoint | None = None) -> Room | None:
    """The room that a resumed match was hosted in, if it was. Raises `CannotListen`."""
    if (earlier := hosting_of(table.timeline.header)) is None:
        return None
    try:
        room = open_room(endpoint or earlier.endpoint, earlier)
    except CannotListen as error:
        table.close()
        advice = _("'pumba resume --listen HOST:PORT' reopens the table elsewhere.")
        raise CannotListen(f"{error} {advice}") from None
    with suppress(OSError):
        keep_hosting(table.timeline.header, replace(earlier, endpoint=room.endpoint))
    return room


def host(
    app: "PumbaApp", room: Room, plan: Plan, seed: int | None = None, log: Path | None = None
) -> None:
    from pumba_tui.screens.company.lobby import HostLobby

    def start() -> None:
        # The file may have appeared while the lobby waited.
        table = matches.start(room.setup(), seed, None if log and os.path.lexists(log) else log)
        try:
            keep_hosting(table.timeline.header, Hosting(room.endpoint, room.code, room.tokens))
        except OSError as error:
            app.announce(
                _("If you leave, this table cannot be reopened: {reason}.", reason=error.strerror)
            )
        app.sit_at(table, room=room)

    room.plan = plan
    app.push_screen(HostLobby(room, start))


def join(
    app: "PumbaApp", address: str, name: str, is_spectator: bool, *, exits_on_failure: bool = False
) -> None:
    from pumba_tui.feeds.remote import RemoteFeed
    from pumba_tui.net.client import Client
    from pumba_tui.screens.company.lobby import GuestLobby
    from pumba_tui.screens.company.networked import NetworkedScreen

    def start(first: messages.Snapshot) -> None:
        app.replace_all(NetworkedScreen(RemoteFeed(client, first, app.pace)))

    def fail(sentence: str) -> None:
        if exits_on_failure:
            app.exit(sentence)
            return
        if app.screen is lobby:
            lobby.close()
        else:
            app.show_menu()
        app.announce(sentence)

    app.last_joined = address, name
    client = Client(address, name, is_spectator=is_spectator)
    client.on_failed = fail
    app.push_screen(lobby := GuestLobby(client, start))
