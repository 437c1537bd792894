"""The screens of a host and of a guest."""

import asyncio

import pytest

from pumba_core.presets import PRESETS
from pumba_core.rules import CLASSIC, Rules
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.match import messages
from pumba_tui.net import address
from pumba_tui.net.address import Endpoint, listen_on
from pumba_tui.net.networks import Network
from pumba_tui.room.record import Plan
from pumba_tui.screens import destinations as to
from pumba_tui.web.hosting import ListeningRoom
from tests.driving import key_event, push, running, screen_name, sees, text, until
from tests.given import given, table_at
from tests.peers import guest, open_room, record_at
from tests.seating import folders, store


async def test_the_host_hands_an_empty_seat_to_a_bot_and_its_guest_gets_it_back():
    table, opened, url = seated_at(given("7c 7e 6e", "3o 4c 6c", pile="5o", turn=1))
    async with running(opened) as pilot:
        await sees(pilot, "Paco is away: wait, or let a bot play with b")
        await pilot.press("b")
        await until(pilot, lambda: table.timeline.end == 1)
        async with guest(url, "B") as peer:
            assert (await peer.hear("snapshot"))["view"]["seat"] == 1
            assert table.timeline.people == [0, 1]
        await pilot.press("h")
        await sees(pilot, "no hints")


def address_in(pilot):
    return next(word for word in text(pilot).split() if word.startswith("http://"))


def hosting(*plan, **more):
    return to.Menu(), to.Host(listen_on(Endpoint(port=0)), Plan(*plan, **more))


def seated_at(state, people=2, **hosting):
    """A host in seat 0 of a position, and the address for guest "B"."""
    table, listener = table_at(state, people=people), listen_on(Endpoint(port=0))
    listening = ListeningRoom(record_at(table, {"B" * 16: 1}, **hosting), [listener])
    return (
        table,
        OpenMatch(table, listening=listening),
        f"http://127.0.0.1:{listener.getsockname()[1]}/CODE",
    )


async def test_hosting_from_the_menu_is_on_loopback_until_told_who_is_coming(monkeypatch):
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    async with running() as pilot:
        await push(pilot, "With friends", "Host a table")
        await pilot.press("enter")
        await sees(pilot, "No phone can reach")
        assert address_in(pilot).startswith("http://127.0.0.1:")
        async with guest(address_in(pilot), "\x1b[31m[b]", token="B" * 16) as peer:
            await sees(pilot, "?[31m[b]")
            await push(pilot, "Copy address")
            await sees(pilot, "Sent to the clipboard")
            await push(pilot, "Start now")
            places = (await peer.hear("snapshot"))["view"]["places"]
    assert [place["player"]["bot"] for place in places] == [None, None]


async def test_the_host_picks_among_networks(monkeypatch):
    found = [Network("wlan0", "127.0.0.2"), Network("docker0", "127.0.0.3")]
    monkeypatch.setattr("pumba_tui.screens.online.host_form.networks", lambda: found)
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    async with running(to.Menu(), to.HostForm()) as pilot:
        await pilot.press("right")
        await sees(pilot, "127.0.0.2 (wlan0)")
        await pilot.press("down", "right")
        await sees(pilot, "looks like a VPN")
        await pilot.press("enter")
        await sees(pilot, "http://127.0.0.3:")


async def test_the_host_reorders_seats_removes_a_guest_and_adds_a_bot():
    async with running(*hosting("Ana", 3, [], CLASSIC)) as pilot:
        url = address_in(pilot)
        async with guest(url, "B") as stays, guest(url, "C") as goes:
            await sees(pilot, "3 C")
            await pilot.click("RowList", (2, 2))
            await push(pilot, "Remove")
            await pilot.press("down", "enter")
            await sees(pilot, "Remove C?")
            await push(pilot, "Remove")
            assert (await goes.hear("rejected"))["reason"] == "removed"
            await push(pilot, "↑")
            await push(pilot, "Add a bot")
            await pilot.press("enter")
            await push(pilot, "Start now")
            view = (await stays.hear("snapshot"))["view"]
    assert [place["player"]["name"] for place in view["places"]] == ["B", "Ana", "Pepín"]


@pytest.mark.parametrize("size", [(50, 16), (80, 24), (120, 40)])
async def test_a_board_seats_everyone_and_shows_no_hand(size):
    opening = hosting(None, 1, ["random"] * 5, CLASSIC, 3)
    async with running(*opening, size=size) as pilot, guest(address_in(pilot), "B"):
        await sees(pilot, "B's turn")
        view = pilot.app.screen.view
        assert (view.seat, [place.cards for place in view.places]) == (None, [None] * 6)
        assert all(place.player.name in text(pilot) for place in view.places)
        await pilot.press("b")
        await until(pilot, lambda: not pilot.app.screen.view.people_in)


async def test_a_rematch_keeps_the_company_and_counts_the_wins():
    _table, opened, url = seated_at(given("7o", "12b 12c", pile="5o", totals=(0, 99)))
    async with running(opened) as pilot, guest(url, "B") as peer:
        await peer.hear("snapshot")
        await sees(pilot, "Matches won: Ana (1)", press="enter")
        await pilot.press("escape")
        await sees(pilot, "Close the table?")
        await pilot.press("enter")
        await push(pilot, "Rematch")
        while (room := await peer.hear("room"))["match"] != 2:
            pass
        assert [member["wins"] for member in room["members"]] == [1, 0]
        assert (await peer.hear("snapshot"))["view"]["seat"] == 1
        await until(pilot, lambda: screen_name(pilot) == "NetworkedScreen")
        await sees(pilot, "worth")


@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
async def test_a_lobby_with_much_to_say_still_shows_its_buttons(size):
    opening = hosting("Ana", 3, [], PRESETS["club"], turn_time=30, rules_name="Casa de la abuela")
    opening[1].plan = opening[1].plan._replace(public_url="https://example.invalid")
    async with running(*opening, size=size) as pilot:
        room = pilot.app.screen._hosting.room
        for name in ("María José", "Alejandro", "Concepción"):
            room.record.add_person(name.ljust(16), name).wins = 2
        room.changed()
        await pilot.pause()
        assert ("Start now" in text(pilot), "bots" in text(pilot)) == (True, True)


async def test_a_terminal_guest_follows_into_the_rematch_and_keeps_both_logs():
    async with open_room(folders().cache / "host") as (room, clock):
        room.wait_for(Plan(None, 1, ["random"], Rules(target=10), 5))
        async with running(to.Menu(), to.Join(room.address, "Eva", exits_on_failure=True)) as pilot:
            for matches in (1, 2):
                async with asyncio.timeout(60):
                    while screen_name(pilot) != "MatchEnd":
                        await clock.skip()
                        await pilot.app.clock.skip()
                        await pilot.press("enter")
                assert len(list(folders().games.iterdir())) == matches
                assert "Waiting for the others" not in text(pilot)
                if matches == 1:
                    room.rematch()
                    await until(pilot, lambda: screen_name(pilot) == "NetworkedScreen")
            room.close_for_good()
            await sees(pilot, "The host has closed")
            assert screen_name(pilot) == "MatchEnd"


async def test_the_last_guest_to_come_reads_all_that_differs_before_the_deal():
    async with open_room() as (room, _clock):
        room.wait_for(Plan(None, 1, ["random"], PRESETS["jodete"], 5))
        async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot:
            await sees(pilot, "Unlike the classic rules")
            assert not pilot.app.screen.query_one(".box").max_scroll_y
            assert room.match is None
            await push(pilot, "Ready to play")
            await until(pilot, lambda: screen_name(pilot) == "NetworkedScreen")
            await pilot.pause()
            assert "Unlike the classic rules" not in text(pilot)


async def test_rules_that_change_while_a_guest_reads_give_way_to_the_new_ones():
    async with open_room() as (room, _clock):
        room.wait_for(Plan(None, 2, [], PRESETS["jodete"], 5))
        async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot:
            await sees(pilot, "Ready to play")
            room.host.say(messages.SetRules(Rules(hand_size=6)))
            await sees(pilot, "Unlike the classic rules: Cards dealt (6).")
            assert screen_name(pilot) == "GuestLobby"


async def test_a_host_that_waits_for_a_guest_with_nothing_to_read_is_still_answered(monkeypatch):
    monkeypatch.setattr("pumba_tui.room.state.differences", lambda _rules: True)
    async with open_room() as (room, _clock):
        room.wait_for(Plan(None, 1, ["random"], CLASSIC, 5))
        async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot:
            await sees(pilot, "Ready to play")
            await pilot.press("enter")
            await until(pilot, lambda: screen_name(pilot) == "NetworkedScreen")


async def test_a_table_that_closes_while_a_guest_reads_leaves_them_at_the_menu():
    async with open_room() as (room, _clock):
        room.wait_for(Plan(None, 1, ["random"], PRESETS["jodete"], 5))
        async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot:
            await sees(pilot, "Ready to play")
            room.close_for_good()
            await until(pilot, lambda: screen_name(pilot) == "Menu")
            await sees(pilot, "The host has closed")


async def test_a_guest_who_is_dealt_in_while_reading_goes_on_reading():
    async with open_room() as (room, _clock):
        room.wait_for(Plan(None, 2, [], PRESETS["jodete"], 5))
        async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot:
            await sees(pilot, "Ready to play")
            room.host.say(messages.Start())
            await sees(pilot, "Close")
            assert "Unlike the classic rules" in text(pilot)
            await pilot.press("enter")
            assert screen_name(pilot) == "NetworkedScreen"


@pytest.mark.parametrize(("rules", "told"), [("jodete", True), ("classic", False)])
async def test_a_guest_is_told_of_a_clock_that_a_dialog_hides(rules, told):
    async with open_room() as (room, _clock):
        room.wait_for(Plan(None, 1, ["random"], PRESETS[rules], 5, turn_time=15))
        async with running(to.Menu(), to.Join(room.address, "Eva")) as pilot:
            await until(pilot, lambda: screen_name(pilot) in ("Changes", "NetworkedScreen"))
            room.host.say(messages.Start())
            for seconds in (10, 5):
                await sees(pilot, f"Your turn: {seconds} s left" if told else f"· {seconds} s")


async def test_table_talk_shows_at_the_seat_unless_muted():
    _table, opened, url = seated_at(given("7o 7e", "3o 4c", pile="5o"))
    async with running(opened) as pilot, guest(url, "B") as peer:
        await peer.say(type="talk", phrase="luck")
        await peer.flush(), await pilot.pause()
        assert "Paco: Good luck!" in text(pilot)
        await pilot.press("s", "enter")
        assert [(await peer.hear("talk"))["phrase"] for _ in range(2)] == ["luck", "hello"]
        await pilot.press("s", "end", "enter")
        await peer.say(type="talk", phrase="ouch")
        await peer.hear("talk")
        await pilot.pause()
        assert "Ouch" not in text(pilot)


async def test_the_clock_counts_down_the_bell_rings_and_a_press_takes_the_seat_back():
    store("version = 1\nbell = true\n")
    state = given("7o 6o 4o 1o 12o", "3o 11o 7e 6e 4e 1e 12e", pile="5o")
    table, opened, _url = seated_at(state, people=1, turn_time=5)
    async with running(opened, speed="slow") as pilot:
        rings = []
        pilot.app.bell = lambda: rings.append(1)
        await sees(pilot, "· 3 s")
        await sees(pilot, "A bot is playing for you")
        moves = table.timeline.end
        pilot.app.post_message(key_event("enter"))
        await pilot.pause()
        assert rings
        assert (table.timeline.people, table.timeline.end) == ([0], moves)


async def test_a_guest_follows_the_hosts_speed_and_keeps_their_own():
    async with open_room(speed="fast") as (room, _):
        room.run(table_at(given("7c 7e", "3o 4c", pile="5o"), people=2), {})
        join = to.Join(room.address, "Eva", is_spectator=True)
        async with running(to.Menu(), join, speed="slow") as pilot:
            await sees(pilot, "fast +")
            await pilot.press("+", "q", "enter")
            await sees(pilot, "New match")
            assert pilot.app.profile.speed.current == "slow"


async def test_a_lobby_on_loopback_shows_no_code_until_it_is_opened(monkeypatch):
    found = [Network("wlan0", "127.0.0.2")]
    monkeypatch.setattr("pumba_tui.screens.online.host_lobby.networks", lambda: found)
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    async with running(*hosting("Ana", 2, [], CLASSIC)) as pilot:
        assert not pilot.app.screen.query_one("QrCode").display
        async with guest(address_in(pilot), "B") as near:
            await push(pilot, "Open it to my Wi-Fi", "127.0.0.2")
            assert pilot.app.screen.query_one("QrCode").display
            url = address_in(pilot)
            assert url.startswith("http://127.0.0.2:")
            async with guest(url, "C") as far:
                await near.hear("snapshot"), await far.hear("snapshot")
    async with (
        running(to.Menu(), to.Resume(next(folders().games.iterdir()))),
        guest(url, "C") as far,
    ):
        assert (await far.hear("snapshot"))["view"]["seat"] == 2
