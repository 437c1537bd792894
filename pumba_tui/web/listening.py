"""Running a web application on a socket, within limits on its connections."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from pumba_tui.net.client import PATIENCE

MAX_FROM_ONE_ADDRESS = 64

# The library's logging would be printed over the table, and a request's line holds the code.
_QUIET = logging.getLogger("pumba.web")
_QUIET.addHandler(logging.NullHandler())
_QUIET.propagate = False


async def serve_app(
    app: web.Application, listener: socket.socket, most: int, is_proxy: Callable[[str], bool]
) -> None:
    """Serve until cancelled, cutting at once any connection that is one too many."""
    runner = web.AppRunner(
        app,
        logger=_QUIET,
        access_log=None,
        keepalive_timeout=PATIENCE,
        lingering_time=0,
        shutdown_timeout=0.1,
    )
    await runner.setup()
    server = runner.server
    assert server
    try:
        with suppress(asyncio.CancelledError):
            await _accept(listener, server, most, is_proxy)
        listener.close()
        await asyncio.sleep(0.05)  # for last words to leave
    finally:
        for handler in server.connections:
            handler.force_close()
    await runner.cleanup()


async def _accept(
    listener: socket.socket, server: web.Server, most: int, is_proxy: Callable[[str], bool]
) -> None:
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            connection, (peer, *_rest) = await loop.sock_accept(listener)
            handlers = server.connections
            peers = [] if is_proxy(peer) else [(each.peername or [""])[0] for each in handlers]
            if len(handlers) >= most or peers.count(peer) >= MAX_FROM_ONE_ADDRESS:
                connection.close()
                await asyncio.sleep(0)
            else:
                await loop.connect_accepted_socket(server, connection)
        except OSError:  # the process may be out of descriptors for a moment
            await asyncio.sleep(0.1)
