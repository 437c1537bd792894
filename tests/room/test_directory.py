"""A server's tables, with no sockets: limits, idleness and trouble."""

import errno

import pytest

from pumba_core import read_log
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.writer import LogWriter
from pumba_tui.match import messages as m
from pumba_tui.match.notices import CutOff
from pumba_tui.room import directory, logs, served
from pumba_tui.room.directory import Full, Unavailable, folder_name
from pumba_tui.room.store import Store
from tests.clock import settle
from tests.rooms import Person, play_out

DAY = 86_400


async def idle(club, seconds):
    await club.clock.advance(seconds)
    club.rooms.sweep()


async def test_an_idle_table_leaves_memory_and_age_alone_deletes_nothing(club):
    room, ana = club.open(bots=["lola"])
    ana.say(m.Start())
    await play_out(room, club.clock)
    score = ana.score
    room.disconnect(ana)
    for wait, in_memory in ((299, 1), (1, 0), (900 * DAY, 0)):
        await idle(club, wait)
        assert len(club.rooms.rooms) == in_memory
    club.restart()
    club.rooms.sweep()
    ana = Person(club.rooms.find("CODE0"), "A")
    assert (ana.score, ana.room.logs, ana.view.is_over) == (score, [1], True)


async def test_a_closed_table_is_kept_for_thirty_days_and_can_be_put_back(club):
    for _ in range(2):
        room, ana = club.open(bots=["lola"])
        ana.say(m.Start())
        await play_out(room, club.clock)
        ana.say(m.Close())
    await idle(club, 29 * DAY)
    assert (club.rooms.find("CODE1"), club.rooms.was_closed("CODE1")) == (None, True)
    (club.data / "closed" / folder_name("CODE1")).rename(club.folder / folder_name("CODE1"))
    club.restart()
    assert Person(club.rooms.find("CODE1"), "A").score == ana.score
    assert list(club.data.glob("closed/*/match-1.jsonl"))
    await idle(club, 2 * DAY)
    assert not list(club.data.glob("closed/*"))


async def test_on_a_full_server_the_table_unused_for_longest_gives_way_after_180_days(
    club, monkeypatch
):
    monkeypatch.setattr(directory, "MAX_TABLES", 2)
    for _ in range(2):
        room, ana = club.open()
        room.disconnect(ana)
    await idle(club, DAY)
    club.rooms.find("CODE0")
    await idle(club, DAY)
    await idle(club, 178 * DAY)
    with pytest.raises(Full, match="tables"):
        club.open()
    await idle(club, 9 * DAY)
    club.open()
    assert [club.rooms.was_closed(code) for code in ("CODE0", "CODE1")] == [False, True]


async def test_one_address_opens_only_so_many_tables_a_day_even_across_a_restart(club, monkeypatch):
    monkeypatch.setattr(directory, "MAX_A_DAY_FROM_ONE_ADDRESS", 2)
    club.open(), club.open(), club.close(), club.restart()
    with pytest.raises(Full, match="address"):
        club.open()
    club.open("there")
    await club.clock.advance(DAY)
    club.open()
    assert len(list(club.folder.iterdir())) == 4


async def test_only_finished_logs_can_be_had_and_the_oldest_give_way(club, monkeypatch):
    monkeypatch.setattr(directory, "MAX_LOG_BYTES", 1)
    room, ana = club.open(bots=["lola"])
    ana.say(m.Start())
    assert club.rooms.log_of(room, 1) is None
    for _ in range(3):
        await play_out(room, club.clock)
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


async def test_slow_bots_are_limited_and_custom_ones_cannot_be_named(club, monkeypatch):
    monkeypatch.setattr(directory, "SLOW_TABLES_PER_JOB", 1)
    (_, first), (_, second) = club.open(bots=["expert"]), club.open()
    for owner in (first, second):
        for bot in ("os:system", "severo", "lola"):
            owner.say(m.AddBot(bot))
    assert (len(first.names), second.names) == (4, ["Ana", "Lola"])
    assert second.last(m.Error) == m.Error("slow_bots")
    with pytest.raises(Full, match="slow_bots"):
        club.open(bots=["amparo"])


async def test_a_match_that_grows_without_end_is_stopped(club, monkeypatch):
    monkeypatch.setattr(served, "MAX_LOG_LINES", 10)
    room, ana = club.open(guests=1)
    luis = Person(room, "L")
    for _ in range(6):
        room.match.hand_to_bot(1)
        luis.say(m.Back())
    await club.clock.advance(0)
    assert (luis.room.stage, luis.last(m.Error)) == ("lobby", m.Error("too_long"))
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
        assert (ana.room.pause, room.match.timeline.end) == ("disk", end)
    await club.clock.advance(5)
    assert read_log(room.match.saved_at()).end >= end
    assert (ana.room.pause, room.is_saved) == (None, True)
    await club.clock.until(lambda: room.match.timeline.end > end)


@pytest.mark.parametrize("where", ["match", "room"])
async def test_a_bug_costs_one_table_a_moment_and_is_logged_with_no_secret(where, club, caplog):
    def fail(*_arguments):
        raise KeyError(room.record.code)

    (room, ana), (other, eva) = club.open(bots=["lola"]), club.open(bots=["lola"])
    if where == "room":
        room.series.new_table = fail
    for owner in (ana, eva):
        owner.say(m.Start())
    if where == "match":
        room.match.timeline.append = fail
    await club.clock.advance(1)
    assert (bool(ana.last(CutOff)), other.is_closed) == (True, False)
    assert ("KeyError" in caplog.text, "CODE0" in caplog.text) == (True, False)
    assert Person(club.rooms.find("CODE0"), "A").room.is_in_charge


@pytest.mark.parametrize(("pattern", "stage"), [("room-*", None), ("*.jsonl", "lobby")])
async def test_a_ruined_file_costs_one_table_or_its_match_and_is_kept(pattern, stage, club, caplog):
    for _ in range(2):
        club.open(bots=["lola"])[1].say(m.Start())
    club.close()
    (damaged,) = (club.folder / folder_name("CODE0")).glob(pattern)
    damaged.write_text("{")
    club.restart()
    owners = [room and Person(room, "A") for room in map(club.rooms.find, ("CODE0", "CODE1"))]
    assert [each and each.room.stage for each in owners] == [stage, "match"]
    for command in (m.Start(), m.Abandon(), m.Start()) if stage else ():
        owners[0].say(command)
    assert folder_name("CODE0") in caplog.text
    assert "{" in [path.read_text() for path in damaged.parent.iterdir()]


async def test_a_match_goes_on_from_the_sound_part_of_its_log_and_each_damaged_file_is_kept(club):
    room, ana = club.open(bots=["lola"])
    ana.say(m.Start())
    damaged = []
    for _ in range(2):
        await play_out(room, club.clock)
        lines = (log := room.match.saved_at()).read_bytes().splitlines(keepends=True)
        club.close()
        damaged.append(b"".join([*lines[:6], b"\0" * 40, *lines[7:]]))
        log.write_bytes(damaged[-1])
        club.restart()
        ana = Person(room := club.rooms.find("CODE0"), "A")
        assert (ana.room.stage, log.read_bytes().startswith(b"".join(lines[:6]))) == ("match", True)
        assert room.match.timeline.end == 4
    assert [path.read_bytes() for path in sorted(log.parent.glob("*.damaged-*"))] == damaged


async def test_a_win_outlasts_its_log(club):
    room, ana = club.open(bots=["lola"])
    ana.say(m.Start())
    await play_out(room, club.clock)
    log = room.match.saved_at()
    club.close(), log.unlink(), club.restart()
    back = Person(club.rooms.find("CODE0"), "A")
    assert (back.room.stage, back.score, sum(back.score.values())) == ("lobby", ana.score, 1)


async def test_a_data_folder_that_has_been_moved_still_has_its_last_result(club, tmp_path):
    room, ana = club.open(bots=["lola"])
    ana.say(m.Start())
    await play_out(room, club.clock)
    ana.say(m.Rematch(stops_in_lobby=True))
    club.close()
    club.data = club.data.rename(tmp_path / "elsewhere")
    club.restart()
    assert Person(club.rooms.find("CODE0"), "A").last(m.LastResult) == ana.last(m.LastResult)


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
        await play_out(room, club.clock)
        ana.say(m.Rematch())
        assert (ana.last(m.Error), ana.room.stage) == (m.Error("disk"), "result")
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
        system.setattr(logs.tables, "resume", fail)
        for _ in range(2):
            with pytest.raises(Unavailable):
                club.rooms.find("CODE0")
    assert (Person(club.rooms.find("CODE0"), "A").room.stage, len(caplog.records)) == ("match", 1)
