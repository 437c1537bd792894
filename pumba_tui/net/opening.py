"""Asking a server to open a table."""

from http import HTTPStatus
from urllib.parse import urljoin

import aiohttp
import msgspec

from pumba_tui.net.address import parse_address
from pumba_tui.net.client import PATIENCE, http_session
from pumba_tui.room.order import Order
from pumba_tui.wording.language import _
from pumba_tui.wording.serving import REFUSALS


class NotOpened(Exception):
    """Holds a sentence that says why."""


async def open_table(desk: str, order: Order) -> str:
    """Return the owner's private link to a new table. Raises `ValueError` or `NotOpened`."""
    url = parse_address(desk).rstrip("/") + "/"
    try:
        async with (
            http_session(url, 2 * PATIENCE) as session,
            session.post(url, json=msgspec.to_builtins(order), allow_redirects=False) as reply,
        ):
            if reply.status == HTTPStatus.SEE_OTHER:
                return urljoin(url, reply.headers.get("Location"))
            refusal = REFUSALS.get(reply.headers.get("Pumba-Refusal", ""))
    except (OSError, aiohttp.ClientError):
        raise NotOpened(_("No Pumba server answers at {place}.", place=url.split("/")[2])) from None
    raise NotOpened(_(refusal) if refusal else _("That is not a link at which tables are opened."))
