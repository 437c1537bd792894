"""Hosts, guests and a slow link, all on loopback."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from benchmarks.terminal import Terminal, private_folders


def pumba(home, *arguments):
    """A process with folders of its own, as if on another machine."""
    return Terminal("-m", "pumba_tui", *arguments, env=private_folders(home))


def hosting(home, flags):
    return pumba(home, "host", "--name", "Ana", "--listen", "127.0.0.1:0", *flags.split())


def address_shown(host):
    host.wait_for("Waiting for")
    return re.search(r"ws://127\.0\.0\.1:\d+/[\w-]+", host.text)[0]


def logs_in(home):
    return sorted(home.rglob("*.jsonl"))


async def keep_going(terminals, is_done, press="\r"):
    """Read every terminal, pressing a key on those that ask for something."""
    async with asyncio.timeout(90):
        while not is_done():
            for terminal in terminals:
                terminal.drain(0)
                if re.search("Your turn|You need|Name the suit|wins round|play on", terminal.text):
                    terminal.send(press)
            await asyncio.sleep(0.1)


class Guest:
    """Speaks the protocol by hand, and keeps every message."""

    def __init__(self, connection):
        self.connection, self.heard = connection, []
        self.position, self.view = 0, None

    async def say(self, **message):
        await self.connection.send(json.dumps(message))

    async def hear(self, *kinds):
        async with asyncio.timeout(60):
            while True:
                self.heard.append(message := json.loads(await self.connection.recv()))
                latest = message["frames"][-1] if message["type"] == "frames" else message
                if "view" in latest:
                    self.position, self.view = latest["position"], latest["view"]
                if not kinds or message["type"] in kinds:
                    return message

    async def move(self, position=None, **command):
        at = self.position if position is None else position
        await self.say(type="move", position=at, command={"seat": 0, **command})

    async def play_to_end(self):
        while (message := await self.hear("snapshot", "frames", "log"))["type"] != "log":
            view, options = self.view, self.view["options"]
            if view["seat"] is None:
                continue
            hand = view["places"][view["seat"]]["cards"]
            if view["phase"] == "deal":
                await self.say(type="ready", round=view["round"])
            elif options["playable"]:
                card = options["playable"][0]
                suit = "oros" if card.startswith("10") and len(hand) > 1 else None
                await self.move(type="play", card=card, suit=suit, call=len(hand) == 2)
            elif options["can_draw"] or options["can_pass"]:
                await self.move(type="draw" if options["can_draw"] else "pass")
        return message["text"]


@asynccontextmanager
async def guest(address, name, **hello):
    async with connect(address, proxy=None) as connection:
        peer = Guest(connection)
        await peer.say(**{"type": "hello", "protocol": 1, "name": name, "token": name * 16} | hello)
        yield peer


async def is_dropped(connection):
    with suppress(ConnectionClosed):
        async with asyncio.timeout(10):
            async for _ in connection:
                pass
    return connection.close_code is not None


@asynccontextmanager
async def slow_link(address, delay):
    """The same table, through a proxy that holds everything back."""
    port = int(re.search(r":(\d+)/", address)[1])

    async def carry(reader, writer):
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                loop.call_later(delay, writer.write, data)
        loop.call_later(delay, writer.close)

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    proxy = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield address.replace(f":{port}/", f":{proxy.sockets[0].getsockname()[1]}/")
    finally:
        proxy.close()
