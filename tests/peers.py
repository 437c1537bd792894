"""Hosts, guests and a slow link, all on loopback."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

import aiohttp

from benchmarks.terminal import Terminal, private_folders
from pumba_tui.match import messages
from pumba_tui.net.address import Endpoint, listen_on, new_code
from pumba_tui.room.record import Plan, RoomRecord
from pumba_tui.system.pool import Pool
from pumba_tui.web.files import build
from pumba_tui.web.hosting import Hosting, ListeningRoom
from tests.clock import ManualClock, settle
from tests.given import table_at
from tests.seating import profile_in


def pumba(home, *arguments):
    """A process with folders of its own, as if on another machine."""
    return Terminal("-m", "pumba_tui", *arguments, env=private_folders(home))


def hosting(home, flags):
    return pumba(home, "host", "--name", "Ana", "--listen", "127.0.0.1:0", *flags.split())


def address_shown(host):
    host.wait_for("Waiting for")
    return re.search(r"http://127\.0\.0\.1:\d+/[\w-]+", host.text)[0]


def logs_in(home):
    return sorted(home.rglob("*.jsonl"))


async def play_to_results(terminals):
    """Press Enter on each terminal that asks for something, until all show the result."""
    last_step = "See the result"
    asks = f"Your turn|You need|Name the suit|play on|your rey|Your rey|Next round|{last_step}"
    rests = dict.fromkeys(terminals, ("", 0))
    async with asyncio.timeout(90):
        while not all("Review" in terminal.text for terminal in terminals):
            for terminal in terminals:
                terminal.drain(0)
                # A second press at the last step could land on the result, and start a rematch.
                shown, waited = rests[terminal]
                is_new = (terminal.text != shown and last_step not in shown) or waited > 40
                rests[terminal] = shown, waited + 1
                if is_new and re.search(asks, terminal.text) and "Review" not in terminal.text:
                    rests[terminal] = terminal.text, 0
                    terminal.press("\r")
            await asyncio.sleep(0.1)


class Guest:
    """Speaks the protocol by hand, and keeps every message."""

    def __init__(self, connection):
        self.connection, self.heard = connection, []
        self.position, self.view, self._unread = 0, None, []

    async def say(self, **message):
        await self.connection.send_json(message)

    async def flush(self):
        """Wait until the host has taken in all that was said."""
        await self.say(type="beat", id=1)
        while (message := await self._receive())["type"] != "beat":
            self._unread.append(message)
        await settle()

    async def hear(self, *kinds):
        async with asyncio.timeout(60):
            while True:
                message = self._unread.pop(0) if self._unread else await self._receive()
                self.heard.append(message)
                latest = message["frames"][-1] if message["type"] == "frames" else message
                if "view" in latest and "position" in latest:
                    self.position, self.view = latest["position"], latest["view"]
                if not kinds or message["type"] in kinds:
                    return message

    async def _receive(self):
        frame = await self.connection.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionResetError
        return json.loads(frame.data)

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
async def socket_to(address, **options):
    async with aiohttp.ClientSession() as session, session.ws_connect(address, **options) as socket:
        yield socket


@asynccontextmanager
async def guest(address, name, language=None, **hello):
    """With a `language`, it asks for what a page does."""
    if language:
        hello["page"] = {"build": build(), "language": language, "address": address}
    async with socket_to(address) as connection:
        peer, usual = Guest(connection), {"protocol": messages.PROTOCOL, "token": name * 16}
        await peer.say(**{"type": "hello", "name": name} | usual | hello)
        yield peer


def seat_at(record, table, seats):
    """Seat a table's players: the people with these tokens, and the owner in any other's place."""
    tokens, record.seats = {seat: token for token, seat in seats.items()}, []
    for seat, player in enumerate(table.timeline.header.players):
        if player.bot:
            record.add_bot(player.bot)
            member = record.seated[-1]
        else:
            token = tokens.get(seat) or record.member(record.owner).token
            member = record.with_token(token) or record.add_person(token, "")
            record.seats.append(member.id)
        member.name, member.is_board = player.name, False


def record_at(table, seats, code="CODE", **more):
    record = RoomRecord.of(Plan(None, None, [], table.timeline.header.rules, **more), code)
    seat_at(record, table, seats)
    return record


class Host:
    """Does what a host's screens do. What its owner hears is in `host.inbox.waiting`."""

    def __init__(self, listener, profile, clock, code=None):
        self.endpoint, self.code = Endpoint(*listener.getsockname()), code or new_code()
        self.address = f"http://127.0.0.1:{self.endpoint.port}/{self.code}"
        self.host, self.pool = None, Pool(clock)
        self._listener, self._profile, self._clock = listener, profile, clock

    @property
    def match(self):
        return self.host.room.match

    @property
    def state(self):
        return self.host.inbox.latest(messages.RoomState)

    @property
    def names(self):
        return [member.name for member in self.state.seated]

    def id_of(self, name):
        return next(member.id for member in self.state.members if member.name == name)

    def open(self, record, table=None):
        listening = ListeningRoom(record, [self._listener])
        self.host = Hosting(listening, self._profile, self._clock, self.pool, table)

    def wait_for(self, plan):
        self.open(RoomRecord.of(plan, self.code))

    def run(self, table, seats, **more):
        """Go to a position, with whoever is in the lobby."""
        if not self.host:
            return self.open(record_at(table, seats, self.code, **more), table)
        seat_at(self.host.room.record, table, seats)
        return self.host.room.run(table)

    def start(self):
        self.host.say(messages.Start())

    def rematch(self):
        self.host.say(messages.Rematch())

    def close_for_good(self):
        self.host.say(messages.Close())

    def close(self):
        (self.host or self._listener).close()
        self.pool.close()


@asynccontextmanager
async def open_room(home=None, speed="instant", code=None):
    """A host on a clock of its own."""
    clock = ManualClock()
    room = Host(listen_on(Endpoint(port=0)), profile_in(home, speed), clock, code)
    try:
        yield room, clock
    finally:
        room.close()


@asynccontextmanager
async def hosted(state, speed="instant", turn_time=None):
    """Guests B and C have seats 1 and 2."""
    table = table_at(state, people=len(state.hands))
    async with open_room(speed=speed) as (room, clock):
        room.run(table, {"B" * 16: 1, "C" * 16: 2}, turn_time=turn_time)
        yield room, clock, table
