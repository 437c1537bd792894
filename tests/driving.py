"""Driving the app through Pilot, on a clock that the test moves."""

import asyncio
from contextlib import asynccontextmanager
from contextvars import copy_context

from textual import events
from textual.keys import _character_to_key
from textual.pilot import Pilot

from pumba_tui.app.application import PumbaApp
from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.kit import gate
from pumba_tui.kit.forms import PushButton
from pumba_tui.screens import destinations as to
from tests.clock import ManualClock, settle
from tests.seating import profile_in

PATIENCE = 40  # seconds, before a wait fails
PRESS_GAP = 0.25  # between two presses of one key
FEWEST_FRAMES, MOST_FRAMES = 3, 12  # in a pause; bots at full speed never let a screen rest
MODES = (
    "Play",
    "Watch",
    "Replay",
    "Example",
    "Puzzle",
    "GoOut",
    "Tutorial",
    "Networked",
    "Highlights",
    "Guess",
)


def key_event(key):
    return events.Key(_character_to_key(key), key) if len(key) == 1 else events.Key(key, None)


def click_events(x, y):
    kinds = (events.MouseDown, events.MouseUp)
    return [kind(None, x, y, 0, 0, 1, False, False, False) for kind in kinds]


class Driver(Pilot):
    """Waits for Textual's queues to empty, where Pilot waits for real time to pass."""

    _last_key = None

    async def pause(self, delay=None):
        for frame in range(1, MOST_FRAMES + 1):
            await settle()
            await self._wait_for_screen()
            self.paint()
            if frame >= FEWEST_FRAMES:
                await settle()
                if not self._is_busy():
                    break

    def _is_busy(self):
        """Return whether the screen has messages to handle, or is still to be laid out."""
        if not (self.app.is_running and self.app.screen_stack):
            return False
        screen = self.app.screen
        nodes = [self.app, *screen.walk_children(with_self=True)]
        is_stale = screen._layout_required or screen._callbacks
        return bool(is_stale) or any(node.message_queue_size for node in nodes)

    def paint(self):
        if self.app.is_running and self.app.screen.is_mounted:
            with self.app.profile.reader.reading(), self.app._context():
                # Textual leaves the screens in a context variable, which would keep them alive.
                copy_context().run(self.app.screen._on_timer_update)

    async def press(self, *keys):
        for key in keys:
            await self.app.clock.advance(PRESS_GAP * (key == self._last_key))
            if key == "enter" and self.app.input_context and self.app.input_context.guards_enter:
                await self.app.clock.advance(gate.SETTLED)
            self._last_key = key
            self.app.post_message(key_event(key))
            await self.pause()
            while self.app._key_gate._kept:
                await self.app.clock.advance(gate.REPEAT_GAP)
                await self.pause()

    async def tap(self, key, gaps):
        """Presses with just these times after each, whatever the screen is doing."""
        for gap in gaps:
            self.app.post_message(key_event(key))
            await self.pause()
            await self.app.clock.advance(gap)
        await self.app.clock.advance(1)
        await self.pause()

    async def click(self, widget, offset=(0, 0)):
        widget = self.app.screen.query_one(widget) if isinstance(widget, str) else widget
        await self.app.clock.advance(gate.DOUBLE_CLICK)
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
    return running(OpenMatch(table), **options)


def strips(pilot):
    with pilot.app.profile.reader.reading():
        return pilot.app.screen._compositor.render_strips()


def text(pilot):
    return "\n".join(strip.text for strip in strips(pilot))


def screen_name(pilot):
    """Return the screen's class name or, for a table, a name from the part that sets its mode."""
    screen = pilot.app.screen
    names = [type(part).__name__.removesuffix("Part") for part in getattr(screen, "parts", ())]
    modes = [name for name in names if name in MODES]
    return f"{modes[-1]}Screen" if modes else type(screen).__name__


def part(pilot, kind):
    """Return the table's part of a class."""
    return next(each for each in pilot.app.screen.parts if isinstance(each, kind))


async def until(pilot, condition, press=None):
    try:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await pilot.app.clock.skip()
                await pilot.pause()
                if press and not condition():
                    await pilot.press(press)
    except TimeoutError:
        raise AssertionError(f"gave up at:\n{text(pilot)}") from None


async def sees(pilot, words, press=None):
    await until(pilot, lambda: words in text(pilot), press)


def spot(widget, target):
    zone = widget.canvas.region_of(target)
    return zone.x + min(1, zone.width - 1), zone.y + (zone.height > 1)


async def click(pilot, widget, target):
    await pilot.click(widget, spot(widget, target))


async def push(pilot, *labels):
    for label in labels:
        await pilot.click(
            next(b for b in pilot.app.screen.query(PushButton) if label in str(b.label))
        )
