"""Gets a public `https` address for a port on this machine, from an installed `cloudflared`."""

import os
import re
import socket
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from threading import Thread

import aiohttp

from pumba_tui.net.address import LOOPBACK, TUNNEL_PROGRAM
from pumba_tui.system import leash
from pumba_tui.system.clock import Clock
from pumba_tui.wording.text import shorten

POLL_SECONDS = 0.5
FIRST_RETRY, LONGEST_RETRY = 2.0, 60.0  # seconds
# cloudflared mends most breaks by itself, and keeps its address. So a short one is not reported,
# and only a long one is answered with a new tunnel.
REPORT_AFTER, RESTART_AFTER = 5.0, 60.0  # seconds
LONGEST_ERROR = 300  # cells
_HOSTNAME = re.compile(r"[a-z0-9.-]{1,253}")
_TIME_AND_LEVEL = re.compile(r"^\S+ (ERR|FTL) ")


async def keep_tunnel(
    origin: str, clock: Clock, changed: Callable[[str | None, str], None]
) -> None:
    """Keep a tunnel to `origin` open until cancelled.

    `changed(url, error)` is called with the URL whenever the tunnel comes up. When it goes down or
    fails to open, the URL is None, and the error is cloudflared's last one, which may be empty.
    """
    wait = FIRST_RETRY
    while True:
        with socket.create_server((LOOPBACK, 0)) as spare:
            metrics = f"{LOOPBACK}:{spare.getsockname()[1]}"
        with _cloudflared(origin, metrics) as (process, errors):
            url, has_opened, has_failed, ready_at = None, False, False, clock.now()
            while process.poll() is None:
                if ready_url := await _url_if_ready(metrics):
                    has_opened, has_failed, ready_at = True, False, clock.now()
                    wait = FIRST_RETRY
                    errors.clear()
                    if ready_url != url:
                        changed(url := ready_url, "")
                elif has_opened and clock.now() - ready_at > RESTART_AFTER:
                    break
                elif clock.now() - ready_at > REPORT_AFTER and (url or errors) and not has_failed:
                    url, has_failed = None, bool(errors)
                    changed(None, _last_error(errors))
                await clock.sleep(POLL_SECONDS)
        changed(None, _last_error(errors))
        await clock.sleep(wait)
        wait = min(2 * wait, LONGEST_RETRY)


@contextmanager
def _cloudflared(origin: str, metrics: str) -> Iterator[tuple[subprocess.Popen[str], deque[str]]]:
    """Run cloudflared for the length of a block. Yields the process and its last line of errors."""
    command = [
        TUNNEL_PROGRAM,
        "tunnel",
        "--config=",  # the user's own config file would override --url
        "--protocol=auto",  # falls back to HTTP/2 where QUIC is blocked
        "--loglevel=error",
        "--no-autoupdate",
        f"--url={origin}",
        f"--metrics={metrics}",
    ]
    # These variables are more of the user's config: TUNNEL_NAME would run a tunnel of their own.
    env = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    errors: deque[str] = deque(maxlen=1)
    with subprocess.Popen(
        # Isolated, so that the leash's folder is not searched for the standard library's modules.
        [sys.executable, "-I", leash.__file__, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=env,
        encoding="utf-8",
        errors="replace",
    ) as process:
        assert process.stdin and process.stderr
        lines = filter(str.strip, process.stderr)
        reader = Thread(target=errors.extend, args=[lines], daemon=True)
        reader.start()
        try:
            yield process, errors
        finally:
            process.stdin.close()  # which makes the leash end cloudflared
            reader.join()


def _last_error(errors: deque[str]) -> str:
    return shorten(_TIME_AND_LEVEL.sub("", errors[-1]).strip(), LONGEST_ERROR) if errors else ""


async def _url_if_ready(metrics: str) -> str | None:
    with suppress(OSError, aiohttp.ClientError, ValueError, LookupError, TypeError):
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(2)) as session:
            if (await session.get(f"http://{metrics}/ready")).status == HTTPStatus.OK:
                reply = await session.get(f"http://{metrics}/quicktunnel")
                hostname = (await reply.json(content_type=None))["hostname"]
                return f"https://{hostname}" if _HOSTNAME.fullmatch(hostname) else None
    return None
