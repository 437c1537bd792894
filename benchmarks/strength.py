"""Measures how often `expert` beats version 1.0's, and `fermin` under house rules.

It takes hours. Each result is added to a file, so that a run can be stopped and taken up again.
"""

import json
import os
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from pumba_core.players import Player
from pumba_core.presets import PRESETS
from pumba_core.rules import CLASSIC, Rules
from pumba_core.simulate import Series, play_match
from pumba_core.tally import Result, Tally
from scripts.train.sampling import random_rules

SEED = 2032  # which plays no part in training or tuning
_TABLES_SEED = 2036  # `SEED`'s own tables have since served to tune the cost of waiting
_RELEASED = "benchmarks.bots:ReleasedExpert"


class Measure(NamedTuple):
    tables: list[Rules]
    matches: int  # at each table
    rivals: list[str]


def unseen_rules(seed: int) -> list[Rules]:
    """Return the random tables that are kept out of training."""
    rng = Random(f"unseen {seed}")
    return [random_rules(rng) for _ in range(20)]


MEASURES = {
    "jodete-50": Measure([PRESETS["jodete-50"]], 200, ["fermin"]),
    "club-48": Measure([PRESETS["club-48"]], 200, ["fermin"]),
    "unseen": Measure(unseen_rules(_TABLES_SEED), 20, ["fermin"]),
    "eight": Measure([Rules(decks=2)], 200, ["fermin"] * 7),
    "released-two": Measure([CLASSIC], 600, [_RELEASED]),
    "released-four": Measure([CLASSIC], 600, [_RELEASED] * 3),
}


def has_won(job: tuple[str, int, int], seed: int, logs: Path | None) -> bool:
    """Return whether `expert` wins one match of a measure, given by name, table and number."""
    name, table, number = job
    tables, _, rivals = MEASURES[name]
    players = tuple(Player(str(n), bot) for n, bot in enumerate(["expert", *rivals]))
    if out := logs and logs / name:
        out.mkdir(parents=True, exist_ok=True)
    result = play_match(Series(players, tables[table], seed + table, out), number)[1]
    assert not result.forfeits, result.forfeits
    return result.winner == 0


def _results(path: Path) -> dict[tuple[str, int, int], bool]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {(name, table, number): won for name, table, number, won in map(json.loads, lines)}


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--logs", type=Path, help="an empty folder, for `benchmarks.coach`")
    args = parser.parse_args()
    play = partial(has_won, seed=args.seed, logs=args.logs)
    with args.results.open("a", encoding="utf-8") as file, ProcessPoolExecutor(args.jobs) as pool:
        for name in args.only:
            tables, matches, rivals = MEASURES[name]
            every = [(name, table, n) for n in range(matches) for table in range(len(tables))]
            done = _results(args.results)
            jobs = [job for job in every if job not in done]
            for job, won in zip(jobs, pool.map(play, jobs), strict=True):
                done[job] = won
                print(json.dumps([*job, won]), file=file, flush=True)
            tally, places = Tally(), tuple(range(len(rivals) + 1))
            for job in sorted(every):
                tally.add(Result(job[2], places, winner=0 if done[job] else 1))
            low, high = tally.interval(0)
            rate = f"{tally.win_rate(0):.1%} ({low:.1%} to {high:.1%})"
            print(f"{name}: {tally.wins(0)} of {tally.matches}, {rate}", flush=True)


if __name__ == "__main__":
    main()
