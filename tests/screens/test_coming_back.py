import json
import re
import shutil
from datetime import timedelta

import pytest

from pumba_core import Play, read_log
from pumba_core.puzzles.collection import shipped
from pumba_tui.app.routes import follow
from pumba_tui.cli import main
from pumba_tui.profile.progress import Progress
from pumba_tui.screens import destinations as to
from tests.clock import TODAY
from tests.driving import click, push, running, screen_name, sees, text, until
from tests.seating import CAUGHT, folders, play_daily, play_rung, save


def logs():
    return [read_log(path) for path in folders().games.glob("*.jsonl")]


async def test_the_menu_shows_todays_match_and_the_next_rung():
    play_daily(TODAY - timedelta(1))
    async with running(size=(50, 16)) as pilot:
        await sees(pilot, "Fermín · streak 1")
        assert "1/9 · Pepín" in text(pilot)
        await push(pilot, "Records")
        await pilot.press("escape")
        assert screen_name(pilot) == "Menu"


async def test_a_daily_match_has_no_help_and_can_be_resumed_to_its_result():
    async with running() as pilot:
        await push(pilot, "Today's match", "Start")
        await sees(pilot, "Your turn")
        for key, refusal in (("h", "no hints"), ("k", "no hints"), ("u", "no undo")):
            await pilot.press(key)
            assert refusal in text(pilot)
        await pilot.press("q", "enter")
        await sees(pilot, "unfinished")
        for way in (to.Replay, to.Review):
            follow(pilot.app, way(next(folders().games.iterdir())))
            await sees(pilot, "Finish that match")
            assert screen_name(pilot) == "Menu"
        await pilot.press("enter")
        assert "Hint" not in text(pilot)
        await until(pilot, lambda: screen_name(pilot) == "DailyScreen", press="enter")
        await sees(pilot, "Streak: 1 day")
    (timeline,) = logs()
    assert (timeline.winner is not None, timeline.is_assisted) == (True, False)


async def test_afterwards_come_accuracy_experts_match_and_text_to_share():
    play_daily(TODAY)
    async with running(to.Daily()) as pilot:
        await sees(pilot, "In your seat, expert")
        accuracy = re.search(r"Accuracy: (\d+) of 100", text(pilot))[1]
        await push(pilot, "Copy")
        shared = rf"Pumba 2026-12-20\n[\w ]+, streak 1\n\[[#-]{{10}}\] accuracy {accuracy}"
        assert re.fullmatch(shared, pilot.app.clipboard)
        assert pilot.app.parting_words == pilot.app.clipboard
        await push(pilot, "See expert")
        assert pilot.app.screen.feed.timeline.moves[0] == logs()[0].moves[0]


async def test_practice_has_the_same_deals_and_is_assisted():
    first = play_daily(TODAY).timeline
    async with running(to.Daily()) as pilot:
        await push(pilot, "Practise")
        await sees(pilot, "Your turn")
        assert "Hint" in text(pilot)
    assert sorted((log.is_assisted, log.moves[0]) for log in logs()) == [
        (False, first.moves[0]),
        (True, first.moves[0]),
    ]


async def test_after_midnight_start_does_not_begin_yesterdays_match():
    async with running(to.Daily()) as pilot:
        await pilot.app.clock.advance(4 * 3600)
        await push(pilot, "Start")
        await sees(pilot, "Today's match · 2026-12-21")
    assert logs() == []


async def test_a_damaged_daily_match_says_so_and_an_unfinished_one_has_no_review(capsys):
    path = play_daily(TODAY).log.path
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join([*lines[:2], "[]\n", *lines[3:]]))
    async with running(to.Daily()) as pilot:
        await pilot.press("enter")
        assert all(words in text(pilot) for words in ("This log has a fault", "line 3"))
    path.write_text("".join(lines[:6]))
    assert main(["review", str(path)]) == 1
    assert "Finish that match first" in capsys.readouterr().err


async def test_the_calendar_goes_back_and_never_forward():
    async with running(to.Daily()) as pilot:
        await pilot.press("right")
        assert "Today's match · 2026-12-20" in text(pilot)
        await click(pilot, pilot.app.screen.query_one("Calendar"), TODAY.toordinal() - 3)
        assert "does not mend a streak" in text(pilot)
        await pilot.press("enter")
        assert "Daily match 2026-12-17" in text(pilot)


@pytest.mark.parametrize("day", ["2999-01-01", "1969-12-31", "yesterday", "2026-02-30"])
def test_a_date_that_has_no_match_is_a_wrong_call(day, capsys):
    assert main(["daily", "--date", day]) == 2
    assert f"'{day}' is not a date from 1970-01-01" in capsys.readouterr().err


async def test_the_ladder_opens_one_rung_at_a_time():
    next(n for n in range(20) if play_rung(0, n).timeline.winner == 0)
    async with running(to.Ladder()) as pilot:
        assert all(words in text(pilot) for words in ("1 of 9 beaten", "Rung 2 · Manolo"))
        await pilot.press("right", "enter")
        assert "Beat Manolo first." in text(pilot)
        await pilot.press("left", "enter")
        assert [p.player.bot for p in pilot.app.screen.view.places] == [None, "manolo"]
        await until(pilot, lambda: screen_name(pilot) == "LadderScreen", press="enter")
        assert re.search(r"2 of 9 beaten|Manolo · 0 of 1 won", text(pilot))


async def answer(pilot, move):
    if isinstance(move, Play):
        await until(pilot, lambda: pilot.app.screen.board.hand.selected is move.card, press="right")
    await pilot.press("enter" if isinstance(move, Play) else "d")
    if screen_name(pilot) == "SuitPicker":
        await click(pilot, pilot.app.screen.suits, move.suit)


async def test_puzzles_are_solved_in_turn_and_a_missed_one_returns():
    first, second = shipped()[:2]
    async with running(to.Puzzles()) as pilot:
        await sees(pilot, "None yet")
        await pilot.press("enter", "m")
        assert "The round so far" in text(pilot)
        await pilot.press("escape")
        await answer(pilot, first.verdict.best)
        await sees(pilot, "Well played!")
        await push(pilot, "Next puzzle")
        await answer(pilot, second.verdict.options[1].move)
        await push(pilot, "Answer", "Back")
        assert all(words in text(pilot) for words in ("1 of ", "returns tomorrow"))
    stored = Progress(folders().progress, pytest.fail).puzzles
    assert {id_: tries.solved for id_, tries in stored.items()} == {
        first.id: True,
        second.id: False,
    }
    async with running() as pilot:
        await pilot.app.clock.advance(24 * 3600)
        await push(pilot, "Puzzles")
        assert pilot.app.screen.query_one("PuzzleGrid").selected == second


async def test_own_mistakes_come_first_and_a_damaged_record_is_a_sentence():
    play_daily(TODAY)
    folders().progress.write_text("{")
    async with running(to.Puzzles()) as pilot:
        await sees(pilot, "damaged")
        await sees(pilot, "Your own mistakes · new")
        await pilot.press("enter", "h")
        assert "In the match, Ana" in text(pilot)


async def test_statistics_show_progress_opponents_and_each_player():
    play_daily(TODAY), play_daily(TODAY - timedelta(1))
    save("friends", CAUGHT.replace('"bot":"random"', '"bot":null'))
    async with running(to.Menu(), to.Statistics()) as pilot:
        await sees(pilot, "That was")
        await until(pilot, lambda: re.search(r"Rating 1\d{3} ± \d+ +Accuracy \d+", text(pilot)))
        await pilot.press("right")
        assert re.search(r"Fermín +1\d\d\d +1 ", text(pilot))
        assert re.search(r"Íñigo +– +1 +0 +1", text(pilot))
        await push(pilot, "Next player")
        await sees(pilot, "Statistics · Íñigo")


def test_printed_statistics_gain_keys_and_need_no_cache(capsys):
    play_daily(TODAY)
    reports = []
    for flags in (["--json"], ["--json"], []):
        assert main(["stats", "--review", *flags]) == 0
        reports.append(capsys.readouterr().out)
        shutil.rmtree(folders().cache)
    assert reports[0] == reports[1]
    (ana,) = json.loads(reports[0])["people"]
    assert list(ana) == ["name", "unassisted", "assisted", "ratings", "opponents", "bests", "form"]
    assert f"Rating {ana['ratings'][0]['value']:.0f} ±" in reports[2]
    assert f"Accuracy {ana['form']['accuracy'][0]}" in reports[2]
