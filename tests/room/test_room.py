"""A room's roles, its owner's commands and its record."""

import os
import stat
import threading

import msgspec
import pytest

from pumba_core import read_log
from pumba_core.rules import Rules
from pumba_tui.feeds.resuming import match_of
from pumba_tui.match import messages as m
from pumba_tui.match.notices import LogMended, TableNotKept
from pumba_tui.presenter.news import news
from pumba_tui.profile.saved_games import delete
from pumba_tui.room import room as rooms
from pumba_tui.room.migrations import read_record
from tests.clock import settle
from tests.given import given, play, when
from tests.rooms import Person, go_to, play_out, room_in, store_in
from tests.seating import profile_in

LAST_CARD = given("7o", "12b 12c", pile="5o", totals=(0, 99))
OWNER, GUEST = 1, 2  # their ids
IN_LOBBY = [m.AddBot("lola"), m.MoveSeat(GUEST, 0), m.Remove(GUEST), m.FreeSeat(GUEST), m.Start()]


def stored(folder):
    (path,) = (folder / "private").iterdir()
    return read_record(path.read_bytes())


@pytest.mark.parametrize("command", [*IN_LOBBY, m.SetSpeed("slow")], ids=repr)
async def test_a_command_is_the_owners_alone_and_is_saved(command, tmp_path):
    with room_in(tmp_path, guests=3) as (room, owner, _):
        guest, spectator = Person(room, "B"), Person(room, "S", watch=True)
        before = stored(tmp_path)
        assert [each.error_at(command) for each in (guest, spectator)] == ["not_allowed"] * 2
        assert room.record == before
        owner.say(command)
        assert before != room.record == stored(tmp_path)


async def test_the_owner_arranges_seats_and_then_has_to_start(tmp_path):
    with room_in(tmp_path, guests=2) as (room, owner, _):
        guest = Person(room, "B")
        for bot in ("regular", "lola"):
            owner.say(m.AddBot(bot))
        owner.say(m.MoveSeat(owner.id_of("Lola"), 0))
        owner.say(m.FreeSeat(owner.id_of("Paco")))
        Person(room, "C")
        assert (guest.names, room.match) == (["Lola", "Ana", "B", "C"], None)
        owner.say(m.Start())
        assert (owner.view.seat, guest.view.seat) == (1, 2)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (m.AddBot("os:system"), "not_found"),
        (m.Remove(OWNER), "not_allowed"),
        (m.FreeSeat(9), "not_found"),
        (m.MoveSeat(9, 0), "not_found"),
        (m.Answer(0, True), "not_found"),
        (m.HandOn(OWNER), "not_allowed"),
        (m.Goodbye(), "not_allowed"),
        (m.AskSeat(9), "not_allowed"),
        (m.Rematch(), "wrong_stage"),
        (m.Abandon(), "wrong_stage"),
        (m.Ready(1), "wrong_stage"),
    ],
    ids=repr,
)
async def test_a_command_that_makes_no_sense_changes_nothing_and_is_told_why(
    command, code, tmp_path
):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        before = stored(tmp_path)
        assert (owner.error_at(command), room.record) == (code, before)


async def test_a_seventh_seat_is_refused_and_so_is_one_spectator_too_many(tmp_path, monkeypatch):
    monkeypatch.setattr(rooms, "MAX_SPECTATORS", 1)
    with room_in(tmp_path, bots=["random"] * 5) as (room, owner, _):
        assert (owner.error_at(m.AddBot("lola")), len(owner.names)) == ("full", 6)
        spectators = [Person(room, name, watch=True) for name in "ST"]
        assert [each.last(m.Rejected) for each in spectators] == [None, m.Rejected("full", 2)]


async def test_a_match_is_not_rearranged_restarted_or_rematched(tmp_path):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        Person(room, "B")
        match, before = room.match, stored(tmp_path)
        assert {owner.error_at(command) for command in (*IN_LOBBY, m.Rematch())} == {"wrong_stage"}
        assert (room.match, room.record) == (match, before)


async def test_an_abandoned_match_counts_for_nobody_and_the_table_goes_on(tmp_path):
    with room_in(tmp_path, turn_time=10) as (room, owner, clock):
        guest = Person(room, "B")
        go_to(room, LAST_CARD)
        owner.say(m.Move(0, play(0, "7o")))
        owner.say(m.Rematch())
        await settle()
        before = guest.room
        owner.say(m.Pause(True))
        owner.say(m.Abandon())
        await settle()
        assert news(before, guest.room) == ["The match has been abandoned"]
        assert (guest.room.stage, guest.score, clock.timers) == ("lobby", {"Ana": 1}, [])
        assert guest.last(m.LastResult).view.is_over
        owner.say(m.Start())
        assert (guest.room.match, guest.room.pause) == (3, None)


async def test_a_bot_takes_only_a_guests_seat_that_is_being_waited_for(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        mover, leaver, _other = (Person(room, name) for name in "BCD")
        timeline = go_to(room, given("7o 6o", "3o 1o", "4e", "1b", pile="5o", turn=1)).timeline
        room.disconnect(leaver)
        mover.say(m.HandToBot(leaver.id))
        assert timeline.people == [0, 1, 2, 3]
        for member in range(7):
            owner.say(m.HandToBot(member))
        assert timeline.people == [0, 3]
        mover.say(m.Move(0, play(1, "3o")))
        assert (mover.last(m.Refused).kind, timeline.end) == (m.TooLate, 0)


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
    assert [(each.name, each.wins) for each in record.seated] == [("Ana", 2), ("B", 0)]
    assert (record.turn_time, record.speed) == (15, "fast")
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
async def test_a_record_and_a_log_are_private_and_the_record_goes_with_its_room(tmp_path):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        guest = Person(room, "B")
        (path,) = (tmp_path / "private").iterdir()
        (log := room.match.saved_at()).unlink()  # so that it is written afresh
        files = path, path.parent, room.match.saved_at()
        assert [stat.S_IMODE(each.stat().st_mode) for each in files] == [0o600, 0o700, 0o600]
        owner.say(m.Close())
    room.disconnect(guest)
    Person(room, "C")
    assert (guest.last(m.Rejected).reason, path.exists(), log.exists()) == ("closed", False, True)


async def test_a_log_is_synced_at_the_end_of_each_round_and_off_the_event_loop(
    tmp_path, monkeypatch
):
    synced = []

    def sync(path):
        synced.append((threading.current_thread(), path.read_text().count("round_ended")))

    monkeypatch.setattr("pumba_tui.match.match.sync_to_disk", sync)
    with room_in(tmp_path, guests=0, bots=["lola"], rules=Rules(target=30), seed=1) as (
        room,
        _,
        clock,
    ):
        await play_out(room, clock)
        rounds = room.match.timeline.state.round
        await clock.until(lambda: len(synced) == rounds)
    assert all(ended >= n for n, ended in enumerate(sorted(each[1] for each in synced), 1))
    assert threading.current_thread() not in [each[0] for each in synced]


async def test_a_hosted_match_goes_on_from_the_sound_part_of_a_damaged_log(tmp_path):
    with room_in(tmp_path, guests=0, bots=["lola"], rules=Rules(target=10)) as (room, _, clock):
        await play_out(room, clock)
        log = room.match.saved_at()
    lines = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(damaged := b"".join([*lines[:5], b"\0\0\0\n", *lines[6:]]))
    sitting = match_of(room.record, profile_in())
    sitting.table.close()
    (notice,) = sitting.notices
    assert (type(notice), notice.kept_at.read_bytes()) == (LogMended, damaged)
    assert len(read_log(log).lines) == len(sitting.table.timeline.lines) == 4


async def test_the_owner_alone_hears_that_a_record_cannot_be_saved(tmp_path):
    (tmp_path / "private").write_text("in the way")
    with room_in(tmp_path, guests=1) as (room, owner, _):
        guest = Person(room, "B")
        assert owner.last(TableNotKept)
        assert guest.last(m.Snapshot)
        assert not guest.last(TableNotKept)


async def test_a_second_window_takes_the_seat_and_nothing_more_goes_to_the_first(tmp_path):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        first, second = Person(room, "B"), Person(room, "B")
        await settle()
        assert first.inbox.waiting[-1].reason == "replaced"
        room.disconnect(second)
        assert list(owner.room.absent) == [1]


async def test_guests_who_have_not_come_are_bots_and_one_too_many_is_left_to_the_owner(tmp_path):
    with room_in(tmp_path / "few", guests=3) as (room, owner, _):
        owner.say(m.Start())
        assert [place.player.bot for place in owner.view.places] == [None, *["regular"] * 3]
    with room_in(tmp_path / "many", guests=2) as (room, owner, _):
        room.disconnect(Person(room, "B"))
        Person(room, "C")
        assert (room.match, owner.shown.status) == (None, "Waiting for B…")
        for name in "DB":
            Person(room, name)
        assert (room.match, owner.room.awaited) == (None, None)


async def test_the_lobby_says_who_the_host_is_and_whether_there_is_a_clock(tmp_path):
    with room_in(tmp_path, rules_name="Abuela", rules=Rules(hand_size=5)) as (room, owner, _):
        guest = Person(room, "B")
        assert (guest.shown.host, guest.shown.status) == ("Host: Ana", "Waiting for Ana to start…")
        assert guest.shown.terms == "Abuela · to 100 points · no clock"
        owner.say(m.SetClock(20))
        assert guest.shown.terms.endswith("20 s a move")


async def test_a_rematch_lets_go_of_the_last_log(tmp_path):
    with room_in(tmp_path, guests=1) as (room, owner, _):
        Person(room, "B")
        log = room.match.saved_at()
        room.match.timeline.states[-1] = when(LAST_CARD, play(0, "7o"))[1]
        owner.say(m.Rematch())
        delete(log)
        assert not log.exists()


async def test_an_owner_with_no_seat_can_move_on_from_the_scores_and_a_spectator_cannot(tmp_path):
    with room_in(tmp_path, host=None) as (room, owner, clock):
        winner, _loser = Person(room, "B"), Person(room, "C")
        spectator = Person(room, "S", watch=True)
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
        for seat in (0, 1):
            room.match.hand_to_bot(seat)
        await clock.until(lambda: len(timeline.deals) >= 2)
        room.match.viewers.send_table()
        firsts = [each.last(m.Snapshot).story[0][0] for each in (owner, guest)]
        assert firsts == [1, timeline.deals[-1]]


async def test_talk_is_limited_signed_by_the_connection_and_kept_out_of_the_log(tmp_path):
    with room_in(tmp_path) as (room, _, clock):
        guest, spectator = Person(room, "B"), Person(room, "S", watch=True)
        table = go_to(room, LAST_CARD)
        spectator.say(m.Talk("haha"))
        for phrase in ("hello", "luck", "nice"):
            guest.say(m.Talk(phrase, seat=0))
        await clock.advance(5)
        guest.say(m.Talk("thanks"))
    heard = [each for each in spectator.inbox.waiting if isinstance(each, m.Talk)]
    assert heard == [m.Talk(phrase, 1) for phrase in ("hello", "luck", "thanks")]
    assert table.timeline.lines == []
