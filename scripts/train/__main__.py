"""Writes a weights file. The networks for two seats and for more are trained on a core each."""

import os
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from pumba_core.search import WEIGHTS
from pumba_core.search.evaluator import WIDTHS
from scripts.train.schedule import STAGES
from scripts.train.training import train

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m scripts.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the usual length")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--start", type=Path, help="weights that take the first stage's place")
    args = parser.parse_args()
    start = args.start
    with ProcessPoolExecutor(len(WIDTHS)) as pool:
        for number in range(1 if start else 0, len(STAGES)):
            take = partial(train, number=number, share=args.share, seed=args.seed, start=start)
            duel, crowd = pool.map(take, WIDTHS)
            np.savez_compressed(args.out, allow_pickle=False, **duel, **crowd)
            start = args.out
