"""Lobbies, rematches, table talk and the turn clock, for new guests and for the first release's."""

from contextlib import AsyncExitStack

import pytest

from pumba_core import events as ev
from pumba_core import read_log
from pumba_core.rules import CLASSIC, Rules
from pumba_tui.match import messages
from pumba_tui.room.record import Plan
from tests.given import given, play, table_at
from tests.peers import guest, hosted, new_guest, open_room

RELEASED = {"rejected", "lobby", "snapshot", "frames", "away", "held", "refused", "log"}
LAST_CARD = given("7o", "12b 12c", "12e 11e", pile="5o", totals=(0, 99, 99))


@pytest.mark.parametrize(
    ("come", "last_word", "people"),
    [(new_guest, None, ["Ana", "B"]), (new_guest, "goodbye", ["Ana"]), (guest, None, ["Ana"])],
)
async def test_a_lost_line_keeps_its_seat_in_the_lobby(come, last_word, people):
    async with open_room() as (room, clock):
        room.wait_for(Plan("Ana", 2, [], CLASSIC))
        async with come(room.address, "B") as peer:
            await peer.hear("lobby")
            if last_word:
                await peer.say(type=last_word)
            await peer.flush()
            heard = len(room.host.inbox.waiting)
        await clock.until(lambda: len(room.host.inbox.waiting) > heard)
        assert room.lobby.people == people
        async with come(room.address, "B") as peer:
            assert (await peer.hear("lobby"))["people"] == ["Ana", "B"]


@pytest.mark.parametrize(("come", "reason"), [(new_guest, "removed"), (guest, "closed")])
async def test_a_guest_who_is_removed_cannot_just_reconnect(come, reason):
    async with open_room() as (room, _):
        room.wait_for(Plan("Ana", 2, [], CLASSIC))
        async with come(room.address, "B") as peer:
            await peer.hear("lobby")
            room.host.say(messages.RemoveSeat(room.lobby.people[1]))
            assert (await peer.hear("rejected"))["reason"] == reason
        async with come(room.address, "B") as peer:
            assert (await peer.hear())["reason"] == reason


async def test_an_open_lobby_takes_six_people_in_place_of_bots_and_waits_for_the_host():
    async with open_room() as (room, _), AsyncExitStack() as stack:
        room.wait_for(Plan(None, None, ["random"] * 5, CLASSIC))
        for name in "BCDEFG":
            await (await stack.enter_async_context(new_guest(room.address, name))).hear("seating")
        async with new_guest(room.address, "H") as seventh:
            assert (await seventh.hear())["reason"] == "full"
        assert (room.match, sorted(room.lobby.people)) == (None, list("BCDEFG"))


async def test_a_rematch_waits_only_for_guests_of_the_first_release():
    async with (
        hosted(LAST_CARD) as (room, _, _),
        new_guest(room.address, "B") as new,
        guest(room.address, "C") as old,
    ):
        await new.hear("snapshot"), await old.hear("snapshot")
        await new.say(type="talk", phrase="luck")
        await new.hear("talk")
        room.host.say(messages.Move(0, play(0, "7o")))
        await old.hear("log")
        room.rematch()
        assert (await new.hear("seating"))["awaited"] == 1
        async with guest(room.address, "Lucía", token="D" * 16) as again:
            places = (await again.hear("snapshot"))["view"]["places"]
    assert [place["player"]["name"] for place in places] == ["Ana", "Paco", "Lucía"]
    assert {message["type"] for message in old.heard + again.heard} <= RELEASED


async def test_talk_is_limited_signed_by_the_line_and_kept_out_of_the_log():
    async with (
        hosted(LAST_CARD) as (room, clock, table),
        new_guest(room.address, "B") as peer,
        new_guest(room.address, "S", watch=True) as spectator,
    ):
        await spectator.say(type="talk", phrase="haha")
        await spectator.flush()
        for phrase in ("<b>", "hello", "luck", "nice"):
            await peer.say(type="talk", phrase=phrase, seat=0)
        await peer.flush()
        await clock.advance(5)
        await peer.say(type="talk", phrase="thanks")
        heard = [await spectator.hear("talk") for _ in range(3)]
    assert [(m["seat"], m["phrase"]) for m in heard] == [(1, "hello"), (1, "luck"), (1, "thanks")]
    assert table.timeline.lines == []


async def test_a_bot_makes_a_late_move_and_after_two_keeps_the_seat():
    state = given("7o 6o 4o 1c", "3o 1o 11o 12o 4e", pile="5o", turn=1)
    async with hosted(state, turn_time=10) as (room, clock, table):
        timeline = table.timeline
        async with new_guest(room.address, "B") as peer:
            assert (await peer.hear("countdown"))["seconds"] == 10
            await clock.advance(9)
        async with new_guest(room.address, "B") as peer:
            assert (await peer.hear("countdown"))["seconds"] == 1  # a reload buys no time
            await clock.advance(1)
            assert (timeline.end, timeline.people) == (1, [0, 1])
            assert (ev.SeatChanged(1, "regular"),) in timeline.lines
            room.host.say(messages.Move(1, play(0, "7o")))
            await clock.advance(10)
            assert (timeline.end, timeline.people) == (3, [0])
            await peer.say(type="back")
            await peer.flush()
            assert timeline.people == [0, 1]


async def test_a_move_in_time_forgives_an_earlier_miss():
    state = given("7o 6o 4o 1c 7c", "3o 1o 11o 12o 4e", pile="5o", turn=1)
    async with (
        hosted(state, turn_time=10) as (room, clock, table),
        guest(room.address, "B") as peer,
    ):
        await peer.hear("snapshot")
        await clock.advance(10)
        room.host.say(messages.Move(1, play(0, "7o")))
        await peer.move(2, type="play", card="1o")
        await peer.flush()
        room.host.say(messages.Move(3, play(0, "6o")))
        await clock.advance(10)
    assert (table.timeline.end, table.timeline.people) == (5, [0, 1])


async def test_a_late_turn_is_finished_however_many_cards_it_draws_and_calls():
    state = given("7o 6o", "3c", pile="5o", stock="1e 1b 4o 7e", turn=1)
    async with hosted(state, turn_time=5) as (_, clock, table):
        await clock.advance(5)
        assert (table.turn, table.timeline.end, table.timeline.people) == (0, 4, [0, 1])
        await clock.advance(5)
        assert table.timeline.moves[4][0] == ev.PumbaCalled(0)


async def test_a_table_where_nobody_moves_still_finishes_with_a_log_that_verifies(tmp_path):
    async with open_room(tmp_path) as (room, clock):
        room.wait_for(Plan("Ana", 1, [], Rules(target=30), 1, turn_time=5))
        async with guest(room.address, "B") as peer:
            await peer.hear("snapshot")
            await clock.advance(600)
            await clock.until(room.match.ended.is_set)
    (log,) = (tmp_path / "games").iterdir()
    assert read_log(log).winner is not None


async def test_the_scores_do_not_stall_a_table_with_a_clock():
    async with hosted(given("7o", "1c", pile="5o"), turn_time=5) as (room, clock, table):
        room.host.say(messages.Move(0, play(0, "7o")))
        await clock.advance(19)
        assert table.turn is None
        await clock.advance(1)
        assert table.timeline.state.round == 2


async def test_a_guest_of_the_first_release_takes_an_idle_seat_back_with_any_move():
    table = table_at(given("7o 6o", "3o 1o 4e", pile="5o", turn=1), people=2)
    async with open_room(speed="slow") as (room, _):
        room.run(table, {"B" * 16: 1})
        async with guest(room.address, "B") as peer:
            await peer.hear("snapshot")
            room.host.say(messages.HandToBot(1))
            assert table.timeline.people == [0]
            await peer.move(type="play", card="3o")
            await peer.flush()
    assert (table.timeline.people, table.timeline.end) == ([0, 1], 0)


async def test_a_lobby_does_not_start_by_itself_while_a_seat_is_empty():
    async with open_room() as (room, clock):
        room.wait_for(Plan("Ana", 2, [], CLASSIC))
        async with new_guest(room.address, "B") as peer:
            await peer.hear("seating")
        await clock.until(lambda: room.host.inbox.waiting[-1].away)
        async with new_guest(room.address, "C") as second, new_guest(room.address, "D") as third:
            await second.hear("seating"), await third.hear("seating")
            assert room.lobby.people == ["Ana", "B", "C", "D"]


async def test_a_guest_who_keeps_reconnecting_does_not_hold_up_the_bots():
    table = table_at(given("7o 6o", "3c 1c", "3o 1o 4e", pile="5o", turn=2), people=2)
    async with open_room(speed="slow") as (room, clock):
        room.run(table, {"B" * 16: 1})
        for _ in range(3):
            async with guest(room.address, "B") as peer:
                await peer.hear("snapshot")
                await clock.advance(0.5)
    assert table.timeline.end == 1


@pytest.mark.parametrize("winner", [0, 1], ids=["the host", "a guest"])
async def test_the_clock_stops_with_the_winning_card(winner):
    hands, totals = ["12b 12c"] * 2, [99, 99]
    hands[winner], totals[winner] = "7o", 0
    state = given(*hands, pile="5o", totals=tuple(totals), turn=winner)
    async with (
        hosted(state, turn_time=15) as (room, clock, table),
        new_guest(room.address, "B") as peer,
    ):
        await peer.hear("countdown")
        if winner:
            await peer.move(type="play", card="7o")
        else:
            room.host.say(messages.Move(0, play(0, "7o")))
        await peer.hear("log")
        await clock.advance(60)
        assert (room.match.failure, len(table.timeline.lines), clock.timers) == (None, 1, [])
