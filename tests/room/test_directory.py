"""A server's tables, with no sockets: ownership, limits, idleness and trouble."""

import errno
from contextlib import closing
from itertools import count

import pytest

from pumba_core import Rules, read_log
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.writer import LogWriter
from pumba_tui.match import messages as m
from pumba_tui.match.notices import CutOff
from pumba_tui.room import directory, served
from pumba_tui.room.directory import Directory, Full, Unavailable, folder_name
from pumba_tui.room.order import Order
from pumba_tui.room.store import Store
from pumba_tui.system.pool import Pool
from tests.clock import ManualClock, settle
from tests.rooms import Person


class Club:
    def __init__(self, folder):
        self.folder, self.clock, self._codes = folder, ManualClock(), count()
        self.restart()

    def restart(self):
        self.rooms = Directory(self.folder, self.clock, Pool(self.clock, size=0), jobs=1)

    def close(self):
        self.rooms.close()

    def open(self, address="here", **order):
        """Give a new room, and its owner, who has come by their private link."""
        record = Order("Ana", rules=Rules(target=10), speed="instant", **order).record(
            f"CODE{next(self._codes)}"
        )
        self.rooms.open(record, address)
        room = self.rooms.find(record.code)
        return room, Person(room, "", "A" * 16, watch=True, key=record.people[record.owner].key)

    async def finish(self, room):
        for seat in room.match.timeline.people:
            room.match.hand_to_bot(seat)
        await self.clock.until(room.match.ended.is_set)


@pytest.fixture
async def club(tmp_path, monkeypatch):
    monkeypatch.setattr("pumba_core.table.fresh_seed", count(1).__next__)
    with closing(Club(tmp_path / "tables")) as made:
        yield made


async def test_ownership_is_handed_on_and_takes_the_commands_with_it(club):
    room, ana = club.open()
    luis, _old = Person(room, "L"), Person(room, "O", understands=["evening"])
    for name in ("O", "Nobody", "L"):
        ana.say(m.HandOn(name))
    assert (ana.inbox.room.is_owner, luis.inbox.room.is_owner, ana.people.owner) == (
        False,
        True,
        "L",
    )
    for each, seconds in ((luis, 20), (ana, 30)):
        each.say(m.SetClock(seconds))
    assert luis.people.turn_time == 20


async def test_ownership_passes_after_a_minute_away_and_at_once_on_leaving(club):
    room, ana = club.open()
    luis = Person(room, "L")
    for seconds in (59, 59, 60):
        room.disconnect(ana)
        await club.clock.advance(seconds)
        assert luis.people.owner == ("Ana" if seconds < 60 else "L")
        ana = Person(room, "A")
    luis.say(m.Goodbye())
    assert ana.inbox.room.is_owner


async def test_whoever_comes_to_a_table_that_everyone_has_left_owns_it(club):
    room, ana = club.open()
    ana.say(m.Goodbye())
    room.disconnect(ana)
    assert Person(room, "L").inbox.room.is_owner


async def test_an_idle_table_leaves_memory_keeps_everything_and_at_last_expires(club):
    room, ana = club.open(bots=["lola"])
    ana.say(m.Start())
    await club.finish(room)
    score = ana.people.score
    room.disconnect(ana)
    for wait, in_memory in ((299, 1), (1, 0), (179 * 86_400, 0)):
        await club.clock.advance(wait)
        club.rooms.sweep()
        assert len(club.rooms.rooms) == in_memory
    ana = Person(room := club.rooms.find("CODE0"), "A")
    assert (ana.people.score, ana.people.logs, ana.view.is_over) == (score, [1], True)
    room.disconnect(ana)
    for wait, is_kept in ((300, True), (179 * 86_400, True), (2 * 86_400, False)):
        await club.clock.advance(wait)
        club.rooms.sweep()
        assert any(club.folder.iterdir()) == is_kept
    assert club.rooms.find("CODE0") is None


async def test_only_finished_logs_can_be_had_and_the_oldest_give_way(club, monkeypatch):
    monkeypatch.setattr(directory, "MAX_LOG_BYTES", 1)
    room, ana = club.open(bots=["lola"])
    ana.say(m.Start())
    assert club.rooms.log_of(room, 1) is None
    for _ in range(3):
        await club.finish(room)
        ana.say(m.Rematch())
    assert [bool(club.rooms.log_of(room, n)) for n in range(6)] == [False] * 3 + [
        True,
        False,
        False,
    ]
    assert sorted(path.name for path in club.folder.glob("*/*.jsonl")) == [
        "match-3.jsonl",
        "match-4.jsonl",
    ]
    assert read_log(club.rooms.log_of(room, 3)).winner is not None


async def test_tables_are_limited_in_all_and_by_address_even_after_a_restart(club, monkeypatch):
    monkeypatch.setattr(directory, "MAX_TABLES", 3)
    monkeypatch.setattr(directory, "MAX_FOR_ONE_ADDRESS", 2)
    club.open(), club.open(), club.close(), club.restart()
    with pytest.raises(Full, match="address"):
        club.open()
    _room, owner = club.open("there")
    with pytest.raises(Full, match="tables"):
        club.open("elsewhere")
    owner.say(m.Close())
    club.open("elsewhere")
    assert len(list(club.folder.iterdir())) == 3


async def test_slow_bots_are_limited_and_custom_ones_cannot_be_named(club, monkeypatch):
    monkeypatch.setattr(directory, "SLOW_TABLES_PER_JOB", 1)
    (_, first), (_, second) = club.open(bots=["expert"]), club.open()
    for owner in (first, second):
        for bot in ("severo", "os:system", "lola"):
            owner.say(m.AddBot(bot))
    assert (len(first.names), second.names) == (4, ["Ana", "Lola"])
    assert second.last(m.Declined) == m.Declined("slow_bots")
    with pytest.raises(Full, match="slow_bots"):
        club.open(bots=["amparo"])
    with pytest.raises(ValueError, match="bot"):
        Order("Ana", bots=["os:system"])


async def test_a_match_that_grows_without_end_is_stopped(club, monkeypatch):
    monkeypatch.setattr(served, "MAX_LOG_LINES", 10)
    room, ana = club.open(guests=1)
    luis = Person(room, "L")
    for _ in range(6):
        room.match.hand_to_bot(1)
        luis.say(m.Back())
    await club.clock.advance(0)
    assert (luis.people.stage, luis.last(m.Declined)) == ("lobby", m.Declined("too_long"))
    ana.say(m.Start())
    assert room.match.saved_at().name == "match-1.jsonl"


@pytest.mark.parametrize(("writer", "method"), [(LogWriter, "_flush"), (Store, "save")])
async def test_a_full_disk_pauses_a_table_until_there_is_room(writer, method, club, monkeypatch):
    def fail(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    room, ana = club.open(bots=["lola"], turn_time=5)
    ana.say(m.Start())
    await settle()
    with monkeypatch.context() as disk:
        disk.setattr(writer, method, fail)
        Person(room, "L")
        await club.clock.advance(6)
        end = room.match.timeline.end
        ana.say(m.Pause(False))
        await club.clock.advance(600)
        assert (ana.people.is_stalled, room.match.timeline.end) == (True, end)
    await club.clock.advance(5)
    assert read_log(room.match.saved_at()).end >= end
    assert (ana.people.is_stalled, room.is_saved) == (False, True)
    await club.clock.until(lambda: room.match.timeline.end > end)


@pytest.mark.parametrize("where", ["match", "room"])
async def test_a_bug_costs_one_table_a_moment_and_is_logged_with_no_secret(where, club, caplog):
    def fail(*_arguments):
        raise KeyError(room.record.code)

    (room, ana), (other, eva) = club.open(bots=["lola"]), club.open(bots=["lola"])
    if where == "room":
        room._series.new_table = fail
    for owner in (ana, eva):
        owner.say(m.Start())
    if where == "match":
        room.match.timeline.append = fail
    await club.clock.advance(1)
    assert (bool(ana.last(CutOff)), other.is_closed) == (True, False)
    assert ("KeyError" in caplog.text, "CODE0" in caplog.text) == (True, False)
    assert Person(club.rooms.find("CODE0"), "A").inbox.room.is_owner


@pytest.mark.parametrize(("pattern", "stage"), [("room-*", None), ("*.jsonl", "lobby")])
async def test_a_damaged_file_costs_one_table_or_its_match(pattern, stage, club, caplog):
    for _ in range(2):
        club.open(bots=["lola"])[1].say(m.Start())
    club.close()
    (damaged,) = (club.folder / folder_name("CODE0")).glob(pattern)
    damaged.write_text("{")
    club.restart()
    found = [club.rooms.find(code) for code in ("CODE0", "CODE1")]
    assert [room and Person(room, "A").people.stage for room in found] == [stage, "match"]
    assert (folder_name("CODE0") in caplog.text, damaged.exists()) == (True, True)


async def test_a_match_whose_end_is_not_on_disk_is_neither_rematched_nor_swept(club, monkeypatch):
    room, ana = club.open(bots=["lola"])
    ana.say(m.Start())
    flush = LogWriter._flush

    def fail_at_the_end(writer):
        if b"match_ended" in writer._content:
            raise OSError(errno.ENOSPC, "No space left on device")
        flush(writer)

    with monkeypatch.context() as disk:
        disk.setattr(LogWriter, "_flush", fail_at_the_end)
        await club.finish(room)
        ana.say(m.Rematch())
        assert (ana.last(m.Declined), ana.people.stage) == (m.Declined("disk"), "result")
        room.disconnect(ana)
        await club.clock.advance(600)
        club.rooms.sweep()
    await club.clock.advance(5)
    assert read_log(club.rooms.log_of(room, 1)).winner is not None


async def test_a_passing_read_error_costs_nothing_and_is_logged_once(club, monkeypatch, caplog):
    def fail(_path):
        raise LogError(Problem.UNREADABLE, reason="Too many open files")

    club.open(bots=["lola"])[1].say(m.Start())
    club.close()
    with monkeypatch.context() as system:
        system.setattr(directory.tables, "resume", fail)
        for _ in range(2):
            with pytest.raises(Unavailable):
                club.rooms.find("CODE0")
    assert (Person(club.rooms.find("CODE0"), "A").people.stage, len(caplog.records)) == ("match", 1)


async def test_an_owner_alone_on_a_new_phone_gets_their_seat_back(club):
    room, old = club.open(bots=["lola"])
    old.say(m.Start())
    room.disconnect(old)
    new = Person(room, "Ana", "N" * 16)
    await club.clock.advance(60)
    new.say(m.AskSeat("Ana"))
    new.say(m.Answer(new.people.requests[0].id, True))
    assert (new.people.owner, new.people.own, new.view.seat) == ("Ana", "Ana", 0)


async def test_seats_that_move_again_and_again_leave_only_so_many_tokens(club):
    room, person = club.open()
    for number in range(60):
        person.say(m.AskLink())
        room.disconnect(person)
        person = Person(room, "", f"{number:016}", watch=True, key=person.last(m.Link).key)
    assert (len(room.record.moved), person.inbox.room.is_owner) == (50, True)
