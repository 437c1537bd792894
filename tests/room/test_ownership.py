"""A table on a server stays its owner's, whoever fills in."""

import pytest

from pumba_tui.cli import main
from pumba_tui.match import messages as m
from pumba_tui.net.address import split_key
from pumba_tui.presenter.news import news
from tests.rooms import Person, play_out


@pytest.mark.parametrize("stage", ["lobby", "match"])
@pytest.mark.parametrize("has_left", [False, True])
async def test_a_stranger_who_waits_alone_gets_nothing(stage, has_left, club):
    room, ana = club.open(bots=["lola"])
    room.disconnect(luis := Person(room, "L"))
    if stage == "match":
        ana.say(m.Start())
    ana.say(m.Goodbye()) if has_left else room.disconnect(ana)
    stranger = Person(room, "S")
    await club.clock.advance(3600)
    assert (stranger.room.owner, stranger.room.deputy) == (ana.id, None)
    stranger.say(m.AskSeat(luis.id))
    tried = m.AskSeat(ana.id), m.Answer(2, True), m.Close(), m.Start(), m.HandOn(stranger.id)
    assert {stranger.error_at(each) for each in tried} == {"not_allowed"}
    assert not (stranger.last(m.Snapshot) and stranger.view.hand)


async def test_a_deputy_fills_in_after_a_minute_or_a_goodbye_and_until_the_owner_is_back(club):
    room, ana = club.open()
    luis = Person(room, "L")
    for seconds in (59, 59, 60):
        room.disconnect(ana)
        before = luis.room
        await club.clock.advance(seconds)
        told = ["You run the table until the host is back"] if seconds == 60 else []
        assert (luis.room.is_in_charge, news(before, luis.room)) == (seconds == 60, told)
        ana = Person(room, "A")
        assert (luis.room.owner, luis.room.deputy) == (ana.id, None)
    ana.say(m.Goodbye())
    assert luis.shown.host == "Host: Ana, with L filling in"
    club.close(), club.restart()
    assert Person(club.rooms.find("CODE0"), "A").room.is_in_charge


async def test_a_deputy_keeps_the_evening_going_and_can_take_nothing(club):
    room, ana = club.open(bots=["lola"])
    luis, eva = Person(room, "L"), Person(room, "E")
    for each in (ana, eva):
        room.disconnect(each)
    await club.clock.advance(60)
    refused = m.Close(), m.HandOn(luis.id), m.Remove(eva.id), m.FreeSeat(ana.id), m.AskSeat(ana.id)
    assert {luis.error_at(each) for each in refused} == {"not_allowed"}
    assert luis.shown.owner_offers == luis.shown.rows[0].removal == []
    for command in (m.SitOut(True), m.SetClock(20), m.Start(), m.AskSeat(eva.id)):
        assert luis.error_at(command) is None
    assert (luis.names, luis.room.requests) == (["E", "Lola"], [])
    assert {luis.error_at(m.Answer(number, True)) for number in range(5)} == {"not_found"}
    (phone := Person(room, "", "N" * 16, watch=True)).say(m.AskSeat(eva.id))
    luis.allow()
    assert (phone.id, luis.view.hand) == (eva.id, ())
    await play_out(room, club.clock)
    ana = Person(room, "A")
    ana.say(m.Rematch())
    assert ana.view.seat is not None


async def test_a_seat_that_only_a_deputy_has_moved_goes_back_to_its_own_phone(club):
    room, ana = club.open()
    luis, eva = Person(room, "L"), Person(room, "E")
    ana.say(m.Start())
    room.disconnect(eva), ana.say(m.Goodbye())
    (window := Person(room, "", "W" * 16, watch=True)).say(m.AskSeat(eva.id))
    luis.allow()
    window.say(m.AskLink())
    further = Person(room, "", "X" * 16, watch=True, key=window.last(m.Link).key)
    assert (further.id, Person(room, "E").id) == (eva.id, eva.id)
    assert (further.last(m.Rejected).reason, room.record.member(eva.id).former_token) == (
        "moved",
        None,
    )


async def test_only_the_owner_hands_a_table_on_and_is_asked_first(club):
    room, ana = club.open()
    luis = Person(room, "L")
    offer = ana.shown.owner_offers[0]
    assert (offer.intent, offer.confirmation.heading) == (m.HandOn(luis.id), "Make L the host?")
    ana.say(offer.intent)
    assert [each.error_at(m.SetClock(20)) for each in (luis, ana)] == [None, "not_allowed"]


async def test_a_board_is_never_seated_offered_a_seat_or_put_in_charge(club):
    room, board = club.open(board=True, bots=["lola"])
    board.say(m.Goodbye())
    board = Person(room, "Player", "A" * 16)
    luis, eva = Person(room, "L"), Person(room, "E")
    assert (board.error_at(m.SitOut(False)), board.shown.host) == ("not_allowed", "Host: the board")
    for command in (m.Start(), m.HandOn(luis.id)):
        board.say(command)
    for away, deputy in ((luis, eva.id), (eva, eva.id)):
        room.disconnect(away)
        await club.clock.advance(60)
        assert board.room.deputy == deputy
    assert (board.names, board.view.hand, board.shown.claims) == (["L", "E", "Lola"], (), [])
    assert Person(room, "S").room.claimable == [eva.id, board.id_of("Lola")]


async def test_whoever_runs_the_server_can_give_an_owner_their_table_back(club, capsys):
    room, old = club.open(bots=["lola"])
    old.say(m.Start())
    old.say(m.Goodbye())
    command = ["serve", "--data", str(club.data), "--owner-link"]
    assert main([*command, "https://example.invalid/CODE0"]) == 0
    address, key = split_key(capsys.readouterr().out)
    new = Person(room, "", "N" * 16, watch=True, key=key)
    assert (address, new.room.is_in_charge) == ("https://example.invalid/CODE0/", True)
    assert (new.view.seat, main([*command, "CODE1"])) == (0, 1)


async def test_seats_that_move_again_and_again_leave_only_so_many_tokens(club):
    room, person = club.open()
    for number in range(60):
        person.say(m.AskLink())
        room.disconnect(person)
        person = Person(room, "", f"{number:016}", watch=True, key=person.last(m.Link).key)
    assert (len(room.record.moved), person.room.is_in_charge) == (50, True)
