"""Somebody who is knocked out goes straight to the result, or to their review."""

from pumba_core import Deal
from pumba_core.events import SeatChanged
from pumba_tui.match import messages as m
from tests.clock import settle
from tests.driving import playing, push, running, screen_name, sees, text
from tests.given import given, play, table_at
from tests.room.test_reviews import debrief_of
from tests.rooms import Person, go_to, room_in
from tests.screens.test_across_machines import seated_at

# Seat 1 goes out, and that is the end for seat 0.
LAST_ROUND = given("12c 12e", "3o", "1b", pile="5o", turn=1, totals=(99, 80, 80))


async def test_at_one_keyboard_the_review_is_offered_with_the_scores():
    table = table_at(LAST_ROUND, people=2)
    table.submit(play(1, "3o"))
    async with playing(table) as pilot:
        await sees(pilot, "How you played")
        await push(pilot, "How you played")
        await sees(pilot, "You were knocked out in round 1.")
        assert "Review · Ana" in text(pilot)
        await pilot.press("escape")
        await sees(pilot, "Next round")


async def test_across_machines_the_review_comes_from_the_room():
    table, opened, _url = seated_at(LAST_ROUND)
    table.submit(play(1, "3o"))
    async with running(opened) as pilot:
        await sees(pilot, "How you played")
        await push(pilot, "How you played")
        await sees(pilot, "You were knocked out in round 1.")
    assert not table.is_over


async def test_across_machines_a_match_with_only_bots_left_can_be_skipped():
    table, opened, _url = seated_at(
        given("12c", "12e", "3o", "1b", pile="5o", turn=2, totals=(99, 99, 80, 80))
    )
    async with running(opened) as pilot:
        await sees(pilot, "Skip to the result")
        await push(pilot, "Skip to the result")
        await sees(pilot, "Rematch")
        assert screen_name(pilot) == "MatchEnd"
    assert table.is_over


async def test_a_room_reviews_only_the_rounds_of_somebody_who_is_out(tmp_path):
    with room_in(tmp_path) as (room, owner, clock):
        guest, _third = Person(room, "B"), Person(room, "C")
        table = go_to(room, LAST_ROUND)
        guest.say(m.Move(0, play(1, "3o")))
        await clock.advance(3)
        table.submit(Deal())
        own = await debrief_of(owner)
        assert (own.seat, own.winner, own.last_round, own.left_early) == (0, None, 1, True)
        assert await debrief_of(guest) is None


async def test_nobody_skips_a_match_that_a_person_may_come_back_to(tmp_path):
    with room_in(tmp_path) as (room, owner, _clock):
        guest, _third = Person(room, "B"), Person(room, "C")
        table = go_to(room, LAST_ROUND)
        guest.say(m.Move(0, play(1, "3o")))
        for seat in (1, 2):
            table.note(SeatChanged(seat, "regular"))
        owner.say(m.Skip())
        await settle()
        assert not room.match._pacer.is_rushing
