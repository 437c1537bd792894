"""A public `https` address for a port on this machine, from an installed `cloudflared`."""

import re
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

import aiohttp

from pumba_tui.net.address import LOOPBACK, TUNNEL_PROGRAM
from pumba_tui.system import leash
from pumba_tui.system.clock import Clock

POLL_SECONDS = 0.5
FIRST_RETRY, LONGEST_RETRY = 2.0, 60.0  # seconds
_HOSTNAME = re.compile(r"[a-z0-9.-]{1,253}")


async def keep_tunnel(origin: str, clock: Clock, changed: Callable[[str | None], None]) -> None:
    """Keep a tunnel open until cancelled. `changed` hears each new URL, and None when one dies."""
    wait = FIRST_RETRY
    while True:
        with socket.create_server((LOOPBACK, 0)) as spare:
            metrics = f"{LOOPBACK}:{spare.getsockname()[1]}"
        command = [
            TUNNEL_PROGRAM,
            "tunnel",
            "--no-autoupdate",
            "--url",
            origin,
            "--metrics",
            metrics,
        ]
        quiet = subprocess.DEVNULL
        # Isolated, so that the leash's folder is not searched for the standard library's modules.
        leashed = [sys.executable, "-I", leash.__file__, *command]
        # Leaving the block closes the pipe, which ends the tunnel, and waits for that.
        with subprocess.Popen(
            leashed, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
        ) as process:
            url = None
            while process.poll() is None:
                if not url and (url := await _url_if_ready(metrics)):
                    wait = FIRST_RETRY
                    changed(url)
                await clock.sleep(POLL_SECONDS)
        changed(None)
        await clock.sleep(wait)
        wait = min(2 * wait, LONGEST_RETRY)


async def _url_if_ready(metrics: str) -> str | None:
    with suppress(OSError, aiohttp.ClientError, ValueError, LookupError, TypeError):
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(2)) as session:
            if (await session.get(f"http://{metrics}/ready")).status == HTTPStatus.OK:
                reply = await session.get(f"http://{metrics}/quicktunnel")
                hostname = (await reply.json(content_type=None))["hostname"]
                return f"https://{hostname}" if _HOSTNAME.fullmatch(hostname) else None
    return None
