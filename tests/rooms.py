"""Rooms with no socket: a clock, a store in a folder, and clients in memory."""

from contextlib import contextmanager
from itertools import count

from pumba_core.rules import CLASSIC, Rules
from pumba_tui.match import messages
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.presenter.room import present_room
from pumba_tui.room.directory import Directory
from pumba_tui.room.order import Order
from pumba_tui.room.record import Plan, RoomRecord
from pumba_tui.room.room import Room
from pumba_tui.room.store import Store
from pumba_tui.system.pool import Pool
from tests.clock import ManualClock
from tests.given import table_at


class Person(MemoryConnection):
    def __init__(self, room, name, token=None, watch=False, **more):
        super().__init__(room.receive)
        self.hello = messages.Hello(messages.PROTOCOL, name, token or name * 16, watch, **more)
        room.connect(self, self.hello)

    def last(self, kind):
        return next((m for m in reversed(self.inbox.waiting) if isinstance(m, kind)), None)

    def error_at(self, message):
        """Say something, and return the code of the error that comes of it, if one does."""
        heard = len(self.inbox.waiting)
        self.say(message)
        errors = (m for m in list(self.inbox.waiting)[heard:] if isinstance(m, messages.Error))
        return next((error.code for error in errors), None)

    @property
    def room(self):
        return self.last(messages.RoomState)

    @property
    def id(self):
        return self.room.you

    @property
    def shown(self):
        return present_room(self.room)

    @property
    def view(self):
        shown = self.last(messages.Snapshot | messages.Frames)
        return shown.view if isinstance(shown, messages.Snapshot) else shown.frames[-1].view

    @property
    def names(self):
        return [member.name for member in self.room.seated]

    @property
    def score(self):
        return {member.name: member.wins for member in self.room.members if member.wins}

    def id_of(self, name):
        return next(member.id for member in self.room.members if member.name == name)

    def allow(self, is_allowed=True):
        self.say(messages.Answer(self.room.requests[0].id, is_allowed))


def store_in(folder):
    numbers = count()
    return Store(folder / "private", lambda: folder / f"{next(numbers)}.jsonl")


def owners_token(record):
    return record.member(record.owner).token


@contextmanager
def room_in(folder, host="Ana", guests=None, bots=(), rules=CLASSIC, **more):
    """Gives a room, its owner and its clock."""
    plan = Plan(host, guests, bots, rules, speed="instant", **more)
    clock, record = ManualClock(), RoomRecord.of(plan, "CODE")
    room = Room(record, store_in(folder), clock, Pool(clock, size=0))
    try:
        yield room, Person(room, "", owners_token(record)), clock
    finally:
        room.close()


def go_to(room, state):
    """Begin a match between the people in the lobby, at this position."""
    table = table_at(state, people=len(room.record.seats))
    room.run(table)
    return table


async def play_out(room, clock):
    for seat in room.match.timeline.people:
        room.match.hand_to_bot(seat)
    await clock.until(room.match.ended.is_set)


class Club:
    """A server's tables. Their codes are CODE0, CODE1 and so on."""

    def __init__(self, data):
        self.data, self.clock, self._codes = data, ManualClock(), count()
        self.folder = data / "tables"
        self.restart()

    def restart(self):
        self.rooms = Directory(self.data, self.clock, Pool(self.clock, size=0), jobs=1)

    def close(self):
        self.rooms.close()

    def open(self, address="here", **order):
        """Give a new room, and its owner, who has come by their private link."""
        plan = Order("Ana", rules=Rules(target=10), speed="instant", **order).plan()
        self.rooms.open(record := RoomRecord.of(plan, f"CODE{next(self._codes)}"), address)
        room, key = self.rooms.find(record.code), record.member(record.owner).key
        return room, Person(room, "", "A" * 16, watch=True, key=key)
