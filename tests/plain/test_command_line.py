"""`--plain` in a real process: pipes, terminals, signals, and what is loaded."""

import re
import signal
import socket
import subprocess
import sys

import pytest

from benchmarks.terminal import Terminal
from pumba_core import read_log
from tests.given import FIXTURES
from tests.seating import CAUGHT, folders, save, store

PLAY = "play --humans Ana --bots lola,curro --seed 3 --target 10"
# Runs the game, and fails if it has loaded Textual.
CHECKED = (
    "import sys; from pumba_tui.cli import main; status = main(); "
    "sys.exit(99 if 'textual' in sys.modules else status)"
)


def run(command, typed=b"", **options):
    done = subprocess.run(
        [sys.executable, "-c", CHECKED, *command.split()],
        input=typed,
        capture_output=True,
        timeout=100,
        **options,
    )
    assert not re.search(rb"[\x00-\x09\x0b-\x1f]", done.stdout)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def test_a_match_that_is_left_at_the_end_of_input_goes_on_as_if_it_had_not_been(tmp_path):
    whole, halves = tmp_path / "whole.jsonl", tmp_path / "halves.jsonl"
    status, lines, errors = run(f"{PLAY} --plain --log {whole}", b"1\n" * 500)
    assert (status, errors, any("the match" in line for line in lines)) == (0, "", True)
    status, lines, _ = run(f"--plain {PLAY} --log {halves}", b"1\r\n\xff\xfe\r\n1")
    assert (status, lines[-1].endswith(f"pumba resume {halves}")) == (0, True)
    assert run(f"resume {halves} --plain", b"1\n" * 500)[0] == 0
    assert read_log(halves).moves == read_log(whole).moves
    assert read_log(whole).winner is not None


def test_the_setting_or_a_dumb_terminal_chooses_it_and_a_flag_overrides_them(monkeypatch):
    status, _, errors = run("")
    assert (status, "--plain" in errors) == (1, True)
    monkeypatch.setenv("TERM", "dumb")
    assert "1: New match." in run("")[1]
    monkeypatch.setenv("TERM", "linux")  # whose fonts have accents, though no cards
    store("plain = true")
    assert "Menú." in run("--lang es")[1]
    assert "needs a terminal" in run("--no-plain")[2]
    assert run("puzzles")[0] == 1


def test_with_no_input_a_replay_and_a_watched_match_are_told_whole():
    log = FIXTURES / "v1" / "caught.jsonl"
    status, lines, _ = run(f"replay {log} --plain")
    assert (status, "Íñigo wins the match." in lines) == (0, True)
    assert "Round 1, move 5." in run(f"replay {log} --plain --at 1:5")[1]
    status, lines, _ = run("watch --plain --bots lola,curro --seed 1 --target 10")
    assert (status, any("wins the match" in line for line in lines)) == (0, True)


def test_a_faulty_log_is_told_as_far_as_it_is_sound_and_then_reported():
    log = save("bad", "".join(CAUGHT.splitlines(keepends=True)[:6]) + "nonsense\n[]\n")
    status, lines, errors = run(f"replay {log} --plain")
    assert (status, "Round 1." in lines, "line 7" in errors) == (1, True, True)


def test_a_table_that_does_not_answer_is_an_error_in_one_sentence():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        status, _, errors = run(f"join http://127.0.0.1:{unused.getsockname()[1]}/CODE --plain")
    assert (status, errors.startswith("pumba: No Pumba table answers")) == (1, True)


def test_a_line_that_is_too_long_is_one_answer_that_is_not_understood():
    _, lines, _ = run(f"{PLAY} --plain", b"1" + b" " * 100_000 + b"\n")
    assert sum("not understood" in line for line in lines) == 1
    assert not any(line.startswith("You play") for line in lines)


def test_a_reader_that_goes_away_ends_the_game_in_silence():
    command = [sys.executable, "-m", "pumba_tui", *PLAY.split(), "--plain"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as game:
        while not game.stdout.readline().startswith(b"1: "):
            pass
        game.stdout.close()
        game.stdin.write(b"1\n")
        game.stdin.flush()
        assert (game.wait(60), game.stderr.read()) == (1, b"")


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 143)])
def test_a_signal_saves_and_leaves_and_the_screen_finishes_the_match(number, status):
    with Terminal("-m", "pumba_tui", *PLAY.split(), "--plain") as terminal:
        terminal.wait_for("1: ")
        terminal.send("1\r")
        terminal.wait_for("You play")
        terminal.process.send_signal(number)
        assert terminal.wait_for_exit() == status
        assert (b"match is saved" in terminal.output, b"\x1b" in terminal.output) == (True, False)
    if number == signal.SIGINT:
        with Terminal("-m", "pumba_tui", "resume", "--speed", "instant") as terminal:
            terminal.wait_for("Rematch", press="\r")
        (log,) = folders().games.iterdir()
        assert read_log(log).winner is not None
