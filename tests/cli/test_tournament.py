import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from benchmarks.terminal import Terminal
from pumba_core import read_log
from pumba_tui.cli import main

SHAKY = """
from pumba_core.bots.regular import RegularBot

class Bot(RegularBot):
    def choose(self, view, rng):
        assert rng.random() > 0.003, chr(0xDC80)
        return super().choose(view, rng)
"""


@pytest.fixture(autouse=True)
def in_a_folder_with_a_bot(tmp_path, monkeypatch):
    (tmp_path / "shaky.py").write_text(SHAKY)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def run(capfd, flags, command="tournament"):
    assert main([command, "--json", "--target", "20", *flags.split()]) == 0
    return json.loads(capfd.readouterr().out)


def kept(folder):
    """Return a folder's results and logs, without the headers, which have the time."""
    logs = {p.name: p.read_text().partition("\n")[2] for p in Path(folder, "forfeits").iterdir()}
    return Path(folder, "results.json").read_text(), logs


@pytest.mark.parametrize(("seats", "groups", "each"), [(2, 6, 3), (3, 4, 3), (4, 1, 1)])
def test_every_group_plays_and_the_result_is_the_same_for_any_jobs(seats, groups, each, capfd):
    flags = f"--bots regular,random,greedy,random --seats {seats} --deals 5 --seed 1 --rules casa"
    result = run(capfd, f"{flags} --jobs 1")
    assert result == run(capfd, f"{flags} --jobs 3")
    assert [bot["name"] for bot in result["bots"]] == ["regular", "random", "greedy", "random"]
    assert result["matches"] == groups * 5 * seats == sum(bot["wins"] for bot in result["bots"])
    for bot in result["bots"]:
        assert bot["matches"] == each * 5 * seats
        assert sum(bot["wins_against"]) == bot["wins"] * (seats - 1)
    assert (result["bots"][0]["rating"], result["bots"][0]["interval"]) == (0, [0, 0])
    assert "verdict" not in result


def test_it_plays_the_matches_that_simulate_does_with_the_same_forfeits(capfd):
    flags = "--bots shaky:Bot,greedy --seed 3"
    ours = run(capfd, f"{flags} --deals 30 --out kept")
    theirs = run(capfd, f"{flags} --matches 60", "simulate")
    assert ours["moves"] == theirs["moves"]
    for key in "wins", "faults":
        assert [bot[key] for bot in ours["bots"]] == [bot[key] for bot in theirs["bots"]]
    logs = [read_log(path) for path in Path("kept/forfeits").iterdir()]
    assert 0 < len(logs) == ours["bots"][0]["faults"] < 30
    assert json.loads(Path("kept/results.json").read_text()) == ours


def test_the_tables_agree_with_the_json_and_a_sweep_is_a_bound(capfd):
    flags = "--bots random,fermin,exec:false --deals 40 --seed 1"
    _random, fermin, loser = run(capfd, flags)["bots"]
    assert main(["tournament", "--target", "20", *flags.split()]) == 0
    out = capfd.readouterr().out.replace("−", "-")
    (low, high), share = fermin["interval"], 100 * fermin["wins_against"][0] / 80
    assert re.search(rf"fermin +\+{fermin['rating']:.0f} +\+{low:.0f} to \+{high:.0f} ", out)
    assert re.search(rf"1 fermin +· +{share:.0f} +100\n", out)
    assert loser["interval"][0] is None
    assert f"at most {loser['interval'][1]:.0f}" in out
    assert out.endswith("The lead of fermin over random is clear.\n")


@pytest.mark.parametrize(
    ("bots", "verdict"),
    [("student,random", "better"), ("random,student", "worse"), ("greedy,greedy", "unclear")],
)
def test_until_clear_stops_at_the_same_match_for_any_jobs(bots, verdict, capfd):
    flags = f"--bots {bots} --until-clear --deals 200 --seed 1"
    result = run(capfd, f"{flags} --jobs 1")
    assert result == run(capfd, f"{flags} --jobs 3 --out kept") == run(capfd, f"{flags} --out kept")
    assert result["verdict"] == verdict
    assert (result["matches"] == 400) == (verdict == "unclear")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_carries_on_to_the_result_of_an_unbroken_one(ending, capfd):
    Path("slow.py").write_text(
        "import os, time, shaky\n"
        "class Bot(shaky.Bot):\n"
        "    def __init__(self): time.sleep(0.05 if 'SLOW' in os.environ else 0)"
    )
    flags = "--bots slow:Bot,random,greedy,novice --seats 3 --deals 25"
    command = f"env SLOW=1 {sys.executable} -m pumba_tui tournament --target 20 {flags} --out kept"
    progress = Path("kept/progress.json")
    with subprocess.Popen([*command.split(), "--jobs=2"], stdout=subprocess.DEVNULL) as first:
        while not (progress.exists() and json.loads(progress.read_text())["forfeits"]):
            assert first.poll() is None
            time.sleep(0.02)
        first.send_signal(ending)
    assert first.returncode in (130, -9)
    time.sleep(0.2)  # for the workers of a killed run to notice

    result = run(capfd, f"{flags} --out kept --jobs 3")
    assert result == run(capfd, f"{flags} --out whole --jobs 1 --seed {result['seed']}")
    assert kept("kept") == kept("whole")


@pytest.mark.parametrize(
    "other",
    [
        "--seed 2",
        "--deals 3",
        "--bots greedy,random",
        "--set hand_size=5",
        "--move-time 1",
        "--until-clear",
    ],
)
def test_other_arguments_with_the_same_folder_are_refused(other, capfd):
    flags = "--bots random,greedy --deals 2 --seed 1 --out kept"
    run(capfd, flags)
    before = kept("kept")
    assert main(f"tournament --target 20 {flags} {other}".split()) == 2
    assert other.split()[0] in capfd.readouterr().err
    assert kept("kept") == before


@pytest.mark.parametrize(
    ("name", "text"), [("progress.json", "{"), ("progress.json", "[]"), ("results.json", "mine")]
)
def test_a_folder_with_files_of_another_kind_is_left_alone(name, text, capfd):
    Path(name).write_text(text)
    assert main(["tournament", "--bots", "random,greedy", "--out", "."]) == 1
    assert name in capfd.readouterr().err
    assert Path(name).read_text() == text


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--bots random", "at least 2 bots"),
        ("--bots random,greedy --seats 4", "at least 4 bots"),
        ("--bots random,greedy --seats 1", "from 2 to"),
        ("--bots random,greedy,lola --until-clear", "two bots"),
        ("--bots " + ",".join(["random"] * 65), "at most 64"),
        ("--seats 6 --bots " + ",".join(["random"] * 40), "different tables"),
        ("--bots random,nobody", "no bot 'nobody'"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_a_wrong_call(flags, words, capfd):
    assert main(["tournament", *flags.split()]) == 2
    assert words in capfd.readouterr().err


def test_a_terminal_shows_the_time_left_and_ctrl_c_prints_the_standings():
    command = "-m pumba_tui tournament --bots random,greedy --deals 30000 --jobs 1"
    with Terminal(*command.split()) as terminal:
        terminal.wait_for("% 0:")
        terminal.process.send_signal(2)
        assert terminal.wait_for_exit() == 130
        assert "95% interval" in terminal.text
