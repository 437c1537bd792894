"""Measures `pumba serve` over real sockets on loopback, with its limits as shipped. Linux only.

The server and its workers have one core, and the guests another. The guests speak as the page does,
from behind a proxy's header, so that each household has an address of its own.
"""

import asyncio
import json
import os
import resource
import secrets
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple
from urllib.parse import urljoin

import aiohttp
import msgspec
import psutil

from pumba_tui.match.messages import PROTOCOL
from pumba_tui.net.address import split_key
from pumba_tui.web.files import build

MOVE_EVERY, BEAT_EVERY = 2.0, 3.0  # seconds


class Served(NamedTuple):
    process: psutil.Process
    desk: str
    session: aiohttp.ClientSession

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)


class Heard(msgspec.Struct):
    """As little of a message as tells what it is: the guests must not be what is measured."""

    type: str
    frames: list[msgspec.Raw] = []


_decode = msgspec.json.Decoder(Heard).decode


class Guest:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self.frame, self.heard_at, self.moves = socket, b"", 0.0, 0
        self.has_heard, self._is_silent = asyncio.Event(), False
        self.tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._beat())]

    async def _listen(self) -> None:
        async for message in self.socket:
            self._is_silent = False
            if (heard := _decode(message.data)).frames:
                self.frame, self.heard_at = bytes(heard.frames[-1]), perf_counter()
                self.moves += 1
            if heard.type in ("frames", "held", "refused"):
                self.has_heard.set()

    async def _beat(self) -> None:
        while True:
            self._is_silent = True
            await asyncio.sleep(BEAT_EVERY)
            if self._is_silent:
                await self.socket.send_json({"type": "beat"})


@asynccontextmanager
async def served() -> AsyncIterator[Served]:
    first, *others = sorted(os.sched_getaffinity(os.getppid()))
    with TemporaryDirectory() as data:
        command = f"taskset -c {first} {sys.executable} -m pumba_tui serve --jobs 1 --data {data}"
        flags = ["--listen", "127.0.0.1:0", "--public-url", "https://example.invalid"]
        with subprocess.Popen([*command.split(), *flags], stdout=subprocess.PIPE) as child:
            os.sched_setaffinity(0, others or [first])
            assert child.stdout
            secret, process = (
                child.stdout.readline().decode().split("/")[-1].strip(),
                psutil.Process(child.pid),
            )
            port = process.net_connections()[0].laddr.port
            try:
                async with aiohttp.ClientSession(
                    connector=aiohttp.TCPConnector(limit=0)
                ) as session:
                    yield Served(process, f"http://127.0.0.1:{port}/{secret}/", session)
            finally:
                child.terminate()


@asynccontextmanager
async def table(
    server: Served, number: int, people: int = 4, **order: Any
) -> AsyncIterator[list[Guest]]:
    """Open a table, and seat its guests. The owner closes it for good afterwards."""
    headers = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
    order = {"name": "Ana", "speed": "instant", "rules": {"target": 1000}, **order}
    async with server.session.post(
        server.desk, json=order, headers=headers, allow_redirects=False
    ) as reply:
        address, key = split_key(urljoin(server.desk, reply.headers["Location"]))
    guests = []
    try:
        for seat in range(people):
            socket = await server.session.ws_connect(address, headers=headers)
            page = {"build": build(), "language": "es", "address": address}
            hello = {"type": "hello", "protocol": PROTOCOL, "name": f"Guest {seat}", "page": page}
            hello |= {"token": secrets.token_hex(16)}
            await socket.send_json(hello | {"key": "" if seat else key})
            await socket.receive()
            guests.append(Guest(socket))
        await guests[0].socket.send_json({"type": "start"})
        for guest in guests:
            await guest.has_heard.wait()
        yield guests
        await guests[0].socket.send_json({"type": "close"})
    finally:
        for guest in guests:
            guest.tasks[1].cancel()
        await asyncio.gather(*(guest.socket.close() for guest in guests))


def _command(view: dict[str, Any]) -> dict[str, Any]:
    options, hand = view["options"], view["places"][view["seat"]]["cards"]
    for card in options["playable"]:
        suit = "oros" if card.startswith("10") and len(hand) > 1 else None
        return {"type": "play", "card": card, "suit": suit, "call": len(hand) == 2}
    return {"type": "draw" if options["can_draw"] else "pass"}


async def play(
    guests: list[Guest], start: float, stop: float, every: float, times: list[float]
) -> None:
    """Move at a steady rate, and note the time from each move to the last guest's first frame."""
    for due in (start + every * n for n in range(int((stop - start) / every))):
        await asyncio.sleep(due - perf_counter())
        if (view := json.loads(guests[0].frame)["view"])["turn"] is None:
            for guest in guests:
                await guest.socket.send_json({"type": "ready", "round": view["round"]})
            continue
        mover, counts = guests[view["turn"]], [guest.moves for guest in guests]
        frame = json.loads(mover.frame)
        move = {
            "type": "move",
            "position": frame["position"],
            "command": {"seat": 0, **_command(frame["view"])},
        }
        for guest in guests:
            guest.has_heard.clear()
        sent = perf_counter()
        await mover.socket.send_json(move)
        await mover.has_heard.wait()
        if mover.moves > counts[view["turn"]]:  # and not held for the others' chance to catch
            for guest in guests:
                await guest.has_heard.wait()
            times.append(1000 * (perf_counter() - sent))


async def load(tables: int, seconds: float, experts: int = 0, every: float = MOVE_EVERY) -> float:
    """Print what so many tables cost, and return the 95th percentile in milliseconds."""
    async with served() as server, AsyncExitStack() as stack:
        async with table(server, 0):  # so that all is loaded
            pass
        empty, rng, times = server.megabytes(), Random(1), list[float]()
        seated = [await stack.enter_async_context(table(server, n)) for n in range(tables)]
        order: dict[str, Any] = {"board": True, "bots": ["expert"] * 4}
        boards = [
            (await stack.enter_async_context(table(server, tables + n, 1, **order)))[0]
            for n in range(experts)
        ]
        start, used = perf_counter() + 1, sum(server.process.cpu_times()[:2])
        stolen = psutil.cpu_times().steal
        made = sum(board.moves for board in boards)
        await asyncio.gather(
            *(play(g, start + rng.random() * every, start + seconds, every, times) for g in seated)
        )
        busy = (sum(server.process.cpu_times()[:2]) - used) / (perf_counter() - start)
        # On a virtual machine, other machines' work can swamp what is being measured.
        stolen = (
            (psutil.cpu_times().steal - stolen) / (perf_counter() - start) / (os.cpu_count() or 1)
        )
        each, p95 = (server.megabytes() - empty) / tables, quantiles(times, n=20)[-1]
        print(
            f"{tables} tables and {experts} of experts: {len(times)} moves,"
            f" median {median(times):.1f} ms, p95 {p95:.1f} ms;"
            f" server at {busy:.0%} of its core, with {stolen:.0%} of all time stolen;"
            f" {each:.2f} MB a table;"
            f" experts' moves a second {(sum(b.moves for b in boards) - made) / seconds:.1f}",
            flush=True,
        )
        return p95


async def churn(tables: int) -> None:
    async with served() as server:
        for number in range(1, tables + 1):
            async with table(server, number):
                pass
            if number % (tables // 5) == 0:
                await asyncio.sleep(0.2)
                held = f"{server.megabytes():.1f} MB, {server.process.num_fds()} descriptors"
                print(f"After {number} tables opened and closed: {held}", flush=True)


async def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["load", "experts", "churn"])
    parser.add_argument("--seconds", type=float, default=40)
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    async with asyncio.timeout(300 + 6 * args.seconds):
        if "load" in args.parts:
            # A table alone is hurried, to have enough moves; it still never waits for itself.
            alone, crowded = await load(1, args.seconds, every=0.2), await load(500, args.seconds)
            print(f"500 tables against one: {crowded / alone:.1f}×")
        if "experts" in args.parts:
            calm, busy = await load(50, args.seconds), await load(50, args.seconds, experts=20)
            print(f"With experts against without: {busy / calm:.1f}×")
        if "churn" in args.parts:
            await churn(2500)


if __name__ == "__main__":
    asyncio.run(main())
