"""A match or a room that has been opened, and has nobody looking at it yet."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from pumba_core.table import Table

if TYPE_CHECKING:
    from pumba_tui.match.notices import Announcement
    from pumba_tui.web.hosting import ListeningRoom


class OpenMatch(Struct):
    """A match or a room that is already open. As a destination, no screen can ask for it."""

    table: Table | None  # None for a room that is in its lobby
    notices: Sequence["Announcement"] = ()
    listening: "ListeningRoom | None" = None
