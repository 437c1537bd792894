"""Everyone who is looking at a match. Each is sent only what their viewer may see."""

import asyncio
from typing import NamedTuple

from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import whole_log
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.connection import Connection, ViewerChanged
from pumba_tui.match.notices import Notice
from pumba_tui.match.speed import SpeedSetting


class ViewerSeats(NamedTuple):
    viewer: Viewer
    seats: tuple[int, ...]  # that the connection may move for
    is_owner: bool = False  # and so is sent notices, and the story of the earlier rounds
    name: str | None = None  # to log, if this viewer takes over from a bot


class Viewers:
    def __init__(self, timeline: Timeline, speed: SpeedSetting) -> None:
        self.connections: dict[Connection, ViewerSeats] = {}
        self._timeline, self._speed = timeline, speed
        self._showing: set[Connection] = set()
        self._all_shown = asyncio.Event()

    @property
    def away(self) -> frozenset[int]:
        """The people with no connection, whether or not a bot is playing for them."""
        attended = {seat for each in self.connections.values() for seat in each.seats}
        return frozenset(self._timeline.owned - attended)

    def remove(self, connection: Connection) -> None:
        self.connections.pop(connection, None)
        self.has_shown(connection)

    def set_owner(self, connection: Connection, is_owner: bool) -> None:
        self.connections[connection] = self.connections[connection]._replace(is_owner=is_owner)

    def look(self, connection: Connection, viewer: Viewer) -> None:
        """Show a connection the same position through other eyes."""
        self.connections[connection] = self.connections[connection]._replace(viewer=viewer)
        connection.send(ViewerChanged(self._timeline.view(self._timeline.end, viewer)))

    def send_table(self, *connections: Connection) -> None:
        """Send a snapshot to these connections, or else to all."""
        timeline, end = self._timeline, self._timeline.end
        for connection in connections or list(self.connections):
            viewer, _seats, is_owner, _name = self.connections[connection]
            start = 0 if is_owner else timeline.round_start(end)
            view, story = timeline.view(end, viewer), list(timeline.story(viewer, start, end))
            self._show(connection, messages.Snapshot(end, view, story, self._speed.current))

    def send_move(self) -> None:
        for connection, each in list(self.connections.items()):
            frames = self._timeline.frames(self._timeline.end, each.viewer)
            self._show(connection, messages.Frames(frames, self._speed.current))

    def tell(self, message: messages.FromHost) -> None:
        for connection in list(self.connections):
            connection.send(message)

    def notify(self, notice: Notice) -> None:
        for connection in [each for each, seats in self.connections.items() if seats.is_owner]:
            connection.send(notice)

    def has_shown(self, connection: Connection) -> None:
        self._showing.discard(connection)
        if not self._showing:
            self._all_shown.set()

    async def until_shown(self) -> None:
        """Wait for every viewer to say that they have shown all that they were sent."""
        while self._showing:
            self._all_shown.clear()
            await self._all_shown.wait()

    def _show(self, connection: Connection, message: messages.Snapshot | messages.Frames) -> None:
        self._showing.add(connection)
        connection.send(message)
        if self._timeline.winner is not None:
            connection.send(messages.Log(whole_log(self._timeline)))
