"""Checks that a rating settles near the truth, by rating bots of known strength as people.

Give the number of careers for each level; `expert` plays a twentieth as many, since it is slow.
"""

import os
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from pumba_core import Rules, Table
from pumba_core.bots import BUILT_IN, CAST
from pumba_core.career.rating import BOTS, Rating, history
from pumba_core.career.records import Record, records_in
from pumba_core.shuffle import MAX_SEED
from pumba_core.simulate import play_to_end
from pumba_tui.match.lineup import seat_players

LEVELS = ("random", "novice", "regular", "expert")
OPPONENTS = [bot for bot in CAST if BUILT_IN[bot].is_quick]
CHECKED_AFTER = (20, 100)  # matches


def one_match(level: str, rng: Random) -> Record:
    """Play a match at a table unlike those at which the bots' own ratings were measured."""
    bots = rng.sample(OPPONENTS, rng.choice([1, 1, 2, 3]))
    rules = Rules(target=rng.choice([40, 50, 100]))
    table = Table.start(seat_players(["Ana"], bots), rules, seed=rng.randrange(MAX_SEED))
    play_to_end(table, [BUILT_IN[bot]() for bot in (level, *bots)])
    return records_in(table.timeline)[0]


def career(level: str, number: int) -> list[Rating]:
    rng = Random(f"{level}/{number}")
    return list(history(one_match(level, rng) for _ in range(CHECKED_AFTER[-1])))


def describe(ratings: list[Rating], truth: int) -> str:
    held = sum(abs(rating.value - truth) <= rating.margin for rating in ratings)
    mean = statistics.fmean(rating.value for rating in ratings)
    margin = statistics.fmean(rating.margin for rating in ratings)
    return f"{mean:.0f} ± {margin:.0f}, which holds the truth in {held} of {len(ratings)}"


if __name__ == "__main__":
    each = int(sys.argv[1]) if sys.argv[1:] else 40
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            count = each if BUILT_IN[level].is_quick else each // 20
            careers = list(pool.map(partial(career, level), range(count)))
            for matches in CHECKED_AFTER if careers else ():
                ratings = [ratings[:matches][-1] for ratings in careers]
                told = describe(ratings, BOTS[level])
                print(f"{level} ({BOTS[level]}) after {matches}: {told}", flush=True)
