"""People who come late, change phones, sit out and leave, and a table that waits for them."""

import pytest

from pumba_core import Rules, read_log
from pumba_core.career.rating import why_unrated
from pumba_core.career.records import records_in
from pumba_tui.match import messages as m
from pumba_tui.presenter.news import news
from pumba_tui.presenter.table import Online, Preferences, present
from pumba_tui.room import record
from tests.given import given, play, table_at
from tests.rooms import Person, go_to, play_out, room_in

WON = given("7o", "12b 12c", pile="5o", totals=(0, 99))
GOING_ON = given("7o 6o 4e", "3o 4o 1c", pile="5o", turn=1)


def wins(room, winner):
    """Have a person win a match between everyone in the lobby."""
    seat, seats = winner.room.me.seat, len(room.record.seats)
    hands = ["7o" if n == seat else f"12{'oceb'[n]}" for n in range(seats)]
    totals = tuple(0 if n == seat else 99 for n in range(seats))
    go_to(room, given(*hands, pile="5o", totals=totals, turn=seat))
    winner.say(m.Move(0, play(seat, "7o")))


def prompt_of(person):
    return present(person.view, Preferences(), Online(person.room)).prompt.text


async def test_a_latecomer_watches_and_then_takes_a_bots_place_if_need_be(tmp_path):
    plan = {"guests": 0, "bots": ["random"] * 5, "rules": Rules(target=10)}
    with room_in(tmp_path, **plan) as (room, owner, clock):
        late = Person(room, "B")
        assert late.shown.standing == "A match is on; you are in the next one"
        assert late.view.seat is None
        await play_out(room, clock)
        owner.say(m.Rematch())
        assert (late.view.seat, len(late.view.places)) == (5, 6)


async def test_a_seventh_person_watches_until_a_seat_is_free_and_is_then_told(tmp_path):
    with room_in(tmp_path, bots=["lola"]) as (room, owner, _):
        first, *_others, seventh = (Person(room, name) for name in "BCDEFG")
        assert (
            seventh.shown.standing
            == "The table is full, so you are watching. With a second deck, eight could play"
        )
        assert len({(each.face, each.colour) for each in owner.room.members if each.face}) == 7
        before = seventh.room
        first.say(m.SitOut(True))
        assert news(before, seventh.room) == ["A seat is free, and it is yours"]
        first.say(m.SitOut(False))
        assert (sorted(owner.names), first.room.me.is_waiting) == (["Ana", *"CDEFG"], True)


async def test_a_room_holds_only_so_many_and_lets_go_of_one_who_is_neither_seated_nor_there(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(record, "MAX_PEOPLE", 2)
    with room_in(tmp_path) as (room, owner, _):
        (resting := Person(room, "B")).say(m.SitOut(True))
        assert Person(room, "C").last(m.Rejected).reason == "full"
        room.disconnect(resting)
        Person(room, "C")
        assert [row.member.name for row in owner.shown.rows] == ["Ana", "C"]


async def test_a_stream_of_visitors_makes_a_room_forget_neither_a_winner_nor_a_removal(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        wins(room, winner := Person(room, "B"))
        owner.say(m.Rematch(stops_in_lobby=True))
        winner.say(m.Goodbye())
        owner.say(m.Remove(Person(room, "C").id))
        for number in range(80):
            Person(room, "V", f"{number:016}").say(m.Goodbye())
        assert (len(owner.room.members) <= 52, owner.score) == (True, {"B": 1})
        assert Person(room, "C").last(m.Rejected).reason == "removed"


@pytest.mark.parametrize("is_allowed", [False, True])
async def test_a_new_phone_gets_its_hand_from_the_owner_and_not_from_a_name(is_allowed, tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        old = Person(room, "B")
        go_to(room, GOING_ON)
        new = Person(room, "B", "N" * 16)
        assert (new.room.me.name, new.room.claimable) == ("B 2", [])
        room.disconnect(old)
        new.say(m.AskSeat(old.id))
        assert (new.view.hand, owner.room.requests[0].member) == ((), old.id)
        owner.allow(is_allowed)
        assert (bool(new.view.hand), new.room.is_declined) == (is_allowed, not is_allowed)
        assert len(owner.shown.rows) == 3 - is_allowed
        assert bool(Person(room, "B").last(m.Rejected)) == is_allowed


async def test_somebody_who_left_is_offered_their_own_place_and_wins_on_another_phone(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        wins(room, luis := Person(room, "Luis", "L" * 16))
        owner.say(m.Rematch())
        luis.say(m.Goodbye())
        again = Person(room, "luis", "N" * 16)
        assert again.shown.likely_claim.label == "I am Luis"
        again.say(again.shown.likely_claim.intent)
        owner.allow()
        assert (again.id, again.room.me.wins, again.view.seat) == (luis.id, 1, 1)


async def test_a_request_lapses_when_the_seats_owner_comes_back(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        room.disconnect(away := Person(room, "B"))
        (asker := Person(room, "", "N" * 16, watch=True)).say(m.AskSeat(away.id))
        (request,) = owner.room.requests
        back = Person(room, "B")
        owner.say(m.Answer(request.id, True))
        assert (asker.id, back.id, owner.room.requests) == (None, away.id, [])


async def test_a_private_link_moves_a_seat_once_and_the_owner_has_none(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        old = Person(room, "B")
        go_to(room, GOING_ON)
        for each in (old, owner):
            each.say(m.AskLink())
        before, key = owner.room, old.last(m.Link).key
        (preview := Person(room, "", "P" * 16, watch=True)).say(m.CheckLink(key))
        assert preview.last(m.LinkChecked) == m.LinkChecked(old.id, None)
        new, again = (Person(room, "", c * 16, watch=True, key=key) for c in "NM")
        assert (new.view.seat, again.view.seat, owner.last(m.Link)) == (1, None, None)
        assert again.last(m.Error).code == "spent_link"
        assert news(before, owner.room) == ["The seat of B is now on another phone"]
        # However often, since the old phone may have lost its signal just as it was told.
        told = old, Person(room, "B"), Person(room, "B")
        assert [each.last(m.Rejected).reason for each in told] == ["moved"] * 3


async def test_every_window_of_a_token_that_has_moved_is_told(tmp_path):
    with room_in(tmp_path) as (room, _, _):
        door, seated = Person(room, "L", watch=True), Person(room, "L")
        seated.say(m.AskLink())
        Person(room, "", "N" * 16, watch=True, key=seated.last(m.Link).key)
        assert [each.last(m.Rejected).reason for each in (door, seated)] == ["moved"] * 2


async def test_a_bot_that_is_out_can_no_longer_be_asked_for(tmp_path):
    with room_in(tmp_path, bots=["lola", "curro"]) as (room, owner, _):
        room.run(table_at(given("7o", "12b 12c", "1c", pile="5o", totals=(0, 99, 0))))
        (late := Person(room, "B")).say(m.AskSeat(owner.id_of("Lola")))
        owner.say(m.Move(0, play(0, "7o")))
        assert (late.room.claimable, owner.room.requests) == ([owner.id_of("Curro")], [])


async def test_a_private_link_never_takes_the_place_of_somebody_who_is_at_the_table(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        (luis := Person(room, "L")).say(m.AskLink())
        Person(room, "E")
        eva = Person(room, "E", key=luis.last(m.Link).key)
        assert (eva.last(m.Error).code, owner.names) == ("seated", ["Ana", "L", "E"])
        assert Person(room, "", "N" * 16, watch=True, key=luis.last(m.Link).key).id == luis.id


async def test_a_bot_that_is_taken_over_rates_nobody(tmp_path):
    plan = {"guests": 0, "bots": ["lola"], "rules": Rules(target=10), "seed": 1}
    with room_in(tmp_path, **plan) as (room, owner, clock):
        (late := Person(room, "B")).say(m.AskSeat(owner.id_of("Lola")))
        owner.allow()
        assert (late.view.seat, late.view.name(1)) == (1, "B")
        await play_out(room, clock)
        log = room.match.saved_at()
    assert '{"type":"seat_changed","seat":1,"bot":null,"name":"B"}' in log.read_text()
    records = records_in(read_log(log))
    assert [(each.name, why_unrated(each, ())) for each in records] == [
        ("Ana", "no-bots"),
        ("B", "no-bots"),
    ]
    assert records[1].is_shared


async def test_a_new_name_shows_everywhere_at_any_stage_and_keeps_its_wins(tmp_path):
    with room_in(tmp_path, host=None) as (room, board, _):
        guest, _other = Person(room, "B", face="cap", colour="mauve"), Person(room, "C")
        wins(room, guest)
        guest.say(m.SetProfile("Bea"))
        assert (board.view.name(0), board.view.is_over, board.score) == ("Bea", True, {"Bea": 1})
        board.say(m.Rematch())
        guest.say(m.SetProfile("c"))
        assert (board.view.name(0), board.names, board.score) == ("c 2", ["c 2", "C"], {"c 2": 1})
        assert (guest.room.me.face, guest.room.me.colour) == ("cap", "blue")
        assert not room.match.timeline.had_stand_in(0)


async def test_namesakes_who_leave_and_come_back_in_the_other_order_keep_their_own_wins(tmp_path):
    with room_in(tmp_path, host=None) as (room, board, _):
        first, second = (Person(room, "Ana", token * 16) for token in "12")
        for winner in (first, first, second):
            wins(room, winner)
            board.say(m.Rematch(stops_in_lobby=True))
        for each in (first, second):
            each.say(m.Goodbye())
        back = [Person(room, "Other", token * 16).room.me for token in "21"]
        assert [(each.name, each.wins) for each in back] == [("Ana 2", 1), ("Ana", 2)]
        assert board.shown.score == "Matches won: Ana (2) · Ana 2 (1)"


async def test_a_new_bot_gives_up_its_name_and_nobody_takes_one_that_has_wins(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        wins(room, sol := Person(room, "Sol", "S" * 16))
        sol.say(m.Goodbye())
        owner.say(m.Rematch())
        owner.say(m.AddBot("regular"))
        guest = Person(room, "Paco", "P" * 16)
        assert owner.names == ["Ana", "Paco", "Lucía"]
        guest.say(m.SetProfile("Sol"))
        assert (guest.room.me.name, guest.score) == ("Sol 2", {"Sol": 1})


async def test_somebody_who_was_offline_for_the_end_gets_the_result_and_its_log(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        room.disconnect(Person(room, "B"))
        go_to(room, WON)
        owner.say(m.Move(0, play(0, "7o")))
        owner.say(m.Rematch())
        last = Person(room, "B").last(m.LastResult)
        assert (last.view.is_over, last.view.seat, last.log) == (True, 1, owner.last(m.Log).text)


@pytest.mark.parametrize("is_cut_off", [False, True])
async def test_leaving_differs_from_a_lost_signal_everywhere(is_cut_off, tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        guest, told = Person(room, "B"), []
        go_to(room, GOING_ON)
        for step in ("drops", "returns", "leaves"):
            before = owner.room
            if step == "drops":
                room.disconnect(guest)
            elif step == "returns":
                guest = Person(room, "B")
            elif is_cut_off:  # and the host has yet to notice
                Person(room, "B", is_leaving=True)
            else:
                guest.say(m.Goodbye())
            told += [*news(before, owner.room), prompt_of(owner)]
        assert told[:4] == ["B has lost the connection", "B is away", "B is back", "B's turn"]
        assert told[4:] == ["B has left"] * 2


async def test_a_rematch_after_somebody_has_left_is_between_those_who_are_there(tmp_path):
    with room_in(tmp_path, guests=3) as (room, owner, _):
        leaver, _other = Person(room, "B"), Person(room, "C")
        wins(room, owner)
        leaver.say(m.Goodbye())
        owner.say(m.Rematch())
        assert owner.shown.status == "Start when everyone is here."
        owner.say(m.Start())
        assert [place.player.name for place in owner.view.places] == ["Ana", "C"]


@pytest.mark.parametrize("is_away", [False, True])
async def test_a_removed_guest_has_no_way_to_a_seat_and_everyone_is_told_so(is_away, tmp_path):
    with room_in(tmp_path, bots=["lola"]) as (room, owner, _):
        removed, absent = Person(room, "B"), Person(room, "C")
        for each in (removed, absent):
            each.say(m.AskLink())
        room.disconnect(absent)
        if is_away:
            room.disconnect(removed)
        before = owner.room
        owner.say(m.Remove(removed.id))
        assert news(before, owner.room) == ["B has been removed"]
        assert Person(room, "B").last(m.Rejected).reason == "removed"
        assert Person(room, "", "N" * 16, watch=True, key=removed.last(m.Link).key).id is None
        for stage in ("lobby", "match"):
            watcher = Person(room, "B", watch=True, key=absent.last(m.Link).key)
            assert (watcher.room.stage, watcher.id, watcher.room.claimable) == (stage, None, [])
            assert watcher.shown.welcome == "The host has taken your seat away."
            asked = m.SitOut(False), m.AskSeat(absent.id), m.AskSeat(owner.id_of("Lola"))
            assert {watcher.error_at(each) for each in asked} == {"not_allowed"}
            owner.say(m.Start())
        assert owner.names == ["Ana", "C", "Lola"]


async def test_somebody_who_is_sat_out_for_being_away_can_sit_in_another_time(tmp_path):
    with room_in(tmp_path) as (room, owner, _):
        room.disconnect(away := Person(room, "B"))
        owner.say(m.FreeSeat(away.id))
        back = Person(room, "B")
        assert owner.names == ["Ana"]
        back.say(m.SitOut(False))
        assert owner.names == ["Ana", "B"]


async def test_closing_for_now_keeps_the_room_and_says_so(tmp_path):
    with room_in(tmp_path) as (room, _, _):
        guest = Person(room, "B")
    assert (guest.last(m.Adjourned), guest.last(m.Rejected)) == (m.Adjourned(), None)
    assert list((tmp_path / "private").iterdir())
