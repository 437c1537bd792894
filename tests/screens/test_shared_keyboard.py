"""Several people at one keyboard, and the guided round."""

import re

from pumba_core import Catch, Deal
from pumba_core import events as ev
from pumba_core.analysis.advice import advise
from pumba_tui.app.openings import Welcome
from pumba_tui.feeds import tutorial
from pumba_tui.feeds.tutorial import STEPS
from pumba_tui.screens.play.moves import PlayPart
from tests.driving import part, playing, running, screen_name, sees, text, until
from tests.given import cards, given, table_at
from tests.seating import (
    new_table,
)


def hands_showing(pilot):
    view = pilot.app.screen_stack[1].view
    return [seat for seat, place in enumerate(view.places) if place.cards]


async def test_the_curtain_hides_hands_tells_what_happened_and_allows_a_catch():
    table = table_at(given("3o 4c", "1o 6b 7b", pile="5o"), people=2)
    async with playing(table) as pilot:
        await until(pilot, lambda: hands_showing(pilot) == [0], press="enter")
        await pilot.press("enter")
        await sees(pilot, "Paco, it is your turn")
        assert hands_showing(pilot) == []
        assert "Ana plays the 3 of oros" in text(pilot)
        await pilot.press("c")
        await sees(pilot, "Paco catches Ana")
        await until(pilot, lambda: hands_showing(pilot) == [1], press="enter")
        assert pilot.app.screen.view.hand == cards("1o 6b 7b")


async def test_a_friend_can_catch_when_the_turn_comes_straight_back():
    table = table_at(given("2o 4o", "1b 6b", pile="5o"), people=2)
    async with playing(table, speed="normal") as pilot:
        await until(pilot, lambda: hands_showing(pilot) == [0], press="enter")
        await pilot.press("2", "2", "enter")
        await until(pilot, lambda: not pilot.app.screen.director.is_busy)
        assert "Ana didn't call!" in text(pilot)
        await pilot.press("enter", "c")
    assert [move[0] for move in table.timeline.moves[1:]] == [ev.PlayerCaught(0, by=1)]


async def test_people_and_bots_finish_a_match_and_only_the_mover_is_shown():
    table = new_table(["A", "B"], ["random"], seed=3, target=10)

    def is_over():
        view = pilot.app.screen_stack[1].view
        assert view.is_round_over or len(hands_showing(pilot)) <= 1
        return screen_name(pilot) == "MatchEnd"

    async with playing(table) as pilot:
        await until(pilot, is_over, press="enter")


async def test_the_guided_round_is_offered_once_and_can_be_followed():
    async with running(Welcome()) as pilot:
        await sees(pilot, "New to Pumba?")
        await pilot.press("enter")
        await sees(pilot, "Step 1")
        await pilot.press("7", "enter")
        assert len(pilot.app.screen.view.hand) == 5
        steps = ["5 enter", "enter", "enter", "c", "2 p enter", "d", "p enter 2", "enter"]
        for number, keys in enumerate(steps, start=1):
            await sees(pilot, f"Step {number} of {len(STEPS)}")
            await pilot.press(*keys.split())
        await sees(pilot, "wins round 1")
        assert "points against you" in text(pilot)
        await pilot.press("enter")
        await sees(pilot, "Manolo")
        assert screen_name(pilot) == "PlayScreen"
    async with running(Welcome()) as pilot:
        assert screen_name(pilot) == "Menu"


async def test_the_curtain_shows_the_top_card_counts_and_scores():
    table = table_at(given("3o 4c", "1o 6b 7b", pile="12e", totals=(17, 42)), people=2)
    async with playing(table) as pilot:
        assert re.search(
            r"espadas.*Ana +2 cards +17 pts.*Paco +3 cards +42 pts", text(pilot), re.DOTALL
        )


def test_the_coach_agrees_with_every_step_of_the_guided_round():
    table = tutorial.guided_table("Ana")
    table.submit(Deal())
    for step in STEPS:
        while table.turn == tutorial.TUTOR:
            table.submit(tutorial.tutors_move(table.seat_view(tutorial.TUTOR)))
        if not isinstance(step.move, Catch):
            advice = advise(table.seat_view(tutorial.PUPIL))
            as_good = [option.move for option in advice.options[: 1 + advice.is_close]]
            assert step.move in as_good, step.task
        table.submit(step.move)
    assert table.timeline.state.sheet[0].winner == tutorial.PUPIL


async def test_lighting_the_call_says_nothing_of_a_friend_who_forgot_theirs():
    table = table_at(given("3o 4o", "6c", pile="5o", catchable=1), people=2)
    async with playing(table) as pilot:
        await until(pilot, lambda: hands_showing(pilot) == [0], press="enter")
        await pilot.press("p")
        assert part(pilot, PlayPart).offered.call.is_lit
        assert "too late" not in text(pilot)
