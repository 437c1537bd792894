"""Open the menu of an installed copy, in Spanish."""

import asyncio
import sys

import pumba_tui
from pumba_tui.app.application import PumbaApp
from pumba_tui.wording.language import speak


async def main() -> None:
    assert pumba_tui.__file__.startswith(sys.prefix), pumba_tui.__file__
    speak("es")
    app = PumbaApp(PumbaApp.show_menu)
    async with app.run_test() as pilot:
        await pilot.pause()
        assert "nueva" in app.export_screenshot()
    print("The installed copy runs.")


asyncio.run(main())
