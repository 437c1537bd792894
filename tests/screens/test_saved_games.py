"""Replay, watch, resume and verify."""

import os
import re
import shutil

import pytest
from rich.cells import cell_len

from benchmarks.terminal import Terminal
from pumba_core import Player, read_log
from pumba_core.log.errors import Problem
from pumba_tui.cli import main
from pumba_tui.screens import destinations as to
from pumba_tui.wording import logs
from tests.driving import click, playing, push, running, screen_name, sees, text, until
from tests.seating import (
    CAUGHT,
    LONG,
    UNFINISHED,
    folders,
    new_table,
    save,
)


def replaying(path, **options):
    return running(to.Replay(path), **options)


async def test_keys_move_through_a_replay():
    deals, end = read_log(LONG).deals, read_log(LONG).end
    async with replaying(LONG) as pilot:
        visited = []
        for key in ["right", "right", "left", "down", "right", "up", "up", "end", "home"]:
            await pilot.press(key)
            visited.append(pilot.app.screen.feed.position)
        assert visited == [2, 3, 2, deals[1], deals[1] + 1, deals[1], 1, end, 1]
        await pilot.press("g")
        await sees(pilot, "Scores by round")


async def test_the_timeline_can_be_dragged_and_the_move_list_clicked():
    async with replaying(LONG) as pilot:
        screen = pilot.app.screen
        await pilot.press("s")
        await click(pilot, screen.board.moves, 2)
        assert screen.feed.position == 2
        await pilot.mouse_down(screen.board.prompt, offset=(39, 0))
        assert screen.feed.position == pytest.approx(screen.feed.end / 2, abs=5)
        await pilot.hover(screen.board.prompt, offset=(78, 0))
        await pilot.mouse_up(screen.board.prompt, offset=(78, 0))
        await sees(pilot, "Lucía wins the match")


async def test_a_replay_runs_to_its_recorded_result():
    async with replaying(save("whole", CAUGHT)) as pilot:
        assert all(place.cards for place in pilot.app.screen.view.places)
        await pilot.press("space")
        await sees(pilot, "Íñigo wins the match")


async def test_an_unfinished_match_opens_from_its_persons_seat():
    async with replaying(save("half", UNFINISHED)) as pilot:
        assert [bool(place.cards) for place in pilot.app.screen.view.places] == [True, False]
        await pilot.press("v", "right", "enter")
        assert [bool(place.cards) for place in pilot.app.screen.view.places] == [False, True]


async def test_play_from_here_starts_an_assisted_copy():
    original = save("whole", CAUGHT)
    async with replaying(original) as pilot:
        await pilot.press("right", "t", "right", "enter")
        await sees(pilot, "Your turn")
        copy = read_log(pilot.app.screen.feed.saved_at())
    assert copy.is_assisted
    assert copy.people == [1]
    assert copy.moves == read_log(original).moves[:2]
    assert original.read_text(encoding="utf-8") == CAUGHT


async def test_the_valid_part_of_a_faulty_log_is_offered():
    bad = save("bad", CAUGHT.replace('"by":0', '"by":1'))
    async with running(to.Menu(), to.Replay(bad)) as pilot:
        # The sentence is wrapped wherever the length of the path takes it.
        assert "Nobody can be caught" in pilot.app.screen.query_one(".paragraph").content
        await pilot.press("enter")
        await sees(pilot, "1:0")


async def test_a_broken_file_does_not_hide_the_others_and_deleting_asks_first():
    whole, broken = save("whole", CAUGHT), save("broken", "")
    os.utime(whole, (1e9, 1e9))
    async with running() as pilot:
        await push(pilot, "Records", "Saved games")
        assert "the file is empty" in text(pilot)
        assert "Íñigo won" in text(pilot)
        await pilot.press("down", "delete", "enter")
        assert (whole.exists(), broken.exists()) == (True, True)
        await pilot.press("delete", "right", "enter")
        assert (whole.exists(), broken.exists()) == (False, True)
        assert "Íñigo won" not in text(pilot)


async def test_a_click_selects_a_saved_game_and_a_second_opens_it():
    os.utime(save("whole", CAUGHT), (1e9, 1e9))
    save("half", UNFINISHED)
    async with running(to.Menu(), to.SavedGames()) as pilot:
        await pilot.click("RowList", offset=(5, 1))
        assert screen_name(pilot) == "SavedGames"
        await pilot.click("RowList", offset=(5, 1))
        await sees(pilot, "1:0 · all hands")


@pytest.mark.parametrize(
    "name", ["[/]", "[bold]x", "\\u001b[2J\\u202e", "李小龍" * 9, "e\\u0301" * 20]
)
async def test_names_stay_text_and_keep_the_layout(name):
    path = save("odd", CAUGHT.replace("Íñigo", name).replace("Ana", name))
    async with running() as pilot:
        await push(pilot, "Records", "Saved games")
        for keys in ([], ["enter", "end"], ["g"], ["escape", "home", "t"]):
            await pilot.press(*keys)
            assert text(pilot).replace("\n", "").isprintable()
            assert {cell_len(line) for line in text(pilot).split("\n")} == {80}
    assert main(["verify", str(path)]) == 0


async def test_continue_drops_a_torn_line_and_replaces_an_unknown_bot():
    path = save("half", UNFINISHED.replace('"random"', '"os:abort"') + '{"events":[{"ty')
    async with running(speed="slow") as pilot:
        await pilot.press("enter")
        await pilot.press("c")
        await sees(pilot, "cut short")
        await sees(pilot, "'os:abort'")
    assert read_log(path).players[1] == Player("Íñigo", "regular")
    assert read_log(path).moves[8] == read_log(save("whole", CAUGHT)).moves[8]


async def test_watching_pauses_steps_and_ends_on_the_result_by_itself():
    table = new_table([], ["regular", "random"], seed=1, target=30)
    async with playing(table, speed="slow") as pilot:
        await pilot.press("space", "v")
        end = table.timeline.end
        assert not any(place.cards for place in pilot.app.screen.view.places)
        await pilot.press("right")
        await pilot.app.clock.advance(60)
        assert table.timeline.end == end + 1
        await pilot.press("+", "+", "+", "space")
        await until(pilot, lambda: screen_name(pilot) == "MatchEnd")
    assert read_log(table.log.path).winner is not None


def test_a_killed_match_is_resumed_by_one_process_only():
    with Terminal("-m", "pumba_tui", "watch", "--speed", "instant", "--seed", "1") as terminal:
        terminal.wait_for("Round 2")
    (path,) = folders().games.iterdir()
    before = read_log(path).moves
    with Terminal("-m", "pumba_tui", "resume", "--speed", "slow") as first:
        first.wait_for("Moves")
        with Terminal("-m", "pumba_tui", "resume") as second:
            assert second.wait_for_exit() == 1
            assert b"open in another Pumba" in second.output
    assert read_log(path).moves[: len(before)] == before


@pytest.mark.parametrize("command", ["verify", "replay", "resume"])
def test_each_kind_of_bad_file_gets_its_own_sentence(command, tmp_path, capsys):
    (binary := tmp_path / "binary").write_bytes(bytes(range(256)))
    newer = save("newer", CAUGHT.replace('"version":1', '"version":2'))
    sentences = set()
    for path in [save("empty", ""), tmp_path, tmp_path / "no", binary, save("json", "[1]"), newer]:
        assert main([command, str(path)]) == 1
        sentences.add(capsys.readouterr().err.replace(str(path), ""))
    assert len(sentences) == 6


def test_verify_gives_a_line_per_file(tmp_path, capsys):
    bad = save("bad", CAUGHT.replace("[54,-5]", "[53,-5]", 1))
    assert main(["verify", str(bad), str(shutil.copy(LONG, tmp_path))]) == 1
    out, err = capsys.readouterr()
    assert "line 16: 'round_ended.points' is [53,-5], but the rules give [54,-5]" in err
    assert out.endswith("ok, 386 moves, Lucía won.\n")


def test_every_problem_has_a_sentence():
    assert set(logs._SENTENCES) == set(Problem)


async def test_continue_goes_when_its_match_is_deleted():
    save("half", UNFINISHED)
    async with running() as pilot:
        await push(pilot, "Records", "Saved games")
        await pilot.press("delete", "right", "enter", "escape")
        await until(pilot, lambda: screen_name(pilot) == "Menu" and "Continue" not in text(pilot))


async def test_a_saved_game_shows_its_rules_levels_and_scores():
    save("whole", CAUGHT)
    async with running(to.Menu(), to.SavedGames()) as pilot:
        await sees(pilot, "Round 1 · Classic · to 50")
        assert re.search(r"Ana +out +54 pts.*Íñigo +random +wins! +-5 pts", text(pilot), re.DOTALL)
