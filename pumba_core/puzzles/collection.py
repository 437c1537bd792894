"""The puzzles that ship with the game. `python -m scripts.mine` writes them."""

from functools import cache
from pathlib import Path

import msgspec

from pumba_core.puzzles.puzzle import Puzzle

COLLECTION = Path(__file__).with_name("collection.jsonl")


@cache
def shipped() -> tuple[Puzzle, ...]:
    """Return the puzzles that come with the game: by theme, and in each from easy to hard."""
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(COLLECTION.read_bytes()))
