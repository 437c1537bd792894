"""Taking up a saved match, and the place where it was hosted, if it was."""

import socket
from pathlib import Path
from typing import NamedTuple

from pumba_core.table import Table
from pumba_tui.match import tables
from pumba_tui.match.notices import Announcement
from pumba_tui.net.address import CannotListen, Endpoint, listen_on
from pumba_tui.net.private import Hosting, hosting_of
from pumba_tui.profile.folders import Folders
from pumba_tui.wording.language import _


class Resumed(NamedTuple):
    table: Table
    notices: list[Announcement]
    venue: tuple[socket.socket, Hosting] | None = None


def resume(path: Path, folders: Folders, endpoint: Endpoint | None = None) -> Resumed:
    """Raises `LogError` or `CannotListen`."""
    table, notices = tables.resume(path)
    if (hosting := hosting_of(folders.private, table.timeline.header)) is None:
        return Resumed(table, notices)
    try:
        return Resumed(table, notices, (listen_on(endpoint or hosting.endpoint), hosting))
    except CannotListen as error:
        table.close()
        advice = _("'pumba resume --listen HOST:PORT' reopens the table elsewhere.")
        raise CannotListen(f"{error} {advice}") from None
