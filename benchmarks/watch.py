"""What `pumba watch` costs in a real pseudo-terminal, workers included, and how true its odds are.

python -m benchmarks.watch cpu [SECONDS]      a share of one core, at normal speed
python -m benchmarks.watch memory [MATCHES]   the channel at instant speed, match after match
python -m benchmarks.watch odds [MATCHES]     the chances of the round, against what happened
"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

import psutil

from benchmarks.terminal import Terminal, private_folders
from pumba_core.analysis.chances import round_chances, sight_of
from pumba_core.bots import CAST
from pumba_core.phase import IN_ROUND
from pumba_core.simulate import play_to_end
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match.lineup import seat_players

# Both experts are the dearest line-up that the channel can draw.
LINE_UPS = {"two experts": "amparo,severo,lola,pepin", "no expert": "lola,curro,fermin,pepin"}
SIZES = ((80, 24), (160, 48))


def processes(terminal: Terminal) -> list[psutil.Process]:
    main = psutil.Process(terminal.process.pid)
    return [main, *main.children(recursive=True)]


def cpu_seconds(terminal: Terminal) -> float:
    return sum(sum(process.cpu_times()[:4]) for process in processes(terminal))


def cpu(seconds: int = 120) -> None:
    """Print the CPU time from launch, start-up included, over the time that passed."""
    for name, bots in LINE_UPS.items():
        for size in SIZES:
            with TemporaryDirectory() as home:
                command = ("-m", "pumba_tui", "watch", "--bots", bots, "--seed", "1")
                with Terminal(*command, size=size, env=private_folders(Path(home))) as terminal:
                    began = time.monotonic()
                    while time.monotonic() - began < seconds:
                        terminal.read(0.5)
                        terminal.output = b""
                    share = cpu_seconds(terminal) / (time.monotonic() - began)
                    print(f"{name}, {size[0]}x{size[1]}: {share:.1%} of a core", flush=True)


def wait_for(terminal: Terminal, heading: bytes) -> None:
    """Read until a heading has been written, without keeping a day's output as `Terminal` would."""
    while heading not in terminal.output:
        terminal.output = terminal.output[-100:]
        terminal.read(1)


def accept(terminal: Terminal, heading: bytes) -> None:
    """Wait for a dialog, and press Enter."""
    wait_for(terminal, heading)
    began = time.monotonic()
    while time.monotonic() - began < 1.5:  # a result ignores an early Enter
        terminal.read(0.1)
    terminal.output = b""
    terminal.send("\r")


def memory(matches: int = 40) -> None:
    with TemporaryDirectory() as home:
        command = ("-m", "pumba_tui", "watch", "--speed", "instant", "--lang", "en")
        with Terminal(*command, env=private_folders(Path(home))) as terminal:
            for played in range(1, matches + 1):
                accept(terminal, b"Coming up")
                wait_for(terminal, b"next in")
                if played % 5 == 0:
                    main, *workers = (p.memory_info().rss / 2**20 for p in processes(terminal))
                    logs = len(list(Path(home).rglob("*.jsonl")))
                    sizes = f"{main:.0f} MB, and {sum(workers):.0f} MB in {len(workers)} workers"
                    print(f"{played} matches: {sizes}; {logs} logs", flush=True)
                accept(terminal, b"next in")


def odds(matches: int = 200) -> None:
    """Print, by fifths, the chances shown at ten positions a match and how many came true."""
    fifths: list[list[tuple[float, bool]]] = [[] for _ in range(5)]
    for seed in range(8000, 8000 + matches):
        bots = Random(seed).sample([bot for bot in CAST if CAST[bot].is_quick], 4)
        table = Table.start(seat_players([], bots), seed=seed)
        play_to_end(table, [CAST[bot]() for bot in bots])
        states = table.timeline.states
        in_round = [at for at, state in enumerate(states) if state.phase in IN_ROUND]
        for at in Random(seed).sample(in_round, 10):
            chances = round_chances(sight_of(table.timeline, at, Viewer(sees_all=True)))
            winner = states[-1].sheet[states[at].round - 1].winner
            for seat in states[at].seats_in:
                fifths[min(4, int(5 * chances[seat]))].append((chances[seat], seat == winner))
    for fifth in fifths:
        shown, came_true = map(fmean, zip(*fifth, strict=True))
        print(f"shown {shown:.0%}, came true {came_true:.0%}, of {len(fifth)}")


if __name__ == "__main__":
    {"cpu": cpu, "memory": memory, "odds": odds}[sys.argv[1]](*map(int, sys.argv[2:]))
