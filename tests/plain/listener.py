"""Somebody who plays line by line in this process, on a clock that the test moves."""

import asyncio
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from time import monotonic

from pumba_tui.feeds.opened import OpenMatch
from pumba_tui.plain import matches
from pumba_tui.plain.console import Console, EndOfInput
from pumba_tui.plain.session import Session
from pumba_tui.system.pool import Pool
from tests.clock import ManualClock, settle
from tests.given import table_at
from tests.seating import profile_in


class Listener(Console):
    """A console whose lines come from the test."""

    def __init__(self, clock):
        self.lines, self.rings, self._heard = [], [], 0
        super().__init__(None, self.lines.append, clock, partial(self.rings.append, "\a"))
        self.is_terminal, self.clock, self.game = True, clock, None

    def _start_reading(self):
        self._is_reading = True

    @property
    def is_waiting(self):
        return self._is_reading or self.game.done()

    def news(self):
        """Return what has been said since this was last called."""
        if self.game.done() and not self.game.cancelled():
            with suppress(EndOfInput):
                self.game.result()
        lines, self._heard = self.lines[self._heard :], len(self.lines)
        return lines

    async def listen(self):
        """Return what is said until a line is wanted. The clock stands still."""
        async with asyncio.timeout(60):
            await settle()
            while not self.is_waiting:
                await asyncio.sleep(0.001)
        return self.news()

    def send(self, line):
        self._take(f"{line}\n")

    async def type(self, line):
        self.send(line)
        return await self.listen()

    async def hear(self, text):
        """Return what is said up to a line with this text, and just after it."""
        give_up = monotonic() + 30
        while not any(text in line for line in self.lines[self._heard :]):
            assert monotonic() < give_up and not self.game.done(), (text, self.news())
            await asyncio.sleep(0.001)
        await settle()
        return self.news()

    async def end_input(self):
        self._take("")
        return await self.listen()

    async def play_until(self, text):
        """Take the first choice every time."""
        told = []
        while not any(text in line for line in told):
            assert not self.game.done()
            told += await self.type("1")
        return told


@asynccontextmanager
async def listening(opening, profile=None, clock=None, **settings):
    """Run `opening(session)`, and give the listener."""
    profile, clock = profile or profile_in(), clock or ManualClock()
    if settings:
        profile.change(**settings)
    profile.read_plainly()
    listener = Listener(clock)
    with profile.reader.reading(), closing(Pool(clock, size=0)) as pool:
        listener.game = asyncio.create_task(opening(Session(profile, listener, clock, pool)))
    try:
        yield listener
    finally:
        listener.game.cancel()
        await asyncio.wait([listener.game])
        listener.news()


@asynccontextmanager
async def seated(table, **settings):
    async with listening(partial(matches.sit, opened=OpenMatch(table)), **settings) as listener:
        listener.first = await listener.listen()
        yield listener


@asynccontextmanager
async def at(state, bot="greedy", people=1, **settings):
    """Give a listener in the first seat of a position, and the table."""
    table = table_at(state, bot, people)
    async with seated(table, **{"remarks": False} | settings) as listener:
        yield listener, table
