import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from pumba_core import Player, Rules
from pumba_core.tally import Result
from pumba_tui.art import faces
from pumba_tui.art.faces import face_of
from pumba_tui.kit.forms import Field
from pumba_tui.match.league import League
from pumba_tui.screens import destinations as to
from pumba_tui.screens.setup.face_row import FaceRow
from pumba_tui.screens.tournament.form import LevelRow
from pumba_tui.screens.tournament.table import TournamentPart
from tests.driving import click, part, push, running, screen_name, sees, text, until
from tests.given import players

BOTS = """
from pumba_core.bots.regular import RegularBot

class Mine(RegularBot):
    pass

class Stillborn(RegularBot):
    def __init__(self):
        1 / 0
"""


@pytest.fixture(autouse=True)
def in_a_folder_of_bots(tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(BOTS)
    (tmp_path / "fatal.py").write_text("import os; os._exit(0)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    yield
    assert not list(tmp_path.glob("pumba-*"))


def tournament(*bots, deals=1, **options):
    return running(to.Tournament(bots, Rules(target=20), deals, seed=1), **options)


async def let_the_bots_finish(pilot):
    """Pause until the league has been played, so that a test does not race its processes."""
    await pilot.press("space")
    await until(pilot, lambda: part(pilot, TournamentPart).league._referee.is_done)
    await pilot.press("space")


@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
async def test_a_league_ends_in_a_final_of_its_best_two_and_a_champion(size):
    async with tournament("lola", "random", "own:Mine", "pepin", deals=4, size=size) as pilot:
        league = part(pilot, TournamentPart).league
        await until(pilot, lambda: league.final, press="n")
        await until(pilot, lambda: screen_name(pilot) == "Champion")
        *matches, final = league.known
        assert sorted(result.number for result in matches) == list(range(48))
        wins = Counter(league.timeline(r).players[league.timeline(r).winner] for r in matches)
        table = [(league.players[row.place], row.wins) for row in league.standings()]
        assert (dict(table), [n for _, n in table]) == (wins, sorted(wins.values(), reverse=True))
        timeline = league.timeline(final)
        assert timeline.players == (table[0][0], table[1][0])
        assert f"{timeline.players[timeline.winner].name} wins the tournament" in text(pilot)
        await push(pilot, "Matches")
        await sees(pilot, "Entrant")
        await push(pilot, "Replay")
        await until(pilot, lambda: screen_name(pilot) == "ReplayScreen")
        assert pilot.app.screen.feed.timeline.moves == timeline.moves


async def test_the_standings_move_with_the_broadcast_and_stand_still_in_a_pause():
    async with tournament("lola", "curro", "pepin", "manolo", speed="normal") as pilot:
        league, feed = part(pilot, TournamentPart).league, pilot.app.screen.feed
        await let_the_bots_finish(pilot)
        await until(pilot, lambda: len(league.known) >= 3)
        assert feed.position < feed.end
        assert league.on_show not in league.known
        assert f"League · {len(league.known)}/12" in text(pilot)
        await pilot.press("space")
        before = feed.position, len(league.known)
        await pilot.app.clock.advance(20)
        assert (feed.position, len(league.known)) == before


async def test_a_click_on_an_entrant_lists_its_matches_and_a_replay_comes_back():
    async with tournament("lola", "curro", "pepin", deals=2, speed="normal") as pilot:
        tournament_part = part(pilot, TournamentPart)
        await let_the_bots_finish(pilot)
        await until(pilot, lambda: len(tournament_part.league.known) == 6, press="n")
        await click(pilot, tournament_part.standings, "matches(2)")
        rows = [line for line in text(pilot).splitlines() if " beat " in line]
        assert ["Pepín" in row for row in rows] == [True] * 4
        await pilot.press("down", "enter")
        assert screen_name(pilot) == "ReplayScreen"
        assert "Pepín" in text(pilot)
        await pilot.press("q", "q", "q")
        await push(pilot, "Stay")
        await until(pilot, lambda: screen_name(pilot) == "Champion", press="n")


@pytest.mark.parametrize(("rival", "champion"), [("lola", "Lola"), ("own:Stillborn", "Stillborn")])
async def test_a_tournament_of_walkovers_still_ends(rival, champion):
    async with tournament("own:Stillborn", rival) as pilot:
        await sees(pilot, "ZeroDivisionError")
        await sees(pilot, f"{champion} wins the tournament")
        await push(pilot, "Matches", "Replay")
        assert screen_name(pilot) == "MatchList"


async def test_the_form_enters_characters_levels_and_ones_own_bots():
    async with running(to.Menu(), to.TournamentForm()) as pilot:
        form = pilot.app.screen
        for bot in "pepin", "manolo", "remedios", "curro", "fermin":
            await click(pilot, form.query_one(FaceRow), bot)
        await push(pilot, "Start")
        assert "needs 2 to 20 entrants" in text(pilot)
        await click(pilot, form.query_one(LevelRow), "greedy")
        for typed, words in [("Mine", "is not module"), ("fatal:Bot", "its import ended")]:
            form.query_one(Field).value = typed
            await push(pilot, "Start")
            await sees(pilot, words)
        form.query_one(Field).value = "own:Mine, exec:sh -c 'touch a,b',"
        await push(pilot, "Start")
        await sees(pilot, "League")
        league = part(pilot, TournamentPart).league
        assert [player.name for player in league.players] == ["Lola", "greedy", "Mine", "touch a,b"]
        await until(pilot, Path("a,b").exists)
        await pilot.press("q")
        await push(pilot, "Leave")
        assert screen_name(pilot) == "Menu"


def test_a_tie_goes_to_whoever_won_among_those_tied():
    league = League(tuple(players(4)), Rules(), deals=1, seed=1)
    league.close()
    beaten = [(1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)]
    league.known = [Result(0, tuple(sorted(pair)), pair[0]) for pair in beaten]
    assert [row.place for row in league.standings()] == [1, 0, 2, 3]


@pytest.mark.parametrize(
    ("sheet", "size"),
    [(faces.LARGE_FACES, (16, 16)), (faces.SMALL_FACES, (8, 8)), (faces.LINE_FACES, (8, 4))],
)
def test_a_custom_bot_has_a_face_of_its_own(sheet, size):
    own = [tuple(sheet[face_of(Player(f"Bot {n}", "own:Mine"))]) for n in range(300)]
    assert {(len(row), len(face)) for face in own for row in face} == {size}
    assert len(set(own)) > 50
    assert tuple(sheet[face_of(Player("Paco", "regular"))]) not in own
