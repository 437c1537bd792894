"""A room's roles, its owner's commands and its record."""

import os
import stat

import msgspec
import pytest

from pumba_tui.match import messages as m
from pumba_tui.match.notices import TableNotKept
from pumba_tui.profile.saved_games import delete
from pumba_tui.room import door
from pumba_tui.room.record import RoomRecord
from tests.clock import settle
from tests.given import given, play, when
from tests.rooms import Person, go_to, room_in, store_in

LAST_CARD = given("7o", "12b 12c", pile="5o", totals=(0, 99))
IN_LOBBY = [m.AddBot("lola"), m.MoveSeat("B", 0), m.RemoveSeat("B"), m.Start(), m.SetSpeed("slow")]


def stored(folder):
    (path,) = (folder / "private").iterdir()
    return msgspec.json.decode(path.read_bytes(), type=RoomRecord)


@pytest.mark.parametrize("command", IN_LOBBY, ids=lambda command: type(command).__name__)
async def test_a_command_is_the_owners_alone_and_is_saved(command, tmp_path):
    with room_in(tmp_path, guests=3) as (room, owner, _):
        guest, before = Person(room, "B"), stored(tmp_path)
        guest.say(command)
        Person(room, "S", room.record.owner, ["evening"], watch=True).say(command)
        assert room.record == before
        owner.say(command)
        assert before != room.record == stored(tmp_path)
        assert (owner.inbox.room.is_owner, guest.inbox.room.is_owner) == (True, False)


async def test_the_owner_arranges_seats_by_name_and_then_has_to_start(tmp_path):
    with room_in(tmp_path, guests=2) as (room, owner, _):
        guest = Person(room, "B")
        for command in (m.AddBot("regular"), m.AddBot("lola"), m.MoveSeat("Lola", 0)):
            owner.say(command)
        owner.say(m.RemoveSeat("Paco"))
        Person(room, "C")
        assert (guest.names, room.match) == (["Lola", "Ana", "B", "C"], None)
        owner.say(m.Start())
        assert (owner.last(m.Snapshot).view.seat, guest.last(m.Snapshot).view.seat) == (1, 2)


@pytest.mark.parametrize(
    "command",
    [
        m.AddBot("os:system"),
        m.RemoveSeat("Ana"),
        m.RemoveSeat("?"),
        m.MoveSeat("?", 0),
        m.Rematch(),
    ],
    ids=repr,
)
async def test_a_command_that_makes_no_sense_changes_nothing(command, tmp_path):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        before = stored(tmp_path)
        owner.say(command)
        assert room.record == before


async def test_a_seventh_seat_is_refused_and_so_is_one_spectator_too_many(tmp_path, monkeypatch):
    monkeypatch.setattr(door, "MAX_SPECTATORS", 1)
    with room_in(tmp_path, bots=["random"] * 5) as (room, owner, _):
        owner.say(m.AddBot("lola"))
        assert len(owner.names) == 6
        spectators = [Person(room, name, watch=True) for name in "ST"]
        assert [each.last(m.Rejected) for each in spectators] == [None, m.Rejected("full")]


async def test_a_match_is_not_rearranged_restarted_or_rematched(tmp_path):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        Person(room, "B")
        match, before = room.match, stored(tmp_path)
        for command in (*IN_LOBBY[:4], m.Rematch()):
            owner.say(command)
        assert (room.match, room.record) == (match, before)


async def test_a_bot_takes_only_a_guests_seat_that_is_being_waited_for(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        mover, leaver, _other = (Person(room, name) for name in "BCD")
        timeline = go_to(room, given("7o 6o", "3o 1o", "4e", "1b", pile="5o", turn=1)).timeline
        room.disconnect(leaver)
        mover.say(m.HandToBot(2))
        assert timeline.people == [0, 1, 2, 3]
        for seat in range(6):
            owner.say(m.HandToBot(seat))
        assert timeline.people == [0, 3]


async def test_the_wins_the_clock_the_speed_and_the_seats_are_there_to_resume(tmp_path):
    with room_in(tmp_path, turn_time=15) as (room, owner, _):
        guest = Person(room, "B")
        for _ in range(2):
            go_to(room, LAST_CARD)
            owner.say(m.Move(0, play(0, "7o")))
            room.disconnect(guest)  # so that the rematch waits in the lobby
            owner.say(m.Rematch())
        guest = Person(room, "B")
        owner.say(m.SetSpeed("fast"))
        await settle()
        assert guest.last(m.Frames).speed == "fast"
        header = room.match.timeline.header
    record = store_in(tmp_path).find(header)
    assert (record.wins, record.turn_time, record.speed) == ({"Ana": 2}, 15, "fast")
    assert (record.seats.of("B" * 16), record.seats.of(record.owner)) == ((1,), (0,))
    assert store_in(tmp_path).find(msgspec.structs.replace(header, seed=1)) is None


async def test_only_the_first_match_has_the_seed_and_the_log_that_were_asked_for(tmp_path):
    with room_in(tmp_path, guests=1, seed=7, log=tmp_path / "mine.jsonl") as (room, owner, _):
        Person(room, "B")
        assert (room.match.timeline.header.seed, room.match.saved_at().name) == (7, "mine.jsonl")
        room.match.timeline.states[-1] = when(LAST_CARD, play(0, "7o"))[1]
        owner.say(m.Rematch())
        assert room.match.timeline.header.seed != 7
        assert room.match.saved_at().name == "0.jsonl"


async def test_a_file_that_has_appeared_where_the_log_was_to_go_is_left_alone(tmp_path):
    with room_in(tmp_path, log=(path := tmp_path / "mine.jsonl")) as (room, owner, _):
        path.write_text("mine")
        owner.say(m.Start())
        assert (path.read_text(), room.match.saved_at().name) == ("mine", "0.jsonl")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
async def test_a_record_is_private_and_goes_when_its_room_closes_for_good(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        guest = Person(room, "B")
        (path,) = (tmp_path / "private").iterdir()
        assert [stat.S_IMODE(each.stat().st_mode) for each in (path, path.parent)] == [0o600, 0o700]
        owner.say(m.Close())
    room.disconnect(guest)
    Person(room, "C")
    assert (guest.last(m.Rejected), path.exists()) == (m.Rejected("closed"), False)


async def test_the_owner_alone_hears_that_a_record_cannot_be_saved(tmp_path):
    (tmp_path / "private").write_text("in the way")
    with room_in(tmp_path, guests=1) as (room, owner, _):
        guest = Person(room, "B")
        assert owner.last(TableNotKept)
        assert guest.last(m.Snapshot)
        assert not guest.last(TableNotKept)


async def test_a_goodbye_during_a_match_gives_up_the_seat_in_the_next(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        guest = Person(room, "B")
        go_to(room, LAST_CARD)
        guest.say(m.Goodbye())
        assert stored(tmp_path).people["B" * 16].has_left
        owner.say(m.Move(0, play(0, "7o")))
        owner.say(m.Rematch())
        assert (owner.names, owner.last(m.Seating).awaited) == (["Ana"], 1)


async def test_a_second_window_takes_the_seat_and_nothing_more_goes_to_the_first(tmp_path):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        first, second = Person(room, "B"), Person(room, "B")
        await settle()
        assert first.inbox.waiting[-1] == m.Rejected("replaced")
        room.disconnect(second)
        assert owner.last(m.Away).seats == {1}


async def test_guests_who_have_not_come_are_bots_and_one_too_many_is_left_to_the_owner(tmp_path):
    with room_in(tmp_path / "few", guests=3) as (room, owner, _):
        owner.say(m.Start())
        assert [place.player.bot for place in owner.view.places] == [None, *["regular"] * 3]
    with room_in(tmp_path / "many", guests=2) as (room, owner, _):
        room.disconnect(Person(room, "B"))
        for name in "CDB":
            Person(room, name)
        assert (room.match, owner.last(m.Seating).awaited) == (None, None)


async def test_a_rematch_lets_go_of_the_last_log(tmp_path):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        Person(room, "B")
        log = room.match.saved_at()
        room.match.timeline.states[-1] = when(LAST_CARD, play(0, "7o"))[1]
        owner.say(m.Rematch())
        delete(log)
        assert not log.exists()


async def test_a_guest_who_has_finished_with_the_table_is_not_told_that_it_has_closed(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        guest = Person(room, "B", understands=())
        go_to(room, LAST_CARD)
        owner.say(m.Move(0, play(0, "7o")))
        owner.say(m.Close())
        assert (bool(guest.last(m.Log)), guest.last(m.Rejected)) == (True, None)


async def test_an_owner_with_no_seat_can_move_on_from_the_scores_and_a_spectator_cannot(tmp_path):
    with room_in(tmp_path, host=None) as (room, owner, clock):
        winner, _loser, spectator = (
            Person(room, "B"),
            Person(room, "C"),
            Person(room, "S", watch=True),
        )
        timeline = go_to(room, given("7o", "1c", pile="5o")).timeline
        winner.say(m.Move(0, play(0, "7o")))
        spectator.say(m.Ready(1))
        await clock.advance(60)
        assert timeline.state.round == 1
        owner.say(m.Ready(1))
        await clock.advance(20)
        assert timeline.state.round == 2


async def test_only_the_owner_is_told_the_earlier_rounds(tmp_path):
    with room_in(tmp_path, guests=1, seed=1) as (room, owner, clock):
        guest, timeline = Person(room, "B"), room.match.timeline
        while len(timeline.deals) < 2:
            owner.say(m.HandToBot(1))
            room.match.hand_to_bot(0)
            await clock.skip()
        room.match.viewers.send_table()
        firsts = [each.last(m.Snapshot).story[0][0] for each in (owner, guest)]
        assert firsts == [1, timeline.deals[-1]]
