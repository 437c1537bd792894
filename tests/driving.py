"""Helpers for driving the app through Pilot."""

import asyncio
from contextlib import asynccontextmanager

from pumba_core import Player, Table
from pumba_core.log.format import Header
from pumba_core.log.timeline import Timeline
from pumba_tui.app.application import PumbaApp
from pumba_tui.kit.forms import Push
from tests.given import NAMES


def table_at(state, bot="random", people=1):
    """A live table in a given position, with people in the first seats."""
    seated = [Player(NAMES[n], bot if n >= people else None) for n in range(len(state.hands))]
    timeline = Timeline(Header(players=tuple(seated), rules=state.rules, seed=1))
    timeline.states[0] = state
    return Table(timeline)


@asynccontextmanager
async def running(opening=None, size=(80, 24), speed="instant", **options):
    async with PumbaApp(opening or PumbaApp.show_menu, speed, **options).run_test(
        size=size, notifications=True
    ) as pilot:
        await pilot.pause()
        yield pilot


def playing(table, **options):
    return running(lambda app: app.sit_at(table), **options)


def text(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


def screen_name(pilot):
    return type(pilot.app.screen).__name__


async def until(pilot, condition, press=None, tries=500):
    for _ in range(tries):
        if condition():
            return
        await (pilot.press(press) if press else asyncio.sleep(0.02))
    raise AssertionError(f"gave up at:\n{text(pilot)}")


async def sees(pilot, words, press=None):
    await until(pilot, lambda: words in text(pilot), press)


async def click(pilot, widget, target):
    zone = widget.canvas.region_of(target)
    await pilot.click(widget, offset=(zone.x + min(1, zone.width - 1), zone.y + (zone.height > 1)))


async def push(pilot, label):
    await pilot.pause()
    await pilot.click(next(b for b in pilot.app.screen.query(Push) if label in str(b.label)))
    await pilot.pause()
