"""A server of many tables in this process, on loopback and on a clock of its own."""

import asyncio
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

from pumba_tui.net.address import Endpoint, listen_on
from pumba_tui.room.directory import Directory
from pumba_tui.system.pool import Pool
from pumba_tui.web.desk import DeskServer
from tests.clock import ManualClock

DESK = "5ec7e7"


@asynccontextmanager
async def serving(data, desk=DESK, port=0):
    clock = ManualClock()
    with listen_on(Endpoint(port=port)) as listener, closing(Pool(clock)) as pool:
        rooms, port = Directory(data, clock, pool, jobs=1), listener.getsockname()[1]
        task = asyncio.create_task(DeskServer(rooms, clock, None, desk).run(listener))
        await asyncio.sleep(0)
        root = f"http://127.0.0.1:{port}"
        try:
            yield SimpleNamespace(
                rooms=rooms, clock=clock, port=port, root=root, desk=f"{root}/{desk}"
            )
        finally:
            rooms.close()
            task.cancel()
            await asyncio.wait([task])
