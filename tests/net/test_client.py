"""A terminal guest's end: its checks of what a host sends, and its way to the host."""

import asyncio
import json
from contextlib import asynccontextmanager
from copy import deepcopy

import msgspec
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from pumba_core import Deal
from pumba_core.rules import CLASSIC, Rules
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.net.address import listen_on
from pumba_tui.net.client import SocketClient
from pumba_tui.room.record import Plan
from pumba_tui.wording.notices import sentence
from tests.clock import ManualClock
from tests.peers import Host, open_room
from tests.rooms import play_out
from tests.seating import new_table, profile_in


@pytest.fixture
def said():
    """A snapshot and the first deal of a match of four, as JSON."""
    table = new_table(["A", "B", "C", "D"], [], seed=1)
    table.submit(Deal())
    table.close()
    timeline, viewer = table.timeline, Viewer(1)
    snapshot = messages.Snapshot(0, timeline.view(0, viewer), [], "fast")
    frames = messages.Frames(timeline.frames(1, viewer), "fast")
    return [json.loads(messages.encode(each)) for each in (snapshot, frames)]


@asynccontextmanager
async def client_of(answer, tickets):
    """A client of a mock host, which calls `answer` with each socket."""

    async def host(request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await answer(socket)
        return socket

    (app := web.Application()).router.add_get("/A", host)
    async with TestServer(app, host="127.0.0.1") as server:
        clock = ManualClock()
        client = SocketClient(str(server.make_url("/A")), "Luis", tickets, clock, False)
        yield client, clock
        client.close()


async def last_post(tickets, *said):
    async def answer(socket):
        for message in (*said, {"type": "rejected", "reason": "closed"}):
            await socket.send_json(message)
        async for _ in socket:
            pass

    async with client_of(answer, tickets) as (client, clock):
        await clock.until(lambda: client.inbox.latest(TurnedAway))
    return len(client.inbox.waiting) - 1, client.inbox.latest(TurnedAway).why


async def test_a_sound_host_is_believed_but_not_moves_before_any_table(said, tmp_path):
    assert await last_post(tmp_path, *said) == (2, "closed")
    assert await last_post(tmp_path, said[1]) == (0, "unreadable")


@pytest.mark.parametrize(
    ("version", "words"),
    [({}, "The host's Pumba is older"), ({"protocol": 3}, "Your Pumba is older")],
)
async def test_a_guest_is_told_which_end_to_upgrade(version, words, tmp_path):
    _count, why = await last_post(tmp_path, {"type": "rejected", "reason": "version", **version})
    assert sentence(TurnedAway(why)).startswith(words)


@pytest.mark.parametrize("end", [None, "read", "dealt in"])
async def test_each_hello_asks_for_time_until_the_rules_are_read(end, said, tmp_path):
    hellos = []

    async def answer(socket):
        hellos.append(await socket.receive_json())
        if end == "read":
            client.say(messages.RulesRead())
        await socket.send_json(said[0] if end == "dealt in" else {"type": "beat"})

    async with client_of(answer, tmp_path) as (client, clock):
        await clock.until(lambda: hellos[1:])
    assert [hello["will_read_rules"] for hello in hellos[:2]] == [True, not end]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("view.seat", 4),
        ("view.turn", -1),
        ("view.catchable", 9),
        ("view.phase", "over"),
        ("view.top", "8z"),
        ("view.top", "8o"),  # which this deck lacks
        ("view.under", ["joker"]),
        ("event.upturn", "9b"),
        ("view.places", lambda places: places[:3]),
        ("view.places", lambda places: [place | {"is_out": True} for place in places]),
        ("view.places", lambda places: [place | {"count": 10**9} for place in places]),
        ("view.places", lambda places: [place | {"total": 10**30} for place in places]),
        ("event", {"type": "round_ended", "winner": 0, "points": [1], "totals": [1]}),
        ("event.dealer", 4),
        ("event.counts", [4, 5]),
        ("event.type", "cards_burnt"),
    ],
)
async def test_nonsense_never_reaches_a_widget(path, value, said, tmp_path):
    *parts, field = path.split(".")
    holder = (frames := deepcopy(said[1]))["frames"][0]
    holder = holder[parts[0]] if parts else holder
    holder[field] = value(holder[field]) if callable(value) else value
    assert await last_post(tmp_path, said[0], frames) == (1, "unreadable")


async def test_a_guest_ends_with_the_hosts_own_score_sheet_and_is_told_of_no_stranger(tmp_path):
    async with open_room() as (room, clock):
        room.wait_for(Plan("Ana", 1, [], Rules(target=40), seed=1))
        client = SocketClient(room.address, "Luis", tmp_path, clock, False)
        await clock.until(lambda: room.match)
        await play_out(room.host.room, clock)
        await clock.until(lambda: client.inbox.latest(messages.Log))
        client.close()
        view = client.inbox.latest(messages.Frames).frames[-1].view
        assert view == room.match.timeline.view(room.match.timeline.end, Viewer(1))
        assert len(view.sheet) > 1
        state = msgspec.to_builtins(room.state)
    assert await last_post(tmp_path, state, state | {"owner": 99}) == (1, "unreadable")


async def test_a_guest_waits_while_another_table_has_the_port_and_then_comes_back(tmp_path):
    async def host_again(code):
        await clock.until(lambda: host._listener.fileno() < 0)
        again = Host(listen_on(room.endpoint), profile_in(), clock, code)
        again.wait_for(Plan("Ana", None, [], CLASSIC))
        return again

    async with open_room() as (room, clock):
        (host := room).wait_for(Plan("Ana", None, [], CLASSIC))
        client = SocketClient(room.address, "Luis", tmp_path, clock, False)
        await clock.until(lambda: "Luis" in room.names)
    host = await host_again(None)
    await clock.until(lambda: list(client.inbox.waiting).count(CutOff()) > 5)
    host.close()
    host = await host_again(room.code)
    await clock.until(lambda: "Luis" in host.names)
    client.close(), host.close()


@pytest.mark.parametrize(("scheme", "is_proxied"), [("https", True), ("http", False)])
async def test_a_secure_address_is_reached_through_https_proxy(
    scheme, is_proxied, tmp_path, monkeypatch
):
    asked = []

    async def refuse(reader, writer):
        asked.append(await reader.readline())
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as proxy:
        port, clock = proxy.sockets[0].getsockname()[1], ManualClock()
        for name in ("no_proxy", "NO_PROXY", "https_proxy", "http_proxy"):
            monkeypatch.delenv(name, raising=False)
        for name in ("HTTPS_PROXY", "HTTP_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{port}")
        # The mock stands in for the table too, so the first line shows which it was taken for.
        client = SocketClient(f"{scheme}://127.0.0.1:{port}/CODE", "Luis", tmp_path, clock, False)
        await clock.until(lambda: client.inbox.latest(TurnedAway))
        client.close()
    expected = f"CONNECT 127.0.0.1:{port} " if is_proxied else "GET /CODE "
    assert asked[0].decode().startswith(expected)
