"""Measures start-up, repaints and idle CPU, beside a one-widget Textual app. Linux only."""

import compileall
import os
import statistics
import tempfile
import time
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import pumba_core
import pumba_tui
from benchmarks.terminal import Terminal, private_folders
from pumba_core import Player, Rules
from pumba_core.simulate import Series, play_matches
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
PLAY = ("-m", "pumba_tui", "play", "--bots", "regular,regular,regular", "--lang", "en", "--seed")
PROGRAMS = {
    "one widget": (("-c", ONE_WIDGET), "baseline"),
    "menu": (("-m", "pumba_tui", "--lang", "en"), "New match"),
    "table": ((*PLAY, "3"), "Moves"),
}
# Each is waiting for a person: who is stuck, and who opens with five cards.
HANDS = {
    "one widget": PROGRAMS["one widget"],
    "stuck": ((*PLAY, "3"), "You need"),
    "five cards": ((*PLAY, "1"), "open with any"),
}
RIGHT = "\x1b[C"


def first_frame(arguments: tuple[str, ...], sign: str, env: Mapping[str, str] = {}) -> float:
    began = time.perf_counter()
    with Terminal(*arguments, env=env) as terminal:
        while sign.encode() not in terminal.output:
            if not terminal.read(10):
                raise TimeoutError(sign)
        return time.perf_counter() - began


def menu_with_saved_games(count: int = 5000) -> None:
    """Print how much later the menu's first frame is with many saved games."""
    with tempfile.TemporaryDirectory() as data:
        (games := Path(data, "pumba", "games")).mkdir(parents=True)
        series = Series((Player("Ana", "random"), Player("Luis", "random")), Rules(), 1, games)
        play_matches(series, range(count))
        env = {"XDG_DATA_HOME": data}
        menu = PROGRAMS["menu"]
        ratios = [first_frame(*menu, env) / first_frame(*menu) for _ in range(41)]
    low, ratio, high = statistics.quantiles(ratios)
    print(f"menu with {count} games: {ratio:.2f}× with none (quartiles {low:.2f}, {high:.2f})")


def repaints(size: tuple[int, int], presses: int = 200) -> None:
    """Print each program's repaint time. They take turns, since the machine's speed drifts."""
    with ExitStack() as stack:
        terminals = [stack.enter_context(Terminal(*run, size=size)) for run, _ in HANDS.values()]
        for terminal, (_, sign) in zip(terminals, HANDS.values(), strict=True):
            terminal.wait_for(sign)
            terminal.drain(2)
        rows = [[terminal.repaint_time(RIGHT) for terminal in terminals] for _ in range(presses)]
        p95s = [statistics.quantiles(times, n=20)[-1] for times in zip(*rows, strict=True)]
        for name, terminal, p95 in zip(HANDS, terminals, p95s, strict=True):
            repaint = f"repaint p95 {p95 * 1000:.1f} ms, {p95 / p95s[0]:.2f}×"
            print(f"{name} at {size}: {repaint}; idle CPU {idle_cpu(terminal):.1%}")


def repaint_p95_while_thinking(presses: int = 30) -> float:
    """Return the time from a key to the chart that it brings back, while bots think."""
    bots = ",".join(["expert"] * 4)  # so that the match outlasts the presses
    command = f"-m pumba_tui watch --bots {bots} --speed instant --target 1000 --seed 1 --lang en"
    times = []
    with Terminal(*command.split()) as terminal:
        terminal.wait_for("Round 2")
        for shows_chart in [False, True] * presses:
            start, began = len(terminal.output), time.perf_counter()
            terminal.press("a")
            if shows_chart:
                while b"Chance to win" not in terminal.output[start:]:
                    assert time.perf_counter() - began < 5, terminal.text
                    terminal.read(1)
                times.append(time.perf_counter() - began)
            while time.perf_counter() - began < 0.4:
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

    menu_with_saved_games()
    for size in ((80, 24), (200, 50)):
        repaints(size)
    print(f"while experts think: repaint p95 {repaint_p95_while_thinking() * 1000:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(private_folders(Path(home)))
        Profile(Folders.of_user(), ()).change()  # not a first-time player
        main()
