"""The guest's page in a real browser, on loopback."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from pumba_core import events as ev
from pumba_core import read_log
from pumba_core.cards import CLASSIC_DECK
from pumba_core.presets import PRESETS
from pumba_core.rules import CLASSIC
from pumba_tui.match import messages
from pumba_tui.net.address import listen_on
from pumba_tui.room.record import Plan
from pumba_tui.screens import destinations as to
from tests.browser.phones import DESKTOP, SIDEWAYS, UPRIGHT, phones, tap, ticking, token_of
from tests.driving import running, screen_name, text
from tests.given import given, play, table_at
from tests.peers import Host, open_room
from tests.seating import folders, profile_in

expect.set_options(timeout=20_000)

# What somebody with no plan would press, the most pressing first.
OBVIOUS = [
    "dialog[open] .suit",
    "dialog[open].showdown .main",
    "footer .catch.lit",
    '.my-turn .pumba[aria-disabled="false"][aria-pressed="false"]',
    ".card.fits",
    'footer .draw[aria-disabled="false"]',
]


@asynccontextmanager
async def at(state, speed="instant", **options):
    """A page in seat 1 of a position. The host has the other seats."""
    async with open_room(speed=speed) as (room, clock), phones() as browser:
        room.wait_for(Plan("Ana", None, [], CLASSIC))
        page = await browser.seat(room.address, "Paco", **options)
        table = table_at(state, people=len(state.hands))
        room.run(table, {await token_of(page): 1})
        await page.locator(".table").wait_for()
        yield page, table, room, clock


async def tap_to_the_end(page):
    while not await page.locator("dialog[open].result").count():
        choose = "(list) => list.find((selector) => document.querySelector(selector))"
        if selector := await page.evaluate(choose, OBVIOUS):
            await tap(page, selector)
        await asyncio.sleep(0.03)


async def press_to_the_end(pilot):
    while screen_name(pilot) != "MatchEnd":
        await pilot.app.clock.skip()
        await pilot.press("enter")
        await asyncio.sleep(0.03)


@pytest.mark.parametrize(("rules", "motion"), [("classic", "no-preference"), ("casa", "reduce")])
async def test_two_pages_and_a_terminal_play_a_match_and_start_a_rematch(rules, motion, tmp_path):
    async with open_room(tmp_path, "fast") as (room, clock), phones() as browser, ticking(clock):
        room.wait_for(Plan(None, 3, [], replace(PRESETS[rules], target=20), seed=11))
        ana = await browser.seat(room.address, "Ana", language="es", motion=motion)
        luis = await browser.seat(room.address, "<img src=x>", size=SIDEWAYS)
        async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot, asyncio.timeout(240):
            await asyncio.gather(tap_to_the_end(ana), tap_to_the_end(luis), press_to_the_end(pilot))
            (log,) = (tmp_path / "games").iterdir()
            winner = (timeline := read_log(log)).players[timeline.winner].name
            await expect(ana.locator("p.score")).to_have_text(f"Partidas ganadas: {winner} (1)")
            await expect(luis.locator(".placings li").first).to_contain_text(winner)
            await expect(ana.locator(".placings")).to_contain_text("<img src=x>")
            assert f"Matches won: {winner} (1)" in text(pilot)
            assert read_log(next(folders().games.iterdir())).moves == timeline.moves

            room.rematch()
            for page in (ana, luis):
                await expect(page.locator("dialog")).to_be_hidden()
                await expect(page.locator(".card").nth(3)).to_be_visible()
    assert all(url.startswith(room.address) for url in browser.requests)


async def test_a_reload_a_dropped_line_and_a_lost_host_all_keep_the_seat():
    async with at(given("7o 7e", "3o 4o 6b", pile="5o", turn=1)) as (page, table, room, clock):
        await page.reload()
        await expect(page.locator(".prompt")).to_have_text("Your turn: play oros or a 5")
        await page.evaluate("socket.close()")
        await expect(page.get_by_role("alert")).to_contain_text("not answering")
        await expect(page.get_by_role("alert")).to_be_empty()

        room.close()
        await expect(page.get_by_role("alert")).to_contain_text("closed the table for now")
        again = Host(listen_on(room.endpoint), profile_in(), clock, room.code)
        again.run(table, {await token_of(page): 1})
        await expect(page.get_by_role("alert")).to_be_empty()
        await tap(page, '[data-card="4o"]')
        await expect(page.locator(".card")).to_have_count(2)
        again.close()
    assert table.timeline.moves[0][0] == ev.CardPlayed(1, "4o", "oros")


async def test_a_reload_keeps_the_seat_in_the_lobby_and_removal_says_so():
    async with open_room() as (room, _), phones() as browser:
        room.wait_for(Plan("Ana", None, [], CLASSIC))
        page = await browser.seat(room.address.lower(), "Paco")
        await page.reload()
        await expect(page.locator(".members .own")).to_contain_text("Paco")
        assert room.names == ["Ana", "Paco"]
        room.host.say(messages.Remove(room.id_of("Paco")))
        await expect(page.locator("main")).to_contain_text("has taken your seat away")


async def test_a_double_tap_makes_one_move_even_when_the_turn_comes_straight_back():
    async with at(given("7o 7e", "2o 3o 4o 6o", pile="5o", turn=1)) as (page, table, _, _):
        box = await page.locator('[data-card="2o"]').bounding_box()
        await page.evaluate("performance.now = () => 5000")
        await page.touchscreen.tap(*(spot := (box["x"] + 40, box["y"] + 40)))
        await expect(page.locator(".card.fits")).to_have_count(3)
        await page.touchscreen.tap(*spot)
        assert len(await page.evaluate("moves")) == table.timeline.end == 1


async def test_the_keyboard_calls_names_a_suit_and_is_told_what_happened():
    state = given("7o 7e 1c", "10o 4c", pile="5o")
    async with at(state, size=DESKTOP) as (page, table, room, _):
        room.host.say(messages.Move(0, play(0, "7o")))
        news = page.get_by_role("log")
        await expect(news).to_contain_text("Ana plays the 7 of oros. Your turn: play oros or a 7")
        assert "Your turn" in await page.title()
        for key in ("p", "ArrowRight"):
            await page.keyboard.press(key)
        await expect(page.get_by_role("button", name="the sota of oros, wild")).to_be_focused()
        for key in ("Enter", "Tab", "Tab", "Enter"):
            await page.keyboard.press(key)
        await expect(news).to_contain_text("naming copas")
    assert table.timeline.moves[1][:2] == (ev.PumbaCalled(1), ev.CardPlayed(1, "10o", "copas"))


async def test_a_catch_a_refusal_talk_and_taking_the_seat_back():
    async with at(given("7o 7e", "3o 4c 6b", pile="5o"), "slow") as (page, table, room, _):
        room.host.say(messages.Move(0, play(0, "7o")))
        await expect(page.locator(".prompt")).to_have_text(
            "Ana didn't call! · Your turn: play oros or a 7"
        )
        await tap(page, ".catch")
        await expect(page.locator(".shout")).to_have_text("GOTYOU!")
        await tap(page, '[data-card="6b"]')
        await expect(page.locator(".prompt")).to_contain_text("That card doesn't fit")
        room.host.say(messages.Talk("revenge"))
        await expect(page.locator(".rivals .speech")).to_have_text("I'll remember that")
        room.match.hand_to_bot(1)
        await expect(page.locator(".resume")).to_have_text("Take my seat back")
        await tap(page, ".resume")
        await expect(page.locator(".resume")).to_be_hidden()
    assert (table.timeline.people, table.timeline.moves[1][0]) == ([0, 1], ev.PlayerCaught(0, by=1))


# For each button: whether a square of 44 pixels in its corner is on the screen, and all its own.
REACHABLE = """() => [...document.querySelectorAll("main button")]
  .filter((button) => button.offsetParent)
  .filter((button) => {
    const { x, y } = button.getBoundingClientRect();
    const spots = [[22, 1], [1, 22], [22, 22], [42.9, 22], [22, 42.9]];
    return spots.some(([dx, dy]) => !button.contains(document.elementFromPoint(x + dx, y + dy)));
  })
  .map((button) => button.ariaLabel ?? button.textContent)"""


@pytest.mark.parametrize("held", [5, 13, 15, 22, 30])
async def test_every_target_is_a_finger_wide_with_six_seats(held):
    cards = [card.value for card in CLASSIC_DECK]
    state = given(cards[30], " ".join(cards[:held]), *cards[31:35], pile=cards[36], turn=1)
    async with at(state) as (page, *_):
        for width, height in (UPRIGHT, SIDEWAYS, (412, 915), (768, 1024), DESKTOP):
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
            )
            assert await page.evaluate(REACHABLE) == [], (width, height)
