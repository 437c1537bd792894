"""Puzzles of every theme, at the level that somebody has reached."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from zlib import crc32

from pumba_core.analysis.choices import MISTAKE
from pumba_core.puzzles.puzzle import LEVELS, Puzzle
from pumba_core.puzzles.schedule import Tries, standing


def level_reached(record: Iterable[Tries]) -> int:
    """Return somebody's level. Three clean solutions raise it by one, and two misses lower it.

    A miss that has since been put right counts for nothing.
    """
    level = 1.0
    for tries in sorted(record, key=lambda each: each.last):
        if not tries.solved:
            level = max(1, level - 0.5)
        elif not tries.misses:
            level = min(LEVELS + 0.9, level + 0.34)
    return int(level)


def next_mixed(
    puzzles: Sequence[Puzzle], record: Mapping[str, Tries], today: date
) -> Puzzle | None:
    """Return one that is due or else a new one of the nearest level, in no order of themes."""
    ids = {each.id for each in puzzles}
    level = level_reached(tries for id_, tries in record.items() if id_ in ids)
    left = [each for each in puzzles if standing(record.get(each.id), today) in ("due", "new")]
    return min(
        filter(_needs_no_theme, left),
        key=lambda each: (each.id not in record, abs(each.level - level), crc32(each.id.encode())),
        default=None,
    )


def _needs_no_theme(puzzle: Puzzle) -> bool:
    """Return whether every wrong answer is a mistake, even for somebody not told to go out."""
    return puzzle.theme != "go-out" or puzzle.verdict.lead >= MISTAKE
