"""The destinations that only the command line and the routes can name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from pumba_core.table import Table

if TYPE_CHECKING:
    from socket import socket

    from pumba_tui.match.notices import Announcement
    from pumba_tui.net.private import Hosting


class Welcome(Struct):
    """The menu and, for somebody new, the offer of a guided round."""


class Sit(Struct):
    """A table that is open already. Screens cannot ask for this, since they never hold one."""

    table: Table
    notices: Sequence["Announcement"] = ()
    venue: "tuple[socket, Hosting] | None" = None
