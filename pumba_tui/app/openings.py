"""The destinations that only the command line and the routes can name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from pumba_core.table import Table

if TYPE_CHECKING:
    from pumba_tui.match.notices import Announcement
    from pumba_tui.web.hosting import ListeningRoom


class Welcome(Struct):
    """The destination that opens the menu, and offers a new player the guided round."""


class OpenMatch(Struct):
    """The destination for a match or a room that is already open. No screen can ask for it."""

    table: Table | None  # None for a room that is in its lobby
    notices: Sequence["Announcement"] = ()
    listening: "ListeningRoom | None" = None
