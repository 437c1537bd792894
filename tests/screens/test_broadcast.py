"""The broadcast at a watched table, and the channel."""

import asyncio
import gc
import re
import weakref
from itertools import combinations

import pytest
from textual.geometry import Region, Size

from pumba_core import read_log
from pumba_core.view import Viewer
from pumba_tui.cli import main
from pumba_tui.profile.channel import LOGS_KEPT, ChannelFolder
from pumba_tui.screens import destinations as to
from pumba_tui.screens.channel.introduction import Introduction
from pumba_tui.screens.channel.table import SummingUp
from pumba_tui.screens.coach.analysis import AnalysisPart
from pumba_tui.screens.play.watch import WatchPart
from pumba_tui.system.worker import Worker
from pumba_tui.table import floor_plan
from pumba_tui.table.commentary import reading_time
from pumba_tui.wording.commentary import Line, commentary
from tests.driving import click, part, playing, push, running, screen_name, sees, text, until
from tests.given import given, table_at
from tests.seating import LONG, folders, new_table, shorten_the_channel, store


def bots_table():
    return new_table([], ["lola", "curro", "fermin", "pepin"], seed=5, target=30)


async def watch_until(pilot, position):
    await until(pilot, lambda: part(pilot, WatchPart).position >= position)
    await pilot.press("space")


@pytest.mark.parametrize("note_rows", [0, 12])
@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("size", [(80, 24), (76, 19), (100, 30), (120, 40), (160, 48), (250, 70)])
def test_nothing_in_a_broadcast_covers_a_panel(size, seats, note_rows):
    plan = floor_plan.broadcast(Size(*size), seats, note_rows, has_side_panel=False)
    table = plan.table
    panels = [*table.seats, table.scores, table.moves, table.prompt, *plan[1:]]
    for middle in (table.piles, table.shout, *table.speech):
        regions = [region for region in (*panels, middle) if region]
        assert not any(one.overlaps(other) for one, other in combinations(regions, 2))
        assert all(region in Region(0, 1, size[0], size[1] - 2) for region in regions)
    assert plan.commentary.height >= 3


@pytest.mark.parametrize("language", ["en", "es"])
async def test_the_footer_fits_live_paused_and_looking_back(language):
    store(f'language = "{language}"')
    async with playing(bots_table(), speed="normal") as pilot:
        await until(pilot, lambda: part(pilot, WatchPart).position > 2)
        for key in ("x", "space", "left"):
            await pilot.press(key)
            assert re.search(r"\? \w+ +q \w+ *$", text(pilot))


async def test_seats_show_their_chances_and_the_mover_what_cannot_be_played():
    table = table_at(given("7o 1c 3e", "1b 4b", "6e 6c", pile="5o"), people=0)
    async with playing(table, speed="normal") as pilot:
        await pilot.press("space")
        seats = pilot.app.screen.board.seats
        await until(pilot, lambda: part(pilot, AnalysisPart).commentary.chances.of_round)
        await pilot.press("right")
        await until(pilot, lambda: seats[1].unplayable and seats[0].chance is not None)
        assert [seat.unplayable for seat in seats] == [(), ("1b", "4b"), ()]
        assert sum(seat.chance for seat in seats) == pytest.approx(1)
        assert len(re.findall(r"(Ana|Paco|Lucía) +\d+%", text(pilot))) == 3
        await pilot.press("v")
        assert [seat.unplayable for seat in seats] == [(), (), ()]


async def test_a_viewer_steps_back_and_returns_to_live():
    table = bots_table()
    async with playing(table, speed="normal") as pilot:
        await watch_until(pilot, 30)
        live, board = table.timeline.end, pilot.app.screen.board
        await pilot.press(*["left"] * 12, "right", "v", "v")
        await sees(pilot, "11 moves behind live")
        everything = Viewer(sees_all=True)
        assert board.view == table.timeline.view(live - 11, everything)
        assert board.moves.story.lines[-1].position == live - 11
        assert (
            board.broadcast.commentary.lines[-1]
            == commentary(table.timeline, everything, live - 11)[-1]
        )
        assert max(board.broadcast.graph.shares) <= live - 11
        await pilot.app.clock.advance(60)
        assert table.timeline.end == live
        await pilot.press("l")
        assert board.view == table.timeline.view(live, everything)
        await until(pilot, lambda: table.timeline.end > live + 1)


async def test_one_key_goes_round_the_speeds():
    async with playing(bots_table(), speed="normal") as pilot:
        speeds = []
        for _ in range(3):
            await pilot.press("x")
            speeds.append(text(pilot).split("\n")[0].split()[-2])
        assert speeds == ["fast", "slow", "normal"]


async def test_the_match_and_its_commentary_wait_for_no_worker(monkeypatch):
    monkeypatch.setattr(Worker, "call", lambda *_: asyncio.Future())
    async with playing(bots_table(), speed="normal") as pilot:
        await sees(pilot, "whoever goes over 30 points is out")
        await until(pilot, lambda: pilot.app.screen.view.sheet)


async def test_a_line_is_not_pushed_out_before_it_can_be_read():
    def line(position):
        return Line(position, f"Line {position} of the commentary.", 0, False, str(position))

    async with running(to.Replay(LONG)) as pilot:
        strip, clock = pilot.app.screen.board.broadcast.commentary, pilot.app.clock
        strip.cut_to([])
        for position in range(7):
            strip.add([line(position)])
        await clock.advance(reading_time(line(0)) - 0.1)
        assert strip.lines == list(map(line, range(4)))
        await clock.advance(0.2)
        assert strip.lines == list(map(line, (1, 2, 3, 6)))


@pytest.fixture
def short_matches(monkeypatch):
    shorten_the_channel(monkeypatch)


def record():
    return ChannelFolder(folders().channel).record()


async def reaches(pilot, kind):
    await until(pilot, lambda: isinstance(pilot.app.screen, kind) and pilot.app.input_context)


async def test_the_channel_goes_on_by_itself_and_keeps_apart_from_your_games(short_matches):
    async with running() as pilot:
        await push(pilot, "Watch")
        await sees(pilot, "first match here")
        first_table = weakref.ref(pilot.app.screen_stack[1])
        for played in (1, 2):
            await reaches(pilot, SummingUp)
            assert re.search(r"took \d+ of \d+ round", text(pilot))
            await reaches(pilot, Introduction)
            assert re.search(rf"won \d of {played} match", text(pilot))
        assert len(re.findall(r"Against \w+ \d-\d", text(pilot))) == 4
        gc.collect()
        assert first_table() is None
        await pilot.press("q")
        await until(pilot, lambda: screen_name(pilot) == "Menu")
    logs = [read_log(path) for path in folders().channel.glob("*.jsonl")]
    winners = [log.players[log.winner].bot for log in logs]
    assert {bot: own.wins for bot, own in record().bots.items()} == {
        bot: winners.count(bot) for bot in ("lola", "curro", "fermin", "pepin")
    }
    assert (len(logs), record().picks) == (2, 0)
    assert not list(folders().games.glob("*")) + list(folders().reviews.glob("*"))


async def test_a_key_stops_each_countdown_and_a_pick_is_counted_once(short_matches):
    async with running(to.Channel()) as pilot:
        await reaches(pilot, Introduction)
        timeline = pilot.app.screen_stack[1].feed.timeline
        await pilot.press("2")
        await click(pilot, pilot.app.screen.line_up, 2)
        await pilot.app.clock.advance(100)
        assert (timeline.end, screen_name(pilot)) == (0, "Introduction")
        await pilot.press("enter")
        await reaches(pilot, SummingUp)
        await pilot.press("j")
        await pilot.app.clock.advance(100)
        await push(pilot, "Replay")
        assert screen_name(pilot) == "ReplayScreen"
        await pilot.press("q")
        await reaches(pilot, SummingUp)
        is_right = timeline.winner == 2
        assert f"You picked {timeline.players[2].name}" in text(pilot)
        assert f"Right so far: {is_right:d} of 1." in text(pilot)
        assert ("well called" in text(pilot), "next in" in text(pilot)) == (is_right, False)
    assert (record().picks, record().right_picks) == (1, is_right)


async def test_a_damaged_record_is_reported_and_left_as_it_is(short_matches):
    folders().channel.mkdir(parents=True)
    (path := folders().channel / "record.json").write_text('{"picks": "many"')
    async with running(to.Channel()) as pilot:
        await until(
            pilot, lambda: any("cannot be read" in n.message for n in pilot.app._notifications)
        )
        await reaches(pilot, SummingUp)
    assert path.read_text() == '{"picks": "many"'


def test_the_channel_keeps_its_latest_logs_and_any_that_were_renamed():
    folder = ChannelFolder(folders().channel)
    folders().channel.mkdir(parents=True)
    (kept := folders().channel / "a great one.jsonl").touch()
    for _ in range(3 * LOGS_KEPT):
        (latest := folder.new_log_path()).touch()
    assert len(list(folders().channel.iterdir())) == LOGS_KEPT + 1
    assert (kept.exists(), latest.exists()) == (True, True)


@pytest.mark.parametrize(
    ("flags", "is_channel"),
    [
        ([], True),
        (["--speed", "fast"], True),
        (["--seed", "0"], False),
        (["--rules", "casa"], False),
    ],
)
def test_watch_is_a_channel_unless_a_match_is_described(flags, is_channel, monkeypatch):
    opened = []
    monkeypatch.setattr("pumba_tui.cli.screens.need_terminal", lambda _args: None)
    monkeypatch.setattr("pumba_tui.cli.screens.run_app", lambda _, to: opened.append(to) or 0)
    assert main(["watch", *flags]) == 0
    assert isinstance(opened[0], to.Channel) == is_channel
    if not is_channel:
        opened[0].table.close()
