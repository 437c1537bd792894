import asyncio
import json
import multiprocessing
import re
import shutil
import subprocess
import sys

import pytest
from textual.widget import Widget

from pumba_core import Card, Catch, Draw, read_log
from pumba_core.analysis.advice import Advice, Option
from pumba_core.analysis.debrief import debrief_of
from pumba_core.analysis.review import Review, work_on_all
from pumba_core.cards import SUITS
from pumba_tui.app.routes import follow
from pumba_tui.cli import main
from pumba_tui.coach.cache import ReviewCache, prepare
from pumba_tui.coach.service import Coach
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.match import tables
from pumba_tui.screens import destinations as to
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.system import worker
from pumba_tui.system.worker import Worker
from pumba_tui.wording.notes import hint_note
from pumba_tui.wording.review import moment_lines, opening
from tests.driving import click, part, playing, push, running, screen_name, sees, text, until
from tests.given import FIXTURES, cards, given, play, table_at
from tests.seating import (
    CAUGHT,
    LONG,
    UNFINISHED,
    folders,
    new_table,
    save,
)


async def test_a_hint_selects_the_move_says_why_and_marks_the_match():
    table = table_at(given("2o 7o", "1b", pile="5o"))
    async with playing(table) as pilot:
        await pilot.press("h")
        await sees(pilot, "After the 2 of oros it")
        assert pilot.app.screen.board.hand.selected is Card("2o")
        assert "%" not in text(pilot)
        await pilot.press("w")
        assert len(re.findall(r"the [27] of oros +\d+%", text(pilot))) == 2
        assert "Chance to win the match" in text(pilot)
    assert table.timeline.is_assisted


@pytest.mark.parametrize("size", [(50, 16), (80, 24), (100, 30)])
async def test_the_whole_of_a_long_reason_can_be_read(size, monkeypatch):
    fact, advice = ([f"{letter}word{n:02}" for n in range(15)] for letter in "xy")
    reason = f"{' '.join(fact)}. {' '.join(advice)}."
    monkeypatch.setattr("pumba_tui.wording.coaching.explanation", lambda *_: reason)
    async with playing(table_at(given("2o 7o", "1b", "3b", "4b", pile="5o")), size=size) as pilot:
        await pilot.press("h")
        await sees(pilot, fact[0])
        pilot.app.clear_notifications()  # that the match is no longer rated
        await pilot.pause()
        assert re.findall(r"[xy]word\d+", text(pilot)) == fact + advice


async def test_a_hints_move_does_not_wait_for_its_reason(monkeypatch):
    monkeypatch.setattr(Coach, "reason", lambda *_: asyncio.Future())
    async with playing(table_at(given("2o 7o", "1b", pile="5o"))) as pilot:
        await pilot.press("h")
        await sees(pilot, "The 2 of oros.")


async def test_show_me_plays_both_moves_and_leaves_the_match_as_it_was():
    table = table_at(given("2o 7o", "1b", pile="5o"))
    async with playing(table) as pilot:
        await pilot.press("h")
        await sees(pilot, "w Why")
        await pilot.press("w")
        await sees(pilot, "You go out by your next turn in 10 of 10 deals")
        assert "After the 2 of oros it is your turn again." in text(pilot)
        await push(pilot, "Show me")
        await sees(pilot, "One way it could go with the 2 of oros: Ana wins")
        await pilot.press("enter")
        await sees(pilot, "One way it could go with the 7 of oros: Paco wins")
        await pilot.press("q", "escape")
        assert (screen_name(pilot), pilot.app.screen.view.hand) == ("PlayScreen", cards("2o 7o"))
    assert table.timeline.end == 0


def test_moves_that_differ_only_in_the_suit_named_share_a_row():
    suits = zip(SUITS, (0.6, 0.55, 0.5, 0.4), strict=True)
    options = (*(Option(play(0, "10o", s), chance) for s, chance in suits), Option(Draw(0), 0.3))
    rows = [(line.text, line.figure) for line in hint_note(Advice(options)).lines[1:]]
    assert rows == [("the sota of oros, naming oros (bastos\xa040%)", "60%"), ("draw", "30%")]


async def test_two_close_moves_are_both_fine():
    async with playing(
        table_at(given("3o 3c 6b 7b 1e", "1b 4b 5b 6e", pile="3e", rules={"target": 1000}))
    ) as pilot:
        await pilot.press("h")
        await sees(pilot, "Either is fine")


async def test_undo_goes_back_a_decision_at_a_time_across_rounds():
    table = new_table(["Ana"], ["random"], seed=2)
    timeline = table.timeline
    async with playing(table) as pilot:
        await until(pilot, lambda: table.turn == 0)
        start = timeline.end
        await until(pilot, lambda: len(timeline.deals) == 2 and table.turn == 0, press="enter")
        await until(pilot, lambda: screen_name(pilot) == "PlayScreen", press="escape")
        await sees(pilot, "nothing to undo", press="u")
        assert (timeline.end, pilot.app.screen.view.round) == (start, 1)
        await sees(pilot, "wins round 1", press="enter")
    assert read_log(table.log.path).moves == timeline.moves
    assert tables.resume(table.log.path)[0].timeline.is_assisted


async def test_undo_takes_back_a_whole_run_of_draws():
    table = table_at(given("3c", "1b", pile="5o", stock="6b 7e 6o"))
    async with playing(table) as pilot:
        await pilot.press("d", "u")
        assert pilot.app.screen.view.hand == (Card("3c"),)


@pytest.mark.parametrize("size", [(50, 16), (80, 24), (130, 44)])
async def test_every_line_of_a_review_can_be_reached_and_none_is_arithmetic(size):
    async with running(to.Menu(), to.Review(save("whole", CAUGHT)), size=size) as pilot:
        await sees(pilot, "You lost to Íñigo in round 1.")
        await pilot.press("v")
        debrief = debrief_of(pilot.app.screen._review, 1)
        seen = text(pilot)
        for _press in range(12):
            await pilot.press("down")
            seen += text(pilot)
        assert pilot.app.screen.debrief_view.selected == debrief.moments[-1]
    lines = [line for each in debrief.moments for line in moment_lines(each, debrief.names)[3:]]
    assert set(" ".join([*opening(debrief), *lines]).split()) <= set(seen.split())
    assert not re.search("%|−", seen)


async def test_a_moment_shows_its_cards_and_leads_to_its_puzzle_and_its_replay():
    table = table_at(given("2o 7o", "1b", pile="5o"))
    table.submit(play(0, "7o", call=True))
    async with running(to.Menu(), to.Review(table.timeline)) as pilot:
        await sees(pilot, "You played the 7 of oros. Better: the 2 of oros.")
        assert re.search(r"5o +2o +7o(.*\n){4}.*pile +better +played", text(pilot))
        await pilot.press("enter")
        assert "Find a better move" in text(pilot)
        await pilot.press("escape")
        await push(pilot, "Replay")
        assert pilot.app.screen.feed.position == 1


@pytest.mark.parametrize("people", [0, 1])
async def test_a_review_lets_a_mistake_be_tried_again_before_the_answer(people):
    table = table_at(given("2o 7o", "1b", pile="5o"), people=people)
    table.submit(play(0, "7o", call=True))
    async with running(to.Menu(), to.Review(table.timeline)) as pilot:
        await sees(pilot, "Review · Ana")
        await pilot.press("w")
        assert "blunder" in text(pilot)
        assert "2 of oros" not in text(pilot)
        await pilot.press("end", "enter")
        await pilot.press("7", "7", "enter")
        await sees(pilot, "There is a better move")
        await pilot.press("enter", "2", "enter")
        await sees(pilot, "Well played!")
        assert "Best: the 2 of oros" in text(pilot)


async def test_a_lesson_leads_through_its_positions_one_by_one():
    table = table_at(given("3o 4o", "1o 6o 7o 1c", pile="5o", stock="6e 11o 12o 7e"))
    for command in (play(0, "3o"), Catch(1), play(1, "1o"), play(0, "11o"), play(1, "6o")):
        table.submit(command)
    table.submit(play(0, "4o"))
    async with running(to.Menu(), to.Review(table.timeline)) as pilot:
        await sees(pilot, "Next time, call ¡Pumba!")
        await pilot.press("w")
        assert "Call and catch: broken 2 times" in text(pilot)
        findings = pilot.app.screen._findings
        findings.highlighted = next(
            n for n, f in enumerate(findings.items) if f.principle == "call"
        )
        await pilot.press("enter")
        assert "Always call ¡Pumba!" in text(pilot)
        await push(pilot, "Your positions")
        assert "call" not in text(pilot)
        await pilot.press("p", "enter")
        await sees(pilot, "Next mistake (1 left)")
        await pilot.press("enter")
        assert pilot.app.screen.view.hand == cards("4o 6e")


async def test_the_graph_follows_the_list_and_a_click_leads_to_the_replay():
    async with running(to.Menu(), to.Review(save("whole", CAUGHT))) as pilot:
        await sees(pilot, "You lost to Íñigo in round 1.")
        await push(pilot, "w Numbers")
        screen = pilot.app.screen
        assert screen._graph.cursor == screen._findings.selected.position
        await pilot.click(screen._graph, (16, 2))
        assert screen._graph.cursor == 3
        await push(pilot, "Replay")
        assert "1:2 ·" in text(pilot)


async def test_a_review_is_ready_when_the_match_ends(monkeypatch):
    monkeypatch.setattr(worker, "_LOWEST_PRIORITY", 0)  # or the other tests would starve it
    table = new_table(["Ana"], ["random"], seed=2, target=10)
    async with running(to.Menu()) as pilot:
        pilot.app.profile.prepares_reviews = True
        follow(pilot.app, OpenMatch(table))
        await until(pilot, lambda: screen_name(pilot) == "MatchEnd", press="enter")
        jobs = Review(table.timeline).jobs

        def is_ready():
            cache = ReviewCache(folders().reviews, table.timeline)
            return all(cache.look_up(job) is not None for job in jobs)

        await until(pilot, is_ready)
        await pilot.press("r")
        assert "Review · Ana" in text(pilot)
        assert "working" not in text(pilot)


def test_the_cache_gives_back_what_was_written_and_survives_damage():
    prepare(path := save("whole", CAUGHT), folders().reviews)
    jobs, cache = (
        Review(timeline := read_log(path)).jobs,
        ReviewCache(folders().reviews, timeline),
    )
    assert [cache.look_up(job) for job in jobs] == work_on_all(jobs)
    stored = next(folders().reviews.iterdir())
    stored.write_bytes(stored.read_bytes().replace(b"0.", b"1.", 1))
    assert ReviewCache(folders().reviews, timeline).look_up(jobs[0]) is None


def blundered():
    table = table_at(given("2o 7o", "1b 6o", pile="5o", totals=(99, 99)))
    for command in (play(0, "7o", call=True), play(1, "6o", call=True)):
        table.submit(command)
    table.timeline.is_assisted = True  # or it would ask before showing another hand
    return table.timeline


async def test_a_replay_shows_choices_and_mistakes_only_from_hands_that_are_showing():
    async with running(to.Menu(), to.Replay(blundered(), 2)) as pilot:
        await until(pilot, lambda: part(pilot, AnalysisPart).commentary.is_swept)
        await pilot.press("e")
        await sees(pilot, "Ana's choice: blunder")
        assert re.search(r"▸the 7 of oros +\d", text(pilot))
        await until(pilot, lambda: re.search(r"Ana +\d+% to take the round", text(pilot)))
        assert "??" in text(pilot)
        await pilot.press("v")
        await sees(pilot, "%")
        assert not any(words in text(pilot) for words in ("blunder", "??", "2 of oros"))
        await pilot.press("a")
        assert "%" not in text(pilot)


async def test_a_step_does_not_wait_for_the_analysis(monkeypatch):
    monkeypatch.setattr(Worker, "call", lambda *_: asyncio.Future())
    async with running(to.Menu(), to.Replay(LONG)) as pilot:
        await pilot.press("right", "down", "left")
        assert f"1:{read_log(LONG).deals[1] - 2} ·" in text(pilot)


async def test_the_deck_is_a_hint_in_play_and_shows_no_hidden_card():
    table = table_at(given("4c 7c 1o", "1b 3e", stock="4e"))
    for command in (play(0, "4c"), Draw(1), play(1, "4e")):
        table.submit(command)
    async with playing(table) as pilot:
        await click(pilot, pilot.app.screen.board.piles, "deck")
        await push(pilot, "Play on")
        assert not table.timeline.is_assisted
        await click(pilot, pilot.app.screen.board.piles, "deck")
        await push(pilot, "Show them")
        assert all(
            w in text(pilot) for w in ("Paco has no copas", "unseen 36", "yours 2", "gone 2")
        )
    assert table.timeline.is_assisted


def test_numpy_is_loaded_only_by_a_process_that_thinks():
    screens = "pumba_tui.screens.coach.review, pumba_tui.screens.replay.controls"
    code = f"import sys, {screens}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


async def test_leaving_a_review_stops_its_work():
    async with running(to.Menu(), to.Review(LONG)) as pilot:
        await sees(pilot, "working")
        await until(pilot, multiprocessing.active_children)
        await pilot.press("escape")
        await until(pilot, lambda: not pilot.app.pool._busy)
        assert not all(
            map(pilot.app.coach.cache_for(read_log(LONG)).look_up, Review(read_log(LONG)).jobs)
        )


async def test_a_worker_that_dies_is_a_sentence():
    async with running(to.Menu(), to.Review(LONG)) as pilot:
        await sees(pilot, "working")
        await until(pilot, multiprocessing.active_children)
        multiprocessing.active_children()[0].kill()
        await sees(pilot, "stopped")


def test_a_printed_review_is_repeatable(capsys):
    path, reports = str(save("whole", CAUGHT)), []
    for flags in (["--json"], ["--json"], [], ["--numbers"]):
        assert main(["review", path, *flags]) == 0
        reports.append(capsys.readouterr().out)
    assert reports[0] == reports[1]
    ana, inigo = json.loads(reports[0])["players"]
    assert (ana["name"], inigo["name"], inigo["mistakes"] > 0) == ("Ana", "Íñigo", True)
    assert {"choices", "mean_loss", "luck"} < ana.keys()
    assert list(ana["account"]) == ["start", "luck", "own_errors", "others_errors"]
    assert [sum(each["account"].values()) for each in (ana, inigo)] == pytest.approx([0, 1])
    assert [lesson["habit"] for lesson in inigo["lessons"]].count("call") == 1
    assert reports[2].startswith("Review · Ana\n  You lost to Íñigo in round 1.\n")
    assert not re.search("%|−|Review · Íñigo", reports[2])
    assert all(words in reports[3] for words in ("You won", "Own errors", "Call and catch"))


def test_an_unfinished_match_has_no_account(capsys):
    assert main(["review", str(FIXTURES / "v1-unfinished" / "out-and-left.jsonl"), "--json"]) == 0
    assert {each["account"] for each in json.loads(capsys.readouterr().out)["players"]} == {None}


async def test_statistics_come_from_the_logs_alone(capsys):
    save("whole", CAUGHT)
    save("copy", CAUGHT)
    save("half", UNFINISHED)
    save("broken", "{")
    save("bots", CAUGHT.replace("null}", '"random"}'))
    save("afar-watched", CAUGHT.replace("Ana", "Eva"))
    save("helped", CAUGHT.replace('"seed"', '"assisted":true,"seed"'))
    shutil.copy(FIXTURES / "v1" / "last-card-sota.jsonl", save("won", ""))
    reports = []
    for spoil in (str, str, lambda: folders().statistics.write_text("[")):
        spoil()
        assert main(["stats", "--json"]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0] == reports[1] == reports[2]
    (ana,) = reports[0]["people"]
    assert [ana[kind]["matches"] for kind in ("unassisted", "assisted")] == [2, 1]
    async with running() as pilot:
        await push(pilot, "Records", "Statistics", "Matches")
        await sees(pilot, "1 of 2  50%")


async def test_an_answer_that_arrives_while_its_screen_closes_is_dropped():
    arrived, shown = asyncio.Event(), []

    class Closing(Widget):
        def on_unmount(self):
            arrived.set()

    async def show_answer():
        shown.append(await arrived.wait())

    async with running() as pilot:
        await pilot.app.screen.mount(Closing())
        pilot.app.screen.think(show_answer)
        await asyncio.sleep(0)
    assert (arrived.is_set(), shown) == (True, [])


async def test_a_dialog_that_is_closing_starts_no_work():
    async with running(to.Menu(), to.SavedGames()) as pilot:
        app, dialog = pilot.app, pilot.app.screen
        with app._context():
            dialog.close()
            for step in range(40):
                # A change of row that was still queued asks for a preview.
                if dialog.is_attached and step % 4 == 0:
                    dialog.on_option_list_option_highlighted()
                app.clock.jump(1)
                await asyncio.sleep(0)
        await pilot.pause()
        assert screen_name(pilot) == "Menu"
