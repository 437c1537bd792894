"""The destinations that only the command line and the routes can name."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from pumba_core.table import Table
from pumba_tui.profile.profile import Profile

if TYPE_CHECKING:
    from pumba_tui.match.notices import Announcement
    from pumba_tui.net.address import Endpoint
    from pumba_tui.web.hosting import Venue


class Welcome(Struct):
    """The menu and, for somebody new, the offer of a guided round."""


class Sit(Struct):
    """A table that is open already. Screens cannot ask for this, since they never hold one."""

    table: Table
    notices: Sequence["Announcement"] = ()
    venue: "Venue | None" = None


def resume(path: Path, profile: Profile, elsewhere: "Endpoint | None" = None) -> Sit:
    """Take up a saved match, and its room if it had one. Raises `LogError` or `CannotListen`."""
    from pumba_tui.match import tables
    from pumba_tui.net.address import CannotListen
    from pumba_tui.room.store import Store

    table, notices = tables.resume(path)
    record = Store(profile.folders.private, profile.games.new_path).find(table.timeline.header)
    if not record:
        return Sit(table, notices)
    from pumba_tui.web.hosting import reopen  # a match against bots need not load a server

    try:
        return Sit(table, notices, reopen(record, elsewhere))
    except CannotListen:
        table.close()
        raise
