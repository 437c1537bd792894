"""What the table makes of an event, and what that never costs."""

import re
from itertools import pairwise

import pytest

from pumba_core import Player
from pumba_core.bots import CAST
from pumba_core.view import Viewer
from pumba_tui.wording.chatter import QUIET_MOVES, Chatter
from tests.driving import playing, screen_name, text, until
from tests.given import given, played_match, table_at
from tests.seating import store

OTHERS = ("1b 4b 6e", "7e 6b 5e")
SIZES = [(50, 16), (80, 24), (120, 40)]
MOMENTS = {
    "Ana calls ¡Pumba!": (given("3o 4c", *OTHERS, pile="5o"), "p enter", 0, "call"),
    "Ana catches Paco": (given("3o 4c", "1b", "7e 6b", pile="5o", catchable=1), "c", 1, "caught"),
    "A 2! Paco has to draw": (given("2o 4c 6c", *OTHERS, pile="5o"), "enter", 1, "two"),
    "Ana names copas": (given("10o 4c 6c", *OTHERS, pile="5o"), "enter enter", 0, "copas"),
    "Ana turns play round": (
        given("7o 4c 6c", *OTHERS, pile="5o", rules={"sevens_reverse": True}),
        "enter",
        0,
        "reversal",
    ),
    "A 3! Paco has to draw": (
        given("3o 4c 6c", *OTHERS, pile="5o", rules={"cards": {3: {"effect": "draw-4"}}}),
        "enter",
        1,
        "draw",
    ),
    "A caballo! Paco misses a turn": (
        given("11o 4c 6c", *OTHERS, pile="5o", rules={"knights_skip": True}),
        "enter",
        1,
        "skip",
    ),
    "A 1! Paco misses a turn": (
        given("1o 4c 6c", *OTHERS, pile="5o", rules={"cards": {1: {"effect": "skip"}}}),
        "enter",
        1,
        "skip",
    ),
    "Ana takes another turn": (
        given("7o 4c 6c", *OTHERS, pile="5o", rules={"cards": {7: {"effect": "extra-turn"}}}),
        "enter",
        0,
        "extra-turn",
    ),
    "Ana names bastos": (
        given("joker 4b 6b", *OTHERS, pile="5o", rules={"deck": 50}),
        "enter enter",
        0,
        "bastos",
    ),
    "Ana wins the round": (given("3o", *OTHERS, pile="5o"), "enter", 0, "out"),
    "Paco is out of the match": (
        given("3o", *OTHERS, pile="5o", totals=(0, 99, 0)),
        "enter",
        1,
        "eliminated",
    ),
}


@pytest.mark.parametrize("caption", MOMENTS)
@pytest.mark.parametrize("animation", [True, False])
async def test_each_moment_has_a_caption_and_with_animation_a_picture_at_its_seat(
    caption, animation
):
    store(f"animation = {str(animation).lower()}")
    state, keys, seat, picture = MOMENTS[caption]
    async with playing(table_at(state), speed="slow") as pilot:
        board = pilot.app.screen.board
        await pilot.press(*keys.split())
        await until(pilot, lambda: board.speech.display and " ".join(board.speech.lines) == caption)
        assert board.seat(seat).moment.picture == picture
        assert board.seat(seat)._has_picture is animation
        assert board.shout.display is (animation and picture in ("call", "caught"))


@pytest.mark.parametrize("size", SIZES)
async def test_a_shout_covers_nothing_that_a_move_needs_and_a_key_ends_it(size):
    table = table_at(given("3o 4c 6c", "6o 4b", pile="5o", turn=1))
    async with playing(table, speed="normal", size=size) as pilot:
        screen, board = pilot.app.screen, pilot.app.screen.board
        await until(pilot, lambda: screen.view.is_my_turn and not screen.director.is_busy)
        assert board.shout.display
        bars = board.title_bar, board.prompt, board.buttons
        for needed in (board.hand, board.piles, board.seats[1], *bars):
            x, y, width, height = needed.region
            cells = [(x + dx, y + dy) for dx in range(width) for dy in range(height)]
            assert {screen.get_widget_at(*cell)[0] for cell in cells} == {needed}
        await pilot.press("enter")
        assert (board.shout.display, table.timeline.end) == (False, 2)


async def test_points_count_up():
    async with playing(table_at(given("3o", "12b 12c 12e", pile="5o")), speed="normal") as pilot:
        await pilot.press("enter")
        totals = []

        def counted():
            totals.extend(re.findall(r"Paco +(\d+) [■·]", text(pilot)))
            return screen_name(pilot) == "RoundEnd"

        await until(pilot, counted)
    shown = list(map(int, totals))
    assert (shown == sorted(shown), shown[0], shown[-1], len(set(shown)) > 5) == (True, 0, 30, True)


@pytest.mark.parametrize("has_won", [True, False])
async def test_winning_is_a_celebration_and_losing_is_not(has_won):
    hands = ("3o", "12b 12c")[:: 1 if has_won else -1]
    state = given(*hands, pile="5o", turn=int(not has_won), rules={"target": 10})
    async with playing(table_at(state, bot="lola")) as pilot:
        await until(pilot, lambda: screen_name(pilot) == "MatchEnd", press="enter")
        assert (pilot.app.screen.query_one("Finale").confetti.progress < 1) is has_won
        assert ("Applause, please!" in text(pilot)) is not has_won


def test_remarks_are_sparing_never_repeated_and_the_same_for_every_viewer():
    players = [Player(bot, bot) for bot in list(CAST)[:6]]
    timeline = played_match(seated=players).timeline
    viewers = [Viewer(), Viewer(2), Viewer(sees_all=True)]
    first, *others = (
        Chatter(players, timeline.header.rules, timeline.story(v, 0, timeline.end)).by_position
        for v in viewers
    )
    assert others == [first, first]
    assert len(set(first.values())) == len(first) > 10
    assert min(b - a for a, b in pairwise(first)) >= QUIET_MOVES


@pytest.mark.parametrize("remarks", [True, False])
async def test_remarks_can_be_turned_off_and_change_no_move(remarks):
    store(f"remarks = {str(remarks).lower()}")
    table = table_at(given("2o 4c 6c", "1b 4b", pile="5o"), bot="curro")
    async with playing(table) as pilot:
        await pilot.press("enter")
        await pilot.app.clock.advance(2)
        await pilot.pause()
        assert ("Curro: I won't forget" in text(pilot)) is remarks
    assert len(table.timeline.lines) == 1
