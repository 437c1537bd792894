"""What 1.0 stored, at commit 1a1333f. The fixtures are its own, untouched."""

import json
import shutil
from datetime import date
from hashlib import sha256

import msgspec
import pytest

from pumba_core import Player, read_log
from pumba_core.bots import BUILT_IN
from pumba_core.career import daily, ladder
from pumba_core.presets import PRESETS
from pumba_core.simulate import Series, play_to_end
from pumba_core.table import Table
from pumba_tui.cli import main
from pumba_tui.coach.summaries import ReviewSummaries
from pumba_tui.profile.progress import Progress
from tests.given import FIXTURES
from tests.seating import folders

RELEASE = FIXTURES / "release-1.0"


def within(released, today):
    """Say whether all that was released is there today, which may have more keys."""
    if isinstance(released, dict):
        return all(key in today and within(released[key], today[key]) for key in released)
    if isinstance(released, list):
        return len(released) == len(today) and all(map(within, released, today))
    return released == (pytest.approx(today) if isinstance(today, float) else today)


def test_a_career_is_what_it_was(capsys):
    shutil.copytree(RELEASE / "career", folders().data)
    assert main(["stats", "--json"]) == 0
    released = json.loads((RELEASE / "career-stats.json").read_bytes())
    today = json.loads(capsys.readouterr().out)
    for stats in (released, today):
        del stats["daily_streak"]["current"]  # which depends on the date
    assert within(released, today)


def test_the_daily_and_ladder_seeds_are_still_recognised():
    headers = [read_log(log).header for log in (RELEASE / "career" / "games").iterdir()]
    found = {(daily.day_of(header), ladder.rung_of(header)) for header in headers}
    assert found == {(date(2026, 12, 20), None), (None, 0)}
    assert daily.seed_on(date(2026, 12, 20)) in [header.seed for header in headers]


def test_puzzle_progress_opens_whole_and_still_names_its_puzzles():
    shutil.copytree(RELEASE / "career", folders().data)
    tries = Progress(folders().progress, pytest.fail).puzzles
    assert [(each.misses, each.solved) for each in tries.values()] == [
        (0, True),
        (1, False),
        (1, False),
    ]
    unsolved = [id_ for id_, each in tries.items() if not each.solved]
    own = ReviewSummaries(folders()).own_mistakes({}, "Ana", unsolved)
    assert "93a1798e940927be:81" in tries.keys() & {puzzle.id for puzzle in own}


QUICK_BOTS = [
    ("regular", "novice"),
    ("random", "greedy", "fermin"),
    ("pepin", "manolo", "remedios", "lola", "curro"),
]
# Of six matches between each of those, as the release's own code played them.
DIGESTS = {
    "classic": ["9799df1d979004e5", "9cd88513478412b8", "74357fe39c44374e"],
    "fournier": ["366138c855718c98", "2cbb4a7bde5e9de8", "26eb325d87e5bd3c"],
    "casa": ["917de038e269ce73", "1c2049b774ef767c", "3c9752ffffeb2bca"],
}


@pytest.mark.parametrize("preset", DIGESTS)
def test_a_seed_deals_the_same_cards_and_quick_bots_make_the_same_moves(preset):
    for bots, digest in zip(QUICK_BOTS, DIGESTS[preset], strict=True):
        series = Series(tuple(Player(bot, bot) for bot in bots), PRESETS[preset], 7)
        moves = []
        for number in range(6):
            turn = number % len(bots)  # the release only rotated the seats
            table = Table.start(series.players, series.rules, seed=series.table_seed(number))
            play_to_end(table, [BUILT_IN[bot]() for bot in bots[turn:] + bots[:turn]], turn)
            moves.append(table.timeline.moves)
        assert sha256(msgspec.json.encode(moves)).hexdigest()[:16] == digest
