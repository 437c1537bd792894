import json
import shutil

import pytest

from pumba_core import Card, read_log
from pumba_tui.cli import main
from pumba_tui.match import tables
from pumba_tui.screens import destinations as to
from tests.driving import playing, push, running, screen_name, sees, text, until
from tests.given import FIXTURES, given, play, table_at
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
        await sees(pilot, "The 2 of oros: Paco is down to 1 card")
        assert pilot.app.screen.board.hand.selected is Card("2o")
    assert table.timeline.is_assisted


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


@pytest.mark.parametrize("people", [0, 1])
async def test_a_review_lets_a_mistake_be_tried_again_before_the_answer(people):
    table = table_at(given("2o 7o", "1b", pile="5o"), people=people)
    table.submit(play(0, "7o", call=True))
    async with running(to.Menu(), to.Review(table.timeline)) as pilot:
        await sees(pilot, "blunder")
        assert "2 of oros" not in text(pilot)
        await pilot.press("enter", "7", "7", "enter")
        await sees(pilot, "There is a better move")
        await pilot.press("enter", "2", "enter")
        await sees(pilot, "Well played!")
        assert "Best: the 2 of oros" in text(pilot)


async def test_leaving_a_review_stops_its_work():
    async with running(to.Menu(), to.Review(LONG)) as pilot:
        await sees(pilot, "working")
        await until(pilot, lambda: pilot.app.screen._thinker.process)
        process = pilot.app.screen._thinker.process
        await pilot.press("escape")
        await until(pilot, lambda: not process.is_alive())


async def test_a_worker_that_dies_is_a_sentence():
    async with running(to.Menu(), to.Review(LONG)) as pilot:
        await sees(pilot, "working")
        await until(pilot, lambda: pilot.app.screen._thinker.process)
        pilot.app.screen._thinker.process.kill()
        await sees(pilot, "stopped")


def test_a_printed_review_is_repeatable(capsys):
    path, reports = str(save("whole", CAUGHT)), []
    for flags in (["--json"], ["--json"], []):
        assert main(["review", path, *flags]) == 0
        reports.append(capsys.readouterr().out)
    assert reports[0] == reports[1]
    ana, inigo = json.loads(reports[0])["players"]
    assert (ana["name"], inigo["name"], inigo["mistakes"] > 0) == ("Ana", "Íñigo", True)
    assert {"choices", "mean_loss", "luck"} < ana.keys()
    assert "forgot to call" in reports[2]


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
        await push(pilot, "Statistics")
        await sees(pilot, "1 of 2  50%")
