"""Driving the app through Pilot, on a clock that the test moves."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key
from textual.pilot import Pilot

from pumba_tui.app.application import PumbaApp
from pumba_tui.app.openings import Sit
from pumba_tui.kit.forms import Push
from pumba_tui.screens import destinations as to
from tests.clock import ManualClock, settle
from tests.seating import profile_in

PRESS_GAP = 0.25  # between two presses of one key


def key_event(key):
    return events.Key(_character_to_key(key), key) if len(key) == 1 else events.Key(key, None)


def click_events(x, y):
    kinds = (events.MouseDown, events.MouseUp)
    return [kind(None, x, y, 0, 0, 1, False, False, False) for kind in kinds]


class Driver(Pilot):
    """Waits for Textual's queues to empty, where Pilot waits for real time to pass."""

    _last_key = None

    async def pause(self, delay=None):
        for _ in range(2):
            await settle()
            await self._wait_for_screen()
            if self.app.is_running and self.app.screen.is_mounted:
                with self.app.profile.reader.reading():
                    self.app.screen._on_timer_update()
        await settle()

    async def press(self, *keys):
        for key in keys:
            await self.app.clock.advance(PRESS_GAP * (key == self._last_key))
            self._last_key = key
            self.app.post_message(key_event(key))
            await self.pause()

    async def click(self, widget, offset=(0, 0)):
        widget = self.app.screen.query_one(widget) if isinstance(widget, str) else widget
        for event in click_events(*widget.region.offset + offset):
            self.app.post_message(event)
        await self.pause()


@asynccontextmanager
async def running(*opening, size=(80, 24), speed="instant", home=None):
    app = PumbaApp(profile_in(home, speed), *opening or [to.Menu()], clock=ManualClock())
    async with app.run_test(size=size, notifications=True):
        await (pilot := Driver(app)).pause()
        yield pilot


def playing(table, **options):
    return running(Sit(table), **options)


def strips(pilot):
    with pilot.app.profile.reader.reading():
        return pilot.app.screen._compositor.render_strips()


def text(pilot):
    return "\n".join(strip.text for strip in strips(pilot))


def screen_name(pilot):
    return type(pilot.app.screen).__name__


async def until(pilot, condition, press=None):
    try:
        async with asyncio.timeout(60):
            while not condition():
                await pilot.app.clock.skip()
                await pilot.pause()
                if press and not condition():
                    await pilot.press(press)
    except TimeoutError:
        raise AssertionError(f"gave up at:\n{text(pilot)}") from None


async def sees(pilot, words, press=None):
    await until(pilot, lambda: words in text(pilot), press)


async def click(pilot, widget, target):
    zone = widget.canvas.region_of(target)
    await pilot.click(widget, offset=(zone.x + min(1, zone.width - 1), zone.y + (zone.height > 1)))


async def push(pilot, label):
    await pilot.click(next(b for b in pilot.app.screen.query(Push) if label in str(b.label)))
