"""Measures `pumba tournament`: its speed beside `simulate`, a program's speed, and its memory."""

import json
import shlex
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

RUNS = 5
TRIVIAL_BOT = """
import json, sys
for line in sys.stdin:
    if legal := json.loads(line).get("legal"):
        print(json.dumps(legal[0]), flush=True)
"""


def _command(*arguments: str) -> list[str]:
    return [sys.executable, "-m", "pumba_tui", *arguments, "--seed=1", "--jobs=1", "--json"]


def _cpu_seconds(*arguments: str) -> float:
    """Return the CPU time of a command and its workers, which other load hardly changes."""
    before = psutil.Process().cpu_times()
    subprocess.run(_command(*arguments), check=True, stdout=subprocess.DEVNULL)
    after = psutil.Process().cpu_times()
    return sum(after[2:4]) - sum(before[2:4])


def beside_simulate() -> None:
    ratios = []
    for _ in range(RUNS):
        with TemporaryDirectory() as folder:
            ours = _cpu_seconds(
                "tournament", "--bots=random,greedy", "--deals=500", "--out", folder
            )
        ratios.append(_cpu_seconds("simulate", "--bots=random,greedy", "--matches=1000") / ours)
    print(f"tournament plays {median(ratios):.0%} as many matches a second as simulate")


def program() -> None:
    with TemporaryDirectory() as folder:
        (script := Path(folder, "bot.py")).write_text(TRIVIAL_BOT, encoding="utf-8")
        bot = "exec:" + shlex.join([sys.executable, str(script)])
        command = _command("simulate", f"--bots={bot},{bot}", "--matches=100")
        runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
    assert not any(each["faults"] for run in runs for each in run["bots"])
    print(f"programs make {median(run['moves'] / run['seconds'] for run in runs):,.0f} moves/s")


def memory() -> None:
    """Print the memory of a million short matches, with that of the worker, at each tenth."""
    rules = ["--target=10", "--set=hand_size=3", "--set=stuck=pass"]
    with TemporaryDirectory() as folder:
        flags = ["--bots=random,greedy", "--deals=500000", "--out", folder, *rules]
        run = psutil.Popen(_command("tournament", *flags), stdout=subprocess.DEVNULL)
        progress, due = Path(folder, "progress.json"), 100_000
        while run.poll() is None:
            time.sleep(0.5)
            sets = json.loads(progress.read_bytes())["sets"] if progress.exists() else []
            if 2 * sum(count for _set, count in sets) >= due - 10_000:
                size = sum(each.memory_info().rss for each in [run, *run.children()])
                print(f"near {due:,} matches: {size / 1e6:.1f} MB", flush=True)
                due += 100_000


if __name__ == "__main__":
    for part in beside_simulate, program, memory:
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
