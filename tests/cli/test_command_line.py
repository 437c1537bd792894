import errno
import io
import json
import os
import re
import subprocess
import sys
import termios

import pytest

from benchmarks.terminal import Terminal
from pumba_core import Rules
from pumba_tui.cli import main
from pumba_tui.cli.arguments import parser
from pumba_tui.cli.output import say
from pumba_tui.cli.setups import setup_from
from pumba_tui.profile import stats
from tests.given import FIXTURES
from tests.seating import (
    CAUGHT,
    folders,
    profile_in,
    save,
)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("dance", "invalid choice"),
        ("play --target 5", "from 10 to 1000"),
        ("play --seed -1", "whole number"),
        ("play --seed 9007199254740992", "whole number"),
        ("play --bots clever", "no bot 'clever'"),
        ("play --bots " + ",".join(["random"] * 6), "7 players need two decks"),
        ("play --bots " + ",".join(["random"] * 8), "this one has 9"),
        ("play --humans Ana,ana", "same name"),
        ("play --humans Ana,", "needs a name"),
        ("play --humans A\x1bna", "control characters"),
        ("play --speed warp", "invalid choice"),
        ("plya", "Did you mean 'play'?"),
        ("play --bot expert", "Did you mean '--bots'?"),
        ("play --bots exprt", "Did you mean 'expert'?"),
        ("play --speed rapdo", "Did you mean 'rápido'?"),
        ("play --set target=-50", "valid value"),
        ("play --bots expert regular", "A space ends a value"),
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
        (
            "cli.running cli.verify cli.simulate cli.review cli.stats cli.screens cli.online",
            "textual",
        ),
        ("app.application feeds.resuming screens.menu screens.play.local feeds.local", "aiohttp"),
    ],
)
def test_heavy_libraries_wait_until_they_are_needed(modules, unwanted):
    imports = "; ".join(f"import pumba_tui.{module}" for module in modules.split())
    check = f"{imports}; import sys; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    "flags",
    [
        ["--bots", "expert,regular", "--rules", "classic", "--set", "stack_twos=true"],
        ["--bots", "EXPERTO,", "Medio", "--rules", "clasicas", "--set", "Stack-Twos=Sí"],
        ["--bots", "Expert", ",", "regular", "--set", "los robos se suman = on"],
    ],
)
def test_words_are_taken_in_any_case_and_either_language(flags):
    args = parser().parse_args(["watch", *flags, "--speed", "RÁPIDO", "--lang", "Español"])
    args.profile = profile_in()
    setup = setup_from(args, [], args.bots)
    assert [player.bot for player in setup.players] == ["expert", "regular"]
    assert (setup.rules, args.speed, args.lang) == (Rules(stack_twos=True), "fast", "es")


@pytest.mark.parametrize(
    "arguments",
    ["bailar", "simulate", "play --seed", "play --bots a b", "stats --json=1", "verify"],
)
def test_usage_errors_are_spanish(arguments, capsys):
    assert main([*arguments.split(), "--lang", "es"]) == 2
    english = {"argument", "arguments", "invalid", "expected", "required", "ignored", "See"}
    assert english.isdisjoint(re.findall(r"\w+", capsys.readouterr().err))


@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
@pytest.mark.parametrize("command", ["stats", "--help"])
def test_a_full_or_closed_output_gets_one_line(redirection, command):
    line = f"'{sys.executable}' -m pumba_tui {command} {redirection}"
    result = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "The output cannot be written" in result.stderr


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
def test_a_closed_pipe_ends_in_silence(number, monkeypatch, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(number, os.strerror(number))

    monkeypatch.setattr(sys, "stdout", Closed())
    assert main(["stats"]) == 1
    assert capsys.readouterr().err == ""


def test_a_narrow_encoding_gets_the_nearest_signs(monkeypatch):
    monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    say("Íñigo −3 → ─")
    assert stream.buffer.getvalue().decode("cp1252") == "Íñigo -3 > -\n"


def test_verify_expands_a_pattern_that_no_shell_has(capsys):
    assert main(["verify", str(FIXTURES / "v1" / "last-card-*.jsonl")]) == 0
    assert capsys.readouterr().out.count(": ok") == 2


def test_an_interrupt_keeps_the_statistics_worked_out_so_far(monkeypatch, capsys):
    for number in range(50):
        save(number, CAUGHT.replace("Ana", f"Ana {number}"))
    read, real = [], stats.read_log

    def interrupted(path):
        read.append(path)
        if len(read) == 45:
            raise KeyboardInterrupt
        return real(path)

    monkeypatch.setattr(stats, "read_log", interrupted)
    assert (main(["stats"]), capsys.readouterr().err) == (130, "pumba: Ctrl+C\n")
    assert main(["stats", "--json"]) == 0
    assert (len(read), len(json.loads(capsys.readouterr().out)["people"])) == (55, 50)
