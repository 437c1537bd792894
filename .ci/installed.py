"""Have an installed copy's expert play a match, and open its menu in Spanish."""

import asyncio
import sys

import pumba_tui
from pumba_core import Player, Rules
from pumba_core.puzzles.collection import course, shipped
from pumba_core.simulate import Series, play_match
from pumba_tui.app.application import PumbaApp
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.profile import Profile
from pumba_tui.screens.destinations import Menu


async def main() -> None:
    assert pumba_tui.__file__.startswith(sys.prefix), pumba_tui.__file__
    series = Series((Player("", "expert"), Player("", "random")), Rules(target=10), seed=1)
    assert play_match(series, 0)[0].is_over
    assert shipped()
    assert course()
    profile = Profile(Folders.of_user(), ())
    profile.reader.speak("es")
    app = PumbaApp(profile, Menu())
    async with app.run_test() as pilot:
        await pilot.pause()
        assert "nueva" in app.export_screenshot()
    print("The installed copy runs.")


asyncio.run(main())
