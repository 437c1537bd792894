"""Rooms with no screen, and guests on real sockets."""

import asyncio

import aiohttp
import pytest

from pumba_core import Rules, read_log
from pumba_core import events as ev
from pumba_tui.feeds.resuming import resume
from pumba_tui.match import messages
from pumba_tui.net.address import CannotListen, Endpoint, listen_on
from pumba_tui.room.record import Plan, match_id
from pumba_tui.room.store import Store
from pumba_tui.web import sockets
from tests.given import given, play, table_at
from tests.peers import guest, hosted, open_room, record_at, socket_to
from tests.seating import folders, new_table, profile_in


async def test_two_matches_finish_at_once_with_no_app(tmp_path):
    both_seated = asyncio.Barrier(2)

    async def evening(name, seed):
        async with open_room(tmp_path / name, "normal") as (room, clock):
            room.wait_for(Plan(None, 1, ["regular", "novice"], Rules(target=30), seed))
            async with guest(room.address, name) as peer:
                await both_seated.wait()
                playing = asyncio.create_task(peer.play_to_end())
                await clock.until(playing.done)
            room.close_for_good()
        (log,) = (tmp_path / name / "games").iterdir()
        assert playing.result() == log.read_text(encoding="utf-8")
        assert not any((tmp_path / name / "private").iterdir())
        return read_log(log)

    for name, match in zip(
        "BC", await asyncio.gather(evening("B", 1), evening("C", 2)), strict=True
    ):
        assert (match.players[0].name, match.people, match.winner is None) == (name, [0], False)


async def test_the_host_may_sit_anywhere():
    table = table_at(given("7o 7e 6e", "3o 4c 6c", pile="5o", turn=1), people=2)
    async with open_room() as (room, _):
        room.run(table, {"B" * 16: 0})
        async with guest(room.address, "B") as peer:
            assert (await peer.hear("snapshot"))["view"]["seat"] == 0
            room.host.say(messages.Move(0, play(1, "3o")))
            assert (await peer.hear("frames"))["frames"][0]["event"]["card"] == "3o"


async def test_a_slow_guest_still_gets_the_catch_and_a_second_one_is_refused():
    async with (
        hosted(given("7c 7e", "3o 4c", "1o 6e", pile="7o"), "normal") as (room, clock, table),
        guest(room.address, "B") as quick,
        guest(room.address, "C") as slow,
    ):
        await asyncio.gather(quick.hear("snapshot"), slow.hear("snapshot"))
        room.host.say(messages.Move(0, play(0, "7c")))
        await quick.hear("frames")
        await quick.move(type="play", card="4c")
        assert await quick.hear("held")
        await clock.advance(2)
        await slow.hear("frames")
        await slow.move(type="catch")
        await slow.move(type="catch")
        assert (await slow.hear("refused"))["refusal"] == "TooLate"
    assert table.timeline.moves[1][0] == ev.PlayerCaught(0, by=2)
    assert table.timeline.moves[2][0].card == "4c"


async def test_the_next_move_is_held_even_after_a_call():
    async with (
        hosted(given("7c 7e", "3o 4c", pile="7o"), "slow") as (room, clock, table),
        guest(room.address, "B") as peer,
    ):
        await peer.hear("snapshot")
        room.host.say(messages.Move(0, play(0, "7c", call=True)))
        await peer.hear("frames")
        await peer.move(type="play", card="4c")
        await peer.hear("held")
        await clock.advance(3)
        assert table.timeline.end == 1
        await clock.advance(0.35)
        assert table.timeline.end == 2


async def test_the_connection_decides_the_seat_and_a_repeated_move_does_nothing():
    state = given("7o 7e 6e", "2o 2c 4c 3e", pile="5o", turn=1)
    async with (
        hosted(state) as (room, _, table),
        guest(room.address, "B") as peer,
        guest(room.address, "S", watch=True) as spectator,
    ):
        await spectator.move(type="play", seat=1, card="2o")
        assert (await spectator.hear("refused"))["refusal"] == "NotInMatch"
        await peer.move(type="play", seat=0, card="7o")
        assert (await peer.hear("refused"))["refusal"] == "CardNotHeld"
        await peer.move(0, type="play", card="2o")
        await peer.move(0, type="play", card="2c")
        assert (await peer.hear("refused"))["refusal"] == "TooLate"
    assert table.timeline.end == 1


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("not json", "JSON is malformed"),
        ('{"type":"dance"}', "'dance'"),
        ('{"type":"move","position":0,"command":{"type":"deal"}}', "$.command.type"),
        ('{"type":"talk","phrase":"<b>"}', "$.phrase"),
        ('{"type":"ready"}', "`round`"),
        ('{"type":"ready","round":1,"x":' + "[" * 9000, "recursion"),
    ],
    ids=lambda text: text[:24],
)
async def test_a_client_that_sends_something_wrong_is_told_what_and_plays_on(text, named):
    state = given("7o 7e 6e", "3o 4c", pile="5o", turn=1)
    async with hosted(state) as (room, _, _), guest(room.address, "B") as peer:
        await peer.connection.send_str(text)
        error = await peer.hear("error")
        assert (error["code"], named in error["detail"]) == ("malformed", True)
        await peer.move(type="play", card="3o")
        assert await peer.hear("frames")


@pytest.mark.parametrize(
    ("texts", "told"),
    [
        (["x" * 20_000], []),
        (['{"type":"ready","round":9}'] * 400, ["too_fast"]),
        (['{"type":"ask_seat","member":null}'] * 41, ["too_fast"]),
    ],
    ids=["oversized", "flood", "commands"],
)
async def test_a_guest_who_breaks_a_limit_loses_only_its_connection(texts, told):
    state = given("7o 7e 6e", "3o 4c", "1b", pile="5o")
    async with (
        hosted(state) as (room, _, _),
        guest(room.address, "C") as good,
        guest(room.address, "B") as bad,
    ):
        await good.hear("snapshot")
        with pytest.raises(ConnectionResetError):
            for message in texts:
                await bad.connection.send_str(message)
            await bad.hear("never")
        assert [each["code"] for each in bad.heard if each["type"] == "error"] == told
        room.host.say(messages.Move(0, play(0, "7o")))
        assert (await good.hear("frames"))["frames"][0]["event"]["card"] == "7o"


async def test_wrong_codes_versions_and_hellos_are_turned_away():
    async with hosted(given("7o 7e", "3o 4c", pile="5o")) as (room, _, _):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await socket_to(room.address + "X").__aenter__()
        for protocol in (1, 3):
            async with guest(room.address, "B", protocol=protocol) as peer:
                assert await peer.hear() == {"type": "rejected", "reason": "version", "protocol": 2}
        async with guest(room.address, "B", token="short") as peer:
            assert "$.token" in (await peer.hear("error"))["detail"]
        async with guest(room.address, "B") as old, guest(room.address, "B") as new:
            assert (await old.hear("rejected"))["reason"] == "replaced"
            assert await new.hear("snapshot")


@pytest.mark.parametrize("language", [None, "es"])
async def test_a_frame_does_not_grow_with_the_match(language):
    sizes = []
    for rounds in (1, 300):
        sheet = (ev.RoundEnded(0, (0, 0), (0, 0)),) * rounds
        state = given("7o 7e 6e", "3o 4c", pile="5o", sheet=sheet)
        async with hosted(state) as (room, _, _), guest(room.address, "B", language) as peer:
            assert len((await peer.hear("snapshot"))["view"]["sheet"]) == rounds
            room.host.say(messages.Move(0, play(0, "7o")))
            sizes.append(len(str(await peer.hear("frames"))))
    assert sizes[1] - sizes[0] < 10  # the digits of the rounds played


async def test_a_guest_that_stops_reading_is_dropped(monkeypatch):
    monkeypatch.setattr(sockets, "PATIENCE", 0.3)  # the library's pings keep real time
    async with (
        hosted(given("7o 7e", "3o 4c", pile="5o")) as (room, clock, _),
        guest(room.address, "B") as deaf,
    ):
        await deaf.hear("snapshot")
        await clock.until(lambda: room.match.viewers.away)  # it answers pings only as it reads
        assert list(room.state.absent) == [1]


def test_a_table_whose_port_is_taken_can_be_reopened_elsewhere():
    (table := new_table(["Ana", "Luis"], [], seed=1)).close()
    with listen_on(Endpoint(port=0)) as taken:
        record = record_at(table, {"L" * 16: 1})
        record.endpoints = [taken.getsockname()]
        record.match = match_id(table.timeline.header)
        Store(folders().private, None).save(record)
        with pytest.raises(CannotListen, match="--listen"):
            resume(table.log.path, profile_in())
        kept, (listener,) = resume(table.log.path, profile_in(), Endpoint(port=0)).listening
    listener.close()
    assert kept == record
