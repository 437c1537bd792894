"""What the miners of puzzles share."""

from collections.abc import Iterable
from random import Random
from typing import get_args

import msgspec
from msgspec.structs import replace

from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.presets import PRESETS
from pumba_core.puzzles.collection import COLLECTION, shipped
from pumba_core.puzzles.puzzle import Puzzle, Theme
from pumba_core.simulate import Series, play_match
from pumba_tui.match.lineup import BOT_NAMES


def match_to_mine(seed: int, number: int, seats: int, preset: str) -> Timeline:
    """Return a match to 50 between `regular` bots."""
    players = tuple(Player(name, "regular") for name in Random(number).sample(BOT_NAMES, seats))
    series = Series(players, replace(PRESETS[preset], target=50), seed)
    return play_match(series, seats * number)[0].timeline


def add_to_collection(puzzles: Iterable[Puzzle]) -> None:
    """Write the collection with these puzzles too. None is dropped: saved progress names them."""
    by_id = {puzzle.id: puzzle for puzzle in (*shipped(), *puzzles)}
    in_order = sorted(by_id.values(), key=lambda p: (get_args(Theme).index(p.theme), p.level))
    COLLECTION.write_bytes(msgspec.json.Encoder().encode_lines(in_order))
