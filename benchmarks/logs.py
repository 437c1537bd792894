"""Opening, seeking in and listing logs."""

import os
import statistics
import tempfile
import time
import timeit
import tracemalloc
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.terminal import Terminal, private_folders
from pumba_core import Deal, Player, Rules, Table, read_log
from pumba_core.bots.yardsticks import RandomBot
from pumba_core.log.writer import whole_log
from pumba_tui.profile.folders import Folders

_TRACK_ROW = 23  # of 24


def long_match(moves: int) -> list[str]:
    """Return the lines of the first match that lasts long enough."""
    players, bot = [Player(name, "random") for name in "ABC"], RandomBot()
    for seed in count():
        table, rng = Table.start(players, Rules(target=1000), seed=seed), Random(seed)
        while not table.is_over:
            seat = table.turn
            table.submit(Deal() if seat is None else bot.choose(table.seat_view(seat), rng))
        if table.timeline.end > moves:
            break
    return whole_log(table.timeline).splitlines(keepends=True)


def cost_to_open(path: Path) -> tuple[float, int]:
    seconds = min(timeit.repeat(lambda: read_log(path), number=1, repeat=9))
    tracemalloc.start()
    read_log(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def seek_time(terminal: Terminal, column: int) -> float:
    """Return the time until the title shows the new step, which the analysis may follow."""
    terminal.drain(0.08)
    title, began = terminal.text.partition("\n")[0], time.perf_counter()
    terminal.send(f"\x1b[<0;{column};{_TRACK_ROW}M\x1b[<0;{column};{_TRACK_ROW}m")
    while terminal.text.startswith(title):
        assert terminal.read(5), f"The click changed nothing:\n{terminal.text}"
    return time.perf_counter() - began


def main(home: Path) -> None:
    lines, usual, long = long_match(4000), home / "usual", home / "long"
    usual.write_text("".join(lines[:401]))
    long.write_text("".join(lines[:4001]))
    (time_1, memory_1), (time_10, memory_10) = cost_to_open(usual), cost_to_open(long)
    print(f"open 400 moves: {time_1 * 1000:.1f} ms, {memory_1 / 1e6:.2f} MB")
    print(f"open 4,000 moves: {time_10 / time_1:.1f}× the time, {memory_10 / memory_1:.1f}× memory")

    with Terminal("-m", "pumba_tui", "replay", str(long), "--lang", "en") as terminal:
        terminal.wait_for("Moves")
        terminal.drain(0.5)
        # From half to half of the track, since neighbouring columns can lead to the same move.
        columns = [column for left in range(2, 40) for column in (left + 39, left)]
        times = [seek_time(terminal, column) for column in columns]
    median, worst = statistics.median(times) * 1000, max(times) * 1000
    print(f"seek, from click to repaint: median {median:.0f} ms, worst {worst:.0f} ms")

    Folders.of_user().games.mkdir(parents=True)
    for number in range(2000):
        (Folders.of_user().games / f"{number}.jsonl").write_bytes(usual.read_bytes())
    with Terminal("-m", "pumba_tui", "--lang", "en") as terminal:
        terminal.wait_for("1/9")
        terminal.repaint_time("\x1b[A" * 4 + "\r")
        terminal.wait_for("Saved games")
        terminal.drain(1)
        terminal.repaint_time("\x1b[B")
        began = time.perf_counter()
        terminal.send("\r")
        terminal.wait_for("unfinished")
        print(f"list of 2,000 games, from key to screen: {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(private_folders(Path(folder)))
        main(Path(folder))
