"""The cost of leaving `pumba watch` on, in a real pseudo-terminal, with its workers included.

python -m benchmarks.watch cpu [SECONDS]      a share of one core, at normal speed
python -m benchmarks.watch memory [MATCHES]   the channel at instant speed, match after match
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.terminal import Terminal, private_folders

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


def accept(terminal: Terminal, heading: bytes) -> None:
    """Wait for a dialog, and press Enter until it has gone."""
    while heading not in terminal.output:
        terminal.output = terminal.output[-100:]
        terminal.read(1)
    began = time.monotonic()
    while time.monotonic() - began < 1.5:  # a result ignores an early Enter
        terminal.read(0.1)
    terminal.output = b""
    terminal.send("\r")


def memory(matches: int = 60) -> None:
    with TemporaryDirectory() as home:
        command = ("-m", "pumba_tui", "watch", "--speed", "instant", "--lang", "en")
        with Terminal(*command, env=private_folders(Path(home))) as terminal:
            for played in range(1, matches + 1):
                accept(terminal, b"Coming up")
                accept(terminal, b"next in")
                if played % 5 == 0:
                    main, *workers = (p.memory_info().rss / 2**20 for p in processes(terminal))
                    logs = len(list(Path(home).rglob("*.jsonl")))
                    sizes = f"{main:.0f} MB, and {sum(workers):.0f} MB in {len(workers)} workers"
                    print(f"{played} matches: {sizes}; {logs} logs", flush=True)


if __name__ == "__main__":
    {"cpu": cpu, "memory": memory}[sys.argv[1]](*map(int, sys.argv[2:]))
