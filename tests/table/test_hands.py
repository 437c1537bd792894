"""Long hands, with twins and jokers in them, by keys and by mouse."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace
from textual import events
from textual.geometry import Offset, Size

from pumba_core.cards import DECKS, Card, Suit
from pumba_core.presets import PRESETS
from pumba_tui.art import cards
from pumba_tui.art.compose import SMALL
from pumba_tui.table import floor_plan
from pumba_tui.table.hand import spread
from tests.driving import click, playing, screen_name, text
from tests.given import given, table_at

TWO_DECKS = replace(PRESETS["jodete-50"], decks=2)
SIZES = [(50, 16), (80, 24), (120, 40), (200, 50)]


def of_eight(count, **fields):
    """Return a table of eight with a joker on the pile, and a hand with twins and a joker."""
    hand = ["3o", "3o", "joker", "9c", "8b", "11e"]
    others = [card for card in DECKS[48] * 2 if card not in hand]
    hand += Random(count).sample(others, count - len(hand))
    rivals = [" ".join(DECKS[48][5 * seat :][: 2 + seat % 4]) for seat in range(7)]
    state = given(" ".join(hand), *rivals, pile="5o joker", stock="4c 5c 6c", suit=Suit.OROS)
    return replace(state, rules=TWO_DECKS, totals=(0, 12, 55, 91, 130, 7, 188, 64), **fields)


def shows_whole(hand):
    """Return whether every cell of the selected card's face is on the canvas."""
    size = spread(len(hand.cards), hand.card_size, hand.size).card
    face = cards.face(hand.selected, size, hand.look, "selected").rows
    region = hand.regions[hand.selected_place]
    drawn = [row[region.x :][: size.width] for row in hand.canvas.rows[region.y :][: size.height]]
    tag_row = -1 if size.height >= SMALL.height else 0
    for rows in (face := [*face], drawn):
        rows[tag_row] = rows[tag_row][: 1 if tag_row else 2]
    return [[char for char, _ in row] for row in face] == [[c for c, _ in row] for row in drawn]


async def point(pilot, x, y):
    x, y = pilot.app.screen.board.hand.region.offset + Offset(x, y)
    pilot.app.post_message(events.MouseMove(None, x, y, 0, 0, 0, False, False, False))
    await pilot.pause()


def test_a_hand_of_any_length_fits_any_window():
    for size in (Size(*each) for each in product([50, 75, 76, 111, 112, 156], [16, 24, 36, 46])):
        plan = floor_plan.plan(size, 2, has_open_hands=False)
        for count in range(1, 100):
            layout = spread(count, plan.card, plan.hand.size)
            assert layout.rows * layout.across >= count
            assert layout.width <= plan.hand.width, (size, count)
            assert layout.rows * layout.card.height <= plan.hand.height, (size, count)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [7, 14, 40])
async def test_the_arrows_reach_each_card_and_none_covers_the_selected_one(size, count):
    async with playing(table_at(of_eight(count)), size=size) as pilot:
        hand, reached = pilot.app.screen.board.hand, []
        for _ in range(count):
            hand.step(1)
            reached.append(hand.selected_place)
            assert hand.canvas.region_of(hand.selected)
            assert shows_whole(hand), hand.selected
        assert sorted(reached) == list(range(count))
        await pilot.press("right")
        assert hand.selected_place == reached[0]


@pytest.mark.parametrize("size", SIZES[:3])
@pytest.mark.parametrize("count", [7, 40])
async def test_the_card_that_is_pointed_at_is_selected_and_stays_under_the_pointer(size, count):
    async with playing(table_at(of_eight(count)), size=size) as pilot:
        hand = pilot.app.screen.board.hand
        for place in Random(1).sample(range(count), 7):
            region = hand.regions[place]
            x, y = region.x + 1, region.y + region.height // 2
            for _ in range(2):
                await point(pilot, x, y)
                assert (hand.selected_place, hand.canvas.target_at(x, y)) == (
                    place,
                    hand.cards[place],
                )


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize("way", ["keys", "mouse"])
async def test_playing_a_twin_leaves_the_other(size, way):
    async with playing(table_at(of_eight(40)), size=size, speed="slow") as pilot:
        hand = pilot.app.screen.board.hand
        if way == "keys":
            hand.select(None)
            await pilot.press("3", "3", "enter")
        else:
            await click(pilot, hand, Card("3o"))
        pilot.app.screen.director.finish()
        assert (hand.view.top, hand.cards.count(Card("3o")), len(hand.cards)) == ("3o", 1, 39)


async def test_digits_reach_eights_nines_twins_and_the_joker():
    async with playing(table_at(of_eight(6))) as pilot:
        hand, visited = pilot.app.screen.board.hand, []
        for key in "8933300":
            await pilot.press(key)
            visited.append((hand.selected, hand.selected_place))
        assert visited == [
            *[("8b", 4), ("9c", 2), ("3o", 0), ("3o", 1), ("3o", 0)],
            *[("joker", 5), ("11e", 3)],
        ]


@pytest.mark.parametrize("size", SIZES[:2])
async def test_a_joker_asks_for_a_suit_which_the_pile_then_shows(size):
    async with playing(table_at(of_eight(6)), size=size, speed="slow") as pilot:
        assert "OROS" in text(pilot)
        await click(pilot, pilot.app.screen.board.hand, Card.JOKER)
        assert screen_name(pilot) == "SuitPicker"
        await pilot.press("3")
        pilot.app.screen.director.finish()
        await pilot.pause()
        assert "ESPADAS" in text(pilot)
