"""People who come, go, change phones and come back, through the page in a real browser."""

import asyncio
from contextlib import asynccontextmanager
from io import BytesIO

import zxingcpp
from msgspec.structs import replace
from PIL import Image
from playwright.async_api import expect

from pumba_core import events as ev
from pumba_core import read_log
from pumba_core.rules import CLASSIC
from pumba_tui.match import messages
from pumba_tui.net.address import listen_on
from pumba_tui.room.record import Plan
from pumba_tui.web import files
from tests.browser.phones import DESKTOP, phones, press, sit_down, tap, ticking, token_of
from tests.browser.test_phones import OBVIOUS, at
from tests.given import given, play, table_at
from tests.peers import Host, open_room
from tests.rooms import Person
from tests.seating import profile_in

SMALLEST = (320, 454)
NO_STORAGE = """Object.defineProperty(window, "localStorage", { get() { throw new Error(); } });"""
# Until `offline` is cleared. The browser's own switch would leave the socket open.
GO_OFFLINE = """() => {
  const [fetch, answer] = [window.fetch, () => Promise.reject(new TypeError())];
  window.fetch = (...request) => (window.offline ? answer() : fetch(...request));
  window.offline = true;
  socket.close();
}"""

# Presses from within the page, since a tap that is sent from outside takes ten times as long.
PLAY_TO_THE_END = """async (obvious) => {
  for (let tries = 0; !document.querySelector("dialog[open].result"); tries++) {
    if (tries > 4000) throw new Error(`stuck at: ${document.body.innerText}`);
    obvious.map((selector) => document.querySelector(selector)).find(Boolean)?.click();
    await new Promise((done) => setTimeout(done, 50));
  }
}"""


@asynccontextmanager
async def in_lobby(bots=()):
    """Ana is the owner, and has the first seat."""
    async with open_room() as (room, _), phones() as browser:
        room.wait_for(Plan("Ana", None, list(bots), CLASSIC, seed=3))
        yield room, browser


async def allow_request(room):
    async with asyncio.timeout(20):
        while not (requests := room.state.requests):
            await asyncio.sleep(0.01)
    room.host.say(messages.Answer(requests[0].id, is_allowed=True))


async def private_link(page):
    """As the other phone's camera reads it."""
    await press(page, "Change phone")
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(await page.locator("canvas").screenshot())))
    await expect(page.locator(".address")).to_have_text(code.text)
    return code.text


def hand_of(page):
    return page.locator(".card").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


async def test_two_tabs_that_were_both_open_before_sitting_down_have_one_seat():
    async with in_lobby() as (room, browser):
        first = await browser.open(room.address)
        second = await browser.open_tab(first.context, room.address)
        await sit_down(first, "Paco")
        await sit_down(second, "Paco")
        await expect(first.locator("main")).to_contain_text("another window")
        await first.reload()
        await expect(first.locator(".members li")).to_have_count(2)
        room.start()
        await expect(first.locator(".card").first).to_be_visible()
        await press(second, "Play here")
        await expect(second.locator(".card").first).to_be_visible()

        # Coming back from a lost signal is not asking for the seat.
        await second.evaluate(GO_OFFLINE)
        await press(first, "Play here")
        await second.evaluate("offline = false")
        await expect(second.locator("main")).to_contain_text("another window")
        await expect(first.locator(".card").first).to_be_visible()


async def test_somebody_on_a_new_phone_asks_for_their_seat_and_keeps_it():
    async with in_lobby() as (room, browser):
        old = await browser.seat(room.address, "Paco")
        room.start()
        await old.locator(".card").first.wait_for()
        hand = await hand_of(old)
        await old.context.close()

        new = await browser.open(room.address)
        await press(new, "Paco")
        await expect(new.locator(".request")).to_be_visible()
        assert await hand_of(new) == []
        await allow_request(room)
        await new.locator(".card").first.wait_for()
        await new.reload()
        await new.locator(".card").first.wait_for()
        assert await hand_of(new) == hand


async def test_a_latecomer_is_told_the_truth_and_may_take_over_a_bot():
    async with in_lobby(["novice"]) as (room, browser):
        room.start()
        page = await browser.open(room.address)
        await expect(page.locator("h2")).to_contain_text("A match is on")
        await sit_down(page, "Eva")
        await expect(page.locator(".table")).to_contain_text("you are in the next one")
        await press(page, "Ask for a seat")
        await page.locator(".claim").tap()
        await allow_request(room)
        await expect(page.locator(".plate")).to_contain_text("Eva")
        await expect(page.locator("dialog")).to_be_hidden()
        await expect(page.locator(".card").first).to_be_visible()


async def test_a_table_closed_for_now_is_waited_for_and_one_closed_for_good_is_not():
    async with at(given("7o 7e", "3o 4o 6b", pile="5o", turn=1)) as (page, table, room, clock):
        room.close()
        await expect(page.get_by_role("alert")).to_contain_text("for now")
        async with page.expect_request("**/token"):
            await tap(page, '[data-card="4o"]')
            await expect(page.locator(".prompt")).to_have_text("No connection: that was not sent")
        await expect(page.get_by_role("alert")).to_contain_text("for now")

        again = Host(listen_on(room.endpoint), profile_in(), clock, room.code)
        again.run(table, {await token_of(page): 1})
        await expect(page.get_by_role("alert")).to_be_empty()
        again.close_for_good()
        await expect(page.locator("main")).to_contain_text("The host has closed the table.")
        await expect(page.get_by_role("alert")).to_be_empty()
        again.close()


async def test_the_result_outlasts_a_rematch_for_a_reader_and_for_somebody_offline():
    async with in_lobby() as (room, browser):
        reader, absent = [await browser.seat(room.address, name) for name in ("Paco", "Lucía")]
        state = given("7o", "3o 4c", "6b 1c", pile="5o", totals=(0, 99, 99), rules={"target": 100})
        seats = {await token_of(reader): 1, await token_of(absent): 2}
        room.run(table_at(state, people=3), seats)
        await absent.locator(".table").wait_for()
        await absent.evaluate(GO_OFFLINE)
        room.host.say(messages.Move(0, play(0, "7o")))
        await press(reader, "See the result", "Say", "One more match?")
        await expect(reader.locator("dialog.result .toasts")).to_contain_text("Paco: One more")

        await reader.locator(".placings").tap()
        room.rematch()
        await absent.evaluate("offline = false")
        await expect(reader.locator("dialog.result")).to_contain_text("The next match has begun")
        await expect(reader.get_by_role("button", name="Keep reading")).to_have_count(0)
        await press(absent, "Menu", "Last result")
        await expect(absent.locator(".placings li").first).to_contain_text("Ana")
        async with absent.expect_download() as saving:
            await absent.get_by_role("link", name="Save the match").tap()
        await press(absent, "Copy as text")
        log = await absent.locator("textarea").input_value()
        assert log == (await (await saving.value).path()).read_text(encoding="utf-8")
        assert "match_ended" in log


async def test_two_alejandros_can_be_told_apart_at_six_seats():
    async with in_lobby(["novice", "novice"]) as (room, browser):
        for _ in range(2):
            await browser.seat(room.address, "Alejandro")
        page = await browser.seat(room.address, "Eva", size=SMALLEST)
        room.start()
        namesakes = page.locator(".rivals .seat", has_text="Alejandro")
        await expect(namesakes.locator(".name")).to_have_text(["Alejandro", "Alejandro 2"])
        assert await namesakes.last.locator(".name").evaluate(
            "(name) => name.scrollWidth <= name.clientWidth && !name.translate"
        )
        look = "(faces) => faces.map((face) => [face.style.color, face.firstChild.href.baseVal])"
        first, second = await namesakes.locator(".portrait svg").evaluate_all(look)
        assert not set(first) & set(second)


async def test_a_tap_in_a_bots_turn_is_answered_for_long_enough_to_read():
    async with open_room(speed="slow") as (room, clock), phones() as browser:
        room.wait_for(Plan("Ana", None, [], CLASSIC))
        page = await browser.seat(room.address, "Paco")
        state = given("7o 7e 1c", "3o 4c 6b", "4o 1b 3b", pile="5o", turn=2)
        room.run(table_at(state, people=2), {await token_of(page): 1})
        await page.locator(".table").wait_for()
        await page.clock.set_fixed_time(1000)
        await tap(page, '[data-card="3o"]')
        async with ticking(clock):
            await expect(page.locator(".latest")).to_contain_text("plays the 4 of oros")
        await page.clock.set_fixed_time(1001.5)
        await expect(page.locator(".prompt")).to_have_text("Wait: it is Lucía's turn")
        await expect(page.locator('.prompt [translate="no"]')).to_have_text("Lucía")
        await page.clock.set_fixed_time(1002.5)
        await expect(page.locator(".prompt")).to_have_text("Ana's turn")


async def test_a_lit_pumba_counts_while_the_play_is_held_and_after_a_reload():
    async with at(given("7o 7e", "3o 4c", pile="5o"), "slow") as (page, table, room, clock):
        room.host.say(messages.Move(0, play(0, "7o", call=True)))
        await page.locator(".card.fits").wait_for()
        await tap(page, '[data-card="3o"]')
        await expect(page.locator(".prompt")).to_have_text("One moment…")
        await page.reload()
        await press(page, "¡Pumba!")
        await page.reload()
        await expect(page.locator(".pumba")).to_have_attribute("aria-pressed", "true")
        await clock.until(lambda: table.timeline.end == 2)
    assert table.timeline.moves[1][:2] == (ev.PumbaCalled(1), ev.CardPlayed(1, "3o", "oros"))


async def test_a_screen_reader_hears_a_run_of_draws_once_and_nothing_again_on_reconnecting():
    state = given("7e 1c 3c", "3b 4c 6b", pile="5o", stock="1b 4b 4e 3o 1o", turn=1)
    async with at(state) as (page, *_):
        await press(page, "Draw")
        news = page.get_by_role("log")
        await expect(news).to_contain_text("Paco draws 4. Just drawn")
        heard = await news.text_content()
        await page.evaluate("socket.close()")
        await expect(page.get_by_role("alert")).to_contain_text("not answering")
        await expect(page.get_by_role("alert")).to_be_empty()
        await press(page, "Menu")
        assert (heard.count("draws"), await news.text_content()) == (1, heard)


async def test_a_basque_phone_without_storage_chooses_a_look_renames_sits_out_and_leaves():
    async with in_lobby() as (room, browser):
        other = await browser.seat(room.address, "Eva")
        page = await browser.open(room.address, language="eu-ES", script=NO_STORAGE)
        await page.locator("input").fill("Iker")
        await press(page, "Tu cara y tu color", "Gorra", "Morado", "Listo", "English", "Sit down")
        await expect(other.locator(".members")).to_contain_text("Iker")
        iker = room.state.members[-1]
        assert (iker.face, iker.colour) == ("cap", "purple")

        await press(page, "Name and face", "Beard")
        await page.locator("input").fill("Ikerne")
        await press(page, "Done", "Sit out next match")
        await expect(other.locator('.members .aside:has([href="#art-beard"])')).to_contain_text(
            "Ikerne"
        )
        await press(page, "Play next match", "Leave", "Back")
        await expect(other.locator(".members li:not(.aside)")).to_have_count(3)
        await press(page, "Leave", "Leave")
        await expect(page.locator("main")).to_contain_text("You have left the table.")
        await expect(other.locator(".toasts")).to_contain_text("Ikerne has left")


async def test_an_evening_of_three_matches_with_a_latecomer_and_a_change_of_phone(tmp_path):
    async def play_out(*pages):
        async with ticking(clock):
            await asyncio.gather(*(page.evaluate(PLAY_TO_THE_END, OBVIOUS) for page in pages))

    async def play_again(*pages, seed):
        room.host.room.record.seed = seed
        room.rematch()
        for page in pages:
            await press(page, "To the table")

    async with open_room(tmp_path) as (room, clock), phones() as browser, asyncio.timeout(170):
        room.wait_for(Plan(None, 2, [], replace(CLASSIC, target=10), seed=11))
        ana, luis = [await browser.seat(room.address, name) for name in ("Ana", "Luis")]
        eva = await browser.seat(room.address, "Eva", size=SMALLEST)
        await play_out(ana, luis, eva)
        await play_again(ana, luis, eva, seed=12)

        await press(luis, "Menu")
        new_phone = await browser.open(link := await private_link(luis))
        await press(new_phone, "I am Luis")
        await expect(new_phone.locator(".plate")).to_contain_text("Luis")
        assert "#" not in new_phone.url
        await press(luis, "Start again")
        await luis.goto(link)
        await expect(luis.locator(".toasts")).to_contain_text("That private link no longer works.")
        await luis.close()
        await play_out(ana, new_phone, eva)
        await play_again(ana, new_phone, eva, seed=13)
        await play_out(ana, new_phone, eva)

        room.close_for_good()
        await press(eva, "Close", "Last result")
        score = await eva.locator("dialog p.score").text_content()
    matches = [read_log(path) for path in (tmp_path / "games").iterdir()]
    seated = sorted(" ".join(player.name for player in each.players) for each in matches)
    assert seated == ["Ana Luis", "Ana Luis Eva", "Ana Luis Eva"]
    winners = [each.players[each.winner].name for each in matches]
    assert all(f"{name} ({winners.count(name)})" in score for name in winners)


async def test_a_guest_who_is_looking_up_the_rules_is_told_of_their_turn():
    async with at(given("7o 7e 6e", "3o 4o 6b", pile="5o")) as (page, _table, room, _clock):
        await press(page, "Menu", "Rules")
        room.host.say(messages.Move(0, play(0, "7o")))
        await expect(page.locator("dialog.rules .toasts")).to_have_text("Your turn")


async def test_no_sheet_hides_the_clock_or_the_call():
    async with in_lobby() as (room, browser):
        page = await browser.seat(room.address, "Paco", size=SMALLEST)
        room.host.say(messages.SetClock(30))
        table = table_at(given("7o 7e 1c", "10o 4c", pile="5o", turn=1), people=2)
        room.run(table, {await token_of(page): 1})
        await page.locator(".card.fits").wait_for()
        await tap(page, '[data-card="10o"]')
        await expect(page.locator("dialog.suits .clock")).to_be_in_viewport()
        await press(page, "¡Pumba!", "copas")
        await expect(page.locator(".card")).to_have_count(1)
    assert table.timeline.moves[0][0] == ev.PumbaCalled(1)


async def test_a_private_link_asks_first_and_removes_nobody():
    async with in_lobby() as (room, browser):
        luis, eva = [await browser.seat(room.address, name) for name in ("Luis", "Eva")]
        preview = await browser.open(link := await private_link(luis))
        await expect(preview.locator("dialog h2")).to_have_text("This is the private link of Luis")
        await eva.goto(link)
        await expect(eva.locator("dialog")).to_contain_text("This browser is Eva's")
        await press(eva, "Not now")
        await expect(eva.locator("dialog")).to_be_hidden()
        await expect(eva).to_have_url(f"{room.address}/")
        assert [each.moves for each in room.state.members] == [0, 0, 0]
        await eva.goto(link)
        await press(eva, "I am Luis")
        await expect(eva.locator(".members .own")).to_contain_text("Luis")
        await expect(eva).to_have_url(f"{room.address}/")
        assert room.names == ["Ana", "Luis", "Eva"]


async def test_a_person_stays_themselves_when_the_browser_clears_its_storage():
    async with in_lobby() as (room, browser):
        page = await browser.seat(room.address, "Paco")
        assert await page.evaluate("localStorage.clear() ?? document.cookie") == ""
        await page.reload()
        await expect(page.locator(".members .own")).to_contain_text("Paco")


async def test_leaving_while_cut_off_is_told_later_and_coming_back_keeps_ones_name():
    async with in_lobby() as (room, browser):
        page = await browser.seat(room.address, "Paco")
        await page.evaluate(GO_OFFLINE)
        await press(page, "Leave", "Leave")
        await page.evaluate("offline = false")
        async with asyncio.timeout(20):
            while room.state.members[1].presence != "left":
                await asyncio.sleep(0.01)
        await page.evaluate("localStorage.pumba = JSON.stringify({ name: 'Elsewhere' })")
        await press(page, "Come back")
        await expect(page.locator(".members .own")).to_contain_text("Paco")


async def test_a_page_comes_back_after_another_table_has_had_its_port():
    async with at(given("7o 7e", "3o 4o 6b", pile="5o", turn=1)) as (page, table, room, clock):
        room.close()
        await clock.until(lambda: room._listener.fileno() < 0)
        other = Host(listen_on(room.endpoint), profile_in(), clock)
        other.wait_for(Plan("Ana", 1, [], CLASSIC))
        await page.wait_for_event("response", lambda reply: reply.status == 403)
        other.close()
        await clock.until(lambda: other._listener.fileno() < 0)
        again = Host(listen_on(room.endpoint), profile_in(), clock, room.code)
        again.run(table, {await token_of(page): 1})
        await expect(page.get_by_role("alert")).to_be_empty()
        again.close()


async def test_a_page_loads_itself_again_when_its_host_has_been_upgraded(monkeypatch):
    async with in_lobby() as (room, browser):
        page = await browser.seat(room.address, "Paco")
        for module in ("files", "sockets"):
            monkeypatch.setattr(f"pumba_tui.web.{module}.build", lambda: "newer")
        monkeypatch.setattr(files, "made_files", files.made_files.__wrapped__)
        async with page.expect_event("load"):
            await page.evaluate("socket.close()")
        await expect(page.locator(".members .own")).to_contain_text("Paco")


async def test_a_television_goes_to_the_result_and_on_from_it_by_itself():
    async with in_lobby(["lola"]) as (room, browser):
        television = await browser.open(room.address, size=DESKTOP)
        await press(television, "Just watch")
        await television.locator(".lobby").wait_for()
        room.run(table_at(given("7o", "3o 4c", pile="5o", totals=(0, 99))), {})
        room.host.say(messages.Move(0, play(0, "7o")))
        await expect(television.locator("dialog.result h2")).to_have_text("Ana wins the match")
        room.host.say(messages.SetProfile("Anita"))
        await expect(television.locator("dialog.result h2")).to_have_text("Anita wins the match")
        room.host.say(messages.Rematch(stops_in_lobby=True))
        await expect(television.locator("dialog")).to_be_hidden()


async def test_names_that_begin_alike_are_told_apart_and_scores_do_not_overlap():
    async with in_lobby(["novice", "novice"]) as (room, browser):
        for name in ("María José", "María Jesús"):
            Person(room.host.room, name, name.ljust(16))
        page = await browser.seat(room.address, "Eva", size=SMALLEST)
        room.start()
        ends = page.locator(".rivals .name > :nth-child(2)")
        await expect(ends).to_have_text(["José", "Jesús"])
        shown = "(all) => all.map((end) => end.clientWidth / end.scrollWidth)"
        assert min(await ends.evaluate_all(shown)) > 0.75

    state = given("7o", "2c 2e 10c 12b", pile="5o", totals=(0, 800), rules={"target": 1000})
    async with at(state, size=(390, 844)) as (page, _table, room, _clock):
        browser = await page.context.new_cdp_session(page)
        await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
        room.host.say(messages.Move(0, play(0, "7o")))
        row = page.locator(".showdown li").last
        points, total = [await row.locator(each).bounding_box() for each in (".points", ".sum")]
        assert points["x"] + points["width"] <= total["x"]
        assert await row.locator(".points").evaluate("(b) => b.scrollWidth <= b.clientWidth")
