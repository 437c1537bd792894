"""What the page's live region says, which is all that a screen reader hears unasked."""

from playwright.async_api import expect

from pumba_tui.match import messages
from tests.browser.phones import press, tap
from tests.browser.test_phones import at
from tests.given import given, play

# The page's clock, which a test moves on by hand.
STILL_CLOCK = "window.time = 0; Date.now = () => window.time;"


async def heard(page):
    return await page.get_by_role("log").locator("p").all_text_contents()


async def test_the_hand_and_each_card_drawn_are_named_once():
    state = given("2o 1c 3c", "3b 4c", pile="5o", stock="1b 4b 6e 6o 1o")
    async with at(state) as (page, _table, room, _clock):
        news = page.get_by_role("log")
        await expect(news).to_contain_text("Your hand: the 4 of copas, the 3 of bastos")
        room.host.say(messages.Move(0, play(0, "2o")))
        await expect(news).to_contain_text(
            "Paco draws 2. Just drawn: the 1 of bastos, the 4 of bastos. Paco misses a turn"
        )
        assert (await news.text_content()).count("Just drawn") == 1


async def test_a_run_of_draws_is_named_before_the_prompt_and_so_is_a_twin():
    rules = {"decks": 2}
    state = given("7e 1c 3c", "3b 4c 6b", pile="5o", stock="3b 3o 1o", turn=1, rules=rules)
    async with at(state, language="es") as (page, *_):
        await press(page, "Robar")
        await expect(page.get_by_role("log")).to_contain_text(
            "Paco roba 2. Acabas de robar el 3 de bastos, el 3 de oros. Te toca"
        )


async def test_the_reminder_the_press_and_the_call_itself_are_heard():
    async with at(given("7o 7e 1c", "3o 4c", pile="5o")) as (page, _table, room, _clock):
        news = page.get_by_role("log")
        await press(page, "¡Pumba!")  # out of turn, when no prompt says it
        await expect(news).to_contain_text("You will call ¡Pumba! with your next card")
        await press(page, "¡Pumba!")
        await expect(news).to_contain_text("You will not call")
        room.host.say(messages.Move(0, play(0, "7o")))
        await expect(news).to_contain_text("Your turn: play oros or a 7. call ¡Pumba! first")
        await press(page, "¡Pumba!")
        await tap(page, '[data-card="3o"]')
        await expect(news).to_contain_text("Paco: ¡Pumba!")
        assert "·" not in await news.text_content()


async def test_a_rivals_missed_call_is_heard_as_it_is_seen_with_no_reminders():
    quiet = "localStorage.pumba ??= JSON.stringify({tipOffs: false});"
    async with at(given("7o 7e", "3o 4c 6b", pile="5o"), script=quiet) as (page, _, room, _):
        room.host.say(messages.Move(0, play(0, "7o")))
        news = page.get_by_role("log")
        await expect(news).to_contain_text("Ana plays the 7 of oros. Ana has one card left")
        assert "didn't call" not in await news.text_content()


async def test_the_clock_is_heard_as_it_starts_and_runs_low_and_only_by_whoever_it_is_for():
    async def count_down(seat, position):
        room.match.viewers.tell(messages.Countdown(position, seat, 20))
        await expect(page.get_by_role("timer")).to_have_text("20")

    state = given("7o 7e 1c", "3o 4c 6b", pile="5o")
    async with at(state, script=STILL_CLOCK) as (page, _table, room, _clock):
        await count_down(0, 0)
        room.host.say(messages.Move(0, play(0, "7o")))
        await expect(page.get_by_role("log")).to_contain_text("Your turn")
        assert not any("seconds" in line for line in await heard(page))
        await count_down(1, 1)
        for left in range(19, 1, -1):
            await page.evaluate("time += 1000")
            await expect(page.get_by_role("timer")).to_have_text(str(left))
        assert (await heard(page))[-3:] == [f"{n} seconds left" for n in (20, 10, 5)]
