"""The screens of a host and of a guest."""

from pumba_tui.app.openings import Sit
from pumba_tui.net import address
from pumba_tui.net.address import Endpoint, listen_on
from pumba_tui.net.private import Hosting
from pumba_tui.screens import destinations as to
from tests.driving import push, running, sees, text, until
from tests.given import given, table_at
from tests.peers import guest, open_room


async def test_the_host_hands_an_empty_seat_to_a_bot_and_its_guest_gets_it_back():
    table = table_at(given("7c 7e 6e", "3o 4c 6c", pile="5o", turn=1), people=2)
    listener = listen_on(Endpoint(port=0))
    url = f"ws://127.0.0.1:{listener.getsockname()[1]}/CODE"
    async with running(
        Sit(table, venue=(listener, Hosting(Endpoint(), "CODE", ["B" * 16])))
    ) as pilot:
        await sees(pilot, "Paco is away: wait, or let a bot play with b")
        await pilot.press("b")
        await until(pilot, lambda: table.timeline.end == 1)
        async with guest(url, "B") as peer:
            assert (await peer.hear("snapshot"))["view"]["seat"] == 1
            assert table.timeline.people == [0, 1]
        await pilot.press("h")
        await sees(pilot, "no hints")


async def test_hosting_from_the_menu_is_on_loopback_and_bots_fill_empty_seats(monkeypatch):
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    async with running() as pilot:
        await push(pilot, "Host a table")
        await pilot.press("down", "right", "enter")
        await sees(pilot, "Waiting for 2 guests")
        url = next(word for word in text(pilot).split() if word.startswith("ws://127.0.0.1:"))
        async with guest(url, "\x1b[31m[b]", token="B" * 16) as peer:
            await sees(pilot, "?[31m[b]")
            await push(pilot, "Start now")
            places = (await peer.hear("snapshot"))["view"]["places"]
    assert [place["player"]["bot"] for place in places] == [None, None, "regular"]


async def test_a_guest_follows_the_hosts_speed_and_keeps_their_own():
    async with open_room(speed="fast") as (room, _):
        room.run(table_at(given("7c 7e", "3o 4c", pile="5o"), people=2), {})
        join = to.Join(room.address, "Eva", is_spectator=True)
        async with running(to.Menu(), join, speed="slow") as pilot:
            await sees(pilot, "fast +")
            await pilot.press("+", "q", "enter")
            await sees(pilot, "New match")
            assert pilot.app.profile.pace.speed == "slow"
