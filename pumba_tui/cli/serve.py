"""`pumba serve`."""

import asyncio
import gc
import logging
import os
import secrets
import socket
import sys
from argparse import Namespace
from contextlib import closing, suppress
from io import FileIO
from pathlib import Path

from pumba_core.log.errors import LogError
from pumba_core.log.writer import lock
from pumba_tui.cli.online import public_url_in
from pumba_tui.cli.output import Failure, say
from pumba_tui.net.address import (
    CannotListen,
    Endpoint,
    addresses_of,
    code_in,
    listen_on,
    private_link,
)
from pumba_tui.room.directory import Directory, stored_record
from pumba_tui.system.clock import Clock
from pumba_tui.system.files import write_atomically
from pumba_tui.system.pool import Pool
from pumba_tui.system.signals import ENDINGS, handled_by
from pumba_tui.web.desk import MAX_CONNECTIONS, OPEN_DESK, DeskServer
from pumba_tui.wording.language import _

SWEEP_SECONDS = 60


def serve(args: Namespace) -> None:
    public_url, data = public_url_in(args), args.data or args.profile.folders.data / "server"
    if args.owner_link:
        _print_owner_link(args.owner_link, data)
        return
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileIO(data / "lock", "a") as claim:
            lock(claim)
            desk = OPEN_DESK if args.open else _secret_in(data / "link")
            with listen_on(args.listen or Endpoint()) as listener:
                _prepare_process()
                asyncio.run(_run(listener, data, public_url, desk, args.jobs))
    except LogError:
        raise Failure(_("Another server is using {path}.", path=data)) from None
    except CannotListen as error:
        raise Failure(str(error)) from None
    except OSError as error:
        reason = error.strerror
        raise Failure(_("{path} cannot be saved: {reason}.", path=data, reason=reason)) from None


def _print_owner_link(address: str, data: Path) -> None:
    """Print the private link of a table's owner, who has lost their phone."""
    if not (record := stored_record(data, code_in(address))):
        raise Failure(_("There is no table with that address in {path}.", path=data))
    say(private_link(address.strip(), record.member(record.owner).key))


def _secret_in(path: Path) -> str:
    """Return the secret of the link at which tables are opened, making one if there is none."""
    with suppress(FileNotFoundError, ValueError):
        if len(secret := bytes.fromhex(path.read_text(encoding="ascii")).hex()) >= 32:
            return secret
    write_atomically(path, (secret := secrets.token_hex(16)).encode(), mode=0o600)
    return secret


def _prepare_process() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    if sys.platform != "win32":
        import resource

        # Each connection and each match in play holds a descriptor.
        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 2 * MAX_CONNECTIONS if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
    # A collection stops every table, so young ones are kept small, and full ones rare.
    gc.freeze()
    gc.set_threshold(10_000, 50, 5)


async def _run(
    listener: socket.socket, data: Path, public_url: str, desk: str, jobs: int | None
) -> None:
    clock, stopped, loop = Clock(), asyncio.Event(), asyncio.get_running_loop()
    jobs = jobs or max(1, (os.cpu_count() or 2) - 1)
    with (
        handled_by(lambda *_args: loop.call_soon_threadsafe(stopped.set), *ENDINGS),
        closing(Pool(clock, jobs, is_polite=True)) as pool,
    ):
        rooms = Directory(data.absolute(), clock, pool, jobs)
        serving = asyncio.create_task(
            DeskServer(rooms, clock, public_url or None, desk).run(listener)
        )
        here = addresses_of(Endpoint(*listener.getsockname()[:2]), desk)[0]
        try:
            say(_("Open tables at {link}", link=f"{public_url}/{desk}" if public_url else here))
            while not (stopped.is_set() or serving.done()):
                rooms.sweep()
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), SWEEP_SECONDS)
        finally:
            rooms.close()
            serving.cancel()
            with suppress(asyncio.CancelledError):
                await serving
