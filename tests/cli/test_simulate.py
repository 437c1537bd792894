import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.terminal import Terminal
from pumba_core import observe, read_log
from pumba_core.bots import BUILT_IN
from pumba_core.simulate import interval
from pumba_tui.cli import main
from tests.driving import playing, screen_name, sees, until
from tests.given import given, play
from tests.seating import (
    new_table,
)

BAD_BOTS = """
import os
from pumba_core import Catch, Play

class Raises:
    def choose(self, view, rng):
        print("noise")
        raise KeyError("oops")
    def will_catch(self, view, rng):
        raise SystemExit

class Cheats(Raises):
    def choose(self, view, rng):
        return rng.choice([None, Catch(view.seat), Play(view.seat, "8z"), Play(9, view.hand[0])])

class Dies(Raises):
    def choose(self, view, rng):
        os._exit(3)
"""


@pytest.fixture(autouse=True)
def in_a_folder_of_bots(tmp_path, monkeypatch):
    (tmp_path / "bad_bots.py").write_text(BAD_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def simulate(capfd, flags):
    assert main(["simulate", "--json", "--seed", "1", *flags.split()]) == 0
    out, err = capfd.readouterr()
    return json.loads(out), err


def test_the_result_is_the_same_for_any_jobs_and_agrees_with_the_logs(capfd):
    flags = (
        "--bots novice,greedy,random --matches 20 --rules casa --set stack_twos=false --target 30"
    )
    one, _ = simulate(capfd, f"{flags} --jobs 1 --out logs")
    three, _ = simulate(capfd, f"{flags} --jobs 3")
    assert one | {"seconds": 0} == three | {"seconds": 0}

    logs = [read_log(path) for path in Path("logs").iterdir()]
    winners = [log.players[log.winner].bot for log in logs]
    assert [(bot["name"], bot["wins"]) for bot in one["bots"]] == [
        (name, winners.count(name)) for name in ("novice", "greedy", "random")
    ]
    assert one["moves"] == sum(log.end - len(log.deals) for log in logs)
    assert {log.players[0].bot for log in logs} == {"novice", "greedy", "random"}
    assert (logs[0].header.rules.stack_twos, logs[0].header.rules.stuck) == (False, "draw-one")
    assert main(["simulate", "--seed", "1", *flags.split(), "--out", "logs"]) == 1


def test_the_interval_is_wilsons():
    assert interval(87, 100) == pytest.approx((0.7902, 0.9224), abs=1e-4)


@pytest.mark.parametrize(("bot", "words"), [("Raises", "KeyError: 'oops'"), ("Cheats", "illegal")])
def test_a_faulty_bot_is_reported_by_name_and_no_match_is_lost(bot, words, capfd):
    result, err = simulate(capfd, f"--bots random,bad_bots:{bot} --matches 4 --target 20")
    assert result["matches"] == 4
    assert f"'bad_bots:{bot}'" in err
    assert words in err


@pytest.mark.parametrize("name", ["nowhere:Bot", "bad_bots:Missing", "bad_bots:os", ":"])
def test_a_bot_that_cannot_be_loaded_is_a_wrong_call(name, capfd):
    assert main(["simulate", "--bots", f"random,{name}", "--matches", "1"]) == 2
    assert f"'{name}'" in capfd.readouterr().err


@pytest.mark.parametrize("bot", ["bad_bots:Raises", "bad_bots:Dies"])
async def test_a_faulty_bot_does_not_stop_a_live_match(bot):
    table = new_table([], [bot, "expert"], seed=1, target=10)
    async with playing(table) as pilot:
        await sees(pilot, bot)
        await until(pilot, lambda: screen_name(pilot) == "MatchEnd")


def test_ctrl_c_prints_the_results_so_far():
    command = "-m pumba_tui simulate --bots random,random --matches 1000000 --jobs 1"
    with Terminal(*command.split()) as terminal:
        terminal.wait_for("%")
        terminal.read(1)
        terminal.process.send_signal(2)
        assert terminal.wait_for_exit() == 130
        assert re.search(r"[1-9]\d* matches and", terminal.text)


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("3o 11o 4c", play(0, "11o")),
        ("12o 10o 4c 6c 7e", play(0, "12o")),
        ("10o 3o 4c 6c", play(0, "10o", "copas")),
        ("2c 2e 3e 4b", play(0, "2e")),
    ],
)
def test_greedy_never_changes(hand, move):
    view = observe.seat_view(given(hand, "1b", pile="5o"), 0, ())
    assert BUILT_IN["greedy"]().choose(view, None) == move


@pytest.mark.parametrize(
    "module", ["pumba_tui.cli.running", "pumba_core.simulate", "multiprocessing.popen"]
)
def test_ctrl_c_while_it_is_starting_gets_one_line(module):
    code = f"""if True:
        import os, sys
        from pumba_tui.cli import main
        is_due = lambda event, args: event == "import" and args[0].startswith("{module}")
        sys.addaudithook(lambda *event: is_due(*event) and os.killpg(0, 2))
        sys.exit(main("simulate --bots expert,expert --matches 100".split()))
    """
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, start_new_session=True
    )
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "pumba: Ctrl+C\n")
