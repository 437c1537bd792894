"""A host in this process, in set positions, with guests on real sockets."""

from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from pumba_core import events as ev
from pumba_tui.app import company
from pumba_tui.net import address, server
from pumba_tui.net.address import Endpoint
from pumba_tui.net.private import Hosting, keep_hosting
from tests.driving import push, running, sees, table_at, text, until
from tests.given import given
from tests.peers import guest, is_dropped, slow_link


@asynccontextmanager
async def hosted(state, speed="instant"):
    """Guests B and C have seats 1 and 2."""
    table = table_at(state, people=len(state.hands))
    tokens = ["B" * 16, "C" * 16][: len(state.hands) - 1]
    room = company.open_room(Endpoint(port=0), Hosting(Endpoint(), "CODE", tokens))
    async with running(lambda app: app.sit_at(table, room=room), speed=speed) as pilot:
        yield pilot, table, room.address


async def test_a_slow_guest_still_gets_the_catch_and_a_second_one_is_refused():
    async with (
        hosted(given("7c 7e", "3o 4c", "1o 6e", pile="7o"), "normal") as (pilot, table, url),
        slow_link(url, 0.25) as slow_url,
        guest(url, "B") as quick,
        guest(slow_url, "C") as slow,
    ):
        await slow.hear("snapshot")
        await pilot.press("enter")
        await quick.hear("frames")
        await quick.move(type="play", card="4c")
        assert await quick.hear("held")
        await slow.hear("frames")
        await slow.move(type="catch")
        await slow.move(type="catch")
        assert (await slow.hear("refused"))["refusal"] == "TooLate"
    assert table.timeline.moves[1][0] == ev.PlayerCaught(0, by=2)
    assert table.timeline.moves[2][0].card == "4c"


async def test_the_next_move_is_held_even_after_a_call():
    async with (
        hosted(given("7c 7e", "3o 4c", pile="7o"), "slow") as (pilot, table, url),
        guest(url, "B") as peer,
    ):
        await peer.hear("snapshot")
        await pilot.press("p", "enter")
        await peer.hear("frames")
        await peer.move(type="play", card="4c")
        await peer.hear("held")
        assert table.timeline.end == 1


async def test_the_connection_decides_the_seat_and_a_repeated_move_does_nothing():
    state = given("7o 7e 6e", "2o 2c 4c 3e", pile="5o", turn=1)
    async with (
        hosted(state) as (_, table, url),
        guest(url, "B") as peer,
        guest(url, "S", watch=True) as spectator,
    ):
        await spectator.move(type="play", seat=1, card="2o")
        await peer.move(type="play", seat=0, card="7o")
        assert (await peer.hear("refused"))["refusal"] == "CardNotHeld"
        await peer.move(0, type="play", card="2o")
        await peer.move(0, type="play", card="2c")
        assert (await peer.hear("refused"))["refusal"] == "TooLate"
    assert table.timeline.end == 1


async def test_the_host_hands_an_empty_seat_to_a_bot_and_its_guest_gets_it_back():
    async with hosted(given("7c 7e 6e", "3o 4c 6c", pile="5o", turn=1)) as (pilot, table, url):
        await sees(pilot, "Paco is away: wait, or let a bot play with b")
        await pilot.press("b")
        await until(pilot, lambda: table.timeline.end == 1)
        async with guest(url, "B") as peer:
            assert (await peer.hear("snapshot"))["view"]["seat"] == 1
            assert table.timeline.people == [0, 1]
        await pilot.press("h")
        await sees(pilot, "no hints")


@pytest.mark.parametrize(
    "messages",
    [
        ["not json"],
        [b"\xff\xfe"],
        ['{"type":"move","position":0,"command":{"type":"deal"}}'],
        ['{"type":"ready","round":1,"x":' + "[" * 3000],
        ["x" * 5000],
        ['{"type":"ready","round":9}'] * 400,
    ],
    ids=["malformed", "binary", "deal", "deep", "oversized", "flood"],
)
async def test_a_bad_guest_loses_only_its_connection(messages):
    state = given("7o 7e 6e", "3o 4c", "1b", pile="5o")
    async with hosted(state) as (pilot, _, url), guest(url, "C") as good, guest(url, "B") as bad:
        with pytest.raises(ConnectionClosed):
            for message in messages:
                await bad.connection.send(message)
            await bad.hear("never")
        await pilot.press("enter")
        assert (await good.hear("frames"))["frames"][0]["event"]["card"] == "7o"


async def test_wrong_codes_versions_and_tokens_are_turned_away():
    async with hosted(given("7o 7e", "3o 4c", pile="5o")) as (_, _, url):
        for _ in range(20):
            with pytest.raises(InvalidStatus):
                await connect(url + "X", proxy=None)
        for name, hello, reason in [("B", {"protocol": 2}, "version"), ("Z", {}, "full")]:
            async with guest(url, name, **hello) as peer:
                assert await peer.hear() == {"type": "rejected", "reason": reason}
                assert await is_dropped(peer.connection)
        async with guest(url, "B") as old, guest(url, "B") as new:
            assert (await old.hear("rejected"))["reason"] == "replaced"
            assert await new.hear("snapshot")


async def test_a_guest_that_stops_reading_is_dropped(monkeypatch):
    monkeypatch.setattr(server, "PATIENCE", 0.5)
    async with (
        hosted(given("7o 7e", "3o 4c", pile="5o")) as (pilot, _, url),
        guest(url, "B") as deaf,
    ):
        await until(pilot, lambda: "away" not in text(pilot))
        deaf.connection.transport.pause_reading()
        await sees(pilot, "away")
        deaf.connection.transport.abort()


async def test_hosting_from_the_menu_is_on_loopback_and_bots_fill_empty_seats(monkeypatch):
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    async with running() as pilot:
        await push(pilot, "Host a table")
        await pilot.press("down", "right", "enter")
        await sees(pilot, "Waiting for 2 guests")
        url = next(word for word in text(pilot).split() if word.startswith("ws://127.0.0.1:"))
        async with guest(url, "\x1b[31m[b]", token="B" * 16) as peer:
            await sees(pilot, "?[31m[b]")
            await push(pilot, "Start now")
            places = (await peer.hear("snapshot"))["view"]["places"]
    assert [place["player"]["bot"] for place in places] == [None, None, "regular"]


def test_a_table_whose_port_is_taken_can_be_reopened_elsewhere():
    table = table_at(given("7o 7e", "3o 4c", pile="5o"), people=2)
    with address.listen_on(Endpoint(port=0)) as taken:
        keep_hosting(table.timeline.header, Hosting(Endpoint(*taken.getsockname()), "CODE", []))
        with pytest.raises(company.CannotListen, match="--listen"):
            company.reopen_room(table)
        room = company.reopen_room(table, Endpoint(port=0))
    room.close()
    assert room.address.endswith("/CODE")
