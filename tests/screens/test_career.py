"""Who is playing, and what the screens say of a rating."""

import re

import pytest

from pumba_core import read_log
from pumba_core.presets import preset_of
from pumba_core.puzzles.collection import shipped
from pumba_core.view import Viewer
from pumba_tui.app.routes import follow
from pumba_tui.screens import destinations as to
from tests.clock import TODAY
from tests.driving import playing, push, running, screen_name, sees, text, until
from tests.given import given, played_match, table_at
from tests.seating import CAUGHT, UNFINISHED, folders, new_table, play_daily, play_rung, save, store


@pytest.fixture(autouse=True)
def login(monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "ana")


def name_at_table(pilot):
    return pilot.app.screen.view.name(0)


async def test_one_press_changes_who_plays_every_kind_of_match():
    store('player = "Eva"')
    play_rung(0, 1)
    async with running() as pilot:
        assert "Playing: Eva" in text(pilot)
        await pilot.press("p", "enter")
        assert "Playing: Ana" in text(pilot)
        await pilot.press("p", "L", "u", "z", "enter")
        assert "Playing: Luz" in text(pilot)
        for way in (to.PlayDaily(TODAY), to.Climb(0)):
            follow(pilot.app, way)
            assert name_at_table(pilot) == "Luz"
            await pilot.pause()
    async with running(to.Menu(), to.MatchForm()) as pilot:
        await pilot.press("enter")
        assert name_at_table(pilot) == "Luz"


@pytest.mark.parametrize(("answer", "career"), [("Yes, mine", "Nuria"), ("No, some", "Ana")])
async def test_a_first_name_may_claim_the_matches_of_the_login_name(answer, career):
    play_daily(TODAY)
    async with running(to.Menu(), to.MatchForm()) as pilot:
        await pilot.press(*"Nuria", "enter")
        await push(pilot, answer)
        assert name_at_table(pilot) == "Nuria"
    async with running(to.Menu(), to.Statistics()) as pilot:
        await sees(pilot, f"Statistics · {career}")


async def test_statistics_join_two_names_and_separate_them_again():
    play_daily(TODAY), save("other", CAUGHT.replace("Ana", "Bea"))
    save("left", UNFINISHED.replace("10:00:00", "11:00:00")), save("bad", "{")
    async with running(to.Menu(), to.Statistics()) as pilot:
        for words in ("The graph starts", "· Ana", "1 match left unfinished", "1 log cannot"):
            await sees(pilot, words)
        await push(pilot, "Matches")
        assert "bad.jsonl: line 1" in text(pilot)
        await push(pilot, "Progress", "Rename")
        await pilot.press(*"bea", "enter")
        await push(pilot, "Join them")
        await sees(pilot, "2 matches")
        assert ("Statistics · Bea" in text(pilot), pilot.app.profile.name) == (True, "Bea")
        await push(pilot, "Rename", "Separate")
        await sees(pilot, "Next player")


async def test_the_menus_first_frame_needs_no_saved_game_and_continue_is_ones_own(monkeypatch):
    own = save("own", UNFINISHED)
    new_table([], ["regular"] * 2, 1).close()
    async with running() as pilot:
        await sees(pilot, "Continue")
        await pilot.press("enter")
        assert pilot.app.screen.feed.saved_at() == own
    monkeypatch.setattr("pumba_tui.screens.menu.Menu.think", lambda *_: None)
    monkeypatch.setattr("pumba_tui.profile.saved_games.SavedGames.files", pytest.fail)
    async with running() as pilot:
        assert "New match" in text(pilot)


async def test_the_result_shows_the_rating_before_and_after():
    async with playing(new_table(["Ana"], ["lola"], 1, target=10)) as pilot:
        await until(pilot, lambda: screen_name(pilot) == "MatchEnd", press="enter")
        await sees(pilot, "Rating: 1450 → 1")
        assert re.search(r"round +Ana +Lola.*\n.* 1 .*\(-5\)", text(pilot))


@pytest.mark.parametrize("size", [(50, 16), (80, 24)])
async def test_the_scores_of_each_round_are_in_reach_at_any_size(size):
    timeline = played_match(6).timeline
    result = to.Result(timeline.view(timeline.end, Viewer(0)), None, [0])
    async with running(to.Menu(), result, size=size) as pilot:
        await sees(pilot, "not among your saved games")
        if size == (50, 16):
            await push(pilot, "Rounds")
        await pilot.press(*["up"] * len(timeline.state.sheet))
        totals = timeline.state.sheet[0].totals
        assert re.search(" 1 +" + ".* ".join(map(str, totals)), text(pilot))


@pytest.mark.parametrize(
    ("keys", "said"),
    [("h", "With a hint"), ("k", "The deck counts"), ("enter u", "Your last move is undone")],
)
async def test_each_aid_says_what_it_did(keys, said):
    async with playing(table_at(given("3o 4o 7b", "6o 7o 1c", pile="5o")), size=(120, 40)) as pilot:
        await pilot.press(*keys.split())
        await sees(pilot, said)
        await sees(pilot, "rated")
        assert "assisted" in text(pilot).partition("\n")[0]


async def test_a_small_screen_shows_the_whole_of_a_hint_and_of_its_notice():
    async with playing(table_at(given("3o 4o 7b", "6o 7o 1c", pile="5o")), size=(50, 16)) as pilot:
        await pilot.press("h")
        await sees(pilot, "rated.")
        note, notice = pilot.app.screen.board.note, pilot.app.screen.query_one("Toast")
        assert note.display
        assert not note.region.overlaps(notice.region)


@pytest.mark.parametrize("key", ["v", "t"])
async def test_hidden_cards_in_ones_unfinished_match_are_asked_for_and_count_as_help(key):
    path = save("own", UNFINISHED)
    async with running(to.Menu(), to.Review(path)) as pilot:
        await push(pilot, "Replay")
        await pilot.press("end", key, "enter")
        assert (pilot.app.screen.view.places[1].cards, read_log(path).is_assisted) == (None, False)
        await pilot.press(key)
        await push(pilot, "Show them")
    assert read_log(path).is_assisted


async def test_a_replay_of_several_peoples_unfinished_match_opens_on_no_strangers_hand():
    log = UNFINISHED.replace('"bot":"random"', '"bot":null').replace("Ana", "Bea")
    async with running(to.Menu(), to.Replay(save("ours", log))) as pilot:
        assert [place.cards for place in pilot.app.screen.view.places] == [None, None]


async def test_saved_games_name_challenges_and_say_what_is_wrong_with_a_log():
    play_daily(TODAY), play_rung(2, 1)
    save("bad", CAUGHT.replace('"card_played"', '"card_lost"', 1))
    async with running(to.Menu(), to.SavedGames()) as pilot:
        await sees(pilot, "bad.jsonl: line 3")
        assert all(words in text(pilot) for words in ("Daily: Ana", "Ladder 3: Ana"))
    assert len(list(folders().games.iterdir())) == 3


@pytest.mark.parametrize("preset", ["classic", "fournier"])
async def test_a_puzzle_says_when_its_rules_are_not_classic(preset):
    place = next(n for n, p in enumerate(shipped()) if preset_of(p.before_deal.rules) == preset)
    async with running(to.Puzzles()) as pilot:
        pilot.app.screen.query_one("PuzzleGrid").move_to(place)
        for _ in ("on the grid", "at the table"):
            await pilot.pause()
            assert ("Not classic rules" in text(pilot)) == (preset != "classic")
            await pilot.press("enter")
