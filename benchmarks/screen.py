"""Start-up, key-to-repaint and idle CPU, beside a one-widget Textual app. Linux only."""

import compileall
import os
import statistics
import tempfile
import time
from pathlib import Path

import pumba_core
import pumba_tui
from benchmarks.terminal import Terminal, private_folders
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.profile import Profile

ONE_WIDGET = """
from textual.app import App
from textual.widgets import Static

class Baseline(App):
    presses = 0
    def compose(self):
        yield Static("baseline")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"baseline {self.presses}")

Baseline().run()
"""
PLAY = ("-m", "pumba_tui", "play", "--seed", "3", "--lang", "en")
PROGRAMS = {
    "one widget": (("-c", ONE_WIDGET), "baseline"),
    "menu": (("-m", "pumba_tui", "--lang", "en"), "New match"),
    "table": (PLAY, "Moves"),
}
RIGHT = "\x1b[C"


def first_frame(arguments: tuple[str, ...], sign: str) -> float:
    began = time.perf_counter()
    with Terminal(*arguments) as terminal:
        while sign.encode() not in terminal.output:
            if not terminal.read(10):
                raise TimeoutError(sign)
        return time.perf_counter() - began


def repaint_p95(terminal: Terminal, presses: int = 100) -> float:
    times = [terminal.repaint_time(RIGHT) for _ in range(presses)]
    return statistics.quantiles(times, n=20)[-1]


def repaint_p95_while_thinking(presses: int = 60) -> float:
    """The table never stops moving here, so each key is timed to the label that it changes."""
    command = "-m pumba_tui watch --bots expert,expert --speed instant --target 1000 --lang en"
    times = []
    with Terminal(*command.split()) as terminal:
        terminal.wait_for("Round 2")
        for label in [b"Show hands", b"Hide hands"] * (presses // 2):
            start, began = len(terminal.output), time.perf_counter()
            terminal.send("v")
            while label not in terminal.output[start:] and terminal.read(5):
                pass
            times.append(time.perf_counter() - began)
            while time.perf_counter() - began < 0.2:
                terminal.read(0.01)
    return statistics.quantiles(times, n=20)[-1]


def idle_cpu(terminal: Terminal, seconds: float = 5) -> float:
    def used() -> float:
        fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def main() -> None:
    # As pip does on installing, and has done for Textual.
    for package in (pumba_core, pumba_tui):
        compileall.compile_dir(package.__path__[0], quiet=1)
    runs = [[first_frame(*program) for program in PROGRAMS.values()] for _ in range(41)]
    for index, name in enumerate(PROGRAMS):
        # Each run is set against its own baseline, since the machine's speed drifts.
        low, ratio, high = statistics.quantiles(run[index] / run[0] for run in runs)
        median = statistics.median(run[index] for run in runs) * 1000
        print(
            f"first frame, {name}: {median:.0f} ms, {ratio:.2f}× (quartiles {low:.2f}, {high:.2f})"
        )

    for name, sign in (("one widget", "baseline"), ("table", "You need")):
        for size in ((80, 24), (200, 50)):
            with Terminal(*PROGRAMS[name][0], size=size) as terminal:
                terminal.wait_for(sign)
                terminal.drain(0.5)
                repaint, idle = repaint_p95(terminal), idle_cpu(terminal)
            print(f"{name} at {size}: repaint p95 {repaint * 1000:.1f} ms, idle CPU {idle:.1%}")
    print(f"while experts think: repaint p95 {repaint_p95_while_thinking() * 1000:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(private_folders(Path(home)))
        Profile(Folders.of_user(), ()).change()  # not a first-time player
        main()
