"""A hosted match's waits: the turn's clock, the scores, a pause, and a table with nobody at it."""

import pytest

from pumba_core import Rules, read_log
from pumba_core import events as ev
from pumba_tui.match import messages as m
from tests.clock import settle
from tests.given import given, play
from tests.rooms import Person, go_to, room_in

GOING_ON = given("7o 6o 4e", "3o 4o 1c", pile="5o")
LONG_HANDS = given("7o 6o 4o 1c 7c", "3o 1o 11o 12o 4e", pile="5o", turn=1)


async def test_a_bot_makes_a_late_move_and_after_two_keeps_the_seat(tmp_path):
    with room_in(tmp_path, turn_time=10) as (room, owner, clock):
        Person(room, "B")
        timeline = go_to(room, LONG_HANDS).timeline
        await clock.advance(9)
        guest = Person(room, "B")
        await settle()
        assert guest.last(m.Countdown).seconds == 1  # a reload buys no time
        await clock.advance(1)
        assert (timeline.end, timeline.people) == (1, [0, 1])
        assert (ev.SeatChanged(1, "regular"),) in timeline.lines
        owner.say(m.Move(1, play(0, "7o")))
        await clock.advance(10)
        assert (timeline.end, timeline.people) == (3, [0])
        guest.say(m.Back())
        assert timeline.people == [0, 1]


async def test_a_move_in_time_forgives_an_earlier_miss(tmp_path):
    with room_in(tmp_path, turn_time=10) as (room, owner, clock):
        guest, timeline = Person(room, "B"), go_to(room, LONG_HANDS).timeline
        await clock.advance(10)
        owner.say(m.Move(1, play(0, "7o")))
        guest.say(m.Move(2, play(1, "1o")))
        owner.say(m.Move(3, play(0, "6o")))
        await clock.advance(10)
    assert (timeline.end, timeline.people) == (5, [0, 1])


async def test_a_late_turn_is_finished_however_many_cards_it_draws_and_calls(tmp_path):
    with room_in(tmp_path, turn_time=5) as (room, _, clock):
        Person(room, "B")
        table = go_to(room, given("7o 6o", "3c", pile="5o", stock="1e 1b 4o 7e", turn=1))
        await clock.advance(5)
        assert (table.turn, table.timeline.end, table.timeline.people) == (0, 4, [0, 1])
        await clock.advance(5)
        assert table.timeline.moves[4][0] == ev.PumbaCalled(0)


async def test_a_table_where_nobody_moves_still_finishes_with_a_log_that_verifies(tmp_path):
    plan = {"guests": 1, "rules": Rules(target=30), "seed": 1, "turn_time": 5}
    with room_in(tmp_path, **plan) as (room, _, clock):
        Person(room, "B")
        await clock.advance(600)
        await clock.until(room.match.ended.is_set)
        assert read_log(room.match.saved_at()).winner is not None


@pytest.mark.parametrize("is_handed_to_a_bot", [False, True])
async def test_a_match_waits_while_no_player_is_there_whoever_is_watching(is_handed_to_a_bot, club):
    room, ana = club.open(bots=["lola"], turn_time=5)
    ana.say(m.Start())
    if is_handed_to_a_bot:
        room.match.hand_to_bot(0)
    room.disconnect(ana)
    await club.clock.advance(180)
    room.disconnect(stranger := Person(room, "S"))
    club.close(), club.restart()
    stranger = Person(room := club.rooms.find("CODE0"), "S")
    await club.clock.advance(180)
    assert (room.match.timeline.end, stranger.room.pause, stranger.score) == (0, "empty", {})
    ana = Person(room, "A")
    await club.clock.until(lambda: ana.last(m.Countdown))
    assert (ana.room.pause, ana.last(m.Countdown).seconds) == (None, 5)


async def test_a_board_waits_for_its_players_until_it_gives_their_seats_to_bots(tmp_path):
    with room_in(tmp_path, None, 1, ["lola"], Rules(target=10), turn_time=5) as (
        room,
        board,
        clock,
    ):
        room.disconnect(guest := Person(room, "B"))
        await clock.advance(180)
        assert room.match.timeline.end == 0
        board.say(m.HandToBot(guest.id))
        await clock.until(room.match.ended.is_set)


async def test_the_scores_do_not_stall_a_table_with_a_clock(tmp_path):
    with room_in(tmp_path, turn_time=5) as (room, owner, clock):
        Person(room, "B")
        table = go_to(room, given("7o", "1c", pile="5o"))
        owner.say(m.Move(0, play(0, "7o")))
        await clock.advance(19)
        assert table.turn is None
        await clock.advance(1)
        assert table.timeline.state.round == 2


async def test_everyone_is_told_whom_the_scores_wait_for_and_nobody_waits_for_the_absent(tmp_path):
    with room_in(tmp_path) as (room, owner, clock):
        guest, _absent = Person(room, "B"), room.disconnect(Person(room, "C"))
        timeline = go_to(room, given("7o", "1c", "3c", pile="5o")).timeline
        owner.say(m.Move(0, play(0, "7o")))
        owner.say(m.Ready(1))
        await clock.advance(5)
        assert Person(room, "S", watch=True).last(m.Waiting) == m.Waiting(1, [1], 15)
        guest.say(m.Ready(1))
        await settle()
        assert timeline.state.round == 2


async def test_a_guest_who_keeps_reconnecting_does_not_hold_up_the_bots(tmp_path):
    with room_in(tmp_path) as (room, owner, clock):
        _guest, _other = Person(room, "B"), Person(room, "C")
        owner.say(m.SetSpeed("slow"))
        table = go_to(room, given("7o 6o", "3c 1c", "3o 1o 4e", pile="5o", turn=2))
        room.match.hand_to_bot(2)
        for _ in range(3):
            guest = Person(room, "B")
            await clock.advance(0.5)
            room.disconnect(guest)
    assert table.timeline.end == 1


@pytest.mark.parametrize("winner", [0, 1], ids=["the host", "a guest"])
async def test_the_clock_stops_with_the_winning_card(winner, tmp_path):
    hands, totals = ["12b 12c"] * 2, [99, 99]
    hands[winner], totals[winner] = "7o", 0
    with room_in(tmp_path, turn_time=15) as (room, owner, clock):
        people = owner, Person(room, "B")
        table = go_to(room, given(*hands, pile="5o", totals=tuple(totals), turn=winner))
        await settle()
        people[winner].say(m.Move(0, play(winner, "7o")))
        await clock.advance(60)
        assert (room.match.failure, len(table.timeline.lines), clock.timers) == (None, 1, [])


async def test_a_pause_stops_the_clock_and_the_moves_and_gives_the_time_back(tmp_path):
    with room_in(tmp_path, turn_time=10) as (room, owner, clock):
        guest, timeline = Person(room, "B"), go_to(room, GOING_ON).timeline
        await clock.advance(9)
        assert Person(room, "S", watch=True).last(m.Countdown).seconds == 1
        owner.say(m.Pause(True))
        await clock.advance(600)
        owner.say(m.Move(0, play(0, "7o")))
        assert (owner.last(m.Refused).kind, guest.room.pause) == (m.Paused, "owner")
        owner.say(m.Pause(False))
        await clock.advance(9.9)
        assert timeline.end == 0
        await clock.advance(0.1)
        assert timeline.end == 1


async def test_taking_a_seat_back_on_ones_turn_starts_its_clock_again(tmp_path):
    with room_in(tmp_path, turn_time=10) as (room, owner, clock):
        guest = Person(room, "B")
        go_to(room, LONG_HANDS)
        await clock.advance(9)
        owner.say(m.HandToBot(guest.id))
        guest.say(m.Back())
        await settle()
        assert guest.last(m.Countdown).seconds == 10


@pytest.mark.parametrize("is_in_time", [True, False])
async def test_a_call_while_the_play_is_held_counts_and_after_it_is_refused(is_in_time, tmp_path):
    with room_in(tmp_path) as (room, owner, clock):
        guest = Person(room, "B")
        timeline = go_to(room, given("7c 7e", "3c 4c", pile="7o")).timeline
        owner.say(m.SetSpeed("normal"))
        owner.say(m.Move(0, play(0, "7c", call=True)))
        for card in ("4c", "3c"):  # of two, the first stands
            guest.say(m.Move(1, play(1, card)))
        await clock.advance(0 if is_in_time else 2.3)
        guest.say(m.Call())
        await clock.advance(2.3 * is_in_time)
        assert (ev.PumbaCalled(1) in timeline.moves[1]) == is_in_time
        assert ev.CardPlayed(1, "4c", "copas") in timeline.moves[1]
        assert bool(guest.last(m.Refused)) != is_in_time
