"""A guest who is knocked out, on the page."""

from playwright.async_api import expect

from pumba_core.rules import CLASSIC
from pumba_tui.match import messages
from pumba_tui.room.record import Plan
from tests.browser.phones import phones, press, token_of
from tests.browser.test_phones import at
from tests.given import given, play, table_at
from tests.peers import open_room


async def test_the_review_is_there_while_other_people_play_on():
    state = given("1o", "12c 12e", "1b 3b", pile="5o", totals=(0, 99, 0))
    async with at(state) as (page, table, room, _clock):
        room.host.say(messages.Move(0, play(0, "1o")))
        await page.locator("dialog[open].showdown").wait_for()
        await press(page, "How you played")
        opening = page.locator("dialog .opening")
        await expect(opening).to_contain_text("You were knocked out in round 1.", timeout=60_000)
        await expect(page.locator("dialog")).not_to_contain_text("%")
        await press(page, "Numbers")
        await expect(page.locator(".numbers")).to_contain_text("At the start: 33%")
        assert not table.is_over


async def test_a_match_with_only_bots_left_is_skipped_to_its_result_and_review():
    state = given("12c", "12e", "3o", "1b", pile="5o", turn=2, totals=(99, 99, 70, 70))
    async with open_room(speed="slow") as (room, clock), phones() as browser:
        room.wait_for(Plan("Ana", None, [], CLASSIC))
        page = await browser.seat(room.address, "Paco")
        room.run(table := table_at(state, people=2), {await token_of(page): 1})
        await page.locator(".table").wait_for()
        await clock.until(lambda: table.timeline.end == 1)
        await expect(page.locator("dialog[open].showdown")).to_contain_text("Skip to the result")
        await press(page, "Skip to the result")
        verdict = page.locator("dialog[open].result .verdict")
        await expect(verdict).to_contain_text(
            "You were knocked out in round 1, and", timeout=60_000
        )
        assert table.is_over
