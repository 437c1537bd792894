"""The page on bots is enough to write one: its examples run, and it names what a bot is sent."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from pumba_core import events, spaces
from pumba_core.seen import SeenEvent
from pumba_tui.cli import main

PAGE = (Path(__file__).parent.parent / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save_example(name, language, word):
    blocks = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    Path(name).write_text(next(block for block in blocks if word in block))


def tournament(capfd, bot, flags):
    assert main(["tournament", "--json", "--seed=1", f"--bots=random,{bot}", *flags.split()]) == 0
    out, err = capfd.readouterr()
    assert err == ""
    return json.loads(out)["bots"][1]


@pytest.mark.parametrize("rules", ["classic", "jodete-50"])
@pytest.mark.parametrize(("language", "program"), [("python", sys.executable), ("js", "node")])
def test_the_first_programs_play_without_a_fault(language, program, rules, capfd):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    save_example("first", language, "stdin")
    bot = tournament(capfd, f"exec:{shlex.quote(program)} first", f"--deals 5 --rules {rules}")
    assert (bot["matches"], bot["faults"]) == (10, 0)
    assert all(f"`{key}`" in PAGE for key in bot)


def test_the_learner_trains_and_enters_a_tournament(capfd):
    save_example("learner.py", "python", "def train")
    code = "import learner; learner.train(50); assert learner.Learner().weights.any()"
    subprocess.run([sys.executable, "-c", code], check=True)
    bot = tournament(capfd, "learner:Learner", "--deals 2 --target 20")
    assert (bot["matches"], bot["faults"]) == (4, 0)
    assert f"is {spaces.SIZE} numbers" in PAGE
    assert f"Actions {spaces.DRAW} to {spaces.WAIT} " in PAGE


def test_every_event_of_a_round_in_play_is_named_with_its_fields():
    endings = {events.RoundEnded, events.PlayerEliminated, events.MatchEnded}
    for kind in set(get_args(SeenEvent)) - endings:
        (row,) = (line for line in PAGE.splitlines() if f"`{kind.__name__}`" in line)
        assert all(f"`{field}`" in row for field in kind.__struct_fields__), kind
