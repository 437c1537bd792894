"""The page on small screens, with large text, and in browsers that differ from Chromium."""

import asyncio

import pytest
from playwright.async_api import expect

from pumba_core.cards import CLASSIC_DECK
from pumba_core.rules import CLASSIC
from pumba_tui.match import messages
from pumba_tui.room.record import Plan
from tests.browser.phones import DESKTOP, SIDEWAYS, UPRIGHT, phones, tap, ticking
from tests.browser.test_phones import at
from tests.given import given, play
from tests.peers import open_room

SMALLEST = (320, 454), (454, 320)
LONG_PROMPT = "Your turn: play oros or a 5 · Ana didn't call!"
MY_TURN = given("7o 7e", "3c 4c 6b", pile="5o", stock="1e 6o 4e", turn=1)

# Those that a finger cannot hit, or whose text is cut, even after scrolling if that is allowed.
OUT_OF_REACH = """([selector, mayScroll]) => [...document.querySelectorAll(selector)]
  .filter((element) => element.getClientRects().length)
  .filter((element) => {
    if (mayScroll) element.scrollIntoView({ block: "center" });
    const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
    const isHit = element.contains(document.elementFromPoint(x + 22, y + 22));
    const isCut = !element.matches(".card, .stock") && element.scrollWidth > width + 1;
    const isOff = x < 0 || right > innerWidth + 1 || (!mayScroll && bottom > innerHeight + 1);
    return !isHit || isCut || isOff || Math.min(width, height) < 43.9;
  })
  .map((element) => element.ariaLabel ?? element.textContent)"""


async def out_of_reach(page, selector, may_scroll=False):
    return await page.evaluate(OUT_OF_REACH, [selector, may_scroll])


async def screens(page, sizes=SMALLEST):
    """Give the page each size in turn, with the browser's text at 100% and at 200%."""
    browser = await page.context.new_cdp_session(page)
    for text in (16, 32):
        await browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        for width, height in sizes:
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
            yield width, height, text


def crowded(seats, held=30):
    cards = [card.value for card in CLASSIC_DECK]
    hands = cards[30], " ".join(cards[:held]), *cards[31 : 29 + seats]
    return given(*hands, pile=cards[36], turn=1)


async def call(page, module, code):
    await page.evaluate(f"import('./{module}.js').then((it) => {{ {code} }})")


@pytest.mark.parametrize("seats", [2, 6])
async def test_thirty_cards_and_the_buttons_are_in_reach_on_any_screen(seats):
    async with at(crowded(seats)) as (page, *_):
        words = page.locator(".prompt span").first
        await words.evaluate("(span, text) => span.textContent = text", LONG_PROMPT)
        text_sizes = {}
        async for screen in screens(page, (*SMALLEST, (568, 320), UPRIGHT, SIDEWAYS, DESKTOP)):
            fixed = ".table > header button, .table > footer button, .stock, .prompt"
            assert await out_of_reach(page, fixed) == [], screen
            assert await out_of_reach(page, ".card", may_scroll=True) == [], screen
            assert await page.locator(".table").evaluate("(t) => t.scrollTop") == 0, screen
            text_sizes[screen] = await words.evaluate(
                "(s) => parseFloat(getComputedStyle(s).fontSize)"
            )
        assert text_sizes[320, 454, 32] == 2 * text_sizes[320, 454, 16]


async def test_a_page_that_is_zoomed_to_twice_its_size_still_fits():
    async with at(crowded(6)) as (page, *_):
        for width, height in SMALLEST:
            await page.set_viewport_size({"width": width // 2, "height": height // 2})
            for part in (".draw", ".pumba", ".catch", ".prompt", ".pile"):
                await expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
            await expect(page.locator(".hand")).to_be_in_viewport(ratio=0.9)


async def test_a_notice_covers_nothing_and_shows_over_a_sheet():
    async with at(crowded(6)) as (page, *_):
        warn = "it.warn('The host is not answering. Your seat is kept, and we keep trying…')"
        await page.evaluate("socket.onmessage = null")  # any message would take it away
        await call(page, "signals", warn)
        async for screen in screens(page):
            fixed = ".table > header button, .table > footer button"
            assert await out_of_reach(page, fixed) == [], screen
            await tap(page, "header .menu")
            await expect(page.locator("dialog").get_by_role("alert")).to_be_in_viewport(ratio=1)
            assert await out_of_reach(page, "dialog footer button") == [], screen
            assert await out_of_reach(page, "dialog button", may_scroll=True) == [], screen
            await tap(page, "dialog footer .main")
            await expect(page.locator("body > #notice")).to_be_in_viewport(ratio=1)


async def test_a_wrong_code_is_put_right_and_the_entrance_fits():
    async with open_room() as (room, _), phones() as browser:
        room.wait_for(Plan("Ana", None, [], CLASSIC))
        proxied = room.address.replace(room.code, "proxy/")
        page = await browser.open(f"{proxied}AAAA-AAAA-AAAA/")
        for typed in ("BBBB", room.code.lower()):
            async for screen in screens(page):
                assert await out_of_reach(page, "input, button", may_scroll=True) == [], screen
            await page.get_by_label("Table code").fill(typed)
            async with page.expect_navigation():
                await page.get_by_role("button").click()
        await page.locator(".entrance input").wait_for()
        assert page.url == f"{proxied}{room.code}/"
        async for screen in screens(page):
            assert await out_of_reach(page, "input, button", may_scroll=True) == [], screen


async def test_a_drawn_card_is_marked_until_the_turn_ends():
    state = given("7o 7e", "3c", pile="5o", stock="6e 1e", turn=1, rules={"stuck": "draw-one"})
    async with at(state) as (page, *_):
        marked = page.locator(".card.drawn")
        await expect(page.locator(".card")).to_have_count(1)
        await expect(marked).to_have_count(0)
        await tap(page, "footer .draw")
        await expect(marked).to_have_accessible_name("the 6 of espadas, just drawn")
        await tap(page, "footer .draw")
        await expect(marked).to_have_count(0)


async def test_a_penalty_is_marked_whole_but_not_after_a_reload_or_a_deal():
    state = given("2o 7o", "3c 4c 6b", pile="5o", stock="1e 3e 4e 5e")
    async with at(state) as (page, table, room, clock):
        room.host.say(messages.Move(0, play(0, "2o", call=True)))
        await expect(page.locator(".card.drawn")).to_have_count(2)
        await page.reload()
        await expect(page.locator(".card")).to_have_count(5)
        await expect(page.locator(".card.drawn")).to_have_count(0)
        room.host.say(messages.Move(table.timeline.end, play(0, "7o")))
        await page.locator(".showdown .main").click()
        room.host.say(messages.Ready(1))
        async with ticking(clock):
            await expect(page.locator(".table > header")).to_contain_text("Round 2")
        await expect(page.locator(".card.drawn")).to_have_count(0)


async def test_back_closes_a_sheet_and_history_does_not_pile_up():
    async with at(MY_TURN) as (page, *_):
        sheet, start = page.locator("dialog"), await page.evaluate("history.length")

        async def has_entry(value):
            async with asyncio.timeout(10):
                while await page.evaluate("Boolean(history.state?.sheet)") != value:
                    await asyncio.sleep(0.01)

        reopen = "it.openSheet('rules', () => ({ title: 'Rules', body: [] }))"
        for opening in (
            f"{reopen}; {reopen}",
            f"{reopen}; it.closeSheet(); {reopen}",
            # While the browser is on its way back.
            f"""{reopen}; it.closeSheet(); return new Promise((done) => {{
              sheet.addEventListener('close', () => {reopen}, {{ once: true }});
              addEventListener('popstate', done);
            }})""",
        ):
            await call(page, "sheet", opening)
            await expect(sheet).to_be_visible()
            await page.evaluate("history.back()")
            await expect(sheet).to_be_hidden()
            await has_entry(False)
        for close in (page.reload, lambda: page.keyboard.press("Escape")):
            await page.locator("header .menu").press("Enter")
            await has_entry(True)
            await close()
            await has_entry(False)
        await expect(page.locator(".card")).to_have_count(3)
        assert await page.evaluate("history.length") == start + 1


async def test_a_quick_second_tap_counts_only_on_a_neighbour():
    async with at(MY_TURN) as (page, *_):
        await page.evaluate("performance.now = () => 5000")
        menu = await page.locator("header .menu").bounding_box()
        for _tap in range(2):  # the second lands on the backdrop, and its `detail` is 1, as on iOS
            await page.mouse.click(menu["x"] + 20, menu["y"] + 4)
        await expect(page.locator("dialog")).to_be_visible()
        await page.keyboard.press("Escape")
        pumba = await page.locator("footer .pumba").bounding_box()
        for x in (pumba["x"] + 10, pumba["x"] - 16, pumba["x"] - 16):
            await page.touchscreen.tap(x, pumba["y"] + 20)
        assert [move["type"] for move in await page.evaluate("moves")] == ["draw"]


async def test_whatever_has_the_focus_shows_it():
    shows = """() => {
      const { outlineStyle, outlineWidth } = getComputedStyle(document.activeElement);
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      const middle = document.elementFromPoint(x + width / 2, y + height / 2);
      return outlineStyle + outlineWidth === "solid3px" && document.activeElement.contains(middle);
    }"""
    async with at(crowded(2), size=SMALLEST[0]) as (page, *_):
        for key in ("ArrowRight", *["ArrowLeft"] * 9, "?", "Tab"):
            await page.keyboard.press(key)
            assert await page.evaluate(shows), key


async def test_the_bell_wakes_sound_that_a_lock_has_suspended():
    async with at(MY_TURN) as (page, *_):
        await page.evaluate("""() => {
          delete Navigator.prototype.vibrate;
          window.AudioContext = class extends AudioContext {
            constructor() { window.audio = super(); }
          };
        }""")
        await call(page, "memory", "it.choices.bell = true")
        await tap(page, "header .menu")
        await page.evaluate("audio.suspend()")
        await call(page, "signals", "return it.ring()")
        assert await page.evaluate("audio.state") == "running"


async def test_an_old_browser_is_told_so_in_both_languages():
    async with open_room() as (room, _), phones() as browser:
        room.wait_for(Plan("Ana", None, [], CLASSIC))
        page = await browser.open(room.address)
        await expect(page.get_by_text("too old")).to_be_hidden()
        await page.add_init_script("delete window.HTMLDialogElement")
        await page.reload()
        for words in ("demasiado antiguo", "too old"):
            await expect(page.get_by_text(words)).to_be_visible()
        await expect(page.locator("main")).to_be_hidden()
