"""Long forms in the smallest window."""

import pytest

from pumba_core.presets import PRESETS
from pumba_tui.screens import destinations as to
from pumba_tui.screens.setup.house_rules import HouseRules
from tests.driving import running
from tests.screens.test_larger_tables import change

SMALLEST = (50, 16)


async def hidden_while_focused(pilot):
    """Go round a form one way and then the other, and list what was focused out of sight."""
    screen, hidden = pilot.app.screen, []
    steps = len(screen.focus_chain)
    for key in ["tab"] * steps + ["shift+tab"] * steps:
        field = screen.focused
        x, y = field.region.offset
        if not screen.region.contains(x, y) or screen.get_widget_at(x, y)[0] is not field:
            hidden.append((key, getattr(field, "label", field)))
        await pilot.press(key)
    return hidden


@pytest.mark.parametrize("form", [to.Settings, to.MatchForm, to.TournamentForm, to.HostForm])
async def test_a_field_is_in_sight_while_it_has_the_focus(form):
    async with running(to.Menu(), form(), size=SMALLEST) as pilot:
        assert await hidden_while_focused(pilot) == []


async def test_each_seat_of_the_largest_table_is_in_sight_while_it_has_the_focus():
    async with running(to.Menu(), to.MatchForm(), size=SMALLEST) as pilot:
        await change(pilot, "Opponents", *["right"] * 4)
        assert await hidden_while_focused(pilot) == []


@pytest.mark.parametrize("page", range(3))
async def test_each_house_rule_is_in_sight_while_it_has_the_focus(page):
    async with running(size=SMALLEST) as pilot:
        pilot.app.push_screen(HouseRules(PRESETS["jodete-50"], 4))
        await pilot.pause()
        await change(pilot, "Change", *["right"] * page)
        assert await hidden_while_focused(pilot) == []
