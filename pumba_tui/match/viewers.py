"""Everyone who is looking at a match. Each is sent only what their viewer may see."""

import asyncio
from typing import NamedTuple

from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import whole_log
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.connection import Connection, Glance, MemoryConnection
from pumba_tui.match.notices import Notice
from pumba_tui.match.speed import SpeedSetting


class ViewerSeats(NamedTuple):
    viewer: Viewer
    seats: tuple[int, ...]  # that the connection may move for


class Viewers:
    def __init__(self, timeline: Timeline, speed_setting: SpeedSetting) -> None:
        self.connections: dict[Connection, ViewerSeats] = {}
        self._timeline, self._speed_setting = timeline, speed_setting
        self._showing: set[Connection] = set()
        self._all_shown = asyncio.Event()

    @property
    def away(self) -> frozenset[int]:
        """The people with no connection, whether or not a bot is playing for them."""
        attended = {seat for attendance in self.connections.values() for seat in attendance.seats}
        players = self._timeline.header.players
        return frozenset(seat for seat, player in enumerate(players) if player.is_person) - attended

    def remove(self, connection: Connection) -> None:
        self.connections.pop(connection, None)
        self.has_shown(connection)

    def look(self, connection: MemoryConnection, viewer: Viewer) -> None:
        self.connections[connection] = self.connections[connection]._replace(viewer=viewer)
        connection.send(Glance(self._timeline.view(self._timeline.end, viewer)))

    def send_table(self, *connections: Connection) -> None:
        timeline, end = self._timeline, self._timeline.end
        for connection in connections:
            viewer = self.connections[connection].viewer
            start = 0 if isinstance(connection, MemoryConnection) else timeline.round_start(end)
            view, story = timeline.view(end, viewer), list(timeline.story(viewer, start, end))
            self._show(connection, messages.Snapshot(end, view, story, self._speed_setting.speed))

    def send_move(self) -> None:
        for connection, (viewer, _seats) in list(self.connections.items()):
            frames = self._timeline.frames(self._timeline.end, viewer)
            self._show(connection, messages.Frames(frames, self._speed_setting.speed))

    def send_away(self) -> None:
        self.tell(messages.Away(self.away))

    def tell(self, message: messages.FromHost) -> None:
        for connection in list(self.connections):
            connection.send(message)

    def notify(self, notice: Notice) -> None:
        for connection in list(self.connections):
            if isinstance(connection, MemoryConnection):
                connection.send(notice)

    def has_shown(self, connection: Connection) -> None:
        self._showing.discard(connection)
        if not self._showing:
            self._all_shown.set()

    async def until_shown(self) -> None:
        """Wait for the viewers in this process to show all that they were sent."""
        while self._showing:
            self._all_shown.clear()
            await self._all_shown.wait()

    def _show(self, connection: Connection, message: messages.Snapshot | messages.Frames) -> None:
        if isinstance(connection, MemoryConnection):
            self._showing.add(connection)
            connection.send(message)
            return
        connection.send(message)
        if self._timeline.winner is not None:
            connection.send(messages.Log(whole_log(self._timeline)))
