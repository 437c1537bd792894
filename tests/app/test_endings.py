"""However the game ends, the terminal is as it was and the match can be taken up again."""

import re
import signal
import termios
from pathlib import Path

import pytest

from benchmarks.terminal import Terminal
from pumba_core.log.reader import reopen
from tests.seating import UNFINISHED, save

RESUME = "from pumba_tui.cli import main; raise SystemExit(main(['resume', '--speed', 'slow']))"


@pytest.fixture
def log():
    return save("half", "".join(UNFINISHED.splitlines(keepends=True)[:2]))


def is_restored(terminal):
    return termios.tcgetattr(terminal.slave) == terminal.modes_before and all(
        terminal.output.rfind(mode + b"l") > terminal.output.rfind(mode + b"h")
        for mode in (b"?1049", b"?1000")  # the alternate screen, and mouse reports
    )


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_game_and_stray_bytes_do_not(number, log):
    with Terminal("-c", RESUME) as terminal:
        terminal.wait_for("Your turn")
        terminal.send(b"\xf1\x61\xff")
        terminal.wait_for("normal +", press="\x1b[57413;129;43u")
        terminal.process.send_signal(number)
        assert terminal.wait_for_exit() == 128 + number
        assert is_restored(terminal)
    reopen(log)[1].close()


# Another thread takes the signal. Like one that comes as the loop lies down, it interrupts nothing.
UNHEARD = """
import signal, threading
threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
"""


def test_a_signal_wakes_a_game_that_has_nothing_to_do(log):
    with Terminal("-c", UNHEARD + RESUME) as terminal:
        terminal.wait_for("Your turn")
        terminal.drain(quiet=1)
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 128 + signal.SIGTERM


def test_a_terminal_that_has_gone_ends_the_game_even_with_no_signal(log):
    with Terminal("-c", f"import signal; signal.signal(1, signal.SIG_IGN); {RESUME}") as terminal:
        terminal.wait_for("Your turn")
        terminal.hang_up()
        assert terminal.process.wait(20) == 129
    reopen(log)[1].close()


# As a shell does: run the game as a job in the foreground, report its stop, and bring it back.
SHELL = f"""
import fcntl, os, signal, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
if not (job := os.fork()):
    os.setpgid(0, 0)
    signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    os.tcsetpgrp(0, os.getpid())
    {RESUME}
print("stopped:", os.WIFSTOPPED(os.waitpid(job, os.WUNTRACED)[1]), flush=True)
signal.signal(signal.SIGUSR1, lambda *_: os.killpg(job, signal.SIGCONT))
print("ready", flush=True)
raise SystemExit(os.waitstatus_to_exitcode(os.waitpid(job, 0)[1]))
"""


def test_ctrl_z_suspends_and_fg_returns(log):
    with Terminal("-c", SHELL) as terminal:
        terminal.wait_for("Your turn")
        terminal.wait_for("ready", press="\x1a")
        assert b"stopped: True" in terminal.output
        assert is_restored(terminal)
        terminal.process.send_signal(signal.SIGUSR1)
        terminal.wait_for("How to play", press="?")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
        assert is_restored(terminal)


@pytest.mark.parametrize(
    "broken", ["match.runner:Runner.submit", "screens.play.moves:PlayPart.act"]
)
def test_a_bug_says_how_to_resume_and_where_its_traceback_is(broken, log):
    module, method = broken.split(":")
    bug = f"import pumba_tui.{module} as m; m.{method} = lambda *_: 1 / 0"
    with Terminal("-c", f"{bug}; {RESUME}") as terminal:
        terminal.wait_for("Your turn")
        terminal.wait_for("details", press="\r")
        assert terminal.wait_for_exit() == 1
        assert is_restored(terminal)
        said = terminal.output.decode().rpartition("?1049l")[2]
    assert f"The match is saved. To go on with it: pumba resume {log}" in said
    assert "Traceback" not in said
    assert "ZeroDivisionError" in Path(re.search(r"details are in (\S+)", said)[1]).read_text()
