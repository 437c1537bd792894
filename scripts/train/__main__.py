"""Trains the evaluator on two cores, and writes its weights. A stopped run carries on."""

import os
import pickle
from argparse import ArgumentParser
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from pumba_core.search import WEIGHTS
from scripts.train.training import GENERATIONS, Run, train


def main() -> None:
    parser = ArgumentParser(prog="python -m scripts.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--start", type=Path, help="weights to begin with, in place of random ones")
    parser.add_argument("--checkpoint", type=Path, default=Path("training.pickle"))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    if args.checkpoint.exists():
        run = pickle.loads(args.checkpoint.read_bytes())
        if run.seed != args.seed or run.generation > args.generations:
            parser.error(f"{args.checkpoint} is of another run: delete it, or name another")
    else:
        run = Run.begun(args.seed, args.start and dict(np.load(args.start)))
    try:
        weights = train(run, args.generations, args.checkpoint)
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. The same command carries on from the last checkpoint.\n")
    np.savez_compressed(args.out, allow_pickle=False, **weights)


if __name__ == "__main__":
    main()
