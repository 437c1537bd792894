"""The feed for a match in a room, whether for its owner or for a guest."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import LogWriter
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match import messages
from pumba_tui.match.connection import Client, Post
from pumba_tui.match.notices import CopyFaulty, CopyNotSaved, CutOff, TableChanged, TurnedAway
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.profile.profile import Profile
from pumba_tui.profile.saved_games import WATCHED, SavedGames
from pumba_tui.room.record import digest
from pumba_tui.wording.notices import sentence


class RoomClient(Client, Protocol):
    @property
    def address(self) -> str: ...

    def saved_at(self, *, is_last: bool = False) -> Path | None: ...

    def close(self) -> None: ...


def keep_copy(games: SavedGames, log: str, *, is_watched: bool) -> Path | CopyFaulty | CopyNotSaved:
    """Save a log that a host has sent, once however often it comes, and return its path."""
    try:
        header = read_bytes(log.encode()).timeline.header
    except LogError as error:
        return CopyFaulty(error)
    began = f"{header.started:%Y-%m-%d-%H%M%S}-" if header.started else ""
    writer = LogWriter(games.folder / f"{began}{digest(log)[:8]}{WATCHED * is_watched}.jsonl")
    writer.write(log)
    writer.close()
    return CopyNotSaved(writer.path, writer.error) if writer.error else writer.path


def last_log(
    client: RoomClient, last: messages.LastResult, games: SavedGames, warn: Callable[[str], None]
) -> Path | None:
    """Return where the room's last match is on this machine, saving a copy if need be."""
    if own := client.saved_at(is_last=True):
        return own
    kept = keep_copy(games, last.log, is_watched=last.view.seat is None)
    if isinstance(kept, Path):
        return kept
    warn(sentence(kept))
    return None


class RoomFeed(SeatFeed):
    """Follows the room's speed, or this table would fall behind, and keeps the finished log."""

    def __init__(self, client: RoomClient, room: messages.RoomState, profile: Profile) -> None:
        self._match_number = room.match
        speed = profile.speed if room.you == room.owner else SpeedSetting()
        super().__init__(client, speed, client.close)
        self.client, self._games = client, profile.games
        self._copy: Path | None = None
        self._ending: messages.Frames | None = None  # waits for the log, which the result offers
        self._is_passed_on = False  # the client has gone on to another match

    def saved_at(self) -> Path | None:
        return self._copy if self._copy and self._copy.exists() else self.client.saved_at()

    def close(self) -> None:
        if not self._is_passed_on:
            super().close()

    def _is_for_another_table(self, post: Post) -> bool:
        """Say whether a post begins another match, or puts this viewer in another seat."""
        if isinstance(post, messages.Snapshot):
            view, before = post.view, self._view
            return (view.seat, len(view.places)) != (before.seat, len(before.places))
        if isinstance(post, messages.RoomState):
            return post.stage is messages.Stage.LOBBY or post.match != self._match_number
        return False

    def _take(self, post: Post) -> None:
        if self._is_for_another_table(post):
            self._is_passed_on = True
            self._client.inbox.hand_back(post)
            self._audience.hear(TableChanged())
            return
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

    def _save(self, log: str) -> None:
        kept = keep_copy(self._games, log, is_watched=self._view.seat is None)
        if isinstance(kept, Path):
            self._copy = kept
        else:
            self._audience.hear(kept)
