"""A dialog that builds itself again, as Help does when its keys change place, loses nothing."""

import asyncio

import pytest
from textual import events
from textual.geometry import Size

from pumba_tui.kit.forms import PushButton
from pumba_tui.screens import destinations as to
from tests.driving import running, screen_name, sees, text
from tests.given import given
from tests.screens.test_across_machines import seated_at

LARGE, SMALL, TOO_SMALL = (120, 40), (50, 16), (30, 8)


def resize(app, size):
    """Resize at once, where Textual would wait for a real timer."""
    app._size = app._driver._size = size = Size(*size)
    app.screen.post_message(events.Resize(size, size))


@pytest.mark.parametrize("steps", [0, 2, 4, 8, 16, 32])
async def test_help_can_be_closed_at_any_moment_of_a_resize(steps):
    async with running(to.Menu(), to.Help(), size=LARGE) as pilot:
        resize(pilot.app, SMALL)
        for _ in range(steps):
            await asyncio.sleep(0)
        with pilot.app._context():
            pilot.app.screen.close()
        await pilot.pause()
        assert screen_name(pilot) == "Menu"


async def test_help_keeps_its_focus_and_its_notice_through_resizes():
    async with running(to.Menu(), to.Help(), size=LARGE) as pilot:
        for size in (TOO_SMALL, LARGE, TOO_SMALL, SMALL, LARGE):
            resize(pilot.app, size)
            await pilot.pause()
            assert ("Pumba needs" in text(pilot)) == (size == TOO_SMALL)
            assert isinstance(pilot.app.focused, PushButton)


async def test_the_clock_stays_over_help_through_a_resize():
    _table, sitting, _url = seated_at(given("10o 4c", "3o 4o 1c", pile="5o"), turn_time=15)
    async with running(sitting, size=LARGE) as pilot:
        await pilot.press("?")
        await sees(pilot, "Your turn: 13 s left")
        resize(pilot.app, SMALL)
        await pilot.pause()
        await sees(pilot, "Your turn: 11 s left")
        assert screen_name(pilot) == "Help"
