"""A room with no socket: a clock, a store in a folder, and clients in memory."""

from contextlib import contextmanager
from itertools import count

from pumba_core.rules import CLASSIC
from pumba_tui.match import messages
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.room.record import Plan, RoomRecord
from pumba_tui.room.room import Room
from pumba_tui.room.store import Store
from pumba_tui.system.pool import Pool
from tests.clock import ManualClock
from tests.given import table_at


class Person(MemoryConnection):
    def __init__(
        self, room, name, token=None, understands=("evening", "people"), watch=False, **more
    ):
        super().__init__(room.receive)
        self.hello = messages.Hello(1, name, token or name * 16, watch, list(understands), **more)
        room.connect(self, self.hello)

    def last(self, kind):
        return next((m for m in reversed(self.inbox.waiting) if isinstance(m, kind)), None)

    @property
    def people(self):
        return self.last(messages.People)

    @property
    def view(self):
        shown = self.last(messages.Snapshot | messages.Frames)
        return shown.view if isinstance(shown, messages.Snapshot) else shown.frames[-1].view

    @property
    def names(self):
        return [player.name for player in self.last(messages.Seating).players]


def store_in(folder):
    numbers = count()
    return Store(folder / "private", lambda: folder / f"{next(numbers)}.jsonl")


@contextmanager
def room_in(folder, host="Ana", guests=None, bots=(), rules=CLASSIC, **more):
    """Gives a room, its owner and its clock."""
    clock, record = ManualClock(), RoomRecord.of(Plan(host, guests, bots, rules, **more), "CODE")
    record.speed = "instant"
    room = Room(record, store_in(folder), clock, Pool(clock, size=0))
    try:
        yield room, Person(room, "", record.owner), clock
    finally:
        room.close()


def go_to(room, state):
    """Begin a match between the people in the lobby, at this position."""
    table = table_at(state, people=len(room.record.seats.people))
    room.run(table)
    return table
