"""A shared match, opened from disk."""

import asyncio

import pytest

from pumba_core import read_log
from pumba_core.log.format import events_line, header_line
from pumba_tui.cli import main
from tests.browser.phones import DESKTOP, phones
from tests.seating import LONG

TIMELINE = read_log(LONG)
FACES = (
    "(uses) => uses.map((use) => use.getAttribute('href').slice(5)).filter((n) => /^\\d/.test(n))"
)


@pytest.fixture
async def address(tmp_path):
    text = header_line(TIMELINE.header).replace("Lucía", "<i>Lu</i>")
    (log := tmp_path / "match.jsonl").write_text(text + "".join(map(events_line, TIMELINE.lines)))
    assert (
        await asyncio.to_thread(main, ["share", str(log), "--out", str(tmp_path / "a.html")]) == 0
    )
    return (tmp_path / "a.html").as_uri()


async def press(page, *labels):
    for label in labels:
        await page.get_by_role("button", name=label).tap()


async def cards_in_hands(page):
    return sorted(await page.locator(".open-hand use, .hand use").evaluate_all(FACES))


@pytest.mark.parametrize("size", [(320, 568), DESKTOP])
async def test_it_steps_scrubs_and_changes_seat_with_no_request(address, size):
    async with phones() as made:
        page = await made.open(address, size=size)
        await press(page, "Watch the match", "Pause", "Next round", "Next move", "Next move")
        await press(page, "Previous move")
        hands = TIMELINE.states[TIMELINE.deals[1] + 1].hands
        assert await page.locator("output").inner_text() == "2:1"
        assert await cards_in_hands(page) == sorted(card for hand in hands for card in hand)
        for seat, hand in enumerate(hands):
            await page.select_option("select", str(seat))
            assert await cards_in_hands(page) == sorted(hand)
        await page.locator("input").fill("9")
        assert await page.locator("output").inner_text() == "1:8"
        assert await cards_in_hands(page) == sorted(TIMELINE.states[9].hands[-1])
        assert await page.locator("main i, header i").count() == 0
        assert await page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert made.requests == [address]


async def test_it_tells_nothing_of_the_future_until_it_is_asked_to(address):
    async with phones() as made:
        page = await made.open(address)
        await press(page, "Watch the match", "Pause")

        async def future():
            await press(page, "Menu", "Moves")
            moves = await page.locator("dialog").inner_text()
            await press(page, "Close")
            length = await page.locator("input").get_attribute("max")
            marks = await page.locator(".track .out").count()
            return "wins the match" in moves, int(length) == TIMELINE.end, marks

        assert await future() == (False, False, 0)
        await press(page, "Menu")
        await page.get_by_role("switch").tap()
        await press(page, "Close")
        assert await future() == (True, True, 2)


@pytest.mark.parametrize("way", ["Highlights", "Watch the match"])
async def test_it_plays_by_itself_to_the_result(address, way):
    hurry = "const wait = setTimeout; window.setTimeout = (act, ms) => wait(act, ms / 100);"
    async with phones() as made:
        page = await made.open(address, script=hurry)
        await press(page, way)
        if way != "Highlights":
            await press(page, "Pause")
            await page.keyboard.press("End")
            await press(page, "Previous round", "Run")
        assert await page.locator("dialog[open] h2").inner_text() == "<i>Lu</i> wins the match"


async def test_with_no_scripts_it_shows_the_players_and_says_what_to_do(address):
    async with phones() as made:
        context = await made._browser.new_context(java_script_enabled=False)
        page = await made.open_tab(context, address)
        shown = await page.locator("body").inner_text()
        assert all(words in shown for words in ("<i>Lu</i>", "open this file in a browser"))
        assert await page.get_by_role("button").count() == 0
