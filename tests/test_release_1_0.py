"""What 1.0 stored and said, at commit 1a1333f. The fixtures are its own, untouched."""

import asyncio
import json
import shutil
from contextlib import AsyncExitStack
from datetime import UTC, date, datetime
from hashlib import sha256

import msgspec
import pytest

from pumba_core import Player, Rules, read_log
from pumba_core.bots import BUILT_IN
from pumba_core.career import daily, ladder
from pumba_core.presets import PRESETS
from pumba_core.simulate import Series, play_to_end
from pumba_core.table import Table
from pumba_tui.app.resuming import resume
from pumba_tui.cli import main
from pumba_tui.coach.summaries import ReviewSummaries
from pumba_tui.match import messages, tables
from pumba_tui.net.address import Endpoint
from pumba_tui.profile.progress import Progress
from pumba_tui.room.record import Plan
from tests.clock import settle
from tests.given import FIXTURES
from tests.peers import new_guest, open_room, socket_to
from tests.seating import folders, profile_in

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
    own = ReviewSummaries(folders()).own_mistakes({}, "Ana", ())
    assert "93a1798e940927be:81" in tries.keys() & {puzzle.id for puzzle in own}


async def test_a_hosting_file_becomes_a_room_with_its_seats_wins_and_clock(tmp_path):
    shutil.copytree(RELEASE / "hosting", home := tmp_path / "host")
    log = max((home / "games").iterdir())
    for _time in ("migrating", "from the new record"):
        sitting = resume(log, profile_in(home), Endpoint(port=0))
        record, (listener,) = sitting.venue
        listener.close()
        assert (record.code, record.turn_time) == ("RSUB-D376-TZ47", 15)
        assert [record.people[letter * 16].stays for letter in "le"] == [True, True]
        async with open_room(home, code=record.code) as (room, _):
            room.open(record, sitting.table)
            async with new_guest(room.address, "e") as eva:
                assert (await eva.hear("evening"))["wins"] == {"Lola": 1}
                assert (await eva.hear("snapshot"))["view"]["seat"] == 2
        assert [path.name[:5] for path in (home / "private").iterdir()] == ["room-"]


async def test_todays_host_runs_the_same_evening_word_for_word(monkeypatch):
    monkeypatch.setattr(tables, "now", lambda: datetime(2026, 12, 25, 18, 30, tzinfo=UTC))
    peers = {}
    async with open_room() as (room, clock), AsyncExitStack() as stack:
        room.wait_for(Plan("Ana", 2, ["lola"], Rules(target=10), 11, turn_time=15))
        for step in map(json.loads, (RELEASE / "evening.jsonl").read_bytes().splitlines()):
            if name := step.get("from"):
                if name not in peers:
                    peers[name] = await stack.enter_async_context(socket_to(room.address))
                await peers[name].send(json.dumps(step["message"]))
                await (await peers[name].ping())  # so it has arrived
            elif name := step.get("to"):
                async with asyncio.timeout(10):
                    assert json.loads(await peers[name].recv()) == step["message"]
            elif name := step.get("leaves"):
                await peers.pop(name).close()
            elif step["host"] == "moves":
                end = room.match.timeline.end
                room.host.say(msgspec.convert(step | {"position": end}, messages.Move))
            elif step["host"] == "is ready":
                room.host.say(messages.Ready(step["round"]))
            elif step["host"] == "waits":
                await clock.advance(step["seconds"])
            else:
                monkeypatch.setattr("pumba_core.table.fresh_seed", lambda seed=step["seed"]: seed)
                room.rematch()
            await settle()
        assert room.host.inbox.room.wins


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
