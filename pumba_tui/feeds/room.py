"""The feed for a match in a room, whether for its owner or for a guest."""

from pathlib import Path
from typing import Protocol

from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import LogWriter
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match import messages
from pumba_tui.match.connection import Client, Post
from pumba_tui.match.notices import CopyFaulty, CopyNotSaved, CutOff, TurnedAway
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.profile.profile import Profile
from pumba_tui.profile.saved_games import WATCHED


class RoomClient(Client, Protocol):
    is_spectator: bool

    def saved_at(self) -> Path | None: ...

    def close(self) -> None: ...


class RoomFeed(SeatFeed):
    """Follows the room's speed, or this table would fall behind, and keeps the finished log."""

    def __init__(self, client: RoomClient, profile: Profile) -> None:
        self.room = client.inbox.room
        self.is_owner = bool(self.room and self.room.is_owner)
        speed = profile.speed if self.is_owner else SpeedSetting()
        super().__init__(client, speed, client.close)
        self.say, self._room_client, self._games = client.say, client, profile.games
        self._copy: Path | None = None
        self._ending: messages.Frames | None = None  # waits for the log, which the result offers
        self._is_passed_on = False  # the client has gone on to another match

    def saved_at(self) -> Path | None:
        return self._copy if self._copy and self._copy.exists() else self._room_client.saved_at()

    def close(self) -> None:
        if not self._is_passed_on:
            super().close()

    def _take(self, post: Post) -> None:
        if isinstance(post, messages.RoomInfo):
            if not self.room or post.wins == self.room.wins:
                return
            self._is_passed_on = True
            self._client.inbox.hand_back(post)
        if isinstance(post, messages.Snapshot | messages.Frames):
            self.speed.current = post.speed
        if isinstance(post, messages.Frames) and post.frames[-1].view.is_over:
            self._ending = post
            return
        if isinstance(post, messages.Log) and not (self._copy or self.saved_at()):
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
        log = LogWriter(self._games.new_path(WATCHED * self._room_client.is_spectator))
        log.write(text)
        log.close()
        if log.error:
            self._audience.hear(CopyNotSaved(log.path, log.error))
        else:
            self._copy = log.path
