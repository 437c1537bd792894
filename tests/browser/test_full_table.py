"""Eight seats and a long hand with twins in it, on a small phone."""

from msgspec.structs import replace
from playwright.async_api import expect

from pumba_core import Card, Suit
from pumba_tui.room.record import Plan
from tests.browser.phones import phones, press, tap, token_of
from tests.given import cards, table_at
from tests.peers import open_room
from tests.table.test_hands import TWO_DECKS, of_eight

SIZE = (360, 560)
SEATS = """(seats) => seats.map((seat) => {
  const [name, { left, right }] = [seat.querySelector(".name"), seat.getBoundingClientRect()];
  const parts = [...seat.querySelectorAll(".portrait, .count, .total")];
  const face = seat.querySelector("use");
  return {
    face: face.getBBox().width > 0 && face.getAttribute("href"),
    colour: getComputedStyle(name).color,
    fits: name.firstChild.scrollWidth <= name.firstChild.clientWidth && right <= innerWidth &&
      parts.every((part) => part.getBoundingClientRect().width <= right - left),
  };
})"""


async def test_eight_fit_and_a_twin_and_a_joker_are_played_from_a_hand_of_forty():
    async with open_room(speed="slow") as (room, _clock), phones() as browser:
        room.wait_for(Plan("Paco", None, [], TWO_DECKS))
        page = await browser.seat(room.address, "Ana", size=SIZE)
        state = of_eight(38)
        hand = [card for card in state.hands[0] if card != "7o"]
        hand += cards("7o 7o 1e 1e")[: 40 - len(hand)]
        state = replace(state, hands=(tuple(hand), *state.hands[1:]))
        room.run(table := table_at(state, people=8), {await token_of(page): 0})
        await expect(page.locator(".card")).to_have_count(40)

        seats = await page.locator(".rivals .seat").evaluate_all(SEATS)
        assert len({seat["face"] for seat in seats}) == len({seat["colour"] for seat in seats}) == 7
        assert all(seat["fits"] and seat["face"] for seat in seats)
        assert await page.locator(".table").evaluate("(t) => t.scrollHeight") == SIZE[1]
        await expect(page.locator(".pile .label")).to_have_text("oros")

        # A seven gives another turn, in which to play the joker.
        twins = page.locator('[data-card="7o"]')
        await twins.nth(1).evaluate("(card) => card.classList.add('other')")
        await tap(page, '[data-card="7o"]')
        await expect(page.locator(".card")).to_have_count(39)
        await expect(page.locator('[data-card="7o"].other')).to_have_count(1)

        await page.locator('[data-card="joker"]').scroll_into_view_if_needed()
        await tap(page, '[data-card="joker"]')
        await expect(page.locator(".rest svg")).to_have_count(38)
        await press(page, "copas")
        await expect(page.locator(".pile .label")).to_have_text("copas")
        last = table.timeline.states[-1]
        assert (last.discards[-2:], last.suit) == (("7o", Card.JOKER), Suit.COPAS)
