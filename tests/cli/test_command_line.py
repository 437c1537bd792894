import subprocess
import sys
import termios

import pytest

from benchmarks.terminal import Terminal
from pumba_tui.cli import main
from tests.seating import (
    folders,
)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("dance", "invalid choice"),
        ("play --target 5", "from 10 to 1000"),
        ("play --seed -1", "whole number"),
        ("play --seed 9007199254740992", "whole number"),
        ("play --bots clever", "no bot 'clever'"),
        ("play --bots " + ",".join(["random"] * 6), "this one has 7"),
        ("play --humans Ana,ana", "same name"),
        ("play --humans Ana,", "needs a name"),
        ("play --humans A\x1bna", "control characters"),
        ("play --speed warp", "invalid choice"),
        ("--lang fr", "invalid choice"),
        ("play --bots listo --lang es", "No existe el bot"),
    ],
)
def test_a_wrong_call_gets_one_sentence_and_status_2(arguments, words, capsys):
    assert main(arguments.split()) == 2
    (sentence,) = capsys.readouterr().err.splitlines()
    assert words in sentence


@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_without_a_terminal_it_says_so_and_saves_nothing(arguments, capsys):
    assert main(arguments) == 1
    assert "needs a terminal" in capsys.readouterr().err
    assert not folders().games.exists()


def test_a_log_is_never_overwritten(tmp_path, capsys):
    (log := tmp_path / "log").write_text("mine")
    assert main(["play", "--log", str(log)]) == 1
    assert "exists already" in capsys.readouterr().err
    assert log.read_text() == "mine"


def test_a_whole_match_in_a_real_terminal_which_ctrl_c_leaves_as_it_was():
    command = "-m pumba_tui play --bots random --target 50 --seed 2 --speed instant"
    with Terminal(*command.split(), env={"LANGUAGE": "es_ES"}) as terminal:
        terminal.wait_for("Revancha", press="\r")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
        assert termios.tcgetattr(terminal.slave) == terminal.modes_before
        for mode in (b"?1049", b"?1000"):  # the alternate screen, and mouse reports
            assert terminal.output.rfind(mode + b"l") > terminal.output.rfind(mode + b"h")
    assert any("match_ended" in log.read_text() for log in folders().games.iterdir())


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        ("cli.verify cli.simulate cli.reports cli.screens cli.company", "textual"),
        ("app.application net.resuming screens.menu screens.play.screen feeds.local", "websockets"),
    ],
)
def test_heavy_libraries_wait_until_they_are_needed(modules, unwanted):
    imports = "; ".join(f"import pumba_tui.{module}" for module in modules.split())
    check = f"{imports}; import sys; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
