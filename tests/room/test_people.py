"""People who come late, change phones, sit out and leave, and a table that waits for them."""

import pytest

from pumba_core import Rules, read_log
from pumba_core import events as ev
from pumba_core.career.rating import why_unrated
from pumba_core.career.records import records_in
from pumba_tui.match import messages as m
from pumba_tui.room import door
from pumba_tui.wording import people as words
from pumba_tui.wording.text import short_name
from tests.clock import settle
from tests.given import given, play
from tests.rooms import Person, go_to, room_in

WON = given("7o", "12b 12c", pile="5o", totals=(0, 99))
GUEST_WINS = given("12b 12c", "7o", pile="5o", totals=(99, 0), turn=1)
GOING_ON = given("7o 6o 4e", "3o 4o 1c", pile="5o")


async def test_a_latecomer_watches_and_then_takes_a_bots_place_if_need_be(tmp_path):
    with room_in(tmp_path, guests=0, bots=["random"] * 5, rules=Rules(target=10)) as (
        room,
        owner,
        clock,
    ):
        late = Person(room, "B")
        assert words.standing(late.people) == "A match is on; you are in the next one"
        assert late.view.seat is None
        room.match.hand_to_bot(0)
        await clock.until(lambda: owner.people.stage == "result")
        owner.say(m.Rematch())
        assert (late.view.seat, len(late.view.places)) == (5, 6)


async def test_full_means_six_people_and_a_seventh_watches_until_one_sits_out(tmp_path):
    with room_in(tmp_path, bots=["lola"]) as (room, owner, _):
        first, *_others, seventh = (Person(room, name) for name in "BCDEFG")
        assert words.standing(seventh.people) == "The table is full, so you are watching"
        assert len({(each.face, each.colour) for each in owner.people.members}) == 7
        seventh.say(m.SitOut(False))
        assert sorted(owner.names) == ["Ana", *"BCDEF"]
        first.say(m.SitOut(True))
        seventh.say(m.SitOut(False))
        assert sorted(owner.names) == ["Ana", *"CDEFG"]


async def test_a_room_holds_only_so_many_and_forgets_one_who_is_neither_seated_nor_there(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(door, "MAX_PEOPLE", 2)
    with room_in(tmp_path) as (room, owner, _):
        (resting := Person(room, "B")).say(m.SitOut(True))
        assert Person(room, "C").last(m.Rejected) == m.Rejected("full")
        room.disconnect(resting)
        Person(room, "C")
        assert [member.name for member in owner.people.members] == ["Ana", "C"]


@pytest.mark.parametrize("is_allowed", [False, True])
async def test_a_new_phone_gets_its_hand_from_the_owner_and_not_from_a_name(is_allowed, tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        old = Person(room, "B")
        go_to(room, GOING_ON)
        new = Person(room, "B", "N" * 16)
        assert (new.people.own, new.people.claimable) == ("B 2", [])
        room.disconnect(old)
        new.say(m.AskSeat("B"))
        assert (new.view.hand, owner.people.requests[0].seat) == ((), "B")
        owner.say(m.Answer(owner.people.requests[0].id, is_allowed))
        assert (bool(new.view.hand), new.people.is_declined) == (is_allowed, not is_allowed)
        assert len(owner.people.members) == 3 - is_allowed
        assert Person(room, "B").last(m.Rejected) == (m.Rejected("moved") if is_allowed else None)


async def test_a_request_lapses_when_the_seats_owner_comes_back(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        room.disconnect(Person(room, "B"))
        (asker := Person(room, "", "N" * 16, watch=True)).say(m.AskSeat("B"))
        (request,) = owner.people.requests
        back = Person(room, "B")
        owner.say(m.Answer(request.id, True))
        assert (asker.people.own, back.people.own, owner.people.requests) == (None, "B", [])


async def test_a_private_link_moves_a_seat_once_and_the_owner_has_none(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        old = Person(room, "B")
        go_to(room, GOING_ON)
        for each in (old, owner):
            each.say(m.AskLink())
        before = owner.people
        new, again = (Person(room, "", c * 16, watch=True, key=old.last(m.Link).key) for c in "NM")
        assert (new.view.seat, again.view.seat, owner.last(m.Link)) == (1, None, None)
        assert words.news(before, owner.people) == ["The seat of B is now on another phone"]
        assert old.inbox.waiting[-1] == m.Rejected("moved")


async def test_a_bot_that_is_taken_over_rates_nobody(tmp_path):
    plan = {"guests": 0, "bots": ["lola"], "rules": Rules(target=10), "seed": 1}
    with room_in(tmp_path, **plan) as (room, owner, clock):
        (late := Person(room, "B")).say(m.AskSeat("Lola"))
        owner.say(m.Answer(owner.people.requests[0].id, True))
        assert (late.view.seat, late.view.name(1)) == (1, "B")
        for seat in (1, 0):
            room.match.hand_to_bot(seat)
        await clock.until(room.match.ended.is_set)
        log = room.match.saved_at()
    assert '{"type":"seat_changed","seat":1,"bot":null,"name":"B"}' in log.read_text()
    assert '{"type":"seat_changed","seat":1,"bot":"regular"}' in log.read_text()
    records = records_in(read_log(log))
    assert [(each.name, why_unrated(each, ())) for each in records] == [
        ("Ana", "no-bots"),
        ("B", "no-bots"),
    ]
    assert records[1].is_shared


async def test_the_score_follows_a_new_name_which_has_to_wait_for_the_end(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        guest = Person(room, "B", face="cap", colour="mauve")
        for name in ("Bea", "ana"):
            go_to(room, GUEST_WINS)
            before = guest.people.own
            guest.say(m.SetProfile("Early"))
            assert guest.people.own == before
            guest.say(m.Move(0, play(1, "7o")))
            guest.say(m.SetProfile(name))
            owner.say(m.SitOut(True))  # so that the rematch waits in the lobby
            owner.say(m.Rematch())
            owner.say(m.SitOut(False))
            owner.say(m.MoveSeat("Ana", 0))
        assert owner.people.score == {"ana 2": 2}
        assert (guest.people.me.face, guest.people.me.colour) == ("cap", "blue")


async def test_nobody_takes_the_name_of_a_bot_or_of_somebody_elses_score(tmp_path):
    with room_in(tmp_path, bots=["regular"]) as (room, owner, _):
        room.record.wins = {"Sol": 1}
        (guest := Person(room, "Paco", "P" * 16)).say(m.SitOut(True))
        assert owner.names == ["Ana", "Lucía"]
        guest.say(m.SetProfile("Sol"))
        assert (guest.people.own, guest.people.score) == ("Sol 2", {"Sol": 1})


async def test_somebody_who_was_offline_for_the_end_gets_the_result_and_its_log(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        room.disconnect(Person(room, "B"))
        go_to(room, WON)
        owner.say(m.Move(0, play(0, "7o")))
        owner.say(m.Rematch())
        last = Person(room, "B").last(m.LastResult)
        assert (last.view.is_over, last.view.seat, last.log) == (True, 1, owner.last(m.Log).text)


async def test_leaving_differs_from_a_lost_signal(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        guest, told = Person(room, "B"), []
        go_to(room, GOING_ON)
        for step in ("drops", "returns", "leaves", "drops"):
            before = owner.people
            if step == "returns":
                guest = Person(room, "B")
            elif step == "leaves":
                guest.say(m.Goodbye())
            else:
                room.disconnect(guest)
            told += words.news(before, owner.people)
        assert told == ["B has lost the connection", "B is back", "B has left"]


async def test_closing_for_now_keeps_the_room_and_tells_those_who_understand(tmp_path):
    with room_in(tmp_path) as (room, _, _):
        new, old = Person(room, "B"), Person(room, "C", understands=["evening"])
    assert (new.last(m.Adjourned), old.last(m.Rejected | m.Adjourned)) == (m.Adjourned(), None)
    assert list((tmp_path / "private").iterdir())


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


async def test_a_pause_stops_the_clock_and_the_moves_and_gives_the_time_back(tmp_path):
    with room_in(tmp_path, turn_time=10) as (room, owner, clock):
        guest, timeline = Person(room, "B"), go_to(room, GOING_ON).timeline
        await clock.advance(9)
        assert Person(room, "S", watch=True).last(m.Countdown).seconds == 1
        owner.say(m.Pause(True))
        await clock.advance(600)
        owner.say(m.Move(0, play(0, "7o")))
        assert (owner.last(m.Refused).kind, guest.people.is_paused) == (m.Paused, True)
        owner.say(m.Pause(False))
        await clock.advance(9.9)
        assert timeline.end == 0
        await clock.advance(0.1)
        assert timeline.end == 1


async def test_taking_a_seat_back_on_ones_turn_starts_its_clock_again(tmp_path):
    with room_in(tmp_path, turn_time=10) as (room, owner, clock):
        guest = Person(room, "B")
        go_to(room, given("7o 6o 4e", "3o 4o 1c", pile="5o", turn=1))
        await clock.advance(9)
        owner.say(m.HandToBot(1))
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


@pytest.mark.parametrize(
    ("name", "width", "shown"),
    [
        ("Alejandro 2", 8, "Alejan…2"),
        ("Alejandro", 8, "Alejand…"),
        ("Ana 2", 8, "Ana 2"),
        ("Ana 2", 2, "A…"),
    ],
)
def test_a_namesake_keeps_their_number(name, width, shown):
    assert short_name(name, width) == shown


async def test_a_newcomer_between_a_goodbye_and_its_hanging_up_finds_the_table_full(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        leaving, *_others = (Person(room, name) for name in "BCDEF")
        leaving.say(m.Goodbye())
        assert Person(room, "G").people.me.sits_out
        assert not Person(room, "B").people.me.sits_out
        assert len(owner.names) == 6


async def test_somebody_who_is_removed_for_being_away_can_sit_in_another_time(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        room.disconnect(Person(room, "B"))
        owner.say(m.RemoveSeat("B"))
        back = Person(room, "B")
        assert owner.names == ["Ana"]
        back.say(m.SitOut(False))
        assert owner.names == ["Ana", "B"]


def test_a_new_name_in_the_score_is_no_new_match():
    before = m.RoomInfo([], {"Ana": 1})
    later = [m.RoomInfo([], wins).is_after(before) for wins in ({"Eva": 1}, {"Ana": 2})]
    assert later == [False, True]
