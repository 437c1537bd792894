"""The puzzles that ship with the game. The miners in `scripts/` add to them."""

from functools import cache
from pathlib import Path

import msgspec

from pumba_core.puzzles.puzzle import Puzzle

COLLECTION = Path(__file__).with_name("collection.jsonl")
COURSE = Path(__file__).with_name("course.jsonl")


@cache
def shipped() -> tuple[Puzzle, ...]:
    """Return the puzzles that come with the game: by theme, and in each from easy to hard."""
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(COLLECTION.read_bytes()))


@cache
def course() -> dict[str, Puzzle]:
    """Return a position that shows each principle, by the principle."""
    return {
        each.id: each for each in msgspec.json.Decoder(Puzzle).decode_lines(COURSE.read_bytes())
    }
