"""Joining or hosting a room, and staying in it from match to match."""

from contextlib import suppress

from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.feeds.room import RoomClient, RoomFeed
from pumba_tui.net.client import SocketClient
from pumba_tui.plain.console import EndOfInput
from pumba_tui.plain.lobby import Lobby
from pumba_tui.plain.online_table import OnlineTable
from pumba_tui.plain.room import LeftRoom, RoomLines
from pumba_tui.plain.session import Session
from pumba_tui.wording.language import _
from pumba_tui.wording.logs import how_to_resume


async def join(session: Session, address: str, name: str, *, is_spectator: bool = False) -> None:
    session.profile.last_joined = address, name
    tickets = session.profile.folders.private
    await visit(session, SocketClient(address, name, tickets, session.clock, is_spectator))


async def host(session: Session, opened: OpenMatch) -> None:
    from pumba_tui.web.hosting import Hosting

    assert opened.listening
    hosting = Hosting(opened.listening, session.profile, session.clock, session.pool, opened.table)
    if hosting.address:
        session.console.write(_("Your guests join at {address}", address=hosting.address))
    else:
        session.say(_("Opening a tunnel…"))
    if hosting.address and not hosting.is_open_to_phones:
        session.say(_("No phone can reach this table: it is open to this computer only."))
    await visit(session, hosting)


async def visit(session: Session, client: RoomClient) -> None:
    """Stay in a room from match to match. Without a goodbye, the room keeps the person's seat."""
    room = RoomLines(session, client)
    try:
        with suppress(LeftRoom):
            while True:
                await Lobby(session, room).wait()
                feed = RoomFeed(client, room.state, session.profile)
                await OnlineTable(session, feed, room).play()
    except EndOfInput:
        session.say(_("You have left the table."))
        if log := client.saved_at():
            session.console.write(how_to_resume(log))
        raise
    finally:
        client.inbox.stop_listening()
        client.close()
