import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta, timezone
from io import FileIO

import pytest

from pumba_core.log.writer import lock
from pumba_core.puzzles.schedule import Tries
from pumba_tui.coach.summaries import ReviewSummaries
from pumba_tui.match import tables
from pumba_tui.profile.challenges import Challenges
from pumba_tui.profile.progress import Progress
from tests.clock import TODAY
from tests.given import FIXTURES
from tests.seating import finish, folders, play_daily, play_rung, profile_in

STORED = (FIXTURES / "progress-v1" / "progress.json").read_bytes()


def opened(content=None):
    if content is not None:
        folders().data.mkdir(parents=True, exist_ok=True)
        folders().progress.write_bytes(content)
    complaints = []
    return Progress(folders().progress, complaints.append), complaints


def played():
    return Challenges(profile_in().games)


def test_version_1_opens_whole():
    progress, complaints = opened(STORED)
    assert (progress.puzzles, complaints) == (
        {
            "16-3-41": Tries(date(2026, 12, 19), 0, True),
            "0123456789abcdef:57": Tries(date(2026, 12, 20), 2, False),
        },
        [],
    )


def test_games_that_are_open_together_lose_nothing():
    def solve(game):
        progress, complaints = opened()
        for number in range(15):
            progress.record(f"{game}-{number}", True, TODAY)
        return complaints

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(solve, range(3))) == [[]] * 3
    assert len(opened()[0].puzzles) == 45


@pytest.mark.parametrize(
    "content",
    [b"", STORED[:60], b"\xff\x00\x81", b"[]", b"[" * 100_000, STORED.replace(b"12-19", b"19-12")],
    ids=range(6),
)
def test_a_damaged_file_is_reported_and_kept_and_the_game_goes_on(content):
    for number in (1, 2):
        progress, (complaint,) = opened(content)
        kept = folders().data / f"progress.json.damaged-{number}"
        assert (kept.read_bytes(), str(kept) in complaint) == (content, True)
        progress.record("a", True, TODAY)
        assert list(opened()[0].puzzles) == ["a"]


def test_a_newer_file_is_left_alone():
    progress, complaints = opened(newer := b'{"version": 2, "anything": []}')
    progress.record("a", True, TODAY)
    assert (folders().progress.read_bytes(), len(complaints)) == (newer, 1)
    assert progress.puzzles["a"].solved


def test_answers_that_could_not_be_saved_go_in_with_the_next():
    folders().progress.mkdir(parents=True)
    progress, complaints = opened()
    progress.record("a", True, TODAY)
    folders().progress.rmdir()
    progress.record("b", False, TODAY)
    assert (list(opened()[0].puzzles), len(complaints)) == (["a", "b"], 1)


def test_progress_is_read_where_it_cannot_be_written_and_saved_when_it_can():
    (obstacle := folders().progress.with_suffix(".lock")).mkdir(parents=True)
    progress, complaints = opened(STORED)
    assert (len(progress.puzzles), complaints) == (2, [])
    progress.record("a", True, TODAY)
    obstacle.rmdir()
    progress.save()
    assert (len(opened()[0].puzzles), len(complaints)) == (3, 1)


def test_an_answer_waits_for_the_next_save_while_another_game_holds_the_file(monkeypatch):
    monkeypatch.setattr("pumba_tui.profile.progress._LOCK_TIMEOUT", 0)
    progress, complaints = opened(STORED)
    with FileIO(folders().progress.with_suffix(".lock"), "a") as held:
        lock(held)
        progress.record("a", True, TODAY)
    assert ["another game is holding it" in each for each in complaints] == [True]
    progress.save()
    assert "a" in opened()[0].puzzles


def test_an_earlier_date_does_not_mend_a_streak():
    for days_ago in (0, 2, 3):
        play_daily(TODAY - timedelta(days_ago))
    play_daily(TODAY - timedelta(1), on=TODAY)
    assert played().streak(TODAY) == (1, 2)


@pytest.mark.parametrize(("hour", "offset"), [(23, -8), (0, 13)])
def test_the_day_is_the_players_own(hour, offset):
    play_daily(TODAY, hour=hour, zone=timezone(timedelta(hours=offset)))
    assert played().streak(TODAY).current == 1


def test_the_first_attempt_counts():
    later, first = play_daily(TODAY, hour=15), play_daily(TODAY, hour=9)
    assert [attempt.path for attempt in played().on_day(TODAY)] == [first.log.path, later.log.path]


def test_attempts_from_two_time_zones_are_in_the_order_of_events():
    first = play_daily(TODAY, hour=15, zone=timezone(timedelta(hours=9)))
    play_daily(TODAY, hour=9)
    assert played().on_day(TODAY)[0].path == first.log.path


def test_an_unfinished_attempt_keeps_its_day_unless_it_is_damaged():
    path = play_daily(TODAY).log.path
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(lines[:6]))
    assert not played().is_late(TODAY, TODAY + timedelta(3))
    path.write_text("".join([*lines[:2], "[]\n", *lines[3:6]]))
    assert played().on_day(TODAY) == []
    assert played().is_late(TODAY, TODAY + timedelta(3))


def test_moves_from_before_a_takeover_are_not_ones_own_mistakes():
    first = play_daily(TODAY)
    last_round = first.timeline.deals[-1] - 1
    finish(tables.branch(first.timeline, last_round, 0, profile_in().games.new_path()))
    assert ReviewSummaries(folders()).own_mistakes({}, "Ana", ())
    first.log.path.unlink()
    assert ReviewSummaries(folders()).own_mistakes({}, "Ana", ()) == []


def test_only_a_win_climbs_the_ladder():
    results = []
    for number in range(4, 7):
        results.append(play_rung(0, number).timeline.winner == 0)
        assert played().rungs_beaten == any(results)
    assert (results[0], results[-1]) == (False, True)


def test_own_mistakes_are_the_same_without_the_cache():
    play_daily(TODAY)
    found = ReviewSummaries(folders()).own_mistakes({}, "Ana", ())
    shutil.rmtree(folders().cache)
    assert found == ReviewSummaries(folders()).own_mistakes({}, "Ana", ()) != []
    assert all(puzzle.verdict.mark and puzzle.seat == 0 for puzzle in found)
