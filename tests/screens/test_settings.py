from pumba_tui.screens import destinations as to
from pumba_tui.wording.preferences import PREFERENCES, preference_name
from tests.driving import running, sees


async def test_each_setting_is_in_sight_while_it_has_the_focus_in_the_smallest_window():
    async with running(to.Menu(), to.Settings(), size=(50, 16)) as pilot:
        for key in PREFERENCES:
            await sees(pilot, preference_name(key))
            await pilot.press("down")
