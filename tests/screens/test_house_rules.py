"""Setting up any family's table, on the screen, in a file and on the command line."""

import re

import pytest
from msgspec.structs import replace

from pumba_core import Rules, read_log
from pumba_core.cards import CLASSIC_NUMBERS
from pumba_core.presets import PRESETS
from pumba_core.rule_settings import TABLE_SETTINGS
from pumba_tui.cli import main
from pumba_tui.kit.forms import LABEL_WIDTH
from pumba_tui.screens.changes import Changes
from pumba_tui.screens.setup.card_row import CardRow
from pumba_tui.screens.setup.house_rules import HouseRules
from pumba_tui.wording.language import Reader
from pumba_tui.wording.rule_settings import setting_name
from pumba_tui.wording.rules import explanation, how_to_play
from tests.driving import click, playing, push, running, screen_name, sees, text, until
from tests.given import given, table_at
from tests.seating import folders, profile_in, store


def simulated(tmp_path, *flags):
    command = [
        "simulate",
        "--bots",
        "random,random",
        "--matches",
        "1",
        "--out",
        str(tmp_path / "o"),
    ]
    assert main([*command, *flags]) == 0
    return read_log(next(tmp_path.glob("o/*.jsonl"))).header.rules


@pytest.mark.parametrize("language", ["en", "es"])
async def test_the_screen_fits_80_by_24_under_every_preset(language):
    store(f'language = "{language}"')
    async with running() as pilot:
        await pilot.press("enter")
        await push(pilot, "House rules" if language == "en" else "Reglas de la casa")
        await pilot.press("up")
        for _page in range(3):
            await pilot.press("up")
            for _preset in PRESETS:
                await pilot.press("right")
                assert not pilot.app.screen.query_one(".box").max_scroll_y
            await pilot.press("down", "right")
        row = pilot.app.screen.query_one(".buttons")
        assert all(row.region.contains_region(button.region) for button in row.children)


async def test_a_card_is_picked_changed_tried_and_played_with():
    async with running() as pilot:
        await push(pilot, "New match", "House rules")
        await click(pilot, pilot.app.screen.query_one(CardRow), CLASSIC_NUMBERS.index(4))
        await pilot.press("down", "left", "down", "down", "pageup")
        await sees(pilot, "Unlike Classic: 4 (names the suit, 9 points).")
        await sees(pilot, "A match of 4 players takes about")
        await push(pilot, "Accept", "Start")
    assert profile_in().settings.last_match.rules == Rules(
        cards={4: {"effect": "name-suit", "points": 9}}
    )


async def test_a_pasted_line_is_adopted_and_a_forbidden_table_is_refused():
    async with running() as pilot:
        await push(pilot, "New match", "House rules", "Share")
        await pilot.press(*"pumba:uno", "enter")
        await sees(pilot, "'uno' is not a preset")
        changes = "".join(f",cards.{n}.points=4" for n in CLASSIC_NUMBERS)
        pilot.app.focused.value = f"pumba:classic,stuck=pass,winner_points=-10{changes}"
        await pilot.press("enter")
        await sees(pilot, "The last two scores")
        await click(pilot, pilot.app.screen.query_one(CardRow), 0)
        await pilot.press("down", "down", "down", "left")
        await push(pilot, "Accept")
        assert screen_name(pilot) == "HouseRules"
        assert "points: the ten classic cards have to add up to 40" in text(pilot)


async def test_the_table_tags_cards_and_prompts_by_what_they_do():
    changes = {3: {"effect": "draw-4"}, 4: {"effect": "name-suit"}, 2: {"wild": False}}
    state = given("3o 4c 2e", "1b 6b", pile="5o", rules={"cards": changes, "must_follow": False})
    async with playing(table_at(state)) as pilot:
        await sees(pilot, "play oros or a 5, or draw")
        assert all(tag in text(pilot) for tag in (" +4 ", " suit ", " +2 "))
        assert "wild" not in text(pilot)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_label_leaves_a_gap_before_its_value(language):
    with Reader(language).reading():
        assert [n for n in map(setting_name, TABLE_SETTINGS) if len(n) >= LABEL_WIDTH - 1] == []


def test_the_rules_page_follows_the_table_in_both_languages():
    told = dict(how_to_play(PRESETS["jodete"]))
    assert "Wilds" not in told
    assert told["4"] == "The next player loses the turn."
    assert "a 2 is 20, the rest their number. The round's winner scores nothing." in told["Points"]
    with Reader("es").reading():
        told = dict(how_to_play(PRESETS["chupate-dos"]))
        assert told["2"].endswith("roba 2 por cada uno y pierde el turno.")
        assert told["3"] == "Como un 2, pero se roban 4."


def test_set_and_a_line_reach_the_log(tmp_path):
    flags = "--rules pumba:casa,hand_size=5 --set cards.4.effect=skip --set cards.7.effect=none"
    assert simulated(tmp_path, *flags.split()) == Rules(
        **{"wilds": "anytime", "stuck": "draw-one", "stack_twos": True, "out_on_target": True},
        **{"knights_skip": True, "kings_again": True, "hand_size": 5},
        cards={4: {"effect": "skip"}},
    )


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--rules uno", "no rules 'uno'"),
        ("--set jokers=true", "no setting 'jokers'"),
        ("--set stuck=wait", "draw-until"),
        ("--set missed_call_cards=8", "1, 2, 3"),
        ("--set stack_twos", "false, true"),
        ("--set cards.13.effect=skip", "cards.NUMBER.effect"),
        ("--set cards.8.effect=skip", "cards.8: the deck of 40 has no eights"),
        ("--set cards.1.1.effect=skip", "cards.NUMBER.effect"),
        ("--set cards.4.effect=jump", "name-suit"),
        ("--set cards.4.points=51", "0, 1, ..., 50"),
        ("--set winner_points=5", "-10, -9"),
        (
            "--set cards.2.points=0 --set cards.10.points=0 --set cards.12.points=0",
            "points: the ten",
        ),
        ("--rules pumba:club,opening=bow", "'opening=bow'"),
    ],
)
def test_bad_rules_are_a_wrong_call(flags, words, capsys):
    assert main(["play", *flags.split()]) == 2
    assert words in capsys.readouterr().err


def test_a_file_holds_cards_and_an_effect_wins_over_its_shorthand():
    store("""
        [house_rules.abuela]
        cards.7.effect = "skip"
        sevens_reverse = true
        "Twos stack" = "yes"
        cards.2 = { wild = false, points = 20 }
    """)
    changes = {7: {"effect": "skip"}, 2: {"wild": False, "points": 20}}
    saved = profile_in().settings.house_rules
    assert saved == {"abuela": Rules(stack_twos=True, cards=changes)}
    assert profile_in().file.update(house_rules=saved | {"j": PRESETS["jodete"]}) is None
    assert profile_in().settings.house_rules == saved | {"j": PRESETS["jodete"]}


def test_forbidden_rules_in_a_file_cost_only_themselves():
    cheap = "".join(f"cards.{number}.points = 1\n" for number in CLASSIC_NUMBERS)
    store(f"[house_rules.a]\nhand_size = 5\n[house_rules.b]\n{cheap}")
    assert profile_in().settings.house_rules == {"a": Rules(hand_size=5)}
    assert "'house_rules.b', points: the ten classic cards" in profile_in().file.complaint()


@pytest.mark.parametrize("name", ["club", "Club"])
def test_saved_rules_with_a_newer_presets_name_keep_their_meaning(name, tmp_path):
    store(f"[house_rules.{name}]\nstack_twos = true")
    assert profile_in().file.complaint() is None
    assert simulated(tmp_path, "--rules", "club") == Rules(stack_twos=True)


async def test_the_help_lists_what_differs_from_classic():
    async with playing(table_at(replace(given("1o", "1c"), rules=PRESETS["jodete"]))) as pilot:
        await pilot.press("?")
        await push(pilot, "Changes")
        assert re.search(r"2 +not wild, 20 points[^\n]*\n[^\n]*4 +skips", text(pilot))


async def test_differences_that_are_too_many_for_a_list_are_run_together():
    table = table_at(replace(given("1o", "1c"), rules=PRESETS["jodete"]))
    async with playing(table, size=(50, 16)) as pilot:
        pilot.app.push_screen(Changes(PRESETS["jodete"]))
        await sees(pilot, "2 (not wild, 20 points); 4 (skips)")
        assert not pilot.app.screen.query_one(".box").max_scroll_y


async def test_the_list_of_differences_follows_the_size_of_the_window():
    async with running(size=(50, 16)) as pilot:
        pilot.app.push_screen(Changes(PRESETS["jodete"]))
        await sees(pilot, "4 (skips)")
        await pilot.resize_terminal(80, 24)
        await until(pilot, lambda: re.search(r"4 +skips", text(pilot)))
        assert "4 (skips)" not in text(pilot)


async def test_differences_that_the_screen_cuts_short_are_listed_in_full():
    async with running() as pilot:
        pilot.app.push_screen(HouseRules(PRESETS["jodete"], 2))
        await sees(pilot, "Unlike Classic: 2 (not wild")
        assert "Winner's points" not in text(pilot)
        await push(pilot, "Changes")
        assert re.search(r"Winner's points +0", text(pilot))
        await push(pilot, "Close")
        await click(pilot, pilot.app.screen.query_one(CardRow), CLASSIC_NUMBERS.index(5))
        await pilot.press("down", "left")
        await push(pilot, "Changes")
        assert "Unlike Jodete" in text(pilot)
        assert re.search(r"5 +names the suit", text(pilot))


async def test_another_target_is_no_change_to_list():
    async with playing(table_at(replace(given("1o", "1c"), rules=Rules(target=50)))) as pilot:
        await pilot.press("?")
        await sees(pilot, "How to play")
        assert "Changes" not in text(pilot)


def test_saving_rules_leaves_the_others_as_they_were_written():
    old = '[house_rules.abuela]\ncards.7.effect = "reverse" # hers\nhand_size = 4 # as ever\n'
    store(old)
    file = profile_in().file
    saved = file.settings.house_rules | {"new": Rules(hand_size=5)}
    assert file.update(house_rules=saved) is None
    assert old in folders().settings.read_text(encoding="utf-8")
    assert profile_in().file.settings.house_rules == saved


@pytest.mark.parametrize("size", range(3, 8))
def test_a_hand_size_is_a_limit_where_six_players_get_fewer(size):
    assert ("up to" in explanation("hand_size", size)) == (
        Rules(hand_size=size).cards_dealt(6) < size
    )
