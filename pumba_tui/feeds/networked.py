"""Feeds for a match across machines: its host's, and a guest's."""

from pathlib import Path

from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import LogWriter
from pumba_tui.feeds.room_controls import RoomControls
from pumba_tui.feeds.seat import OwnFeed, SeatFeed
from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.match.notices import CopyFaulty, CopyNotSaved, CutOff, TurnedAway
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.net.client import SocketClient
from pumba_tui.net.room import Room
from pumba_tui.profile.saved_games import WATCHED, SavedGames


class HostFeed(OwnFeed):
    def __init__(self, room: Room) -> None:
        assert room.match
        super().__init__(room.match, room.host, room.close)
        self.hosting, self.evening = self, RoomControls(room.host, room.evening)
        self.address, self.rematch = room.address, room.rematch
        self.is_open_to_phones = room.is_open_to_phones
        self.replaceable, self.hand_to_bot = room.match.replaceable, room.match.hand_to_bot


class GuestFeed(SeatFeed):
    """Cards fly at the host's speed, or this table would fall behind: so it has its own setting."""

    def __init__(self, client: SocketClient, games: SavedGames) -> None:
        super().__init__(client, SpeedSetting())
        self._socket, self._games = client, games
        self.evening = RoomControls(client, client.evening) if client.evening else None
        self._saved_at: Path | None = None
        self._ending: messages.Frames | None = None  # waits for the log, which the result offers

    def saved_at(self) -> Path | None:
        return self._saved_at if self._saved_at and self._saved_at.exists() else None

    def _hang_up(self) -> None:
        self._socket.close()

    def _take(self, post: Post) -> None:
        if isinstance(post, messages.Snapshot | messages.Frames):
            self.speed_setting.speed = post.speed
        if isinstance(post, messages.Frames) and post.frames[-1].view.is_over:
            self._ending = post
            return
        if isinstance(post, messages.Log) and not self._saved_at:
            self._save(post.text)
        if isinstance(post, messages.Log | CutOff | TurnedAway) and (ending := self._ending):
            self._ending = None
            super()._take(ending)
        super()._take(post)

    def _save(self, text: str) -> None:
        try:
            read_bytes(text.encode())
        except LogError as error:
            self._audience.hear(CopyFaulty(error))
            return
        log = LogWriter(self._games.new_path(WATCHED * self._socket.is_spectator))
        log.write(text)
        log.close()
        if log.error:
            self._audience.hear(CopyNotSaved(log.path, log.error))
        else:
            self._saved_at = log.path
