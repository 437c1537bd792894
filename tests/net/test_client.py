"""A guest's checks of what a host sends."""

import json
from copy import deepcopy

import pytest
from websockets.asyncio.server import serve

from pumba_tui.match.messages import RulesRead
from pumba_tui.match.notices import TurnedAway
from pumba_tui.net.client import SocketClient
from tests.clock import ManualClock
from tests.net.test_protocol_1 import heard_by

LOBBY, SNAPSHOT, FRAMES = (
    next(message for message in heard_by("luis") if message["type"] == kind)
    for kind in ("lobby", "snapshot", "frames")
)


async def last_post(tickets, *said):
    async def host(connection):
        for message in (*said, {"type": "rejected", "reason": "closed"}):
            await connection.send(json.dumps(message))
        await connection.wait_closed()

    async with serve(host, "127.0.0.1", 0) as server:
        address, clock = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/A", ManualClock()
        client = SocketClient(address, "Luis", tickets, clock, is_spectator=False)
        posts = client.inbox.waiting
        await clock.until(lambda: posts and isinstance(posts[-1], TurnedAway))
        client.close()
    return len(posts) - 1, posts[-1].why


async def test_a_sound_host_is_believed(tmp_path):
    assert await last_post(tmp_path, SNAPSHOT, FRAMES) == (2, "closed")


@pytest.mark.parametrize("end", [None, "read", "dealt in"])
async def test_each_hello_asks_for_time_until_the_rules_are_read(end, tmp_path):
    hellos = []

    async def host(connection):
        hellos.append(json.loads(await connection.recv()))
        if end == "read":
            client.say(RulesRead())
        await connection.send(json.dumps(SNAPSHOT if end == "dealt in" else LOBBY))

    async with serve(host, "127.0.0.1", 0) as server:
        address, clock = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/A", ManualClock()
        client = SocketClient(address, "Luis", tmp_path, clock, is_spectator=False)
        await clock.until(lambda: hellos[1:])
        client.close()
    assert ["reading" in hello["understands"] for hello in hellos[:2]] == [True, not end]


async def test_moves_before_any_table_are_not(tmp_path):
    assert await last_post(tmp_path, FRAMES) == (0, "unreadable")


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("view.seat", 4),
        ("view.turn", -1),
        ("view.catchable", 9),
        ("view.phase", "over"),
        ("view.top", "8z"),
        ("view.places", SNAPSHOT["view"]["places"][:3]),
        ("view.places", [place | {"is_out": True} for place in SNAPSHOT["view"]["places"]]),
        ("view.places", [place | {"count": 10**9} for place in SNAPSHOT["view"]["places"]]),
        ("view.places", [place | {"total": 10**30} for place in SNAPSHOT["view"]["places"]]),
        ("view.sheet", [{"type": "round_ended", "winner": 0, "points": [1], "totals": [1]}]),
        ("event.dealer", 4),
        ("event.counts", [4, 5]),
        ("event.type", "cards_burnt"),
    ],
    ids=lambda value: str(value)[:16],
)
async def test_nonsense_never_reaches_a_widget(path, value, tmp_path):
    part, field = path.split(".")
    (frames := deepcopy(FRAMES))["frames"][0][part][field] = value
    assert await last_post(tmp_path, SNAPSHOT, frames) == (1, "unreadable")
