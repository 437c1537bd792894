"""No key or click makes a move that nobody chose."""

import pytest
from textual import events

from pumba_core import Card
from pumba_core import events as ev
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.kit.actions import ACTIONS, Keymap
from pumba_tui.screens import destinations as to
from tests.driving import (
    click_events,
    key_event,
    playing,
    running,
    screen_name,
    sees,
    spot,
    text,
    until,
)
from tests.given import given, table_at
from tests.seating import LONG, new_table, store

# The wait before the first repeat, and between the others: X11's, macOS's, the quickest, and none.
HOLDS = [(0.66, 0.04), (0.5, 0.09), (0.25, 0.033), (0.03, 0.03)]


def held(delay, gap, seconds=1.2):
    return [delay, *[gap] * int((seconds - delay) / gap)]


def made(table, seat=0):
    return [
        e.card
        for move in table.timeline.moves
        for e in move
        if type(e) is ev.CardPlayed and e.seat == seat
    ]


@pytest.mark.parametrize("hold", HOLDS)
async def test_a_key_held_for_three_seconds_does_no_more_than_two_presses(hold):
    table = table_at(given("2o 2c 2e 2b 5c", "1b", pile="5o"))
    async with playing(table) as pilot:
        await pilot.press("2")
        await pilot.tap("enter", held(*hold, seconds=3))
    assert 1 <= len(made(table)) <= 2


@pytest.mark.parametrize("hold", HOLDS)
@pytest.mark.parametrize("speed", ["instant", "normal"])
async def test_a_held_enter_never_starts_a_rematch(hold, speed):
    table = table_at(given("3o", "12b 12c", pile="5o", rules={"target": 10}))
    async with playing(table, speed=speed) as pilot:
        await pilot.tap("enter", held(*hold))
        await pilot.app.clock.advance(3)
        await pilot.pause()
        assert screen_name(pilot) == "RoundEnd"
        await pilot.tap("enter", held(*hold))
        assert screen_name(pilot) == "MatchEnd"


@pytest.mark.parametrize("hold", HOLDS)
@pytest.mark.parametrize("pause", [None, 0.3, 1.0], ids=["the same press", "at once", "soon"])
async def test_a_held_enter_never_lifts_the_curtain(hold, pause):
    table = table_at(given("3o 4o 6c", "1o 6o 7b", pile="5o"), people=2)
    async with playing(table, speed="normal") as pilot:
        await sees(pilot, "Your turn", press="enter")
        await pilot.app.clock.advance(1)
        await pilot.tap("enter", [*filter(None, [pause]), *held(*hold)])
        assert "Paco, it is your turn" in text(pilot)
    assert table.timeline.end == 1


async def test_the_press_that_lifts_the_curtain_plays_no_card_if_it_is_held():
    table = table_at(given("3o 4o 6c", "1o 6o 7b", pile="5o"), people=2)
    async with playing(table) as pilot:
        await pilot.app.clock.advance(5)
        await pilot.tap("enter", held(0.5, 0.04))
    assert not table.timeline.moves


async def test_four_presses_a_second_get_two_people_through_a_match():
    table = new_table(["A", "B"], [], seed=3, target=10)
    async with playing(table, speed="fast") as pilot:
        for _ in range(400):
            pilot.app.post_message(key_event("enter"))
            await pilot.pause()
            await pilot.app.clock.advance(0.25)
            if screen_name(pilot) == "MatchEnd":
                break
        assert screen_name(pilot) == "MatchEnd"


async def test_a_held_arrow_runs_through_a_replay():
    async with running(to.Replay(LONG)) as pilot:
        await pilot.tap("right", [0.03] * 10)
        assert pilot.app.screen.feed.position == 11


async def test_keys_that_come_before_a_screen_is_ready_are_ignored():
    table = new_table(["A", "B"], [], seed=1)
    async with running() as pilot:
        pilot.app.screen.go(OpenMatch(table))
        for key in ["enter", "d"] * 4:
            pilot.app.post_message(key_event(key))
        await sees(pilot, "it is your turn")
    assert table.timeline.end == 1


async def double_click(pilot, widget, target):
    for _ in range(2):
        for event in click_events(*widget.region.offset + spot(widget, target)):
            pilot.app.post_message(event)
        await pilot.pause()
        await pilot.app.clock.advance(0.2)
        await pilot.pause()


@pytest.mark.parametrize("speed", ["slow", "normal", "fast", "instant"])
@pytest.mark.parametrize("animation", ["true", "false"])
async def test_a_double_click_makes_one_move(speed, animation):
    store(f"animation = {animation}")
    table = table_at(given("2o 3o 4o 6o 7o 11o 12o 12c 12e", "1b", pile="5o"))
    async with playing(table, speed=speed) as pilot:
        hand = pilot.app.screen.board.hand
        place = hand.region.offset + spot(hand, Card("2o")) + (3, 0)
        for _ in range(2):
            for event in click_events(*place):
                pilot.app.post_message(event)
            await pilot.pause()
            await pilot.app.clock.advance(0.4)
    assert made(table) == ["2o"]


async def test_a_double_click_on_a_sota_leaves_the_picker_waiting():
    async with playing(table_at(given("10o 3c 4c 6c 12c", "1b", pile="5o"))) as pilot:
        await double_click(pilot, pilot.app.screen.board.hand, Card("10o"))
        assert [type(s).__name__ for s in pilot.app.screen_stack[2:]] == ["SuitPicker"]


async def test_a_double_click_steps_a_replay_twice():
    async with running(to.Replay(LONG)) as pilot:
        await double_click(pilot, pilot.app.screen.board.buttons, "seek_move(1)")
        assert pilot.app.screen.feed.position == 3


@pytest.mark.parametrize(("keys", "has_called"), [("", True), ('keys.hint = "P"', False)])
async def test_letters_work_under_caps_lock_unless_the_capital_has_a_job(keys, has_called):
    store(keys)
    table = table_at(given("3o 4c", "1b 6b 7b", pile="5o"))
    async with playing(table, speed="slow") as pilot:
        await pilot.press("P", "enter")
    assert (ev.PumbaCalled(0) in table.timeline.moves[0]) is has_called


async def test_capitals_and_quick_doubles_are_typed_as_they_are():
    async with running(to.Menu(), to.MatchForm()) as pilot:
        for key in "ANNa":
            pilot.app.post_message(key_event(key))
        await sees(pilot, "ANNa")


async def test_the_keypads_keys_work():
    async with playing(table_at(given("3o 4c", "1b", pile="5o")), speed="normal") as pilot:
        for key, speed in (("add", "fast"), ("subtract", "normal")):
            pilot.app.post_message(events.Key(key, None))
            await until(pilot, lambda speed=speed: pilot.app.profile.speed.current == speed)


@pytest.mark.parametrize("key", ["q", "Q", "escape"])
async def test_a_window_that_is_too_small_says_how_to_leave(key):
    async with playing(table_at(given("3o 4c", "1b", pile="5o")), size=(40, 12)) as pilot:
        assert "q / Esc" in " ".join(text(pilot).split())
        pilot.app.post_message(key_event(key))
        await pilot.app.clock.until(lambda: pilot.app.return_code == 0)


def test_key_hints_use_only_common_glyphs():
    keymap = Keymap({"draw": "backspace"})
    assert {c for id_ in ACTIONS for c in keymap.sign(id_) if not c.isascii()} <= set("←↑→↓")
