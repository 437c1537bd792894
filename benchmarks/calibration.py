"""Compares the coach's chances with who went on to win, in matches between equal bots."""

import os
from argparse import ArgumentParser
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from statistics import fmean

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from benchmarks.strength import SEED, unseen_rules
from pumba_core import Player, read_log
from pumba_core.analysis.luck import rounds_in
from pumba_core.analysis.oracle import Oracle
from pumba_core.log.timeline import Timeline
from pumba_core.rules import CLASSIC, Rules
from pumba_core.simulate import Series, play_match

Forecasts = list[tuple[float, bool]]  # a seat's chance at a position, and whether it won

# The tables, their seats, and the matches at each.
SAMPLES = {
    "classic, two seats": ([CLASSIC], 2, 2000),
    "classic, four seats": ([CLASSIC], 4, 1000),
    "two decks, eight seats": ([Rules(decks=2)], 8, 600),
    "random tables, two seats": (unseen_rules(SEED), 2, 25),
}


def forecasts_in(timeline: Timeline) -> Forecasts:
    return [
        (chance, seat == timeline.winner)
        for round in rounds_in(timeline)
        for by_seat in Oracle(round.states, round.moves).chances()
        for seat, chance in enumerate(by_seat)
        if 0 < chance < 1
    ]


def simulated(series: Series, number: int) -> Forecasts:
    """Return what was forecast in one match, whose deals no other shares."""
    return forecasts_in(play_match(series, number * len(series.players))[0].timeline)


def logged(path: Path) -> Forecasts:
    return forecasts_in(read_log(path))


def by_tenths(matches: list[Forecasts]) -> str:
    """Describe each tenth. Its 95% margin allows for a match's positions sharing one result."""
    tenths = defaultdict[int, Forecasts](list)
    misses = defaultdict[int, dict[int, float]](lambda: defaultdict(float))
    for number, forecasts in enumerate(matches):
        for chance, has_won in forecasts:
            tenths[int(10 * chance)].append((chance, has_won))
            misses[int(10 * chance)][number] += has_won - chance
    cells = []
    for tenth, forecasts in sorted(tenths.items()):
        given, won = map(fmean, zip(*forecasts, strict=True))
        margin = 1.96 * sum(miss**2 for miss in misses[tenth].values()) ** 0.5 / len(forecasts)
        cells.append(f"{100 * given:.1f}/{100 * won:.1f}±{100 * margin:.1f}")
    return "given/won: " + " ".join(cells)


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.calibration", description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="of logs, in place of `fermin`'s")
    folders = parser.parse_args().folders
    with ProcessPoolExecutor() as pool:
        for folder in folders:
            print(folder, by_tenths(list(pool.map(logged, folder.glob("*.jsonl")))), flush=True)
        for name, (tables, seats, matches) in () if folders else SAMPLES.items():
            players = (Player("", "fermin"),) * seats
            series = [Series(players, rules, SEED + n) for n, rules in enumerate(tables)]
            jobs = zip(*product(series, range(matches)), strict=True)
            print(name, by_tenths(list(pool.map(simulated, *jobs, chunksize=10))), flush=True)


if __name__ == "__main__":
    main()
