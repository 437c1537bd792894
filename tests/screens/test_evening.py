"""A whole evening in the terminal: latecomers, requests, leaving, and coming back to a room."""

import pytest

from pumba_core.rules import Rules
from pumba_tui.cli import main
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.match import messages as m
from pumba_tui.net.address import Endpoint, listen_on
from pumba_tui.room.record import Plan
from pumba_tui.screens import destinations as to
from pumba_tui.web.hosting import ListeningRoom
from tests.driving import push, running, screen_name, sees, text, until
from tests.given import given, play, table_at
from tests.peers import guest, open_room, record_at
from tests.screens.test_across_machines import address_in, hosting, seated_at
from tests.seating import folders, new_table

GOING_ON = given("7o 6o 4e", "3o 4o 1c", pile="5o")


async def choose(pilot, words):
    await pilot.press("t")
    rows = pilot.app.screen.query_one("RowList")
    rows.highlighted = next(n for n, row in enumerate(rows.items) if words in row)
    await pilot.press("enter")


async def test_a_latecomer_is_told_the_truth_and_takes_over_a_bot():
    async with open_room(folders().cache / "host") as (room, _):
        room.run(table_at(GOING_ON), {})
        async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot:
            await sees(pilot, "A match is on; you are in the next one · Ana's turn")
            await choose(pilot, "Take over from Paco")
            await until(pilot, lambda: room.state.requests)
            room.host.say(m.Answer(room.state.requests[0].id, True))
            await sees(pilot, "worth 8")
            assert pilot.app.screen.view.name(1) == "Eva"


async def test_the_host_allows_a_new_phone_with_one_press_and_pauses():
    table, opened, url = seated_at(GOING_ON, turn_time=15)
    async with running(opened) as pilot, guest(url, "N", watch=True) as phone:
        await phone.say(type="ask_seat", member=2)
        await sees(pilot, "y Allow")
        await pilot.press("y")
        while (await phone.hear("snapshot"))["view"]["seat"] != 1:
            pass
        await pilot.press("z")
        await pilot.app.clock.advance(60)
        assert "Paused: go on with z" in text(pilot)
    assert table.timeline.end == 0


async def test_a_private_link_moves_a_terminals_seat(tmp_path):
    async with open_room(folders().cache / "host") as (room, _):
        room.wait_for(Plan("Ana", None, [], Rules()))
        async with running(to.Menu(), to.Join(room.address, "Eva")) as old:
            await sees(old, "Here: Ana, Eva")
            await choose(old, "Change phone")
            await sees(old, "#seat=")
            async with running(to.Menu(), to.Join(address_in(old), "X"), home=tmp_path) as new:
                await sees(new, "Here: Ana, Eva")
                await sees(old, "Your seat has moved")
    assert not list(folders().private.glob("guest-*"))


@pytest.mark.parametrize(("way", "kind"), [("For now", "adjourned"), ("For good", "rejected")])
async def test_the_host_closes_for_now_or_for_good(way, kind):
    async with running(*hosting("Ana", 2, [], Rules())) as pilot:
        url = address_in(pilot)
        async with guest(url, "B") as peer:
            await sees(pilot, "2 B")
            await push(pilot, "Close", way)
            assert (await peer.hear("adjourned", "rejected"))["type"] == kind
        await pilot.pause()
        assert ("Continue" in text(pilot)) == (way == "For now")


async def test_a_guest_is_asked_before_leaving_and_quitting_is_only_a_lost_signal():
    async with open_room(folders().cache / "host") as (room, clock):
        room.wait_for(Plan("Ana", 1, [], Rules()))
        for keys, presence in (((), "away"), (("q", "enter"), "left")):
            async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot:
                await sees(pilot, "worth")
                await pilot.press(*keys)
            await clock.until(lambda: room.match.viewers.away)
            assert room.state.members[1].presence == presence


async def test_a_guest_who_missed_the_end_finds_the_result_and_has_one_copy_of_its_log():
    async with open_room(folders().cache / "host") as (room, clock):
        room.wait_for(Plan("Ana", 1, [], Rules(target=10), seed=5))
        join = to.Join(room.address, "Eva")
        async with running(to.Menu(), join) as pilot:
            await sees(pilot, "worth")
        for seat in (0, 1):
            room.match.hand_to_bot(seat)
        await clock.until(lambda: room.match.ended.is_set() and room.match.viewers.away)
        room.rematch()
        async with running(to.Menu(), join) as pilot:
            await sees(pilot, "worth")
            await choose(pilot, "The last result")
            await sees(pilot, "wins the match")
            await push(pilot, "Close")
            assert screen_name(pilot) == "NetworkedScreen"
    assert len(list(folders().games.iterdir())) == 1


async def finished_room():
    """Leave a room at its result, with a guest who is away."""
    async with open_room(speed="fast") as (room, clock):
        room.run(new_table(["Ana", "B"], [], 5, target=10), {"B" * 16: 1})
        for seat in (0, 1):
            room.match.hand_to_bot(seat)
        await clock.until(room.match.ended.is_set)
    await clock.until(lambda: room._listener.fileno() < 0)
    return room


async def test_continue_brings_back_the_result_and_then_the_lobby_with_the_score_and_speed():
    room = await finished_room()
    for stage in ("result", "lobby"):
        async with running(speed="slow") as pilot:
            await sees(pilot, "Continue")
            await push(pilot, "Continue")
            if stage == "result":
                await sees(pilot, "− fast +")
                await sees(pilot, "Matches won", press="enter")
                await push(pilot, "Rematch")
            await sees(pilot, room.address)
            assert "Matches won" in text(pilot)
            listener = pilot.app.screen._hosting._tasks._running
        await pilot.app.clock.until(lambda running=listener: not running)


@pytest.mark.parametrize("fate", ["renamed", "damaged"])
async def test_a_room_outlives_what_happens_to_its_log(fate):
    room = await finished_room()
    (log,) = folders().games.iterdir()
    log.rename(log.with_name("other.jsonl")) if fate == "renamed" else log.write_text("{")
    async with running() as pilot:
        await sees(pilot, "Continue")
        await push(pilot, "Continue")
        await sees(pilot, "See the result" if fate == "renamed" else "Your table is open")
        async with guest(room.address, "B") as peer:
            assert (await peer.hear("room"))["you"] == 2


async def test_a_resumed_match_shows_its_whole_address():
    table, opened, url = seated_at(GOING_ON)
    table.submit(play(0, "7o"))
    async with running(opened) as pilot:
        await sees(pilot, f"The table is open again at {url}")
        await sees(pilot, "Paco is away")


async def test_resume_with_only_a_room_and_no_terminal_says_that_it_needs_one(capsys):
    await finished_room()
    assert main(["resume"]) == 1
    assert "needs a terminal" in capsys.readouterr().err


async def test_whoever_is_out_sees_that_and_whom_the_table_waits_for():
    state = given("12b 12c", "7o", "1c", pile="5o", totals=(99, 0, 0), turn=1)
    table, listener = table_at(state, people=3), listen_on(Endpoint(port=0))
    opened = OpenMatch(
        table, listening=ListeningRoom(record_at(table, {"B" * 16: 1, "C" * 16: 2}), [listener])
    )
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/CODE"
    async with (
        running(opened) as pilot,
        guest(url, "B") as b,
        guest(url, "C") as c,
    ):
        await c.hear("snapshot")
        await b.move(0, type="play", card="7o")
        await sees(pilot, "Next round")
        await push(pilot, "Next round")
        await b.say(type="ready", round=1)
        await b.flush(), await pilot.pause()
        assert "You are out · Waiting for Lucía · 20 s" in text(pilot)
