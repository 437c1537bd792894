"""A family's rules are never lost, and keep their name."""

import pytest
from textual import events

from pumba_core import Rules, read_log
from pumba_core.presets import PRESETS
from pumba_tui.cli import main
from pumba_tui.screens import destinations as to
from tests.driving import push, running, screen_name, sees, text
from tests.seating import folders, profile_in, store

NAME = "Casa de la abuela"
ABUELA = Rules(hand_size=5)
SAVED = f"""
[house_rules."{NAME}"]
hand_size = 5  # as in the village

[last_match]
players = [{{name = "Ana"}}, {{name = "Paco", bot = "random"}}]
rules = {{hand_size = 5}}
rules_name = "{NAME}"
"""
ACE_NAMES_SUIT = {1: {"effect": "name-suit"}}
CHANGED = "1 (names the suit)"


def stored():
    return profile_in().settings


async def change_the_ace(pilot):
    await push(pilot, "New match", "House rules")
    await pilot.press("down", "left")
    await sees(pilot, CHANGED)


async def paste(pilot, words):
    pilot.app.post_message(events.Paste(words))
    await pilot.pause()


async def start_from_the_next(pilot):
    await pilot.click("RulesChoice", (25, 0))


async def escape(pilot):
    await pilot.press("escape")


async def load_a_line(pilot):
    await push(pilot, "Share")
    await paste(pilot, "pumba:club")
    await pilot.press("enter")


@pytest.mark.parametrize("leave", [start_from_the_next, escape, load_a_line])
async def test_changes_are_not_thrown_away_without_a_question(leave):
    async with running() as pilot:
        await change_the_ace(pilot)
        await leave(pilot)
        await sees(pilot, "Discard the changes?")
        await pilot.press("enter")
        assert f"Unlike Classic: {CHANGED}." in text(pilot)
        await leave(pilot)
        await push(pilot, "Discard")
        assert CHANGED not in text(pilot)
    assert stored().house_rules == {}


async def test_nothing_is_asked_while_nothing_would_be_lost():
    store(SAVED + '[house_rules.twin]\nhand_size = 5\n[house_rules."as ever"]')
    async with running() as pilot:
        await push(pilot, "New match", "House rules")
        for name in ("twin", "as ever", "Classic", "Fournier"):
            await start_from_the_next(pilot)
            assert f"‹ {name} ›" in text(pilot)
        await pilot.press("escape")
        assert f"‹ {NAME} ›" in text(pilot)
        await pilot.press("escape")
        assert screen_name(pilot) == "Menu"


async def test_accepted_changes_are_not_lost_by_leaving_the_form():
    async with running() as pilot:
        await change_the_ace(pilot)
        await push(pilot, "Accept", "House rules", "Back", "Back")
        await sees(pilot, "Discard the changes?")
        await push(pilot, "Discard")
        assert screen_name(pilot) == "Menu"
    assert stored().house_rules == {}


@pytest.mark.parametrize("buttons", [(), ("Share",), ("Back",), ("Accept",), ("Accept", "House")])
async def test_quitting_saves_the_changes_under_a_free_name(buttons):
    store('[house_rules."Unsaved changes"]\nhand_size = 5')
    async with running() as pilot:
        await change_the_ace(pilot)
        await push(pilot, *buttons)
        await pilot.press("ctrl+c")
    rescued = {"Unsaved changes 2": Rules(cards=ACE_NAMES_SUIT)}
    assert stored().house_rules == {"Unsaved changes": ABUELA} | rescued
    assert "saved as 'Unsaved changes 2'" in pilot.app.parting_words


async def test_quitting_prints_the_line_if_the_settings_cannot_be_written():
    async with running() as pilot:
        await change_the_ace(pilot)
        store("speed = fast")
        await pilot.press("ctrl+c")
    assert pilot.app.parting_words.endswith("\npumba:classic,cards.1.effect=name-suit")


async def test_changes_that_are_passed_over_for_other_rules_are_saved():
    async with running() as pilot:
        await change_the_ace(pilot)
        await push(pilot, "Accept")
        await pilot.press("right")
        await push(pilot, "Start")
    assert stored().last_match.rules == PRESETS["classic"]
    assert stored().house_rules == {"Unsaved changes": Rules(cards=ACE_NAMES_SUIT)}


@pytest.mark.parametrize("typed", [NAME, NAME.upper()])
async def test_saving_over_a_name_asks_first(typed):
    store(SAVED)
    async with running() as pilot:
        await change_the_ace(pilot)
        await push(pilot, "Save…")
        pilot.app.focused.value = typed
        await pilot.press("enter")
        await sees(pilot, "Replace the saved rules?")
        await pilot.press("enter")
        assert stored().house_rules == {NAME: ABUELA}
        await push(pilot, "Save", "Replace", "Back")
        assert f"‹ {typed} ›" in text(pilot)
    changed = Rules(hand_size=5, cards=ACE_NAMES_SUIT)
    assert stored().house_rules == {typed: changed}
    assert (stored().last_match.rules, stored().last_match.rules_name) == (changed, typed)


async def test_rules_that_another_game_has_saved_are_neither_dropped_nor_replaced():
    async with running() as pilot:
        await change_the_ace(pilot)
        store("[house_rules.a]\nhand_size = 5")
        await push(pilot, "Save…")
        await pilot.press("a", "enter")
        await sees(pilot, "Replace the saved rules?")
        await push(pilot, "Back")
        pilot.app.screen.query_one("Input").value = "b"
        await push(pilot, "Save")
    assert stored().house_rules == {"a": ABUELA, "b": Rules(cards=ACE_NAMES_SUIT)}


async def test_renamed_rules_are_followed_by_the_form_and_the_last_match():
    store(SAVED + "[house_rules.other]")
    async with running() as pilot:
        await push(pilot, "New match", "House rules", "My rules", "Rename")
        for taken, complaint in [("Other", "Other saved rules"), ("Club", "A preset")]:
            pilot.app.focused.value = taken
            await pilot.press("enter")
            await sees(pilot, complaint)
        pilot.app.focused.value = "[b]Mamá"
        await pilot.press("enter")
        await push(pilot, "Back", "Back")
        assert (screen_name(pilot), "‹ [b]Mamá ›" in text(pilot)) == ("NewMatch", True)
    assert stored().house_rules == {"[b]Mamá": ABUELA, "other": Rules()}
    assert stored().last_match.rules_name == "[b]Mamá"
    assert "# as in the village" in folders().settings.read_text(encoding="utf-8")


async def test_deleting_asks_and_leaves_no_reference_behind():
    store(SAVED)
    async with running() as pilot:
        await push(pilot, "New match", "House rules", "My rules", "Delete")
        await pilot.press("enter")
        assert stored().house_rules == {NAME: ABUELA}
        await push(pilot, "Delete", "Delete")
        await sees(pilot, "No rules are saved yet.")
        await push(pilot, "Back", "Back")
        assert "‹ House rules ›" in text(pilot)
    assert (stored().house_rules, stored().last_match.rules_name) == ({}, "")


async def test_the_name_goes_into_the_line_the_log_and_the_saved_games():
    store(SAVED)
    async with running() as pilot:
        await push(pilot, "New match", "House rules", "Share")
        assert "pumba:Casa+de+la+abuela/classic,hand_size=5" in text(pilot)
        await push(pilot, "Back", "Back", "Start")
    async with running(to.Menu(), to.SavedGames()) as pilot:
        assert f"{NAME} unfinished" in text(pilot)


async def test_a_line_brings_its_name_out_of_a_message_of_several_lines():
    async with running() as pilot:
        await push(pilot, "New match", "House rules", "Share")
        await paste(pilot, "¡Hola!\r\n“pumba:Los+García/classic,hand_\r\nsize=5”\r\nUn beso")
        await pilot.press("enter")
        await push(pilot, "Accept", "Start")
    header = read_log(next(folders().games.iterdir())).header
    assert (header.rules, header.rules_name) == (ABUELA, "Los García")


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        (["--rules", "casa de la abuela", "--target", "50"], NAME),
        (["--rules", NAME, "--set", "stuck=pass"], ""),
        (["--rules", "Mira: “pumba:Los+García/club,\u00a0target=50”."], "Los García"),
        (["--rules", "club"], ""),
    ],
)
def test_the_command_line_keeps_a_name_until_a_rule_is_changed(flags, name, monkeypatch):
    store(SAVED)
    setups = []
    monkeypatch.setattr("pumba_tui.cli.screens._start", lambda _, setup: setups.append(setup) or 0)
    assert main(["play", *flags]) == 0
    assert setups[0].rules_name == name
