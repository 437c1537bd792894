"""The tables that each release stored. The fixtures are the releases' own, untouched."""

import json
import shutil
from contextlib import closing

import pytest

from pumba_core.presets import PRESETS
from pumba_core.rule_settings import differences
from pumba_tui.feeds.resuming import resume
from pumba_tui.match import messages as m
from pumba_tui.net.address import Endpoint
from pumba_tui.net.client import SocketClient
from pumba_tui.room.migrations import read_record
from pumba_tui.room.store import Store
from tests.given import FIXTURES
from tests.peers import open_room
from tests.rooms import Club, Person, play_out
from tests.seating import profile_in


def reopened(saved, home):
    opened = resume(saved, profile_in(home), Endpoint(port=0))
    record, (listener,) = opened.listening
    listener.close()
    return record, opened.table


async def test_the_first_releases_private_files_give_back_the_table_and_the_seat(tmp_path):
    shutil.copytree(FIXTURES / "private-1", home := tmp_path / "both")
    record, table = reopened(*(home / "games").iterdir(), home)
    assert (record.endpoints, record.code) == ([("127.0.0.1", 33855)], "33UT-3YT5-SU9P")
    async with open_room(home, code=record.code) as (room, clock):
        room.open(record, table)
        client = SocketClient(room.address, "Íñigo", home / "private", clock, is_spectator=False)
        await clock.until(lambda: client.inbox.latest(m.Snapshot))
        client.close()
    assert client.inbox.latest(m.Snapshot).view.seat == 1


async def test_a_hosting_file_becomes_a_room_with_its_seats_wins_and_clock(tmp_path):
    shutil.copytree(FIXTURES / "release-1.0" / "hosting", home := tmp_path / "host")
    for _time in ("migrating", "from the new record"):
        record, table = reopened(max((home / "games").iterdir()), home)
        assert (record.code, record.turn_time) == ("RSUB-D376-TZ47", 15)
        async with open_room(home, code=record.code) as (room, _):
            room.open(record, table)
            eva = Person(room.host.room, "e")
            assert (eva.score, eva.view.seat) == ({"Lola": 1}, 2)
        assert [path.name[:5] for path in (home / "private").iterdir()] == ["room-"]


async def test_a_hosted_room_reopens_with_its_people_seats_and_score(tmp_path):
    shutil.copytree(FIXTURES / "release-1.1" / "hosting", home := tmp_path / "host")
    for _time in ("migrating", "from the new record"):
        record, table = reopened(home / "games" / "match-7.jsonl", home)
        async with open_room(home, code=record.code) as (room, _):
            room.open(record, table)
            luis = Person(room.host.room, "l")
            assert luis.score == {"Ana": 3, "Luis": 1, "Eva": 1, "Lola": 1}
            assert (luis.names, luis.view.seat, luis.room.me.face) == (
                ["Ana", "Luis", "Lola"],
                1,
                "cap",
            )
            assert (luis.room.pause, luis.room.turn_time) == ("owner", 30)
            assert Store(home / "private", None).latest(0) == room.host.room.record


async def test_a_servers_folder_reopens_whole_and_its_evening_goes_on(tmp_path):
    with closing(
        Club(shutil.copytree(FIXTURES / "release-1.1" / "server", tmp_path / "s"))
    ) as club:
        room = club.rooms.find("K7MQX3TD9RWA")
        ana, luis, sol = (Person(room, token) for token in "als")
        assert ana.score == {"Eva": 4, "Lola": 3, "Ana": 1, "Luis": 1}
        assert (ana.room.is_in_charge, luis.view.seat, sol.room.me.sits_out) == (True, 1, True)
        assert (ana.room.logs, luis.last(m.LastResult).view.seat) == (list(range(1, 10)), 1)
        assert not differences(ana.room.rules, PRESETS["club"])
        assert Person(room, "t").last(m.Rejected).reason == "removed"
        assert Person(room, "Eva", "e" * 16).shown.likely_claim.label == "I am Eva"
        ana.say(m.Pause(False))
        await play_out(room, club.clock)
        assert (sum(ana.score.values()), ana.room.logs[-1]) == (10, 10)


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_served_lobby_keeps_its_bots_and_an_owner_who_sits_out(comes_back, tmp_path):
    with closing(
        Club(shutil.copytree(FIXTURES / "release-1.1" / "server", tmp_path / "s"))
    ) as club:
        owner = Person(room := club.rooms.find("B2CDE3FGH4JK"), "a")
        if comes_back:
            owner.say(m.Goodbye())
            owner = Person(room, "a")
        assert (owner.names, owner.room.is_in_charge) == (["Luis", "Lola", "Paco"], True)


def test_a_lobby_loses_the_chair_of_one_who_had_left_and_a_chair_of_nobodys_is_refused():
    (path,) = (FIXTURES / "release-1.1").glob("server/tables/8ff*/room-*")
    stored = json.loads(path.read_bytes())
    stored["people"]["l" * 16]["has_left"] = True
    assert [each.name for each in read_record(json.dumps(stored).encode()).seated] == [
        "Lola",
        "Paco",
    ]
    del stored["people"]["l" * 16]
    with pytest.raises(ValueError, match="nobody"):
        read_record(json.dumps(stored).encode())
