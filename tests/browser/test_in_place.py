"""Nothing from elsewhere disturbs somebody who is choosing or typing, even over a slow link."""

import asyncio
import re
from contextlib import asynccontextmanager
from types import SimpleNamespace

from playwright.async_api import expect

from pumba_core.presets import PRESETS
from pumba_core.rule_settings import with_settings
from pumba_core.rules import Rules
from pumba_tui.match import messages as m
from tests.browser.phones import phones, press, slow_link
from tests.browser.test_server import open_table
from tests.rooms import Person
from tests.serving import serving

SAVE = re.compile("^Save$")


@asynccontextmanager
async def owner_far_away(tmp_path):
    """Gives the owner's page, 400 ms from its server, and the room."""
    async with serving(tmp_path) as server, slow_link(server.port) as port, phones() as browser:
        desk = server.desk.replace(f":{server.port}", f":{port}")
        page = await open_table(browser, SimpleNamespace(desk=desk), "Ana")
        (room,) = server.rooms.rooms.values()
        yield page, room


async def arrives(room, page, name):
    Person(room, name, name.ljust(16))
    await expect(page.locator("main .members")).to_contain_text(name)


def saved(page):
    return page.evaluate("JSON.parse(localStorage.pumba).mixes")


async def save_as(page, name):
    await page.get_by_label("Save as").fill(name)
    await press(page, SAVE)


async def test_a_typed_target_outlasts_an_arrival_and_is_sent_or_refused_on_leaving(tmp_path):
    async with owner_far_away(tmp_path) as (page, room):
        await press(page, "Settings")
        await (target := page.get_by_role("spinbutton")).fill("15")
        await arrives(room, page, "Luis")
        await page.keyboard.type("0")
        await expect(target).to_have_value("150")
        # As on iOS, where a tap on a button leaves the focus in the field.
        done = page.get_by_role("button", name="Done")
        await target.fill("5000")
        await done.dispatch_event("click")
        await expect(page.locator(".toasts")).to_contain_text("from 10 to 1000")
        await target.fill("30")
        await page.get_by_role("button", name="House rules").dispatch_event("click")
        await expect(page.locator("main")).to_contain_text("to 30 points")


async def test_an_arrival_keeps_an_open_picker_the_focus_and_a_tap_that_has_begun(tmp_path):
    async with owner_far_away(tmp_path) as (page, room):
        await press(page, "Settings")
        await (clock := page.get_by_label("Time for a move")).click()
        is_open = "(select) => select.matches(':open')"
        assert await clock.evaluate(is_open)
        await arrives(room, page, "Luis")
        assert await clock.evaluate(is_open)
        await page.keyboard.press("Escape")
        await press(page, "Done")

        await (rules := page.get_by_role("button", name="Rules")).focus()
        await arrives(room, page, "Eva")
        await expect(rules).to_be_focused()
        await page.evaluate("performance.now = () => 1e9")
        await page.get_by_role("button", name="Start now").hover()
        await page.mouse.down()
        Person(room, "Sol", "S" * 16)
        await asyncio.sleep(0.5)
        await page.mouse.up()
        await expect(page.locator(".rivals .seat")).to_have_count(3)


async def test_three_quick_changes_are_all_made_and_saved(tmp_path):
    async with owner_far_away(tmp_path) as (page, room):
        await press(page, "Settings", "House rules")
        await page.get_by_label("Save as").fill("Ours")
        for setting in ("stack_twos", "out_on_target", "cards.1.wild"):
            await asyncio.sleep(0.3)
            await page.locator(f'[data-key="{setting}"] select').select_option(index=1)
        await press(page, SAVE)
        await expect(page.locator("main")).to_contain_text("Ours · to 100")
        assert room.record.rules == Rules(
            stack_twos=True, out_on_target=True, cards={1: {"wild": True}}
        )
        ((_name, line),) = await saved(page)
        assert line.count("=true") == 3


async def test_a_seventh_person_gets_a_second_deck_which_outlasts_a_change_of_preset(tmp_path):
    async with owner_far_away(tmp_path) as (page, room):
        for name in ("Bea", "Cris", "Dani", "Eva", "Fran", "Gala"):
            await arrives(room, page, name)
        await press(page, "Add a second deck", "Add a second deck")
        await expect(page.locator("main")).to_contain_text("Classic, 2 decks")
        assert len(room.record.seats) == 7
        await press(page, "Settings", "House rules")
        await page.locator('[data-key="rules"] select').select_option(label="Jodete 50")
        await press(page, "Joker")
        await expect(page.locator(".of-card select")).to_have_count(2)
        await page.locator('[data-key="cards.joker.effect"] select').select_option(label="skips")
        await page.locator('[data-key="deck"] select').select_option(label="48")
        await expect(page.locator(".deck-cards button")).to_have_count(12)
        await expect(page.locator(".of-card select")).to_have_count(3)
        assert room.record.rules == with_settings(
            PRESETS["jodete-50"], [("deck", 48), ("decks", 2)]
        )


async def test_no_rules_are_lost_without_a_question_and_saved_ones_can_be_renamed(tmp_path):
    async with owner_far_away(tmp_path) as (page, room):
        await press(page, "Settings", "House rules")
        hand = page.locator('[data-key="hand_size"] select')
        await hand.select_option(label="7")
        await page.get_by_label("Start from").select_option("Club")
        await expect(page.locator("dialog h2")).to_have_text("Lose your changes?")
        await press(page, "Back")
        await save_as(page, "Abuela")
        await expect(page.locator("main")).to_contain_text("Abuela")
        await hand.select_option(label="6")
        await save_as(page, "abuela")
        await expect(page.locator("dialog h2")).to_have_text("Replace Abuela?")
        await press(page, "Back")
        assert await saved(page) == [["Abuela", "pumba:classic,hand_size=7"]]
        await save_as(page, "Tía")
        await expect(page.locator("main")).to_contain_text("Tía")

        await press(page, "Saved rules")
        await page.get_by_label("Tía").fill("Tía Luz")
        await page.keyboard.press("Enter")
        await expect(page.locator("main")).to_contain_text("Tía Luz")
        await page.get_by_role("button", name="Delete").first.press("Enter")
        await press(page, "Delete")
        assert await saved(page) == [["Tía Luz", "pumba:classic,hand_size=6"]]
        assert room.record.rules_name == "Tía Luz"


async def test_open_rules_follow_a_change_and_a_request_can_be_answered_over_them(tmp_path):
    async with owner_far_away(tmp_path) as (page, room):
        room.disconnect(luis := Person(room, "L"))
        await press(page, "Rules")
        room.record.set_rules(Rules(hand_size=7), "")
        (phone := Person(room, "", "N" * 16, watch=True)).say(m.AskSeat(luis.id))
        await expect(page.locator("dialog.rules")).to_contain_text("Not classic")
        await press(page, "Allow")
        await expect(page.locator("#requests")).to_be_empty()
        assert phone.id == luis.id
