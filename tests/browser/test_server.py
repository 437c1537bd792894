"""An evening that is opened and run from the page alone."""

import asyncio
from itertools import count

from playwright.async_api import expect

from pumba_core import read_log
from pumba_core.presets import preset_of
from pumba_core.rule_line import line_of
from tests.browser.phones import DESKTOP, phones, press, sit_down, ticking
from tests.browser.test_evening import PLAY_TO_THE_END, SMALLEST, hand_of
from tests.browser.test_phones import OBVIOUS
from tests.serving import serving


async def open_table(browser, server, name, way="Open a table", **options):
    page = await browser.open(server.desk, **options)
    await page.locator("input").fill(name)
    await page.get_by_role("button", name=way).click()
    await page.locator(".start").wait_for()
    return page


async def test_an_evening_is_opened_and_run_from_the_page(tmp_path, monkeypatch):
    monkeypatch.setattr("pumba_core.table.fresh_seed", count(1).__next__)
    async with serving(tmp_path) as server, phones() as browser, ticking(server.clock):
        ana = await open_table(browser, server, "Ana", size=SMALLEST)
        await press(ana, "Invite")
        address = await ana.locator("dialog .address").text_content()
        await press(ana, "Close")
        luis = await browser.seat(address, "Luis")
        await press(ana, "Settings")
        await ana.get_by_role("spinbutton").fill("10")
        await ana.get_by_role("spinbutton").blur()
        await expect(luis.locator(".lobby")).to_contain_text("to 10 points")
        await ana.locator("select").nth(2).select_option("Fournier")
        await ana.get_by_label("Speed").select_option("instant")
        for label in ("Done", "Seats", "Add a bot", "Lola", "Move Lola up", "Close", "Start now"):
            await press(ana, label)
        await expect(luis.locator(".start, .members")).to_have_count(0)

        for label in ("Menu", "Pause the match"):
            await press(ana, label)
        await expect(luis.locator(".prompt")).to_contain_text("paused")
        await press(ana, "Go on with the match")
        await asyncio.gather(*(each.evaluate(PLAY_TO_THE_END, OBVIOUS) for each in (ana, luis)))
        await expect(luis.locator(".verdict")).to_contain_text("It was", timeout=60_000)
        await press(luis, "How you played")
        await expect(luis.locator(".influences li")).to_have_count(3)
        await expect(luis.locator(".moment .held svg").first).to_be_visible()
        await press(luis, "Back to the result")
        await press(ana, "Rematch")
        await press(luis, "To the table")

        hand = await hand_of(luis)
        await luis.context.close()
        luis = await browser.open(address)
        await press(luis, "I am Luis")
        await ana.get_by_role("button", name="Allow").tap()
        await luis.locator(".card").first.wait_for()
        assert set(hand) <= set(await hand_of(luis))
        for label in ("Menu", "Settings", "Make Luis the host", "Hand it on"):
            await press(ana, label)
        await asyncio.gather(*(each.evaluate(PLAY_TO_THE_END, OBVIOUS) for each in (ana, luis)))

        for label in ("Back to the lobby", "Earlier matches"):
            await press(luis, label)
        async with luis.expect_download() as download:
            await luis.get_by_role("link", name="Match 1").click()
        first = read_log(await (await download.value).path())
        for label in ("Close", "Settings", "Close for good", "Close for good"):
            await press(luis, label)
        await expect(ana.locator("main")).to_contain_text("closed the table")
        server.rooms.sweep()
    assert [player.name for player in first.players] == ["Ana", "Lola", "Luis"]
    assert (preset_of(first.header.rules), first.header.rules.target) == ("fournier", 10)
    assert not list(tmp_path.glob("tables/*/*.jsonl"))


async def test_a_television_is_the_board_and_one_phone_plays_the_bots(tmp_path):
    async with serving(tmp_path) as server, phones() as browser, ticking(server.clock):
        board = await open_table(browser, server, "TV", "Be the board", size=DESKTOP)
        await expect(board.locator(".wall canvas")).to_be_visible()
        phone = await browser.seat(await board.locator(".wall .address").text_content(), "Eva")
        await press(board, "Start now")
        await phone.locator(".card").first.wait_for()
        await expect(board.locator(".rivals .seat")).to_have_count(2)
        assert await hand_of(board) == []


async def test_the_owner_sets_up_a_familys_table_and_a_guest_sees_what_differs(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("pumba_core.table.fresh_seed", count(1).__next__)
    async with serving(tmp_path) as server, phones() as browser, ticking(server.clock):
        ana = await open_table(browser, server, "Ana", size=SMALLEST)
        await press(ana, "Invite")
        luis = await browser.open(await ana.locator("dialog .address").text_content())
        await press(ana, "Close", "Settings", "House rules", "Rules as one line")
        await ana.locator("textarea").fill("pumba:club,cards.14.effect=skip")
        await press(ana, "Use this line")
        await expect(ana.locator(".fault")).to_contain_text("cards.14.effect=skip")
        await expect(ana.locator("textarea")).to_have_value("pumba:club,cards.14.effect=skip")
        await press(ana, "Back")
        await ana.get_by_label("Start from").select_option("Jodete")
        await expect(ana.get_by_role("button", name="1:")).to_have_text("1 pt")
        await press(ana, "5:")
        await ana.get_by_label("5: effect").select_option("next draws 3")
        await expect(ana.locator(".findings")).to_contain_text("A match of 2 players takes")
        await ana.get_by_label("Save as").fill("Abuela")
        await ana.get_by_role("button", name="Save", exact=True).tap()
        await expect(ana.locator(".toasts")).to_contain_text("Saved")
        await ana.get_by_label("Start from").select_option("Classic")
        await expect(luis.locator(".changes")).to_be_empty()
        await ana.get_by_label("Start from").select_option("Abuela")
        await expect(luis.locator(".changes")).to_contain_text("4 (skips); 5 (next draws 3)")
        await sit_down(luis, "Luis")
        await press(ana, "Done")
        await ana.get_by_role("spinbutton").fill("20")
        await ana.get_by_role("spinbutton").blur()
        await expect(luis.locator(".lobby")).to_contain_text("to 20 points")
        await ana.get_by_label("Speed").select_option("instant")
        await press(ana, "Done", "Start now")
        await asyncio.gather(*(each.evaluate(PLAY_TO_THE_END, OBVIOUS) for each in (ana, luis)))
        await expect(luis.locator("tbody td.won").first).to_contain_text("+0")
    (log,) = tmp_path.glob("tables/*/*.jsonl")
    header = read_log(log).header
    assert (
        line_of(header.rules, header.rules_name)
        == "pumba:Abuela/jodete,cards.5.effect=draw-3,target=20"
    )
