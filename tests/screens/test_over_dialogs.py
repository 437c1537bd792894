"""At a table across machines, no dialog hides the clock, a missed call or a request."""

import pytest
from msgspec.structs import replace

from pumba_core.view import Viewer
from pumba_tui.screens import destinations as to
from pumba_tui.screens.online.networked import NetworkedPart
from tests.driving import part, running, screen_name, sees, text, until
from tests.given import given, play, played_match
from tests.peers import guest
from tests.screens.test_across_machines import seated_at
from tests.seating import store


@pytest.mark.parametrize("size", [(80, 24), (50, 16)])
@pytest.mark.parametrize(("key", "dialog"), [("enter", "SuitPicker"), ("?", "Help")])
async def test_the_clock_counts_down_over_a_dialog(key, dialog, size):
    _table, sitting, _url = seated_at(given("10o 4c", "3o 4o 1c", pile="5o"), turn_time=15)
    async with running(sitting, size=size) as pilot:
        await pilot.press(key)
        for seconds in (13, 12):
            await sees(pilot, f"Your turn: {seconds} s left")
        assert screen_name(pilot) == dialog
        await pilot.press("escape")
        assert "s left" not in text(pilot)


async def test_a_missed_call_is_shown_and_caught_through_a_dialog():
    table, sitting, url = seated_at(given("7c 7e 6e", "3o 4c", pile="5o", turn=1))
    async with running(sitting) as pilot, guest(url, "B") as peer:
        await peer.hear("snapshot")
        await pilot.press("?")
        await peer.move(type="play", card=play(1, "3o").card)
        await sees(pilot, "didn't call! Catch with c")
        await pilot.press("c")
        await until(pilot, lambda: len(table.timeline.state.hands[1]) == 3)
        assert screen_name(pilot) == "Help"


async def test_a_request_is_allowed_and_the_match_paused_at_a_rounds_scores():
    _table, sitting, url = seated_at(given("7o", "3o 4o 1c", pile="5o"))
    async with running(sitting) as pilot, guest(url, "N", watch=True) as phone:
        await sees(pilot, "Next round", press="enter")
        await phone.say(type="ask_seat", member=2)
        await until(pilot, lambda: "Allow it with y" in text(pilot).split("\n")[0])
        await pilot.press("y")
        while (await phone.hear("snapshot"))["view"]["seat"] != 1:
            pass
        await pilot.press("z")
        await sees(pilot, "Paused: go on with z")
        assert screen_name(pilot) == "RoundEnd"


async def click_on(pilot, words):
    await sees(pilot, words)
    y, row = next(each for each in enumerate(text(pilot).split("\n")) if words in each[1])
    await pilot.click(pilot.app.screen, (row.index(words), y))


@pytest.mark.parametrize(
    ("language", "catch", "allow", "go_on"),
    [("en", "Catch with", "Allow it", "go on"), ("es", "Pilla con", "Permítelo", "sigue con")],
)
async def test_a_click_on_the_line_does_what_that_sentence_offers(language, catch, allow, go_on):
    store(f'language = "{language}"')
    table, sitting, url = seated_at(given("7c 7e 6e", "3o 4c", pile="5o", turn=1))
    async with running(sitting) as pilot, guest(url, "N", watch=True) as phone:
        room = part(pilot, NetworkedPart)._room
        async with guest(url, "B") as peer:
            await peer.hear("snapshot")
            await pilot.press("?")
            await peer.move(type="play", card=play(1, "3o").card)
            await click_on(pilot, catch)
            await until(pilot, lambda: len(table.timeline.state.hands[1]) == 3)
        await until(pilot, lambda: room.state.absent)
        await phone.say(type="ask_seat", member=2)
        await pilot.press("z")
        await sees(pilot, allow)
        await click_on(pilot, go_on)
        await until(pilot, lambda: not room.state.pause)
        assert room.request
        await click_on(pilot, allow)
        await until(pilot, lambda: not room.state.absent)
        assert screen_name(pilot) == "Help"


async def test_an_open_result_takes_a_new_name_and_score():
    timeline = played_match(2).timeline
    view = timeline.view(timeline.end, Viewer(0))
    places = tuple(replace(each, player=replace(each.player, name="Zoe")) for each in view.places)
    async with running(to.Menu(), to.Result(view, None)) as pilot:
        pilot.app.screen.show(to.Result(replace(view, places=places), None, score="Zoe 3"))
        await pilot.pause()
        shown = text(pilot)
        assert ("Zoe wins" in shown, "Zoe 3" in shown, view.name(0) in shown) == (True, True, False)
