"""Writes a weights file. The networks for two seats and for more are trained on a core each."""

import os
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from pumba_core.search import WEIGHTS
from pumba_core.search.evaluator import WIDTHS
from scripts.train.course import train

GENERATIONS = (900, 560)  # by width

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m scripts.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the usual length")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--generations", type=int, nargs=2, default=GENERATIONS, help="by width")
    args = parser.parse_args()
    lengths = [round(args.share * generations) for generations in args.generations]
    with ProcessPoolExecutor(len(WIDTHS)) as pool:
        duel, crowd = pool.map(train, WIDTHS, lengths, repeat(args.seed), repeat(args.start))
    np.savez_compressed(args.out, allow_pickle=False, **duel, **crowd)
