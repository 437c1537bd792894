import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.terminal import Terminal
from pumba_core import observe, read_log
from pumba_core.bots import BUILT_IN
from pumba_core.rules import CLASSIC
from pumba_core.simulate import Series
from pumba_tui.cli import main
from pumba_tui.system import limits
from tests.driving import playing, screen_name, sees, until
from tests.given import given, play, players
from tests.seating import (
    new_table,
)

BAD_BOTS = """
import os, signal, sys, time
from pumba_core import Catch, Play
from pumba_core.bots.regular import RegularBot

class Sound(RegularBot):
    pass

class Forgetful(RegularBot):
    forgets_call = 1.0

class Raises(Sound):
    def choose(self, view, rng):
        print("noise")
        raise KeyError("oops")  # Raises

class RaisesDeepDown(Sound):
    def choose(self, view, rng):
        return rng.choice([])  # RaisesDeepDown

class Interrupts(Sound):
    def choose(self, view, rng):
        raise KeyboardInterrupt  # Interrupts

class Cheats(Sound):
    def choose(self, view, rng):  # Cheats
        return rng.choice([None, Catch(view.seat), Play(view.seat, "8z"), Play(9, view.hand[0])])

class Exits(Sound):
    def choose(self, view, rng):
        sys.exit(3)  # Exits

class Dies(Sound):
    def choose(self, view, rng):  # Dies
        os._exit(0)

class Sleeps(Sound):
    def choose(self, view, rng):
        time.sleep(1000)  # Sleeps

class Spins(Sound):
    def choose(self, view, rng):
        while True: pass  # Spins

class CatchesAll(Sound):
    def choose(self, view, rng):
        while True:
            try:
                time.sleep(1000)  # CatchesAll
            except BaseException:
                pass

class Deaf(Sound):
    def choose(self, view, rng):  # Deaf
        signal.signal(signal.SIGTERM, lambda *_: setattr(self, "is_told", True))
        while not hasattr(self, "is_told"):
            time.sleep(0.01)
        return super().choose(view, rng)

class StuckInC(Sound):
    def choose(self, view, rng):  # StuckInC
        sum(range(10**15))

class BornRaising(Sound):
    def __init__(self):
        1 / 0  # BornRaising

class BornDead(Sound):
    def __init__(self):  # BornDead
        os._exit(1)

class BornAsleep(Sound):
    def __init__(self):
        time.sleep(1000)  # BornAsleep

class RaisesToCatch(Sound):
    def will_catch(self, view, rng):
        raise SystemExit  # RaisesToCatch

class DiesToCatch(Sound):
    def will_catch(self, view, rng):  # DiesToCatch
        os._exit(1)

class SleepsToCatch(Sound):
    def will_catch(self, view, rng):
        time.sleep(1000)  # SleepsToCatch

class Shaky(Sound):
    def choose(self, view, rng):
        if (luck := rng.random()) < 0.004:
            os._exit(1)
        assert luck > 0.008
        return super().choose(view, rng)

class Ponders(Sound):
    def choose(self, view, rng):
        time.sleep(0.005)
        return super().choose(view, rng)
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


@pytest.mark.parametrize(
    ("bots", "sentence"),
    [
        ("random,fermin", "The lead of fermin over random is clear."),
        ("greedy,greedy", "The lead is not clear: greedy 1 and greedy 2 are too close to tell."),
    ],
)
def test_it_ends_by_saying_whether_the_lead_is_clear(bots, sentence, capfd):
    assert main(f"simulate --bots {bots} --matches 60 --seed 1".split()) == 0
    assert capfd.readouterr().out.splitlines()[-1] == sentence


def test_each_bot_follows_each_rival_alike_and_has_every_seat_on_the_same_deals():
    series = Series(tuple(players(3)), CLASSIC, seed=1)
    seatings = [series.places(number) for number in range(3000)]
    followers = Counter(places[places.index(2) - 2] for places in seatings)
    assert followers[0] == pytest.approx(1500, abs=150)
    for first in range(0, 3000, 3):
        assert {series.table_seed(first + n) for n in range(3)} == {series.table_seed(first)}
        assert {places[0] for places in seatings[first : first + 3]} == {0, 1, 2}


def test_two_seats_give_what_they_always_have(capfd):
    result, _ = simulate(capfd, "--bots regular,greedy --matches 40 --target 30")
    assert (result["moves"], [bot["wins"] for bot in result["bots"]]) == (4386, [26, 14])


def test_the_seed_in_the_json_repeats_the_series(capfd):
    flags = "simulate --json --bots novice,random --matches 4 --target 20"
    assert main(flags.split()) == 0
    first = json.loads(capfd.readouterr().out)
    assert main([*flags.split(), "--seed", str(first["seed"])]) == 0
    assert json.loads(capfd.readouterr().out) | {"seconds": 0} == first | {"seconds": 0}


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Raises", "choose raised KeyError: 'oops'"),
        ("RaisesDeepDown", "IndexError"),
        ("Interrupts", "KeyboardInterrupt"),
        ("Cheats", "illegal move"),
        ("Exits", "SystemExit: 3"),
        ("Dies", "choose ended its process"),
        ("Sleeps", "choose gave no answer in 0.2 s"),
        ("Spins", "no answer"),
        ("CatchesAll", "no answer"),
        ("Deaf", "no answer"),
        ("StuckInC", "no answer"),
        ("BornRaising", "__init__ raised ZeroDivisionError"),
        ("BornDead", "__init__ ended"),
        ("BornAsleep", "__init__ gave no answer"),
        ("RaisesToCatch", "will_catch raised SystemExit"),
        ("DiesToCatch", "will_catch ended"),
        ("SleepsToCatch", "will_catch gave no answer"),
    ],
)
def test_a_faulty_bot_forfeits_and_is_named_once_with_its_line(bot, words, jobs, capfd):
    limit = 0.2 if "no answer" in words else 30
    rival = "bad_bots:Forgetful" if "will_catch" in words and limit == 30 else "pepin"
    flags = f"--bots {rival},bad_bots:{bot} --matches 2 --jobs {jobs} --move-time {limit}"
    result, err = simulate(capfd, f"{flags} --out logs")
    assert [(each["wins"], each["faults"]) for each in result["bots"]] == [(2, 0), (0, 2)]
    (notice,) = (line for line in err.splitlines() if line != "noise")
    line = next(n for n, text in enumerate(BAD_BOTS.split("\n"), 1) if text.endswith(f"# {bot}"))
    assert notice.startswith(f"The bot 'bad_bots:{bot}' forfeited 2 matches. In match 1, ")
    assert notice.endswith(f"bad_bots.py:{line}).")
    assert words in notice
    assert [read_log(path).winner for path in Path("logs").iterdir()] == [None, None]


def test_the_others_play_on_after_a_forfeit_and_the_result_is_the_same_for_any_jobs(capfd):
    flags = "--bots bad_bots:Shaky,bad_bots:Sound,random --matches 60 --target 30"
    one, said = simulate(capfd, f"{flags} --jobs 1 --out logs")
    three, said_again = simulate(capfd, f"{flags} --jobs 3")
    assert (one | {"seconds": 0}, said) == (three | {"seconds": 0}, said_again)

    logs = [read_log(path) for path in Path("logs").iterdir()]
    forfeited = [log for log in logs if log.players != log.header.players]
    whole = [log.players[log.winner].bot for log in logs if log not in forfeited]
    shaky, sound, random = one["bots"]
    assert [shaky["faults"], sound["faults"], random["faults"]] == [len(forfeited), 0, 0]
    assert 5 < len(forfeited) < 55
    assert shaky["wins"] == whole.count("bad_bots:Shaky") > 0
    assert shaky["wins"] + sound["wins"] + random["wins"] == len(logs) == 60
    assert all(log.state.round for log in forfeited)


def test_nobody_wins_when_every_bot_forfeits_and_twins_are_named_once(capfd):
    result, err = simulate(capfd, "--bots bad_bots:BornDead,bad_bots:BornDead --matches 2")
    assert [(bot["wins"], bot["faults"]) for bot in result["bots"]] == [(0, 2), (0, 2)]
    assert err.count("bad_bots:BornDead") == 1


def test_the_time_is_for_each_move_and_only_for_custom_bots(capfd):
    slow, _ = simulate(capfd, "--bots bad_bots:Ponders,random --matches 1 --move-time 0,5")
    expert, _ = simulate(capfd, "--bots expert,random --matches 1 --target 10 --move-time 0.01")
    assert slow["seconds"] > 0.5
    assert {bot["faults"] for bot in slow["bots"] + expert["bots"]} == {0}


@pytest.mark.parametrize("time", ["0", "-1", "nan", "inf", "soon"])
def test_a_bad_move_time_is_a_wrong_call(time, capfd):
    assert main(f"simulate --bots random,random --matches 1 --move-time={time}".split()) == 2
    assert "seconds from 0.01" in capfd.readouterr().err


@pytest.mark.parametrize("name", ["nowhere:Bot", "bad_bots:Missing", "bad_bots:os", ":"])
def test_a_bot_that_cannot_be_loaded_is_a_wrong_call(name, capfd):
    assert main(["simulate", "--bots", f"random,{name}", "--matches", "1"]) == 2
    assert f"'{name}'" in capfd.readouterr().err


@pytest.mark.parametrize("command", ["simulate --matches 1", "tournament", "watch", "host"])
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import os; os._exit(0)", "its import ended the process"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    ],
)
def test_an_import_that_ends_its_process_does_not_end_pumba(command, source, words, capfd):
    Path("fatal.py").write_text(source)
    assert main([*command.split(), "--bots", "random,fatal:Bot"]) == 2
    assert f"'fatal:Bot' cannot be loaded: {words}" in capfd.readouterr().err


def test_an_import_that_hangs_is_a_wrong_call(capfd, monkeypatch):
    monkeypatch.setattr(limits, "LEAST_IMPORT_SECONDS", 0.3)
    Path("stuck.py").write_text("sum(range(10**15))")
    assert main(["simulate", "--bots=random,stuck:Bot", "--matches=1", "--move-time=0.1"]) == 2
    assert "its import did not end in 0.3 s" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("deed", "words"), [("os._exit(0)", "ended its"), ("time.sleep(99)", "gave no answer in 1 s")]
)
def test_an_import_that_fails_only_in_a_worker_forfeits(deed, words, capfd, monkeypatch):
    monkeypatch.setattr(limits, "LEAST_IMPORT_SECONDS", 1)
    lines = ["from bad_bots import *", f"if os.path.exists('seen'): {deed}", "open('seen', 'w')"]
    Path("once.py").write_text("\n".join(lines))
    result, err = simulate(capfd, "--bots random,once:Sound --matches 1 --move-time 0.1")
    assert [bot["faults"] for bot in result["bots"]] == [0, 1]
    assert f"import {words}" in err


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
